"""Pollyanna's word lists. A phrase matches in any inflection, and `*` stands for up to three other words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from language.locales import load_all

if TYPE_CHECKING:
    from language.pollyanna.words import Word

GAP = "*"
LONGEST_GAP = 3
Phrase = tuple[str, ...]


@cache
def lists() -> dict[str, tuple[Phrase, ...]]:
    return {
        name: tuple(tuple(entry.split()) for entry in entries.split(",") if entry.strip())
        for table in load_all("pollyanna")
        for name, entries in table.items()
    }


@cache
def singles(name: str) -> frozenset[str]:
    """The one-word entries of a list, to be matched exactly."""
    return frozenset(phrase[0] for phrase in lists()[name] if len(phrase) == 1)


@cache
def _by_first_word(name: str) -> dict[str, list[Phrase]]:
    index = defaultdict(list)
    for phrase in lists()[name]:
        index[phrase[0]].append(phrase)
    return dict(index)


def _end(phrase: Phrase, words: Sequence["Word"], at: int) -> int:
    if not phrase:
        return at
    if phrase[0] == GAP:
        return next((end for skip in range(LONGEST_GAP + 1) if (end := _end(phrase[1:], words, at + skip))), 0)
    return _end(phrase[1:], words, at + 1) if at < len(words) and phrase[0] in words[at].forms else 0


def leads(name: str, words: Sequence["Word"], at: int = 0) -> int:
    """How many words the list's longest phrase covers from this one on; 0 if none begins here."""
    if not 0 <= at < len(words):
        return 0
    phrases = (phrase for form in words[at].forms for phrase in _by_first_word(name).get(form, ()))
    return max(0, max((_end(phrase, words, at) - at for phrase in phrases), default=0))


def spans(name: str, words: Sequence["Word"]) -> Iterator[tuple[int, int]]:
    for at in range(len(words)):
        if length := leads(name, words, at):
            yield at, at + length


def has(name: str, words: Sequence["Word"]) -> bool:
    return any(spans(name, words))


def skip(words: Sequence["Word"], *names: str) -> tuple["Word", ...]:
    """The words that are left after every leading phrase from these lists."""
    at = 0
    while length := max(leads(name, words, at) for name in names):
        at += length
    return tuple(words[at:])


@cache
def synonyms(word: str) -> frozenset[str]:
    return frozenset({word}.union(*(group for group in lists()["same_things"] if word in group)))
