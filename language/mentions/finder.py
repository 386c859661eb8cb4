"""Finds a deck's cards in the words of one sentence."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game import Card
from language.mentions.cues import CueIndex
from language.mentions.inference import Implied, Memory
from language.mentions.library import NAMED_BY_NOUNS
from language.mentions.mishearing import Mishearings
from language.mentions.signs import KIND, LIKELY, MISHEARD, NAME, SURE, Signs
from language.mentions.words import CueWord

WHOLE = -1
PARTS_WITHIN = 8
"""The most words over which the parts of a long name may be spread."""


class Target(NamedTuple):
    card: str
    part: int


@dataclass(frozen=True)
class Hit:
    card: str
    span: range
    score: float
    taught: bool = False
    """Whether the deck or the table gave these very words, so that nothing may overrule them."""


class CardFinder:
    def __init__(self, signs: dict[Card, Signs]) -> None:
        targets = {Target(card.name, WHOLE): whole for card, whole in signs.items()}
        targets |= {Target(card.name, n): part for card, whole in signs.items() for n, part in enumerate(whole.parts)}
        self._cues = CueIndex((cue, (target, score)) for target, own in targets.items() for cue, score in own.cues)
        self._taught = CueIndex((cue, card.name) for card, own in signs.items() for cue in own.taught)
        self._never = CueIndex((cue, target) for target, own in targets.items() for cue in own.never)
        self._by_element: dict[str, list[Target]] = {}
        for target, own in targets.items():
            for element in own.elements:
                self._by_element.setdefault(element, []).append(target)
        self._parts = {card.name: len(whole.parts) for card, whole in signs.items() if whole.parts}
        self._nouns = {card.name for card in signs if card.category in NAMED_BY_NOUNS}
        self._mishearings = Mishearings(signs)

    def find(self, words: Sequence[CueWord], memory: Memory, implied: Iterable[Implied]) -> list[Hit]:
        found = [(target, span, score) for (target, score), span in self._cues.find(words, memory.last_words)]
        found = [hit for hit in found if hit[2] == NAME or not is_a_name(words, hit[1])]
        found += [(target, span, score) for name, span, score in implied for target in self._by_element.get(name, ())]
        understood = {place for _, span, _ in found for place in span}
        misheard = (pair for pair in self._mishearings.find(words) if pair[1].start not in understood)
        found += [(Target(card, WHOLE), span, MISHEARD) for card, span in misheard]
        vetoes = list(self._never.find(words, memory.last_words)) if found else []
        hits: dict[Target, list[Hit]] = {}
        for target, span, score in found:
            if not any(t == target and vetoed(span, veto) for t, veto in vetoes):
                hits.setdefault(target, []).append(Hit(target.card, span, score))
        whole = [hit for target, own in hits.items() if target.part == WHOLE for hit in own]
        for card in dict.fromkeys(target.card for target in hits if target.part != WHOLE):
            parts = [hits.get(Target(card, part), []) for part in range(self._parts[card])]
            whole += assembled(parts)
            if card in memory.named and card in self._nouns:
                whole += [Hit(card, hit.span, LIKELY) for hit in parts[-1] if follows_the(words, hit.span)]
        return whole + [Hit(card, span, SURE, taught=True) for card, span in self._taught.find(words)]

    def has_parts(self, card: str) -> bool:
        return card in self._parts


def vetoed(span: range, veto: range) -> bool:
    return span.start < veto.stop and veto.start < span.stop


def follows_the(words: Sequence[CueWord], span: range) -> bool:
    return span.start > 0 and words[span.start - 1].is_("=the", "@his")


def is_a_name(words: Sequence[CueWord], span: range) -> bool:
    """Robin is somebody, where a robin is a bird. King Olaf and Mr Toad are still what they say."""
    word = words[span.start]
    if len(span) > 1 or not word.capital or word.is_("@royal", "@male", "@female") or not word.is_("@noun"):
        return False
    before = words[span.start - 1] if span.start and not word.pause else None
    if before is None:
        return word.tag == "NNP" and any(after.finite for after in words[span.stop : span.stop + 1])
    return not (before.describes or before.capital)


def assembled(parts: Sequence[Sequence[Hit]]) -> Iterator[Hit]:
    """Each place where all the parts of a long name are said close together."""
    for last in parts[-1] if all(parts) else ():
        nearest = [min(part, key=lambda hit: abs(hit.span.start - last.span.start)) for part in parts[:-1]] + [last]
        span = range(min(hit.span.start for hit in nearest), max(hit.span.stop for hit in nearest))
        if len(span) <= PARTS_WITHIN:
            together = len(span) <= sum(len(hit.span) for hit in nearest) + 2
            yield Hit(last.card, span, min(KIND if together else LIKELY, *(hit.score for hit in nearest)))
