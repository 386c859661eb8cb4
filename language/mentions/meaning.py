"""Mentions by meaning. A small network weighs the evidence, to find cards that no cue does and drop wrong senses.

`python -m scripts.train_mentions` makes its weights.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from game import Card
from language.locales import FOLDER
from language.mentions.evidence import Phrase, Scene, evidence, kinship
from language.mentions.finder import Hit
from language.mentions.library import NAMED_BY_NOUNS
from language.mentions.mention import CONFIDENT
from language.mentions.portrait import Portrait, portray
from language.mentions.signs import LIKELY, NAME
from language.mentions.words import CueWord
from language.text.encoder import SentenceEncoder, unit
from language.text.wordnet import Subject, wordnet

WEIGHTS = FOLDER / "meanings.npz"
MOST_CARDS = 500
"""Of those that the library does not know. Any more go by their cues alone."""
WORTH_WEIGHING, MOST_WEIGHED = 0.36, 6
ENOUGH, PLAIN = 0.55, 0.93
"""How likely a mention must be to be flagged, and to be played unasked where no cue says so."""
AGAINST_A_CUE, AGAINST_A_NAME, AGAINST_A_COMPOUND, AGAINST_THE_LIBRARY = 0.45, 0.3, 0.3, 0.03
"""Below these, what a cue found is taken for another sense of its word."""
MUCH_ALIKE = 0.5
"""A lizard is this like a Dragon. A hat is not this like Disguised."""


@dataclass(frozen=True)
class Case:
    card: str
    span: range
    hit: Hit | None
    evidence: list[float]


@cache
def _weights() -> dict[str, Any]:
    with np.load(WEIGHTS) as weights:
        return dict(weights)


def chances(cases: Sequence[Case]) -> Any:
    net = _weights()
    hidden = np.maximum(np.array([case.evidence for case in cases], np.float32) @ net["first"] + net["first_bias"], 0)
    return 1 / (1 + np.exp(-(hidden @ net["second"] + net["second_bias"])))


def _against_the_library(words: Sequence[CueWord], span: range) -> float:
    """The library guards against most wrong senses itself, but not against "size-wise" or "a curse word"."""
    word, before = words[span.start], words[max(span.start - 1, 0) : span.start]
    pair = wordnet().senses(" ".join(one.text for one in words[span.start : span.start + 2]), "n")
    if span.stop < len(words) and any(wordnet().meaning(number).subject == Subject.COMMUNICATION for number in pair):
        return 1.0  # A curse word and a fairy tale are things that are said.
    joined = any(one.is_("@modifier") or not (one.token.whitespace_ or word.pause) for one in before)
    compound = joined or word.is_("@modifier")
    return AGAINST_A_COMPOUND if compound else AGAINST_THE_LIBRARY


class Meanings:
    def __init__(self, cards: Sequence[Card], known: Collection[str], encoder: SentenceEncoder) -> None:
        """`known` are the names of the cards that the library knows. Its cues find those."""
        self._encoder, self._known = encoder, known
        self._cards = {card.name: card for card in cards}
        self._theme = unit(sum(encoder.vector(card.name.lower()) for card in cards[:MOST_CARDS]))
        self._portrait = cache(lambda name: portray(self._cards[name], self._theme, encoder))
        self._sought: list[Portrait] = [*map(self._portrait, [n for n in self._cards if n not in known][:MOST_CARDS])]
        self._vectors = np.array([[one.name, one.gloss] for one in self._sought])
        self._by_sense: dict[int, set[int]] = {}
        for column, one in enumerate(self._sought):
            for number in one.kinds | one.cousins | one.broader:
                self._by_sense.setdefault(number, set()).add(column)

    def review(self, text: str, words: Sequence[CueWord], hits: Sequence[Hit]) -> list[Hit]:
        """The hits that stand, and those that only their meaning gives."""
        cases = list(self.cases(text, words, hits))
        weighed = {case.hit for case in cases}
        found = [hit for hit in hits if hit not in weighed]
        for case, chance in zip(cases, chances(cases) if cases else (), strict=True):
            if case.card in self._known:
                found += [case.hit] if case.hit and chance >= _against_the_library(words, case.span) else []
            elif chance >= ENOUGH and (case.hit or not self._is_only_a_part(words, case)):
                score = max(case.hit.score if case.hit else 0, CONFIDENT if chance >= PLAIN else LIKELY)
                found.append(Hit(case.card, case.span, score))
            elif case.hit and chance >= (AGAINST_A_NAME if case.hit.score == NAME else AGAINST_A_CUE):
                found.append(Hit(case.card, case.span, min(case.hit.score, LIKELY)))
        return found

    def _is_only_a_part(self, words: Sequence[CueWord], case: Case) -> bool:
        """Any wardrobe is not the Haunted Wardrobe, though Armstrong is Neil Armstrong."""
        card = self._portrait(case.card)
        plain = len(card.parts) > 1 and not card.proper and card.card.category in NAMED_BY_NOUNS
        return plain and len(case.span) == 1 and words[case.span.start].is_(*card.parts)

    def definition(self, card: str) -> str:
        return self._portrait(card).definition

    def likeliest(self, text: str, words: Sequence[CueWord], card: str) -> range | None:
        """The words that come nearest to a card, if they come near at all."""
        scene, portrait = Scene(text, words, self._encoder), self._portrait(card)
        if not scene.phrases:
            return None
        likeness = scene.alone @ (portrait.name + portrait.gloss) + 0.5 * scene.windows @ portrait.name
        nearest = scene.phrases[int(likeness.argmax())]
        return nearest.span if self._encoder.likeness(nearest.text, card.lower()) >= MUCH_ALIKE else None

    def cases(self, text: str, words: Sequence[CueWord], hits: Sequence[Hit]) -> Iterator[Case]:
        doubted = [hit for hit in hits if not hit.taught and (len(hit.span) == 1 or hit.card not in self._known)]
        if not (doubted or self._sought) or not (scene := Scene(text, words, self._encoder)).phrases:
            return
        likeness = self._likeness(scene) if self._sought else np.zeros((len(scene.phrases), 0))
        rows = {phrase.span: row for row, phrase in enumerate(scene.phrases)}

        def case(name: str, span: range, hit: Hit | None) -> Case:
            row, card = rows.get(span), self._portrait(name)
            said = " ".join(words[at].text for at in span)
            phrase = Phrase(span, said, {}) if row is None else scene.phrases[row]
            best: Any = [] if row is None else np.argsort(-likeness[row])[:2]
            rival = next((likeness[row, column] for column in best if self._sought[column] is not card), 0.0)
            taken = any(other.card != name and not set(span).isdisjoint(other.span) for other in hits)
            found = evidence(scene, card, phrase, hit, self._theme, float(rival))
            return Case(name, span, hit, [*found, taken, name in self._known])

        yield from (case(hit.card, hit.span, hit) for hit in doubted)
        cued, best = {hit.card for hit in hits}, likeness.max(axis=0)
        for column in np.argsort(-best)[: MOST_WEIGHED + len(cued)]:
            if best[column] >= WORTH_WEIGHING and (name := self._sought[column].card.name) not in cued:
                yield case(name, scene.phrases[likeness[:, column].argmax()].span, None)

    def _likeness(self, scene: Scene) -> Any:
        """A rough measure, for each phrase and card, of what is worth a closer look."""
        names, definitions = self._vectors[:, 0].T, self._vectors[:, 1].T
        likeness = 0.5 * scene.alone @ names + 0.3 * scene.alone @ definitions + 0.4 * scene.windows @ names
        for row, phrase in enumerate(scene.phrases):
            for column in set().union(*(self._by_sense.get(number, ()) for number in phrase.senses)):
                likeness[row, column] += 0.15 * min(max(kinship(phrase, self._sought[column])), 1)
        return likeness
