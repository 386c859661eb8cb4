"""Noticing when a louder voice breaks in on the one that is speaking."""

from dataclasses import dataclass

import numpy as np

from voice.audio.samples import FRAME_S

JUMP_DB = 3.0
BEFORE, LEAST_BEFORE = 110, 12
"""Voiced frames that set the level of the first speaker."""
OPENING = 20
"""Frames that must be louder on the whole: about one long word."""
SETTLING = 12
SHORTEST, LONGEST = 34, 80


@dataclass(frozen=True)
class Burst:
    """Seconds from the utterance's start."""

    start: float
    end: float


class BurstFinder:
    """One speaker also gets louder now and then, so a burst is only worth a look."""

    def __init__(self) -> None:
        self._powers: list[float] = []
        self._voiced: list[bool] = []
        self._from = LEAST_BEFORE
        self._onset: int | None = None
        self._usual = 0.0

    def add(self, power: float, voiced: bool) -> Burst | None:
        """Take a frame, and return a burst if one has just ended."""
        self._powers.append(power)
        self._voiced.append(voiced)
        if self._onset is None:
            self._onset = self._find_onset()
            return None
        length = len(self._powers) - self._onset
        settled = length >= SHORTEST + SETTLING // 2 and np.mean(self._powers[-SETTLING:]) < 1.5 * self._usual
        return self.finish() if settled or length >= LONGEST else None

    def finish(self) -> Burst | None:
        if (onset := self._onset) is None:
            return None
        # It ends where the loudness above the usual has added up to the most.
        surplus = np.cumsum(np.array(self._powers[onset:]) - 1.2 * self._usual)
        end = onset + max(int(surplus.argmax()) + 1, SHORTEST)
        burst = Burst(onset * FRAME_S, end * FRAME_S)
        self._onset, self._from = None, onset + OPENING
        return burst

    def _find_onset(self) -> int | None:
        """Looks again at frames that passed during the last burst: a real one may have begun inside a false one."""
        while self._from <= len(self._powers) - OPENING:
            self._from += 1
            if self._is_onset(self._from - 1):
                return self._from - 1
        return None

    def _is_onset(self, at: int) -> bool:
        before = [power for power, voiced in zip(self._powers[:at], self._voiced, strict=False) if voiced][-BEFORE:]
        if len(before) < LEAST_BEFORE:
            return False
        self._usual = sum(before) / len(before) + 1e-12
        opening = self._powers[at : at + OPENING]
        return opening[0] >= 2 * self._usual and sum(opening) / OPENING >= self._usual * 10 ** (JUMP_DB / 10)
