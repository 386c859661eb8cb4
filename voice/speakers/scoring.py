"""The odds that two samples are of one voice. `python -m bench.hearing.speaker_training` makes the weights."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voice.audio.samples import Samples
from voice.audio.signals import VoiceSample

WEIGHTS = Path(__file__).with_name("weights")
HALF_KNOWN_S = 1.5
NEIGHBOURS = 8


def pooled(samples: Iterable[VoiceSample]) -> VoiceSample:
    features, seconds = zip(*((sample.features, sample.seconds) for sample in samples), strict=True)
    return VoiceSample(np.average(features, axis=0, weights=seconds).astype(np.float32), sum(seconds))


@dataclass(frozen=True, eq=False)
class VoiceScorer:
    centre: Samples
    projection: Samples
    """It plays down whatever varies within one voice: the words, the room and the noise."""
    crowd: Samples
    """The directions of some kinds of voice. Among children, say, a close match proves less."""
    calibration: Samples

    @classmethod
    def trained_for(cls, model: str) -> "VoiceScorer":
        with np.load(WEIGHTS / f"{model}.npz") as weights:
            return cls(**{name: array.astype(np.float32) for name, array in weights.items()})

    def direction(self, sample: VoiceSample) -> Samples:
        projected = np.einsum("f,fd->d", sample.features - self.centre, self.projection)
        return np.asarray(projected / (np.linalg.norm(projected) + 1e-9))

    def evidence(self, sample: VoiceSample, known: Sequence[VoiceSample]) -> Samples:
        """A row for each of the known voices."""
        directions = np.array([self.direction(one) for one in (sample, *known)])
        likeness = np.einsum("kd,d->k", directions[1:], directions[0])
        commonness = np.sort(np.einsum("kd,cd->kc", directions, self.crowd))[:, -NEIGHBOURS:].mean(axis=1)
        fullness = np.sqrt([one.seconds / (one.seconds + HALF_KNOWN_S) for one in (sample, *known)])
        length = fullness[0] * fullness[1:]
        columns = np.broadcast_arrays(likeness, likeness * length, length, commonness[0], commonness[1:], 1)
        return np.stack(columns, axis=1).astype(np.float32)

    def log_odds(self, sample: VoiceSample, known: Sequence[VoiceSample]) -> Samples:
        return self.evidence(sample, known) @ self.calibration
