"""What words mean and how they inflect, from a table derived from Princeton's WordNet 3.0.

scripts/make_wordnet_table.py writes the table and describes its format. Parts of speech are n, v, a and r (adverb).
"""

import lzma
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property

from language.locales import FOLDER, load

ENDINGS: dict[str, list[list[str]]] = load("text")["endings"]
LONGEST_DEFINITION = 18
LAST_CLAUSE = re.compile(r"(.*) (?:that|which|who|with|without|having|and|or) .*")


class Subject(IntEnum):
    """The broad subjects that WordNet files nouns under, as far as they matter here."""

    ACT = 4
    ANIMAL = 5
    ARTIFACT = 6
    ATTRIBUTE = 7
    BODY = 8
    COMMUNICATION = 10
    EVENT = 11
    FEELING = 12
    FOOD = 13
    GROUP = 14
    LOCATION = 15
    NATURAL_OBJECT = 17
    PERSON = 18
    PHENOMENON = 19
    PLANT = 20
    POSSESSION = 21
    PROCESS = 22
    STATE = 26
    SUBSTANCE = 27
    TIME = 28


@dataclass(frozen=True)
class Meaning:
    number: int
    subject: int
    words: tuple[str, ...]
    narrower: tuple[int, ...]
    similar: tuple[int, ...]
    derived: tuple[tuple[str, str, int], ...]
    """One of its words, a word of the same root, and that word's meaning."""

    @property
    def part(self) -> str:
        if self.subject in (0, 1, 44):
            return "a"
        return "r" if self.subject == 2 else "n" if self.subject <= Subject.TIME else "v"


class WordNet:
    """Lines are parsed only when asked for, so that loading is quick."""

    def __init__(self, table: str) -> None:
        meanings, words, irregulars = table.split("\n\n")
        self._meanings = meanings.split("\n")
        self._words = dict(line.split("\t", 1) for line in words.split("\n"))
        rows = (line.split("\t") for line in irregulars.split("\n"))
        self._irregular = {(form, part): bases for form, part, *bases in rows}

    def meaning(self, number: int) -> Meaning:
        subject, *columns = self._meanings[number].split("\t")
        words, narrower, similar, derived = (column.split(",") if column else [] for column in columns)
        links = tuple((own, other, int(target)) for own, other, target in (link.split(":") for link in derived))
        return Meaning(number, int(subject), tuple(words), tuple(map(int, narrower)), tuple(map(int, similar)), links)

    def parts(self, word: str) -> dict[str, float]:
        """The share of a base form's uses that each part of speech has."""
        return {part: int(share) / 100 for part, share, *_ in self._columns(word)}

    def senses(self, word: str, part: str) -> dict[int, float]:
        """A base form's meanings as one part of speech, commonest first, each with its share."""
        pairs = (pair.split(":") for own, _, *pairs in self._columns(word) if own == part for pair in pairs)
        return {int(number): int(share) / 100 for number, share in pairs}

    def bases(self, word: str, part: str) -> tuple[str, ...]:
        """What the word may be a form of, as this part of speech: itself first, if it is a base form."""
        stems = self._irregular.get((word, part)) or self._regular_stem(word, part)
        return tuple(base for base in dict.fromkeys([word, *stems]) if self._has(base, part))

    def family(self, number: int, depth: int = 12) -> Iterator[Meaning]:
        """A meaning and its kinds, the nearest first."""
        level = [number]
        for _ in range(depth + 1):
            meanings = [self.meaning(number) for number in level]
            yield from meanings
            level = list(dict.fromkeys(kind for meaning in meanings for kind in meaning.narrower))

    def broader(self, number: int) -> list[int]:
        return self._broader.get(number, [])

    @cached_property
    def _broader(self) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for number, line in enumerate(self._meanings):
            for kind in filter(None, line.split("\t", 3)[2].split(",")):
                found.setdefault(int(kind), []).append(number)
        return found

    def _regular_stem(self, word: str, part: str) -> list[str]:
        for ending, replacement in ENDINGS[part]:
            if word.endswith(ending) and not word.endswith("ss"):
                stem = word.removesuffix(ending) + replacement
                if len(stem) > 1 and self._has(stem, part):
                    return [stem]
        return []

    def _has(self, word: str, part: str) -> bool:
        return part in self._words.get(word, "")  # The rest of the line is numbers.

    def _columns(self, word: str) -> list[list[str]]:
        return [column.split() for column in self._words.get(word, "").split("\t") if column]


@cache
def wordnet() -> WordNet:
    packed = (FOLDER / "wordnet.tsv.xz").read_bytes()
    return WordNet(lzma.decompress(packed).decode("ascii"))


def rounded_off(definition: str) -> str:
    """One that was cut off in our table loses its last, broken clause."""
    return definition if len(definition.split()) < LONGEST_DEFINITION else LAST_CLAUSE.sub(r"\1", definition)


class Glosses:
    """Definitions: of each meaning, and of the people and places that have names."""

    def __init__(self, table: str) -> None:
        meanings, names = table.split("\n\n")
        self._meanings = meanings.split("\n")
        self._named: dict[str, list[tuple[int, str]]] = {}
        for words, subject, definition in (line.split("\t") for line in names.split("\n")):
            for word in words.split(","):
                self._named.setdefault(word, []).append((int(subject), definition))

    def definition(self, number: int) -> str:
        return self._meanings[number].partition("\t")[0]

    def example(self, number: int) -> str:
        return self._meanings[number].partition("\t")[2]

    def named(self, name: str) -> list[tuple[int, str]]:
        """The subject and the definition of each that bears this name, in lower case."""
        return self._named.get(name, [])


@cache
def glosses() -> Glosses:
    return Glosses(lzma.decompress((FOLDER / "glosses.tsv.xz").read_bytes()).decode("ascii"))
