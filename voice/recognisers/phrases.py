"""Comparing what was heard with the phrases that the table expects."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

from voice.audio.signals import Expectation

SHORTLIST = 12


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """Just the words, in lower case."""
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)?", text.lower().replace("’", "'")))


def shortlist(text: str, phrases: Sequence[str]) -> list[str]:
    """Comparing sounds is slow, so it is done only for the few phrases that are spelt most like the text."""
    return [found[0] for found in process.extract(text, phrases, scorer=fuzz.ratio, processor=bare, limit=SHORTLIST)]


def is_among(text: str, phrases: Sequence[str]) -> bool:
    return bare(text) in map(bare, phrases)


def opener_in(words: Sequence[str], expected: Expectation) -> int | None:
    """Where the last word is that could begin a command called out over another voice."""
    return next((at for at in reversed(range(len(words))) if bare(words[at]) in expected.openers), None)


def called_out(expected: Expectation) -> tuple[str, ...]:
    """The commands that begin with an opener."""
    return tuple(phrase for phrase in expected.commands if bare(phrase).partition(" ")[0] in expected.openers)


def agreement(before: Sequence[str], now: Sequence[str]) -> int:
    """How many of the first words two readings share."""
    same = [bare(one) == bare(other) for one, other in zip(before, now, strict=False)]
    return same.index(False) if False in same else len(same)
