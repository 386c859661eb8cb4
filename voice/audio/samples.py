"""Sound as the listener takes it: mono, 16 kHz, floats from -1 to 1."""

import math
from collections.abc import Iterator

import numpy as np
import soxr
from numpy.typing import NDArray

RATE = 16_000
FRAME = 512
"""What the voice detector takes at a time."""
FRAME_S = FRAME / RATE
Samples = NDArray[np.float32]


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def decibels(samples: Samples) -> float:
    """The mean power against full scale; -100 for nothing at all."""
    return 10 * math.log10(float(np.dot(samples, samples)) / max(len(samples), 1) + 1e-10)


def pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def from_pcm16(data: bytes | memoryview) -> Samples:
    return np.frombuffer(data, "<i2").astype(np.float32) / np.float32(32768)


class Resampler:
    """Turns a stream at any rate, with any number of channels, into the listener's sound."""

    def __init__(self, rate: float) -> None:
        # The better qualities hold back more sound, which a command would have to wait for.
        self._stream = None if rate == RATE else soxr.ResampleStream(rate, RATE, 1, quality="LQ")

    def convert(self, block: Samples, last: bool = False) -> Samples:
        block = np.clip(np.nan_to_num(block), -4, 4)
        mono = np.ascontiguousarray(block.mean(axis=1) if block.ndim == 2 else block, np.float32)
        return self._stream.resample_chunk(mono, last) if self._stream else mono


class Slicer:
    """Cuts a stream into pieces of one size."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._rest = silence(0)

    def slice(self, block: Samples) -> Iterator[Samples]:
        joined = np.concatenate([self._rest, block]) if len(self._rest) else block
        whole = len(joined) - len(joined) % self._size
        self._rest = joined[whole:]
        return iter(joined[:whole].reshape(-1, self._size, *block.shape[1:]))
