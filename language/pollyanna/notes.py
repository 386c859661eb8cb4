"""Words for the index cards: a fact's note, and a correction to one."""

import re
from collections.abc import Iterator

from language.locales import load
from language.pollyanna.lexicon import Words, has, leads, lists, skip
from language.pollyanna.places import opening_place
from language.pollyanna.words import written

LONGEST_NOTE = 30
LONGEST_LABEL = 9


def note(words: Words, longest: int = LONGEST_NOTE) -> str:
    """The player's own words, less the room, which is on the card already, and any "yes, but"."""
    start, end = opening_place(words)
    rest = words[end:] if has("rooms", words[start:end]) and words[end:] else words
    rest = skip(rest, "yes_buts", "additions", "conjunctions", "moving_on") or rest
    kept = clipped(rest, longest)
    return written(kept) + "…" * (len(kept) < len(rest))


def label(words: Words) -> str:
    """Enough of a note to choose it by."""
    return note(words, LONGEST_LABEL)


def glad_note(words: Words) -> str:
    rest = skip(words, "conjunctions", "additions", "glad_openers")
    return note(skip(rest, "because") or words)


def clipped(words: Words, longest: int) -> Words:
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
    starts = (at for at in range(min(len(words), LONGEST_LABEL)) if at == 0 or has("complaints", words[:at]))
    return next((words[at + length :] for at in starts if (length := leads("note_openers", words, at))), ())
