"""How much of an utterance is a copy of what was played.

A canceller loses the echo whenever a device's timing slips. Afterwards, each moment can be looked for wherever it went.
"""

import numpy as np

from voice.audio.samples import RATE, Samples

PIECE = 1024
"""So short that a slip spoils little, and so long that a player's voice is not matched by chance."""
BAND = 8
"""Neighbouring frequencies, which the loudspeaker and the room are taken to colour alike."""
BEFORE, AFTER = round(0.6 * RATE), round(0.3 * RATE)
"""How far to look, in samples. A device that runs dry can make the record late, too."""
TRANSFORM = 1 << (BEFORE + PIECE + AFTER).bit_length()
"""The power of two that holds all that is searched for one piece."""
WINDOW = np.sqrt(np.hanning(PIECE))


def copied_share(heard: Samples, played: Samples) -> float:
    """The share of the energy, from 0 to 1. `played` begins `BEFORE` samples sooner, and ends `AFTER` samples later."""
    starts = range(0, len(heard) - PIECE + 1, PIECE)
    energies = [float(np.dot(heard[at : at + PIECE], heard[at : at + PIECE])) for at in starts]
    shares = [_share(heard[at : at + PIECE], played[at : at + BEFORE + PIECE + AFTER]) for at in starts]
    return float(np.average(shares, weights=energies)) if any(energies) else 0.0


def _share(piece: Samples, played: Samples) -> float:
    at = _best_fit(piece, played)
    heard, source = (np.fft.rfft(one * WINDOW)[:-1].reshape(-1, BAND) for one in (piece, played[at : at + PIECE]))
    copied = np.abs((heard * source.conj()).sum(axis=1)) ** 2 / ((np.abs(source) ** 2).sum(axis=1) + 1e-12)
    return float(copied.sum() / ((np.abs(heard) ** 2).sum() + 1e-12))


def _best_fit(piece: Samples, played: Samples) -> int:
    totals = np.concatenate([[0], np.cumsum(np.square(played, dtype=float))])
    energies = totals[PIECE:] - totals[:-PIECE]
    products = np.fft.irfft(np.fft.rfft(played, TRANSFORM) * np.fft.rfft(piece, TRANSFORM).conj())[: len(energies)]
    return int(np.argmax(products**2 / (energies + 1e-4 * energies.max() + 1e-6)))
