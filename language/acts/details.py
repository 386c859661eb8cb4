"""An act's details, from wherever they stand in the words: cards, players, names, places and lengths of time."""

from collections.abc import Iterator, Mapping, Sequence

from language.acts.deciding import UNRIVALLED
from language.acts.parts import Occasion
from language.acts.roster import Roster
from language.locales import load, patterns
from language.text.numbers import number_at, seconds_in
from language.text.tokens import Tokens, keys

PATTERNS = patterns("details")
SMALL = {kind: frozenset(words.split()) for kind, words in load("details").items() if isinstance(words, str)}
LONGEST_CARD = 4
BETWEEN_NAMES = "\n"
ABOUT_A_PLAYER = ("player", "side", "remove_player", "rename", "that_was")
ABOUT_A_CARD = ("claim", "play", "discard", "take_back", "who_holds", "correct", "counts_as")
WITH_NAMES = ("names", "add_player", "rename", "join", "call_me", "title")

Pointed = Sequence[tuple[str, str]]
"""What the reader pointed at: each detail's kind and words."""


def card_named(text: str) -> str:
    """The name in "interrupt with my shepherd card", for a card that no deck of ours has. Empty if there is none."""
    said = Tokens(PATTERNS["before_a_card"].sub("", text.strip(), count=1))
    length = min(len(said) - (said.key(len(said) - 1) == "card"), LONGEST_CARD)
    return " ".join(said.words(at, at + 1).capitalize() for at in range(length))


def as_a_name(words: str) -> str:
    if not words.islower():
        return words
    return " ".join("-".join(part.capitalize() for part in word.split("-")) for word in words.split())


def listed_names(text: str) -> tuple[str, ...]:
    """The names in what is nothing but a list of them, each as it was written. Otherwise none."""
    items = [" ".join(item.split()) for item in PATTERNS["between_names"].split(text) if item.strip(" .!")]
    items = [item if item.count(".") > 1 else item.rstrip(".!") for item in items]
    words = [word for item in items for word in item.split()]
    written = all(not word[0].islower() or word in SMALL["name_particles"] for word in words)
    plain = written or (text.islower() and len(words) == len(items))
    return tuple(map(as_a_name, items)) if plain and SMALL["not_in_a_name"].isdisjoint(keys(text)) else ()


def _found(roster: Roster, text: str, by_sound: bool) -> Iterator[tuple[float, int, str]]:
    said = Tokens(text)
    for start in range(len(said)):
        for name, end, doubt in roster.found_at(said, start, by_sound, typed=not by_sound):
            if doubt <= UNRIVALLED:
                yield doubt, start - end, name


def _pointed_at(roster: Roster, phrases: Sequence[str], typed: bool) -> list[str]:
    return [min(found)[2] for words in phrases if (found := list(_found(roster, words, not typed)))]


def _spelt_in(roster: Roster, text: str) -> list[str]:
    return list(dict.fromkeys(name for *_, name in _found(roster, text, False)))


def names_one(roster: Roster, text: str) -> bool:
    return bool(_spelt_in(roster, text))


def card_in(text: str, pointed: Pointed, cards: Roster, occasion: Occasion) -> dict[str, str]:
    phrases = [words for kind, words in pointed if kind == "card"]
    named = _pointed_at(cards, phrases, occasion.typed) or ([] if phrases else _spelt_in(cards, text))
    named = [card for card in named if card in occasion.mentioned] or named
    if named and (phrases or len(named) == 1):
        return {"card": named[-1]}
    return {"card": card_named(phrases[-1])} if phrases and occasion.paper else {}


def player_in(text: str, pointed: Pointed, players: Roster, needed: bool) -> dict[str, str]:
    """A name that is only called out, as in "hard luck, Ada", is not pointed at."""
    named = _pointed_at(players, [words for kind, words in pointed if kind == "who"], typed=False)
    if not named and needed and len(spelt := _spelt_in(players, text)) == 1:
        named = spelt
    return {"player": named[0]} if named else {}


def names_in(text: str, pointed: Pointed, typed: bool) -> dict[str, str]:
    names = [as_a_name(PATTERNS["clitic"].sub("", words)) for kind, words in pointed if kind == "name"]
    listed = listed_names(text)
    if listed and (typed or len(listed) > len(names) > 0):
        names = list(listed)
    elif names and text.split()[0].lower() in SMALL["kin"] and keys(text)[1:2] == keys(names[0])[:1]:
        names.insert(0, as_a_name(text.split()[0]))  # With no commas, "mum" looks like a call to her.
    if names and (own := PATTERNS["own_name_first"].match(text)) and keys(own[1]) != keys(names[0]):
        names = names if own[1].lower() in SMALL["not_in_a_name"] else [as_a_name(own[1]), *names]
    return {"names": BETWEEN_NAMES.join(names)} if names else {}


def introduces(text: str, name: str) -> bool:
    """Whether the speaker gives that name as their own: "I'm Ada", "Ada here", or the name alone."""
    said, own = keys(text), keys(name)
    at = next((at for at in range(len(said)) if said[at : at + len(own)] == own), None)
    if at is None or not SMALL["past"].isdisjoint(said):
        return False
    before, after = said[:at], said[at + len(own) :]
    if PATTERNS["presenting_another"].search(" ".join(before)):
        return False
    return not SMALL["introducing"].isdisjoint(before[-3:]) or (not before and after[:1] in ((), ("here",), ("im",)))


def _count_in(text: str) -> int | None:
    """Of "you say four, but I've got three", it is three. Of "five, not four", it is five."""
    close, said = Tokens(PATTERNS["before_the_count"].sub("", text)), Tokens(text)
    numbers = (found[0] for words in (close, said) for at in range(len(words)) if (found := number_at(words, at)))
    if (number := next(numbers, None)) is not None:
        return number
    if not SMALL["no_cards"].isdisjoint(said.keys) or PATTERNS["no_cards"].search(text):
        return 0
    return None if SMALL["one_card"].isdisjoint(said.keys) else 1


def _new_places(text: str, named: Sequence[str]) -> dict[str, str]:
    """`other` is whom `mover` swaps with, or sits after. With one name, the mover is the speaker."""
    said = set(keys(text))
    slots = dict(zip(("other", "mover"), reversed(named[:2]), strict=False))
    side = "after" if said & SMALL["placing_after"] else "before" if said & SMALL["placing_before"] else ""
    return slots | ({"side": side} if side else {})


def slots_for(
    act: str, text: str, pointed: Pointed, rosters: Mapping[str, Roster], occasion: Occasion
) -> dict[str, str]:
    for_another = act in ("my_cards", "my_ending") and not SMALL["third_person"].isdisjoint(keys(text))
    slots = player_in(text, pointed, rosters["player"], act in ABOUT_A_PLAYER or for_another)
    if act == "player" and not SMALL["denying"].isdisjoint(keys(text)) and len(_spelt_in(rosters["player"], text)) < 2:
        slots = {}  # "It wasn't Ben" does not say who it was.
    if act in ABOUT_A_CARD:
        slots |= card_in(text, pointed, rosters["card"], occasion)
    if act in WITH_NAMES:
        slots |= names_in(text, pointed, occasion.typed and act == "names")
    if act == "swap_seats":
        slots |= _new_places(text, _spelt_in(rosters["player"], text))
    return slots | _amounts(act, text) | _subjects(act, text, pointed, "player" in slots)


def _amounts(act: str, text: str) -> dict[str, str]:
    said, slots = set(keys(text)), {}
    if act == "count" and (count := _count_in(text)) is not None:
        slots = {"number": str(count)} | ({"own": "yes"} if said & SMALL["first_person"] else {})
    elif act in ("time_limit", "more_time") and (seconds := seconds_in(text)):
        slots["more_seconds" if act == "more_time" and said & SMALL["added_time"] else "seconds"] = f"{seconds:g}"
    elif act in ("time_limit", "children") and said & SMALL["undoing"] and "penalties" not in said:
        slots["level"] = "off"
    return slots | ({"for": "claims"} if act == "more_time" and said & SMALL["to_interrupt"] else {})


def _subjects(act: str, text: str, pointed: Pointed, names_a_player: bool) -> dict[str, str]:
    said, thing = set(keys(text)), next((words for kind, words in pointed if kind in ("place", "stake")), "")
    match act:
        case "whats_in":
            return {"place": thing or text}
        case "look_back":
            return {"text": text}
        case "counts_as" if thing:
            return {"text": thing}
        case "tokens" if not (names_a_player or said & SMALL["first_person"]):
            return {"role": "pollyanna" if "pollyanna" in said else "all"}
        case "forget_voice" if not names_a_player and said & SMALL["everyone"]:
            return {"role": "all"}
    return {}
