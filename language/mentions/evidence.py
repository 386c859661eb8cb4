"""The witnesses to whether a sentence mentions a card: the cues, the sentence encoder, WordNet and the grammar."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import log
from typing import Any

import numpy as np

from game import Category
from language.mentions.finder import Hit
from language.mentions.library import NAMED_BY_NOUNS
from language.mentions.portrait import Portrait, described, forms_in
from language.mentions.signs import NAME
from language.mentions.thesaurus import SUBJECTS
from language.mentions.vocabulary import is_grammatical, look_up
from language.mentions.words import CueWord
from language.text.encoder import SentenceEncoder, unit
from language.text.wordnet import glosses, wordnet

MOST_SENSES = 8
WINDOW = 3


@dataclass(frozen=True)
class Phrase:
    span: range
    text: str
    senses: dict[int, float]
    """Its meanings as the part of speech that it is here, each with its share."""


@lru_cache(maxsize=20_000)
def _senses_of(text: str, parts: str) -> dict[int, float]:
    net = wordnet()
    return {n: share for part in parts for base in net.bases(text, part) for n, share in net.senses(base, part).items()}


@lru_cache(maxsize=20_000)
def _defined_by(number: int) -> frozenset[str]:
    return forms_in(glosses().definition(number))


def _is_telling(word: CueWord) -> bool:
    return word.text.isalpha() and not is_grammatical(word.text)


def _parts(word: CueWord) -> str:
    return "".join(part for part, key in zip("nva", ("@noun", "@verb", "@adj"), strict=True) if word.is_(key))


def _listed(words: Sequence[CueWord], span: range) -> dict[int, float]:
    """The meanings of several words that the dictionary lists as one: "took off", "single file"."""
    first, *rest = (words[at].text for at in span)
    as_verb = (_senses_of(" ".join((verb, *rest)), "v") for verb in look_up(first).bases.get("v", ()))
    return next(filter(None, as_verb), None) or _senses_of(" ".join((first, *rest)), "nar")


def phrases_in(words: Sequence[CueWord]) -> Iterator[Phrase]:
    for at, word in enumerate(words):
        if _is_telling(word):
            yield Phrase(range(at, at + 1), word.text, _senses_of(word.text, _parts(word) or "nva"))
        for span in (range(at, end) for end in (at + 2, at + 3) if end <= len(words)):
            own = words[span.start : span.stop]
            if any(map(_is_telling, own)) and not any(later.pause for later in own[1:]):
                senses, compound = _listed(words, span), len(own) == 2 and own[1].is_("@noun") and word.describes
                if senses or (compound and all(map(_is_telling, own))):
                    yield Phrase(span, " ".join(one.text for one in own), senses)


class Scene:
    """One sentence, encoded once. Each likeness is a table with a row for each phrase, and a column for each card."""

    def __init__(self, text: str, words: Sequence[CueWord], encoder: SentenceEncoder) -> None:
        self.words, self.encoder = words, encoder
        self.phrases = list(phrases_in(words))
        origin = words[0].start
        pieces, offsets = encoder.pieces(text[origin : words[-1].end])
        starts = np.array([start + origin if end > start else -1 for start, end in offsets])
        self._each = np.array([(word.start <= starts) & (starts < word.end) for word in words], np.float32) @ pieces
        self._each *= np.array([1.0 if _is_telling(word) else 0.3 for word in words], np.float32)[:, None]
        self.whole = unit(pieces.mean(axis=0))

    def in_context(self, span: range) -> Any:
        return unit(self._each[span.start : span.stop].sum(axis=0))

    def around(self, span: range) -> Any:
        return unit(self._each.sum(axis=0) - self._each[span.start : span.stop].sum(axis=0))

    @cached_property
    def alone(self) -> Any:
        return np.array([self.encoder.vector(phrase.text) for phrase in self.phrases])

    @cached_property
    def windows(self) -> Any:
        starts = [phrase.span.start for phrase in self.phrases]
        return np.array([self.in_context(range(start, start + WINDOW)) for start in starts])


def _share(senses: dict[int, float], among: frozenset[int]) -> float:
    found = among.intersection(senses)
    return 0.25 + sum(senses[number] for number in found) if found else 0.0


def kinship(phrase: Phrase, card: Portrait) -> list[float]:
    return [_share(phrase.senses, group) for group in (card.senses, card.kinds, card.cousins, card.broader)]


def evidence(scene: Scene, card: Portrait, phrase: Phrase, hit: Hit | None, theme: Any, rival: float) -> list[float]:
    """`phrase` is where the card is likeliest to be, and `rival` how like it the best other card is."""
    alone, here = scene.encoder.vector(phrase.text), scene.in_context(phrase.span)
    around, category = scene.around(phrase.span), card.card.category
    parts = (scene.alone @ np.array([scene.encoder.vector(part) for part in card.parts]).T).max(axis=0)
    kind = [category in NAMED_BY_NOUNS, category == Category.EVENT, category == Category.PLACE, card.proper]
    cued = [bool(hit), hit.score if hit else 0, bool(hit and hit.score == NAME), len(card.parts) > 1, bool(card.senses)]
    vectors = (alone, here, around, scene.whole)
    likeness = [vector @ own for vector in vectors for own in (card.name, card.gloss, theme)]
    likeness += [(rows @ own).max() for rows in (scene.alone, scene.windows) for own in (card.name, card.gloss)]
    likeness += [parts.min(), parts.mean(), parts[0], parts[-1], rival, alone @ here]
    return [*kind, *cued, *likeness, *_dictionary(scene, card, phrase, around), *_grammar(scene, card, phrase)]


def _dictionary(scene: Scene, card: Portrait, phrase: Phrase, around: Any) -> list[float]:
    senses = dict(list(phrase.senses.items())[:MOST_SENSES])
    suits = sum(share for n, share in senses.items() if wordnet().meaning(n).subject in SUBJECTS[card.card.category])
    defines = max((share + 0.25 for n, share in senses.items() if card.parts[-1] in _defined_by(n)), default=0)
    said = set().union(*(scene.words[at].keys for at in phrase.span))
    elsewhere = sum(not word.keys.isdisjoint(card.defined_by) for word in scene.words)
    listed = [*kinship(phrase, card), _share(senses, card.siblings), suits, defines, log(1 + len(senses))]
    by_sense = _by_sense(scene, card, phrase, senses, around)
    return [*listed, not said.isdisjoint(card.defined_by), min(elsewhere, 3), *by_sense]


def _by_sense(scene: Scene, card: Portrait, phrase: Phrase, senses: dict[int, float], around: Any) -> list[float]:
    """How like the card the phrase's meanings are: its commonest, and the one that best fits the sentence."""
    if not senses:
        return [0.0] * 4
    vectors = np.array([scene.encoder.vector(described(phrase.text, number)) for number in senses])
    fit, likeness = vectors @ around, vectors @ card.gloss
    chances = np.exp(15 * fit) * (np.array(list(senses.values())) + 0.1)
    return [likeness[0], likeness.max(), chances @ likeness / chances.sum(), fit[likeness.argmax()] - fit.max()]


def _grammar(scene: Scene, card: Portrait, phrase: Phrase) -> list[float]:
    words, span = scene.words, phrase.span
    last, before, after = words[span[-1]], words[max(span.start - 1, 0) : span.start], words[span.stop : span.stop + 1]
    fits = last.is_("@noun") if card.card.category in NAMED_BY_NOUNS else not last.is_("@thing", "@person", "@animal")
    in_idiom = any(other.senses and set(span) < set(other.span) for other in scene.phrases)
    hyphened = any(one.start == last.end + 1 and not one.pause and not last.token.whitespace_ for one in after)
    neighbours = [any(one.is_(key) for one in before) for key in ("@article", "@noun", "@adj", "be", "@preposition")]
    classes = [last.is_(key) for key in ("@noun", "@verb", "@adj", "@modifier")]
    of, capital = any(one.text == "of" for one in after), last.capital and span.start > 0
    return [fits, in_idiom, hyphened, of, capital, *neighbours, *classes, min(len(span), 4), log(len(words))]
