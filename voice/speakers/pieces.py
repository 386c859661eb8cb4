"""Cutting speech into the pieces that a model takes. A new voice most often begins at a gap, so pieces end there."""

from collections.abc import Sequence

import numpy as np

from voice.audio.samples import FRAME_S, Samples

Piece = tuple[int, ...]
"""The numbers of its frames."""

ONSET = 2
"""Frames by which the detector is late."""
FEWEST, SHORT, USUAL, LONG = (round(seconds / FRAME_S) for seconds in (0.25, 0.5, 1.0, 1.8))


def pieces(frames: Sequence[Samples], voiced: Sequence[bool]) -> list[Piece]:
    """More sound changes only the last piece, so the others can be encoded while the speaker goes on."""
    rest = [at for at in range(len(voiced)) if any(voiced[at : at + ONSET + 1])]
    found = []
    while cut := _first_cut(frames, rest):
        found.append(tuple(rest[:cut]))
        rest = rest[cut:]
    return [*found, tuple(rest)] if len(rest) >= FEWEST else found


def _first_cut(frames: Sequence[Samples], numbers: Sequence[int]) -> int | None:
    for at in range(SHORT, min(LONG, len(numbers) - SHORT) + 1):
        if numbers[at] > numbers[at - 1] + 1:
            return at
    if len(numbers) < LONG + SHORT:
        return None
    return min(range(USUAL, LONG), key=lambda at: float(np.dot(frames[numbers[at]], frames[numbers[at]])))
