"""Giving each utterance a sample of its voice, and splitting it where the voice changes."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise

import numpy as np

from voice.audio.samples import FRAME_S, RATE, Samples
from voice.audio.signals import Heard, TimedWord, VoiceSample
from voice.speakers.encoders import VoiceEncoder
from voice.speakers.pieces import FEWEST, Piece, pieces
from voice.speakers.scoring import VoiceScorer, pooled

ANOTHER_VOICE, AMPLE_S = -3.0, 1.8
"""Log odds, below which what follows a point is not the voice before it. With ample speech on both sides, one voice
scores well above even odds, so those are the limit."""
CONTEXT = 3
PUNCTUATION_S = 1.2
"""How much further from the change a split may be, to fall at the end of a sentence."""

Encoding = dict[Piece, Future[VoiceSample]]


class VoiceSampler:
    """It encodes in a thread of its own, so that a command does not wait for one model and then the other."""

    def __init__(self, encoder: VoiceEncoder, scorer: VoiceScorer) -> None:
        self.encoder, self.scorer = encoder, scorer
        self._thread = ThreadPoolExecutor(1, "voices")

    def sample(self, sound: Samples) -> VoiceSample:
        return VoiceSample(self.encoder.features(sound), len(sound) / RATE)

    def samples(self, frames: Sequence[Samples], voiced: Sequence[bool]) -> list[VoiceSample]:
        return [self.sample(np.concatenate([frames[at] for at in piece])) for piece in pieces(frames, voiced)]

    def sample_of_two(self, sound: Samples) -> VoiceSample | None:
        return replace(self.sample(sound), mixed=True) if len(sound) >= FEWEST * FRAME_S * RATE else None

    def encode(self, frames: Sequence[Samples], voiced: Sequence[bool], begun: Encoding, paused: bool) -> Encoding:
        """Begin on every piece that is new. Unless the speaker has paused, the last is still growing."""
        return {
            piece: begun.get(piece) or self._thread.submit(self.sample, np.concatenate([frames[at] for at in piece]))
            for piece in pieces(frames, voiced)[: None if paused else -1]
        }

    def by_voice(self, heard: Heard, encoding: Encoding, origin: float, whole: Callable[[str], bool]) -> list[Heard]:
        """One utterance for each voice in turn. `origin` is the time of frame 0, and a `whole` text is never split."""
        kept = [piece for piece in encoding if origin + piece[len(piece) // 2] * FRAME_S >= heard.start]
        samples = [encoding[piece].result() for piece in kept]
        cuts = [(0, 0)]
        for change in self._changes(samples) if heard.words and not whole(heard.text) else ():
            # It may fall inside a piece, and then the odds are low at both of that piece's ends.
            near = range(max(change - 1, 1), min(change + 2, len(kept)))
            weights = np.exp([-self._alike(samples, at) for at in near])
            frame = np.average([(kept[at - 1][-1] + 1 + kept[at][0]) / 2 for at in near], weights=weights)
            word = _word_after(heard.words, origin + float(frame) * FRAME_S)
            if cuts[-1][1] < word < len(heard.words):
                cuts.append((change, word))
        if len(cuts) == 1:
            return [replace(heard, voice=pooled(samples) if samples else None)]
        spans = pairwise([*cuts, (len(samples), len(heard.words))])
        parts = [_part(heard, slice(first, last), pooled(samples[a:b])) for (a, first), (b, last) in spans]
        return [replace(parts[0], start=heard.start), *parts[1:-1], replace(parts[-1], end=heard.end)]

    def _alike(self, samples: Sequence[VoiceSample], at: int) -> float:
        return float(self.scorer.log_odds(pooled(samples[at:][:CONTEXT]), [pooled(samples[:at][-CONTEXT:])])[0])

    def _changes(self, samples: Sequence[VoiceSample]) -> list[int]:
        odds = {}
        for at in range(1, len(samples)):
            least = min(sum(one.seconds for one in side) for side in (samples[:at][-CONTEXT:], samples[at:][:CONTEXT]))
            if (alike := self._alike(samples, at)) < (0 if least >= AMPLE_S else ANOTHER_VOICE):
                odds[at] = alike
        if not odds:
            return []
        at = min(odds, key=odds.__getitem__)
        return [*self._changes(samples[:at]), at, *(at + later for later in self._changes(samples[at:]))]


def _word_after(words: Sequence[TimedWord], change: float) -> int:
    edges = [words[0].start, *((one.end + other.start) / 2 for one, other in pairwise(words)), words[-1].end]
    ends_sentence = [False, *(word.text[-1] in ".!?" for word in words[:-1]), False]
    return min(range(len(edges)), key=lambda at: abs(edges[at] - change) - PUNCTUATION_S * ends_sentence[at])


def _part(heard: Heard, span: slice, sample: VoiceSample) -> Heard:
    words = heard.words[span]
    text = " ".join(word.text for word in words)
    return replace(
        heard, text=text, start=words[0].start, end=words[-1].end, words=words, alternatives=(), voice=sample
    )
