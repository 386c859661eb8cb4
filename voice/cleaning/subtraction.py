"""Subtracting the host's echo, by a Kalman filter that learns the way from the loudspeaker to the microphone.

It leaves a player's voice untouched, but only takes the echo down by 12 to 16 dB.
"""

import numpy as np

from voice.audio.samples import Samples

PARTS = 40
"""How many steps of echo it spans, with the devices' delay."""
STEADINESS = 0.999
"""How much of the way is expected to stay the same from one step to the next."""
FIRST_DOUBT = 0.3


class EchoFilter:
    def __init__(self, step: int) -> None:
        self._step = step
        self._played = np.zeros(2 * step)
        self._spectra = np.zeros((PARTS, step + 1), complex)
        self._way = np.zeros_like(self._spectra)
        self._doubt = np.full(self._way.shape, FIRST_DOUBT)
        self._noise = np.zeros(step + 1)
        self._powers = np.zeros(2)

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        step = self._step
        self._played = np.concatenate([self._played[step:], played])
        self._spectra = np.vstack([np.fft.rfft(self._played), self._spectra[:-1]])
        left = heard - np.fft.irfft((self._way * self._spectra).sum(axis=0))[step:]
        self._learn(np.fft.rfft(np.concatenate([np.zeros(step), left])))
        # When a device's timing has slipped, subtracting only adds a second echo.
        self._powers = 0.9 * self._powers + (left @ left, heard @ heard)
        return left.astype(np.float32) if self._powers[0] <= self._powers[1] else heard

    def _learn(self, error: np.ndarray) -> None:
        power = np.abs(self._spectra) ** 2
        self._noise = 0.5 * (self._noise + np.abs(error) ** 2)
        gain = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._noise + 1e-10)
        change = np.fft.irfft(gain * self._spectra.conj() * error)[:, : self._step]
        self._way += np.fft.rfft(change, 2 * self._step)
        kept = STEADINESS**2
        self._doubt = kept * (1 - 0.5 * gain * power) * self._doubt + (1 - kept) * np.abs(self._way) ** 2 + 1e-8
