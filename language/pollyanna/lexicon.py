"""A word and its lists. A phrase in one matches in any inflection, and `*` stands for up to three other words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from language.locales import load_all

GAP = "*"
LONGEST_GAP = 3
CLOSED_CLASSES = {
    "determiners": "DET", "pronouns": "PRON", "auxiliaries": "AUX", "conjunctions": "CCONJ", "prepositions": "ADP",
    "negations": "PART",
}  # fmt: skip
Phrase = tuple[str, ...]


@dataclass(frozen=True)
class Word:
    text: str
    key: str
    """Lower case, with a contraction spelled out."""
    forms: frozenset[str]
    """The key, and whatever it may be an inflection of."""
    pos: str
    after: str = ""
    """The punctuation and space that follow."""

    def among(self, *lists: str) -> bool:
        return any(self.key in entries(name) for name in lists)

    @property
    def pause(self) -> bool:
        return self.after != "-" and any(mark in self.after for mark in ",.;:!?-–—(")

    @property
    def stop(self) -> bool:
        return any(mark in self.after for mark in ".!?") and ".." not in self.after

    @property
    def is_verb(self) -> bool:
        return self.pos in ("VERB", "AUX")

    @property
    def is_noun(self) -> bool:
        return self.pos in ("NOUN", "PROPN")

    @property
    def has_content(self) -> bool:
        return not (self.among(*CLOSED_CLASSES) or self.forms & entries("light_words") or self.key == "'s")


Words = tuple[Word, ...]


@cache
def lists() -> dict[str, tuple[Phrase, ...]]:
    return {
        name: tuple(tuple(entry.split()) for entry in text.split(",") if entry.strip())
        for table in load_all("pollyanna")
        for name, text in table.items()
    }


@cache
def entries(name: str) -> frozenset[str]:
    """The entries of a list, to be matched exactly."""
    return frozenset(map(" ".join, lists()[name]))


@cache
def _by_first_word(name: str) -> dict[str, list[Phrase]]:
    index = defaultdict(list)
    for phrase in lists()[name]:
        index[phrase[0]].append(phrase)
    return dict(index)


def _end(phrase: Phrase, words: Sequence[Word], at: int) -> int:
    if not phrase:
        return at
    if phrase[0] == GAP:
        return next((end for skip in range(LONGEST_GAP + 1) if (end := _end(phrase[1:], words, at + skip))), 0)
    return _end(phrase[1:], words, at + 1) if at < len(words) and phrase[0] in words[at].forms else 0


def leads(name: str, words: Sequence[Word], at: int = 0) -> int:
    """How many words the list's longest phrase covers from this one on; 0 if none begins here."""
    if not 0 <= at < len(words):
        return 0
    phrases = (phrase for form in words[at].forms for phrase in _by_first_word(name).get(form, ()))
    return max(0, max((_end(phrase, words, at) - at for phrase in phrases), default=0))


def spans(name: str, words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    for at in range(len(words)):
        if length := leads(name, words, at):
            yield at, at + length


def has(name: str, words: Sequence[Word]) -> bool:
    return any(spans(name, words))


def skip(words: Sequence[Word], *names: str) -> Words:
    """The words that are left after every leading phrase from these lists."""
    at = 0
    while length := max(leads(name, words, at) for name in names):
        at += length
    return tuple(words[at:])


@cache
def synonyms(word: str) -> frozenset[str]:
    return frozenset({word}.union(*(group for group in lists()["same_things"] if word in group)))
