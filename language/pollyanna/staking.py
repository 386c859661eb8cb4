"""A stake in plain speech, with its place and path, and Pollyanna's change to it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.pollyanna import Orphanage, Stake
from language.pollyanna.framing import is_only_time, where_in
from language.pollyanna.judging import pointed_at
from language.pollyanna.lexicon import Words, entries, has, leads, skip
from language.pollyanna.paths import counted_steps, listed_steps, parts, read_path
from language.pollyanna.places import known_place, room_holding, room_name
from language.pollyanna.reader import Reader
from language.pollyanna.words import bare, noun_phrase, split, written

LONGEST_NAME = 6
SOMEWHERE = ("rooms", "nooks", "furniture")


@dataclass(frozen=True)
class Staking:
    name: str = ""
    place: str = ""
    path: tuple[str, ...] = ()


def read_staking(reader: Reader, state: Orphanage, words: Words, asked: str = "name") -> Staking:
    """Whichever of a stake's three answers a line holds. A bare phrase answers what was `asked`."""
    says_where = asked != "path" or leads("at_words", words) or _is_in_her_room(reader, state, words)
    start, end = (where_in(words) if says_where else None) or (0, 0)
    place = known_place(reader, state, words[start:end], exactly=True) or room_name(bare(words[start:end]))
    if has("here", words) and not has("rooms", bare(words[start:end])[:-1]) and place in ("", *entries("this_room")):
        place = state.places[0].name
    if has("same_place", words) and state.stakes and (not end or words[end - 1].among("any_place")):
        place = state.stakes[-1].place
    path = read_path(words, (start, end))
    name = "" if asked == "path" else _name(words, (start, end))
    if asked == "name":
        name, place = _as_pointed(reader, state, words, name, place)
        if name and place and not path:
            path = tuple(step for step in listed_steps(words) if place not in step and name not in step)
    if asked == "place" and not place and not path:
        if words and words[0].among("stake_articles") and not any(has(kind, words) for kind in SOMEWHERE):
            return Staking(_name(words, (0, 0)))  # That is no place, but another try at the stake.
        phrase = bare(noun_phrase(skip(words, "stake_lead_ins", "at_words")))
        named = any(word.has_content for word in phrase) and not any(w.among("articles") for w in phrase)
        place = room_holding(phrase) if named or has("rooms", phrase) else ""
    if asked == "path" and not path and not place:
        path = tuple(written(part) for part in parts(words) if any(word.has_content for word in part))
    return Staking(name if asked == "name" else "", place, path)


def _is_in_her_room(reader: Reader, state: Orphanage, words: Words) -> bool:
    """Asked the way, they say that there is none to go."""
    start, end = where_in(words) or (0, 0)
    home = known_place(reader, state, words[start:end], exactly=True) == state.places[0].name
    return home and not read_path(words, (start, end))


def _as_pointed(reader: Reader, state: Orphanage, words: Words, name: str, place: str) -> tuple[str, str]:
    """Grammar finds the fuller name, and the reader the right one."""
    pointed = pointed_at(written(words), "stake")
    thing, room = (bare(reader.words(pointed.get(kind, ""))) for kind in ("stake", "place"))
    thing = thing[:-1] if thing and thing[-1].text.endswith("'s") else thing
    if thing and any(word.has_content for word in thing):
        _, found, rest = name.casefold().partition(written(thing).casefold())
        fuller = found and (not rest or name[-len(rest) :].split()[-1].istitle() or rest.split()[0] in ("of", "from"))
        name = name if fuller else _as_said(thing, words)
        name = name.lower() if name.istitle() and written(words).startswith(name) else name
    if room and not has("rooms", reader.words(place)):
        place = known_place(reader, state, room, exactly=True) or room_holding(room)
    return name, place


def _name(words: Words, place: tuple[int, int]) -> str:
    for start in (at for at in range(len(words)) if at in (0, place[1]) or words[at - 1].pause):
        rest = skip(words[start:], "stake_lead_ins", "conjunctions", "second_thoughts")
        at = len(words) - len(rest)
        phrase = noun_phrase(rest)
        stepping = leads("step_words", skip(words[start:], "step_lead_ins")) or counted_steps(phrase)
        if place[0] <= at < place[1] or stepping or not any(word.has_content for word in phrase):
            continue
        after = rest[len(phrase) :]
        if after and after[0].key == "from" and not phrase[-1].pause:
            phrase = (*phrase, after[0], *noun_phrase(after, 1))
        return _as_said(bare(phrase)[:LONGEST_NAME], words)
    return ""


def _as_said(name: Words, line: Words) -> str:
    """A capital that does not begin the line is a name's: "rabbit Clover"."""
    text = written(name)
    return text[:1].lower() + text[1:] if name and name[0] is line[0] and name[0].pos != "PROPN" else text


def opens_with_a_stake(words: Words) -> bool:
    """Whether a line begins by naming a thing: "her kite…", "she loves a kite…"."""
    rest = skip(words, "second_thoughts")
    phrase = noun_phrase(rest)
    if phrase and phrase[0].key.endswith("ing") and len(phrase[0].forms) > 1:
        return False  # "Making a quilt" is what she is doing.
    thing = len(phrase) > 1 and phrase[-1].is_noun and not is_only_time(phrase) and not has("rooms", phrase[-1:])
    return has("caring", words[:6]) or bool(leads("choosing", words)) or thing


def only_wants_change(words: Words) -> bool:
    return has("changes", words) and not any(word.has_content for word in skip(words, "change_lead_ins"))


def read_change(reader: Reader, state: Orphanage, words: Words, stake: Stake | None = None) -> tuple[Stake, Staking]:
    """Which stake is changed, and any new name, place or path. Other changes are only noted."""
    stake = stake or next(iter(reader.stakes_in(state.stakes[::-1], words)), state.stakes[-1])
    wanted = tuple(word for part in _without_denials(words) for word in part)
    heard = read_staking(reader, state, wanted)
    place = heard.place if has("rooms", reader.words(heard.place)) and heard.place != stake.place else ""
    rest = skip(wanted, "change_lead_ins", "change_objects")
    if (verb := next((at for at, word in enumerate(rest[:5]) if word.forms & {"be"}), None)) is not None:
        rest = skip(rest[verb + 1 :], "adverbs")
    elif leads("remaking", rest) and (named := list(reader.mentions(stake, rest[:5]))):
        rest = skip(rest[named[-1] + 1 :], "going_to")  # "Make the cat a tortoise".
    phrase = noun_phrase(rest)
    a_thing = (
        len(phrase) > 1 and phrase[0].among("new_stake_articles") and (phrase[-1].is_noun or phrase[-1].key == "one")
    )
    name = _as_said(bare(phrase), words) if a_thing or (has("changes", words) and phrase and phrase[-1].is_noun) else ""
    if name.endswith(" one"):
        name = f"{name.removesuffix(' one')} {reader.heads(stake.name)[-1].key}"
    return stake, Staking("" if name in stake.name else name, place, heard.path)


def _without_denials(words: Words) -> Iterator[Words]:
    """Of "it's not in the attic, it's in the shed", only the second half."""
    starts = (
        at
        for at, word in enumerate(words)
        if at
        and (words[at - 1].pause or word.among("contrasting") or (word.key == "not" and not words[at - 1].is_verb))
    )
    return (
        part
        for part in split(words, starts)
        if not any(word.key == "not" for word in part) and not leads("instead_of", part)
    )
