"""Cues: short patterns of words, and an index that finds thousands of them in one pass over a sentence.

docs/mentions.md describes how a cue is written.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

from language.locales import load
from language.mentions.vocabulary import is_grammatical
from language.mentions.words import CueWord
from language.text.wordnet import wordnet

GAPS = {"_": 4, "*": 3, "**": 9}
"""The most words that each kind of gap skips."""
EDGES = frozenset("^$")

Label = TypeVar("Label")


@dataclass(frozen=True, slots=True)
class CueSlot:
    keys: frozenset[str]
    gap: str = ""
    optional: bool = False
    context: bool = False
    """It must be there, but is not among the words that are reported."""
    forbidden: bool = False

    @property
    def required(self) -> bool:
        return not (self.gap or self.optional or self.forbidden or self.keys & EDGES)


@dataclass(frozen=True, slots=True)
class Cue:
    text: str
    slots: tuple[CueSlot, ...]
    near: frozenset[str] = frozenset()
    """One of these must be in the sentence or the one before."""

    @property
    def plain(self) -> bool:
        """Whether it reads as ordinary words."""
        return all(letter.isalnum() or letter in " '" for letter in self.text)


def parse_cue(text: str, part: str = "") -> Cue:
    """A cue of a single word is taken as this part of speech, unless it names its own."""
    pattern, _, near = text.partition(" ~ ")
    terms = pattern.split()
    slots = tuple(parse_slot(term, part if len(terms) == 1 else "") for term in terms)
    shown = text.partition("/")[0] if len(terms) == 1 and not near else text
    return Cue(shown, slots, frozenset(near.split("|")) if near else frozenset())


def parse_slot(term: str, default_part: str) -> CueSlot:
    if term in GAPS:
        return CueSlot(frozenset(), gap=term)
    choices, _, part = term.strip("!()?").partition("/")
    part = part or default_part
    suffix = "" if part in ("", "x") else f"/{part}"
    keys = frozenset(key if key[0] in "@=^$" else key + suffix for key in choices.split("|"))
    context = term.startswith("(") or keys <= EDGES
    return CueSlot(keys, optional="?" in term, context=context, forbidden=term.startswith("!"))


def literal_cue(spellings: Sequence[str], part: str = "") -> Cue:
    """A cue for somebody else's words, in which no sign has a special meaning."""
    suffix = f"/{part}" if part and len(spellings) == 1 and wordnet().bases(spellings[0], part) else ""
    keys = (word + suffix if word[0].isalnum() else f"={word}" for word in spellings)
    return Cue(" ".join(spellings), tuple(CueSlot(frozenset({key})) for key in keys))


def split_list(text: str) -> list[str]:
    return [" ".join(item.split()) for item in text.split(",") if item.strip()]


def match(cue: Cue, words: Sequence[CueWord], start: int) -> range | None:
    """The reported words of the shortest match that begins here."""
    places = follow(cue.slots, words, start, None)
    return range(places[0], places[-1] + 1) if places else None


def follow(slots: Sequence[CueSlot], words: Sequence[CueWord], at: int, previous: CueSlot | None) -> list[int] | None:
    if not slots:
        return []
    slot, rest = slots[0], slots[1:]
    if slot.gap:
        ends = (follow(rest, words, end, slot) for end in gap_ends(slot.gap, words, at))
        return next((places for places in ends if places is not None), None)
    at_edge = at in (0, len(words)) or bool(words[at].pause)
    if slot.forbidden:
        neighbour = at if previous else at - 1
        return None if not at_edge and slot.keys & words[neighbour].keys else follow(rest, words, at, previous)
    may_pause = previous is None or previous.gap in ("_", "**")
    if at < len(words) and (may_pause or not at_edge) and not slot.keys.isdisjoint(words[at].keys):
        places = follow(rest, words, at + 1, slot)
        if places is not None:
            return places if slot.context else [at, *places]
    if slot.optional or (at_edge and slot.keys & EDGES):
        return follow(rest, words, at, previous)
    return None


def gap_ends(gap: str, words: Sequence[CueWord], at: int) -> Iterator[int]:
    yield at
    for place in range(at, min(at + GAPS[gap], len(words))):
        word = words[place]
        if gap == "_" and not word.describes:
            return
        if gap == "*" and (word.pause or word.is_("@and", "@when", "@he")):
            return
        yield place + 1


class CueIndex(Generic[Label]):
    """Files each cue under its rarest word, so the time for a sentence hardly depends on how many cues there are."""

    def __init__(self, cues: Iterable[tuple[Cue, Label]]) -> None:
        self._filed: dict[str, list[tuple[Cue, Label, int]]] = defaultdict(list)
        for cue, label in cues:
            required = (place for place, slot in enumerate(cue.slots) if slot.required)
            anchor = 0 if len(cue.slots) == 1 else min(required, key=lambda place: commonness(cue.slots[place]))
            reach = sum(GAPS.get(slot.gap, 1) for slot in cue.slots[:anchor])
            for key in cue.slots[anchor].keys:
                self._filed[key].append((cue, label, reach))

    def find(self, words: Sequence[CueWord], earlier: Set[str] = frozenset()) -> Iterator[tuple[Label, range]]:
        for place, word in enumerate(words):
            for key in sorted(word.keys & self._filed.keys()):
                for cue, label, reach in self._filed[key]:
                    if cue.near and cue.near.isdisjoint(earlier) and not any(cue.near & w.keys for w in words):
                        continue
                    for start in range(max(0, place - reach), place + 1):
                        if span := match(cue, words, start):
                            yield label, span


def commonness(slot: CueSlot) -> int:
    spellings = (key.lstrip("=").partition("/")[0] for key in slot.keys)
    return sum(20 if word[0] == "@" or is_grammatical(word) else 1 for word in spellings)


@cache
def phrases() -> CueIndex[str]:
    """The phrases that shape how a sentence is read, each labelled with its kind."""
    lists = load("mentions")["phrases"]
    return CueIndex((parse_cue(text), kind) for kind, texts in lists.items() for text in split_list(texts))
