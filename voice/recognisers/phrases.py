"""Comparing what was heard with the phrases that the table expects."""

import re
from collections.abc import Sequence
from functools import lru_cache

import jellyfish
from rapidfuzz import fuzz, process

from voice.audio.signals import Expectation


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """Just the words, in lower case."""
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)?", text.lower().replace("’", "'")))


@lru_cache(maxsize=4096)
def _consonants(text: str) -> str:
    return jellyfish.metaphone(bare(text)).replace(" ", "")


def likeness(one: str, other: str) -> float:
    """From 0 to 1, by spelling and by sound."""
    return (fuzz.ratio(bare(one), bare(other)) + fuzz.ratio(_consonants(one), _consonants(other))) / 200


class PhraseIndex:
    """A set of phrases, ready to be searched by likeness."""

    def __init__(self, phrases: Sequence[str]) -> None:
        self.all = tuple(dict.fromkeys(phrases))
        self._spellings, self._sounds = list(map(bare, self.all)), list(map(_consonants, self.all))

    def nearest(self, text: str) -> str:
        by_spelling = process.cdist([bare(text)], self._spellings, scorer=fuzz.ratio)
        by_sound = process.cdist([_consonants(text)], self._sounds, scorer=fuzz.ratio)
        return self.all[int((by_spelling + by_sound).argmax())]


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
