"""How loud the host's echo ought to be, band by band, so that anything louder can be put down to a player."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from voice.audio.samples import FRAME, RATE, Samples

Bands = NDArray[np.float64]

EDGES = np.array([150, 300, 500, 750, 1100, 1600, 2300, 3300, 5000]) * FRAME // RATE
WINDOW = np.hanning(FRAME)
DELAY_FRAMES = 12
"""An echo may come this late, after which it dies away like the sound in a bare room."""
DECAY = 0.5
RINGING, RINGING_FRAMES = 0.93, 4
"""In a hall it lingers longer, so what was just heard of it is allowed to fade as slowly as this."""
SPREAD = 0.002
"""A small loudspeaker distorts, which puts some of every band into the others."""
AUDIBLE = 1e-7
LESSONS, FEWEST_LESSONS = 150, 25
UNKNOWN_COUPLING = 30.0


def bands(frame: Samples) -> Bands:
    power = np.abs(np.fft.rfft(frame * WINDOW)) ** 2
    return np.add.reduceat(power[: EDGES[-1]], EDGES[:-1])


class EchoTail:
    """The most that could still be sounding of what was played."""

    def __init__(self) -> None:
        self._recent: deque[Bands] = deque(maxlen=DELAY_FRAMES)
        self._power = np.zeros(len(EDGES) - 1)

    @property
    def is_fading(self) -> bool:
        """Whether all that was played has arrived, so that only the room can still be ringing."""
        return bool(np.sum(self._recent) < 1)

    def after(self, played: Samples) -> Bands | None:
        self._recent.append(bands(played))
        self._power = np.maximum(np.max(self._recent, axis=0), self._power * DECAY)
        return self._power + SPREAD * self._power.sum() if self._power.sum() > AUDIBLE else None


class EchoLevel:
    """Learns what share of the playback comes back. Until it knows, it assumes the worst."""

    def __init__(self) -> None:
        self._ratios: list[deque[float]] = [deque(maxlen=LESSONS) for _ in EDGES[1:]]
        self._coupling = np.full(len(self._ratios), UNKNOWN_COUPLING)
        self._expected = np.zeros(len(self._ratios))
        self._recent: deque[Bands] = deque([self._expected], maxlen=RINGING_FRAMES)

    def excess(self, heard: Samples, tail: Bands) -> float:
        """By how many decibels a frame is louder than the echo would be, in the two bands where it stands out most."""
        power = bands(heard) + 1e-9
        ringing = RINGING * np.minimum(self._expected, np.max(self._recent, axis=0))
        self._expected = np.maximum(self._coupling * tail, ringing)
        self._recent.append(power)
        over = np.sort((power / self._expected)[power >= 0.02 * power.sum()])[-2:]
        self._learn(power / tail, tail)
        return float(10 * np.log10(over).mean())

    def _learn(self, ratio: Bands, tail: Bands) -> None:
        """A player who talks over the host stops it, and so gets into too few lessons to move the quantile."""
        if tail.sum() < 1:
            return
        for band in np.flatnonzero(tail > 2 * SPREAD * tail.sum()):
            lessons = self._ratios[band]
            lessons.append(float(ratio[band]))
            if len(lessons) >= FEWEST_LESSONS:
                self._coupling[band] = sorted(lessons)[len(lessons) * 4 // 5]
