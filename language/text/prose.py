"""Speech as it would be written down. Words are only ever taken out, never put in."""

import re

from language.locales import load, patterns
from language.text.disfluency import fluent
from language.text.stammers import leans
from language.text.tokens import Tokens, keys

PATTERNS = patterns("prose")
WORDS = {name: frozenset(words.split()) for name, words in load("prose")["words"].items()}
STOPS = ".,…-–— "
SPOKEN = re.compile("[\"“‘]|(?:^| )'")


def written(text: str) -> str:
    """Without fillers, stammers and slips."""
    text = fluent(text)
    if not SPOKEN.search(text):
        text = PATTERNS["filler"].sub(_gap_left, text)
    return PATTERNS["lone_i"].sub("I", text)


def run_on(first: str, second: str) -> str | None:
    """The two as one sentence, if the first broke off for a breath or was a false start."""
    begun, following = keys(fluent(first)), keys(fluent(second))
    closed = first.endswith(".") and not first.endswith("...")
    if not (begun and following) or first.endswith(("?", "!", '"', "”", "'", "’")):
        return None
    dangling = begun[-1] in WORDS["never_last"] or (not closed and begun[-1] in WORDS["seldom_last"])
    if (dangling or not closed) and len(following) > len(begun) and following[: len(begun)] == begun:
        return second
    if not (dangling and not first.rstrip(STOPS).endswith(" A")) and not first.endswith(","):
        return None
    opener = Tokens(second).tokens[0]
    everyday = not second[1:2].isupper() and is_a_word(opener.key)
    small = opener.key in WORDS["ordinary"] or leans(opener.key) or everyday
    second = second[0].lower() + second[1:] if small and opener.key not in ("i", "im", "ill", "ive", "id") else second
    return f"{first.rstrip(STOPS) if dangling else first} {second}"


def is_broken_off(text: str) -> bool:
    dangling = not (WORDS["never_last"] | WORDS["seldom_last"]).isdisjoint(keys(fluent(text))[-1:])
    return bool(PATTERNS["broken_off"].search(text)) or (dangling and text[-1].isalnum())


def is_a_word(key: str) -> bool:
    """Whether the dictionary has it, in any form."""
    from language.text.wordnet import wordnet

    return len(key) < 3 or key in WORDS["ordinary"] or any(wordnet().bases(key, part) for part in "nvar")


def _gap_left(filler: re.Match[str]) -> str:
    """One comma stays, unless the word before needs the word after."""
    if not (filler[0].startswith(",") and filler[0].endswith(" ")):
        return ""
    before = keys(filler.string[max(0, filler.start() - 30) : filler.start()])
    return " " if before and leans(before[-1]) else ", "
