"""The mel spectra that the two models were trained on: 25 ms of sound in every 10."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voice.audio.samples import RATE, Samples

WINDOW, HOP = 400, 160


def _triangles(edges: Samples, bins: Samples) -> Samples:
    low, peak, high = edges[:-2], edges[1:-1], edges[2:]
    rising, falling = (bins[:, None] - low) / (peak - low), (high - bins[:, None]) / (high - peak)
    return np.maximum(0, np.minimum(rising, falling)).astype(np.float32)


def _kaldi_filters() -> Samples:
    low, high = np.log1p(np.array([20, RATE / 2]) / 700)
    return _triangles(np.linspace(low, high, 82), np.log1p(np.fft.rfftfreq(512, 1 / RATE) / 700))


def _slaney_filters() -> Samples:
    """The scale is straight up to 1 kHz, which is 15 mels, and then takes 27 mels to grow 6.4 times."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, 42)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    filters = _triangles(edges, np.fft.rfftfreq(WINDOW, 1 / RATE))
    return np.asarray(filters * 2 / (edges[2:] - edges[:-2]), np.float32)


KALDI, SLANEY = _kaldi_filters(), _slaney_filters()


def kaldi_log_mels(sound: Samples) -> Samples:
    frames = sliding_window_view(sound, WINDOW)[::HOP]
    frames = frames - frames.mean(axis=1, keepdims=True)
    frames = frames - 0.97 * np.concatenate([frames[:, :1], frames[:, :-1]], axis=1)
    return np.log(np.maximum(_mels(frames * np.hanning(WINDOW) ** 0.85, 512, KALDI), 1e-7))


def slaney_mels(sound: Samples) -> Samples:
    return _mels(sliding_window_view(sound, WINDOW)[::HOP] * np.hanning(WINDOW + 1)[:-1], WINDOW, SLANEY)


def _mels(frames: NDArray[np.floating], size: int, filters: Samples) -> Samples:
    power = (np.abs(np.fft.rfft(frames, size)) ** 2).astype(np.float32)
    return np.asarray(np.einsum("tf,fm->tm", power, filters))  # BLAS's threads would spin on the recogniser's cores.
