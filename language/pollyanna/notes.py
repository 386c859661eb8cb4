"""Words for the index cards and for the host: a fact's short note, a declaration retold, a correction."""

import re
from collections.abc import Iterator
from dataclasses import replace

from language.locales import load, patterns
from language.pollyanna.lexicon import Word, Words, has, leads, lists, skip
from language.pollyanna.places import opening_place
from language.pollyanna.words import clauses, noun_phrase, written

PATTERNS = patterns("speech")
LONGEST_NOTE = 9
LONGEST_RETELLING = 45
THIRD_PERSON: dict[str, str] = dict(load("speech")["third_person"])
ADDRESSED: dict[str, str] = load("speech")["addressed"]
AGREEING: dict[str, str] = dict(load("speech")["agreeing"])


def note(words: Words) -> str:
    """ "In the laundry, I put a fat toad in the sink" is "fat toad in the sink"."""
    start, end = opening_place(words)
    rest = words[end:] if has("rooms", words[start:end]) and words[end:] else words
    rest = skip(rest, "yes_buts", "additions", "conjunctions", "glad_openers", "moving_on") or rest
    parts = [skip(clause, "joiners", "glad_openers") for clause in clauses(rest)]
    telling = [part for part in parts if _tells_something(part) and not _is_only_a_room(part)] or [rest]
    kept = _without_speaker(telling[0])
    if len(kept) < 4 and telling[1:] and len(kept) + len(telling[1]) <= LONGEST_NOTE:
        kept = (*kept[:-1], replace(kept[-1], after=", "), *_without_speaker(telling[1]))
    text = written(_clipped(kept, LONGEST_NOTE))
    return text if not kept or kept[0].pos == "PROPN" or kept[0].key == "i" else text[:1].lower() + text[1:]


def glad_note(words: Words) -> str:
    """The reason is what is worth noting, if she gives one."""
    reason = next((at for at, word in enumerate(words[:-3]) if word.among("because")), 0)
    return note(words[reason:])


def _tells_something(clause: Words) -> bool:
    """A clause that only gets the goblin into the room does not."""
    telling = [
        word for word in clause if word.has_content and not has("rooms", (word,)) and not has("entering", (word,))
    ]
    return bool(telling) and bool(skip(clause, "subjects", "intending"))


def _is_only_a_room(clause: Words) -> bool:
    rest = skip(clause, "subjects", "intending", "entering", "at_words", "arriving", "adverbs")
    return len(rest) <= 3 and has("rooms", rest[-1:]) and not rest[0].among("placing")


def _without_speaker(clause: Words) -> Words:
    rest = clause
    if clause and clause[0].among("speakers") and not has("modals", clause[1:2]):
        rest = skip(clause[1:], "intending")
    if (length := leads("placing", rest)) and any(word.among("prepositions") for word in rest[length + 2 :]):
        rest = rest[length:]
    if len(rest) > 2 and rest[0].among("note_articles"):
        rest = rest[1:]
    return rest or clause


def _clipped(words: Words, longest: int) -> Words:
    if len(words) <= longest:
        return words
    ends = [
        at
        for at in range(3, longest + 2)
        if words[at - 1].has_content and (at == len(words) or not words[at].has_content)
    ]
    return words[: max(ends, default=longest)]


def main_thing(words: Words) -> str:
    return next((word.key for word in words[1:] + words[:1] if word.is_noun and word.has_content), "")


def retold(words: Words) -> str:
    """What follows "Pollyanna is glad", in the third person: "that her kite is dry", or "because…"."""
    rest = skip(words, "additions", "yes_buts", "conjunctions", "warm_ups")
    rest = skip(rest, "glad_openers", "warm_ups") or rest
    if any(word.key == "glad" for word in rest[:14]):
        at = next(at for at, word in enumerate(rest) if word.key == "glad")
        rest = rest[at + 1 :] if len(rest) > at + 3 else rest
    rest = rest[1:] if rest[1:] and rest[0].among("also") else rest
    text = in_third_person(rest)
    if rest and rest[0].pos != "PROPN":
        text = text[:1].lower() + text[1:]
    if rest and not any(word.is_verb for word in next(clauses(rest))) and rest[0].among("determiners"):
        return f"about {text}"
    linked = rest and rest[0].among("glad_links")
    return text if linked and not (rest[1:] and rest[1].among("after_a_lone_that")) else f"that {text}"


def in_third_person(words: Words) -> str:
    return written(_shifted(_clipped(words, LONGEST_RETELLING)))


def _shifted(words: Words) -> Iterator[Word]:
    agree = she = False
    for at, word in enumerate(words):
        text = THIRD_PERSON.get(word.key, word.text)
        following = words[at + 1] if at + 1 < len(words) and not word.pause else None
        if word.among("addressing") and not (at and words[at - 1].key == "thank"):
            named = following is not None and not following.is_verb and has("goblin_words", noun_phrase(words, at + 1))
            apposed = named or (following is not None and following.among("goblin_words"))
            place = "apposed" if apposed else "contracted" if following and following.text[0] == "'" else "alone"
            text = ADDRESSED.get(word.key) or ADDRESSED[place]
        elif agree and word.is_verb:
            text = _agreeing(word)
            she = text != word.text and not word.among("auxiliaries")
        if at and words[at - 1].stop:
            text = text[:1].upper() + text[1:]
        she = she and not word.among("subjects", "modals") and word.key != "to"
        agree = word.key == "i" or (agree and word.pos == "ADV") or (she and word.key == "and")
        yield replace(word, text=text)


def _agreeing(verb: Word) -> str:
    key = verb.text.lower()
    if key in AGREEING:
        return AGREEING[key]
    if verb.among("auxiliaries") or len(verb.forms) > 1:
        return verb.text
    if PATTERNS["takes_ies"].search(key):
        return f"{key[:-1]}ies"
    return key + ("es" if PATTERNS["takes_es"].search(key) else "s")


def corrections(words: Words) -> Iterator[tuple[str, str]]:
    """Each way to read a line as "wrong words, right words". The caller looks for the wrong ones on the cards."""
    said = " ".join(word.key for word in (words[1:] if words and words[0].among("correction_openers") else words))
    thing = load("speech")["corrected_thing"]
    for phrase in lists()["corrections"]:
        pattern = " ".join(thing.format(part) if part in "XY" else part for part in phrase)
        found = re.fullmatch(pattern, said)
        if found and not any(
            word.key in found["Y"].split() and word.among("joiners", "pronouns", "auxiliaries") for word in words
        ):
            yield found["X"], found["Y"]


def new_note(words: Words) -> Words:
    """What follows "the note should say"."""
    starts = (at for at in range(min(len(words), LONGEST_NOTE)) if at == 0 or has("complaints", words[:at]))
    return next((words[at + length :] for at in starts if (length := leads("note_openers", words, at))), ())
