"""Which of the expected phrases a short utterance is, if it is any of them.

In a noisy room Whisper writes "Interact with K" for "Interrupt with Cave". So it decodes again with only the phrases'
pieces allowed, which finds candidates; then each is scored against the free reading, with no prompt to sway it.
If two models have heard it, both score everything: they agree on real words, and each doubts the other's inventions.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voice.audio.signals import Expectation
from voice.locales import ENGLISH
from voice.recognisers.phrases import agreement, bare, shortlist
from voice.recognisers.whisper.model import Encoded, WhisperModel

BEAM, CANDIDATES = 5, 4
FAMILY = 8
"""So many phrases with the same first word differ only in a name."""
EXAMPLES = 12
LETTER_BONUS = 0.3
"""Whisper finds a long phrase less likely than a short one, and a table does not."""
LIKELY_BONUS = 4.0
"""In log odds: a card that was just mentioned is some fifty times likelier to be named than any other."""
CLEAR_LEAD = 1.5
QUICK_SLACK, QUICK_LIKELY_SLACK = 0.5, 4.0


@dataclass(frozen=True)
class Hearing:
    """One model's free reading of some sound."""

    model: WhisperModel
    encoded: Encoded
    text: str


@dataclass(frozen=True)
class ScoredPhrase:
    phrase: str
    score: float
    """Its log probability."""
    likely: bool = False

    @property
    def letters(self) -> int:
        return len(bare(self.phrase).replace(" ", ""))

    @property
    def merit(self) -> float:
        return self.score + LETTER_BONUS * self.letters + LIKELY_BONUS * self.likely


@dataclass(frozen=True)
class PhraseChoice:
    best: ScoredPhrase
    rival: ScoredPhrase | None
    """Another that fits about as well."""
    deficit: float
    """How much less likely the best is than the free reading."""


class PhraseChooser:
    def __init__(self, model: WhisperModel, phrases: Sequence[str], names: Sequence[str]) -> None:
        self._model, self._phrases = model, tuple(dict.fromkeys(phrases))
        self._banned = model.all_but(map(_written, phrases))
        self._prompt = examples(phrases, names)

    def choose(self, hearings: Sequence[Hearing], expected: Expectation) -> PhraseChoice | None:
        """The last hearing is by this chooser's own model."""

        def nearest(text: str) -> str:
            return max(shortlist(text, self._phrases), key=lambda phrase: expected.similarity(text, phrase))

        likely, encoded, free = expected.likely, hearings[-1].encoded, hearings[-1].text
        guided = [guess.text for guess in self._model.decode(encoded, BEAM, self._prompt, self._banned)]
        found = [*list(dict.fromkeys(map(nearest, guided)))[:CANDIDATES], *(nearest(one.text) for one in hearings)]
        openings = {phrase.split()[0] for phrase in found}
        found += [phrase for phrase in likely if phrase.split()[0] in openings]
        # A score says nothing of what follows, so "undo" would fit "under a tree".
        phrases = [phrase for phrase in dict.fromkeys(found) if len(phrase) >= 0.6 * len(bare(free))]
        if not phrases:
            return None
        texts = [_written(text) for text in (*phrases, *(one.text for one in hearings))]
        scores = np.mean([one.model.scores(one.encoded, texts) for one in hearings], axis=0).tolist()
        baseline = max(scores[len(phrases) :])
        candidates = map(ScoredPhrase, phrases, scores, (phrase in likely for phrase in phrases))
        best, *others = sorted(candidates, key=lambda candidate: -candidate.merit)
        # A phrase's own beginning always scores well, and is no rival.
        rivals = (other for other in others if not best.phrase.startswith(f"{other.phrase} "))
        rival = next((other for other in rivals if best.merit - other.merit < CLEAR_LEAD), None)
        return PhraseChoice(best, rival, baseline - best.score)


def plain_choice(model: WhisperModel, encoded: Encoded, guesses: Sequence[str], expected: Expectation) -> str | None:
    """The phrase that a quick reading leaves in no doubt: one among its guesses, or one for a card just mentioned.

    "Interrupt with forced", just after a forest, need not wait for the careful reading.
    """
    spelt = {bare(phrase): phrase for phrase in expected.phrases}
    phrases = [spelt[words] for words in map(bare, guesses) if words in spelt]
    if (first := bare(guesses[0])) not in spelt:
        phrases += [phrase for phrase in expected.likely if bare(phrase).split()[:-1] == first.split()[:-1]]
    if not (phrases := [phrase for phrase in dict.fromkeys(phrases) if " " in phrase]):
        return None
    free, *scores = model.scores(encoded, [_written(text) for text in (guesses[0], *phrases)])
    (score, best), *others = sorted(zip(scores, phrases, strict=True), reverse=True)
    clear = all(score - other >= CLEAR_LEAD for other, _ in others)
    near = free - score <= (QUICK_LIKELY_SLACK if best in expected.likely else QUICK_SLACK)
    return best if clear and near and len(first.split()) <= len(best.split()) + 1 else None


def _written(phrase: str) -> str:
    return bare(phrase).capitalize() + "."


def examples(phrases: Sequence[str], names: Sequence[str]) -> str:
    """A prompt that shows the kinds of thing to expect."""
    by_first_word = defaultdict(list)
    for words in map(str.split, phrases):
        by_first_word[words[0]].append(words)
    families = [group for first, group in by_first_word.items() if len(group) >= FAMILY and first not in names]
    stems = [_stem([words for words in group if len(words) > 1]) for group in families]
    others = [" ".join(group[0]) for group in by_first_word.values() if len(group) < FAMILY]
    shortest = sorted(others[: EXAMPLES // 2]) + sorted(others[EXAMPLES // 2 :], key=len)[: EXAMPLES // 2]
    return " ".join(map(_written, [*shortest, *map("{} {}".format, stems, ENGLISH["whisper"]["stand_ins"])]))


def _stem(family: Sequence[Sequence[str]]) -> str:
    return " ".join(family[0][: min(agreement(family[0], words) for words in family)])
