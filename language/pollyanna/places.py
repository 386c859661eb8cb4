"""Which place a trouble is at."""

from dataclasses import dataclass

from game.pollyanna import Orphanage
from language.pollyanna.lexicon import Words, entries, has, leads, lists, skip, spans, synonyms
from language.pollyanna.reader import Reader, is_word_for
from language.pollyanna.words import bare, content, noun_phrase, written
from language.text.sounds import similarity

MISHEARD = 0.7
LONGEST_NAME = 5
SURE_LEAD = 0.07


@dataclass(frozen=True)
class Whereabouts:
    place: str
    """A place's name, or a room that has no card."""
    sure: bool = True


def up_to_room(phrase: Words) -> Words:
    """A room's name ends with its noun, whatever an unpunctuated line runs on into."""
    end = next((at + 1 for at, word in enumerate(phrase) if word.forms & entries("rooms")), len(phrase))
    while end < len(phrase) and phrase[end].among("rooms", "nooks"):
        end += 1
    return phrase[:end]


def room_name(phrase: Words) -> str:
    """Of "a corner of the attic", it is "attic"."""
    phrase = up_to_room(phrase)
    of = next((at for at, word in enumerate(phrase) if word.key == "of"), None)
    if of is not None and has("rooms", phrase[of:]):
        return room_name(bare(phrase[of + 1 :]))
    return written(phrase[:LONGEST_NAME]).lower()


def is_room(phrase: Words) -> bool:
    return has("rooms", phrase)


def room_holding(phrase: Words) -> str:
    """The room that a phrase names, or where its furniture would be: "under her bed" is in the dormitory."""
    if phrase and has("furniture", phrase[-1:]) and not has("rooms", phrase):
        usual = (room for room, *things in lists()["furnishings"] if phrase[-1].forms & set(things))
        return next((room for room in usual if room in entries("rooms")), room_name(phrase))
    return room_name(phrase)


def known_place(reader: Reader, state: Orphanage, phrase: Words, exactly: bool = False) -> str:
    """The place that a phrase names. With `exactly`, a "boys' dormitory" is not the "girls' dormitory"."""
    said = [word for word in reader.words(room_name(bare(phrase))) if not word.among("no_part_of_a_name")]
    scores = {}
    for place in state.places:
        name = [word for word in reader.words(place.name) if not word.among("no_part_of_a_name")]
        same = sum(any(word.forms & own.forms for own in name) for word in said)
        alike = sum(any(is_word_for(word, own) for own in name) for word in said)
        if not (name and said):
            continue
        if exactly and same == min(len(said), len(name)) and said[-1].forms & name[-1].forms:
            scores[place.name] = float(same - abs(len(said) - len(name)))
        elif not exactly and alike and (is_word_for(said[-1], name[-1]) or alike == len(said)):
            scores[place.name] = alike + same / 2
        elif not has("rooms", said) and not has("furniture", said):
            sound = similarity(written(said), written(name))
            if sound >= (0.9 if exactly else MISHEARD):
                scores[place.name] = sound / 2
    return max(scores, key=scores.__getitem__, default="")


def opening_place(words: Words) -> tuple[int, int]:
    """Where the phrase stands that a line opens with: "over in the attic, …"."""
    at = len(words) - len(skip(words, "conjunctions", "moving_on", "adverbs"))
    if length := leads("at_words", words, at):
        return at + length, at + length + len(up_to_room(noun_phrase(words, at + length)))
    return 0, 0


def opens_as_trouble(reader: Reader, state: Orphanage, words: Words) -> bool:
    """The documented form, which is certain: "in the attic, I…"."""
    start, end = opening_place(words)
    doer = words[end : end + 1] if len(words) > end + 2 else ()
    return any(word.key in ("i", "we") for word in doer) and bool(known_place(reader, state, words[start:end]))


def places_in(reader: Reader, state: Orphanage, words: Words) -> list[str]:
    """The places that a line names, the likeliest scene of the action first. Where things come "from" is last."""
    found = []
    for at, word in enumerate(words):
        for place in state.places:
            name = [own for own in reader.words(place.name) if own.has_content and own.key != "room"] or reader.words(
                place.name
            )
            if not name or not is_word_for(word, name[-1]):
                continue
            if place.name.endswith(" room") and not has("rooms", name) and not has("rooms", words[at + 1 : at + 2]):
                continue
            before = {other.key for other in words[max(0, at - 3) : at]}
            fit = sum(own.key in before for own in name[:-1]) + bool(word.forms & name[-1].forms)
            found.append(
                (bool(before & entries("coming_from")) and not before & entries("going_to"), -fit, at, place.name)
            )
    return list(dict.fromkeys(name for *_, name in sorted(found)))


def only_place(reader: Reader, state: Orphanage, words: Words) -> str:
    """The place, or the room with no card, of a line that says nothing else: "the attic", "I go to the attic"."""
    rest = skip(words, "second_thoughts", "subjects", "intending", "entering", "at_words", "arriving", "conjunctions")
    phrase = up_to_room(noun_phrase(rest))
    if not phrase or len(bare(phrase)) > 3 or phrase[0].is_verb or any(w.has_content for w in rest[len(phrase) :]):
        return ""
    return known_place(reader, state, phrase) or (room_name(bare(phrase)) if has("rooms", phrase[-1:]) else "")


def find_place(reader: Reader, state: Orphanage, words: Words) -> Whereabouts:
    start, end = opening_place(words)
    opening = words[start:end]
    if known := known_place(reader, state, opening):
        return Whereabouts(known)
    if _is_strange(reader, state, opening) and words[start - 1].among("plainly_at"):
        return Whereabouts(room_name(bare(opening)))
    allowed = [place.name for place in state.open_places]
    named = places_in(reader, state, words)
    staked = [stake.place for stake in reader.stakes_in(state.in_danger() or state.stakes, words)]
    if named:
        return Whereabouts(next((name for name in named if name in allowed), named[0]))
    if state.fresh_troubles and has("same_place", words):
        return Whereabouts(state.fresh_troubles[-1].place)
    if not staked and (room := _other_room(state, words)):
        return Whereabouts(room)
    if staked:
        return Whereabouts(next((name for name in staked if name in allowed), staked[0]))
    if _is_aimed_at_her(words) and len(allowed) > 1:
        return Whereabouts(allowed[-1])
    if len(allowed) == 1:
        return Whereabouts(allowed[0])
    return _by_meaning(reader, state, words, allowed)


def _is_aimed_at_her(words: Words) -> bool:
    """As in "I creep up on Pollyanna", and not in "I hide Pollyanna's boots"."""
    hers = (at for at, word in enumerate(words) if word.among("her_names") or word.key == "her")
    return any(len(noun_phrase(words, at)) == 1 for at in hers) or has("her_spot", words)


def _is_strange(reader: Reader, state: Orphanage, phrase: Words) -> bool:
    """Whether "in the …" names somewhere that has no card, and not a part of some room."""
    name = bare(phrase)
    if not name or has("here", phrase) or has("same_place", phrase) or written(name) == "room":
        return False
    told = " ".join((*(stake.text for stake in state.stakes), *(trouble.text for trouble in state.troubles)))
    familiar = has("furniture", name) or has("nooks", name) or content(name) & content(reader.words(told))
    return has("rooms", name[-1:]) or (not familiar and phrase[0].key == "the" and name[-1].is_noun)


def _other_room(state: Orphanage, words: Words) -> str:
    """A room with no card, where the goblin says that he is or goes."""
    for _, end in (*spans("at_words", words), *spans("arriving", words)):
        name = bare(phrase := noun_phrase(words, end))
        if (
            words[end - 1].among("going_in")
            and not any(word.among("indefinite") for word in phrase[:1])  # Desks can be stacked into a tower.
            and has("rooms", name[-1:])
            and written(name) not in entries("no_other_room")
        ):
            on_a_path = any(name[-1].key in step for place in state.places for step in place.path)
            if not on_a_path and not has("rooms", [w for w in name if w.among("passed_through")]):
                return room_name(name)
    return ""


def sounds_like_worsening(words: Words) -> bool:
    """Whether a line leans on the last one: "…with your kite", "and I set it spinning", "I make it worse"."""
    if not words or has("moving_on", words[:4]):
        return False
    first_thing = next((word for word in words if word.is_noun or word.among("pointing_back")), None)
    leans = first_thing is not None and not first_thing.is_noun
    return leans or words[0].among("leaning_openers") or has("worsenings", words) or has("same_place", words)


def furnishings(room: Words) -> frozenset[str]:
    names = {same for form in content(room) for same in synonyms(form)}
    return frozenset(thing for kind, *things in lists()["furnishings"] if kind in names for thing in things)


def usual_things(room: Words) -> list[str]:
    """The first few things that such a room holds."""
    names = {same for form in content(room) for same in synonyms(form)}
    return next((things[:3] for kind, *things in lists()["furnishings"] if kind in names), [])


def _by_meaning(reader: Reader, state: Orphanage, words: Words, allowed: list[str]) -> Whereabouts:
    """With no name to go by: what the room would hold, and what has happened there."""
    scores = {name: _belonging(reader, state, words, name) for name in allowed}
    if state.fresh_troubles:
        last = state.fresh_troubles[-1]
        follows = max(scores[last.place], reader.likeness(words, reader.words(last.text)))
        scores[last.place] = -1 if has("moving_on", words[:4]) else follows + 0.3 * sounds_like_worsening(words)
    best, second, *_ = sorted(scores, key=lambda name: -scores[name])
    return Whereabouts(best, scores[best] - scores[second] >= SURE_LEAD)


def _belonging(reader: Reader, state: Orphanage, words: Words, place: str) -> float:
    said, room = content(words), reader.words(place)
    told = [trouble.text for trouble in state.troubles if trouble.place == place]
    told += [stake.text for stake in state.stakes if stake.place == place]
    if state.setting and place == state.setting.place:
        told.append(state.setting.doing)
    things = content(word for word in words if word.is_noun)
    repeated = max((len(things & content(reader.words(earlier))) for earlier in told), default=0)
    at_stake = [reader.words(stake.name) for stake in state.in_danger(place)]
    parts = (words, *((word,) for word in words if word.is_noun))
    alike = max(reader.likeness(part, card) for part in parts for card in (room, *at_stake))
    furnished = min(len(said & furnishings(room)), 2)
    return alike + 0.2 * min(repeated, 2) + 0.3 * furnished + 0.08 * bool(at_stake)
