"""The library of fairy-tale elements, and finding the one that a card's name means."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from rapidfuzz import fuzz, process

from game import Category
from language.locales import load, patterns
from language.mentions.cues import split_list
from language.mentions.vocabulary import is_grammatical, key_set, look_up
from language.text.tagging import plain_marks
from language.text.tokens import AMPERSAND, WORD, clitic_apart, plain_letters
from language.text.wordnet import wordnet

NAMED_BY_NOUNS = (Category.CHARACTER, Category.THING, Category.PLACE)
PADDING = patterns("mentions")["padding"]
TYPO = 88


@dataclass(frozen=True)
class LibraryElement:
    name: str
    category: Category
    also: tuple[str, ...] = ()
    guarded: bool = False
    sure: tuple[str, ...] = ()
    likely: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()
    misheard: tuple[str, ...] = ()
    never: tuple[str, ...] = ()

    @property
    def spoken_names(self) -> list[str]:
        """Those of its names that are cues as they stand."""
        names = [*([] if self.guarded else [self.name]), *(name for name in self.also if name[0] != "(")]
        return [" ".join(name_words(name)) for name in names]


class Library:
    def __init__(self, elements: Iterable[LibraryElement]) -> None:
        self.elements = {element.name: element for element in elements}
        self._named: dict[str, list[LibraryElement]] = {}
        every = self.elements.values()
        names = [(element.name, element) for element in every]
        names += [(name, element) for element in every for name in element.also]
        for name, element in names:
            self._named.setdefault(name_key(name), []).append(element)
        # A description's or an event's cues are other words for it. A noun's may be mere kinds of it.
        self._synonyms: dict[str, list[LibraryElement]] = {}
        for element in every:
            for cue in () if element.category in NAMED_BY_NOUNS else element.sure:
                self._synonyms.setdefault(cue.partition("/")[0], []).append(element)

    def find(self, name: str, category: Category | None = None) -> LibraryElement | None:
        """The element that a card of this name stands for, preferring one of the card's category."""
        for found in self._candidates(name, category):
            if found:
                return next((element for element in found if element.category == category), found[0])
        return None

    def _candidates(self, name: str, category: Category | None) -> Iterator[list[LibraryElement]]:
        whole = " ".join(name_words(name))
        core = PADDING.sub("", whole)
        yield self._named.get(name_key(whole), [])
        yield self._named.get(name_key(core), [])
        for form in (core, *look_up(core).bases.get("v", ())):
            named = [*self._named.get(form, []), *self._synonyms.get(form, [])]
            yield [element for element in named if element.category == category]
        if len(core) > 4 and " " not in core and not look_up(core).bases:
            typo = process.extractOne(core, list(self._named), scorer=fuzz.ratio, score_cutoff=TYPO)
            alike = self._named[typo[0]] if typo and core not in key_set("first_names") else []
            yield [element for element in alike if category in (None, element.category)]


def name_words(name: str) -> list[str]:
    words = WORD.findall(plain_letters(plain_marks(name)).replace("&", f" {AMPERSAND} "))
    return [piece for word in words for piece in clitic_apart(word)]


def name_key(name: str) -> str:
    """The same for "Step-mothers" and "stepmother"."""
    return "".join(map(singular, name_words(name)))


def singular(word: str) -> str:
    if word in key_set("always_plural") or is_grammatical(word):
        return word
    return (word, *wordnet().bases(word, "n"))[-1]


@cache
def standard_library() -> Library:
    return Library(
        LibraryElement(name, category, guarded=entry.get("guarded", False), **lists_of(entry))
        for category in Category
        for name, entry in load(f"elements/{category.lower()}s").items()
    )


def lists_of(entry: dict[str, object]) -> dict[str, tuple[str, ...]]:
    return {key: tuple(split_list(text)) for key, text in entry.items() if isinstance(text, str)}
