"""The scene in plain speech: the season and the hour, where Pollyanna is, and what she is doing."""

from collections.abc import Iterator
from dataclasses import dataclass

from language.pollyanna.judging import pointed_at
from language.pollyanna.lexicon import Words, entries, has, leads, skip, spans
from language.pollyanna.places import room_holding, room_name, up_to_room
from language.pollyanna.words import bare, clauses, noun_phrase, written

SHORT_ANSWER = 5


@dataclass(frozen=True)
class Framing:
    season: str = ""
    hour: str = ""
    place: str = ""
    doing: str = ""


def read_framing(words: Words) -> Framing:
    season, hour = (" ".join(_times(kind, words)) for kind in ("seasons", "hours"))
    start, end = where_in(words) or (0, 0)
    place = room_name(bare(words[start:end]))
    rest = (*words[: max(start - 1, 0)], *words[end:]) if place else words
    if not place and len(words) > SHORT_ANSWER:
        pointed = pointed_at(written(words), "scene").get("place", "").casefold().split()
        named = tuple(word for word in words if word.key in pointed)
        place = room_name(bare(named or tuple(word for word in words if word.among("rooms"))[:1]))
    return Framing(season, hour, place, _doing(rest))


def _times(kind: str, words: Words) -> Iterator[str]:
    for start, end in spans(kind, words):
        counted = start > 0 and words[start - 1].pos == "NUM"
        yield written(words[start - counted : end])


def _doing(words: Words) -> str:
    for clause in clauses(words):
        start = next((at for at, word in enumerate(clause) if _is_activity(clause, at)), None)
        if start is not None and not any(word.key == "it" for word in clause[:start][-2:]):
            return written(clause[start:])
    return ""


def _is_activity(clause: Words, at: int) -> bool:
    word = clause[at]
    if leads("seasons", clause, at) or leads("hours", clause, at) or word.among("auxiliaries"):
        return False
    after_article = at > 0 and clause[at - 1].among("articles")
    if word.key.endswith("ing") and len(word.forms) > 1 and not after_article:
        return not word.forms & entries("weather_verbs") and not (
            word.forms & entries("postures") and at + 1 == len(clause)
        )
    hers = at > 0 and clause[at - 1].among("subjects", "her_names")
    return (hers and word.pos == "VERB") or word.key == "asleep"


def is_only_time(words: Words) -> bool:
    timed = {at for kind in ("seasons", "hours", "about_time") for a, b in spans(kind, words) for at in range(a, b)}
    return bool(timed) and all(
        at in timed or not word.has_content or word.pos == "NUM" for at, word in enumerate(words)
    )


def where_in(words: Words) -> tuple[int, int] | None:
    """The phrase that says where: a room if one is named, and otherwise whatever follows "in"."""
    found = []
    for _, end in (*spans("at_words", words), *spans("arriving", words)):
        phrase = up_to_room(noun_phrase(words, end))
        named = bare(phrase)
        if named and named[-1].has_content and not is_only_time(named):
            arrived = not leads("at_words", words, end - 1)
            rank = 0 if has("rooms", named) else 1 if has("nooks", named) else 2
            if rank < 2 or not (arrived or has("furniture", named[-1:]) or phrase[0].among("indefinite")):
                found.append((rank, arrived, end, end + len(phrase)))
    return min(found)[2:] if found else _lone_room(words)


def _lone_room(words: Words) -> tuple[int, int] | None:
    """A room with no "in" before it, as in "winter, evening, the library"."""
    for start in range(len(words)):
        if start == 0 or words[start - 1].pause or words[start - 1].key == "is":
            phrase = noun_phrase(words, start)
            if phrase and phrase[-1].forms & entries("rooms") and not leads("step_words", phrase):
                return start, start + len(phrase)
    return None


def is_about_something_else(words: Words) -> bool:
    """Whether a reply is a sentence of its own, where a bare time or place was asked for."""
    return any(word.among("auxiliaries", "subjects") for word in skip(words, "scene_lead_ins"))


def bare_name(words: Words) -> str:
    """A short answer to "where?", as a place's name."""
    return room_holding(bare(noun_phrase(skip(words, "scene_lead_ins", "at_words"))))


def goes_on_framing(words: Words) -> bool:
    """Whether a line is more of the scene, and not yet the first stake."""
    if has("caring", words) or leads("choosing", words) or (has("step_words", words[2:]) and has("rooms", words)):
        return False
    rest = skip(words, "conjunctions", "second_thoughts")
    about_her = bool(rest) and rest[0].among("her_subjects") and bool(_doing(rest))
    corrected = (
        bool(leads("second_thoughts", words))
        and words[0].key != "it"
        and bool(leads("at_words", skip(rest, "scene_lead_ins")))
    )
    return is_only_time(words) or about_her or corrected or (words[0].key == "it" and has("weather", words[:5]))
