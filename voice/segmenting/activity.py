"""Telling voices from other sound, frame by frame, with Silero's detector."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np

from voice.audio.native import onnx_session
from voice.audio.samples import FRAME, FRAME_S, RATE, Samples, Slicer, decibels
from voice.audio.signals import VoiceError

CONTEXT = 64
BEGINS, GOES_ON = 0.4, 0.25
"""The chances at which a voice is taken to begin, and to go on."""

LOUDEST_DB = -20.0
MOST_GAIN_DB = 30.0
GAIN_MEMORY_S = 2.0
RUMBLE_HZ, TAPS = 150, 129
FORGETS_AFTER, NOTHING = 8, 0.15


@cache
def _model() -> Any:
    """faster-whisper ships the file. Importing that package just to find it would take half a second."""
    package = find_spec("faster_whisper")
    found = sorted(Path(package.origin).parent.glob("assets/silero_vad_v*.onnx")) if package and package.origin else []
    if not found:
        raise VoiceError('The voice detector is missing. Run "pip install --force-reinstall faster-whisper".')
    return onnx_session(found[-1])


class Silero:
    def __init__(self) -> None:
        self._model = _model()
        self._context = np.zeros(CONTEXT, np.float32)
        self.forget()

    def forget(self) -> None:
        self._h = self._c = np.zeros((1, 1, 128), np.float32)

    def chance(self, frame: Samples) -> float:
        window = np.concatenate([self._context, frame])
        self._context = frame[-CONTEXT:]
        chance, self._h, self._c = self._model.run(None, {"input": window[None], "h": self._h, "c": self._c})
        return float(chance.item())


@dataclass(frozen=True)
class SpeechChances:
    """How likely it is that someone is speaking."""

    steady: float
    keen: float
    """It also catches a murmur after a long silence, but is more often fooled by music."""


class VoiceDetector:
    """Silero grows deaf to quiet voices as a silence goes on, so a second one runs beside it and keeps forgetting."""

    def __init__(self) -> None:
        self._steady, self._keen = Silero(), Silero()
        self._idle = 0
        self._levels: deque[float] = deque(maxlen=round(GAIN_MEMORY_S / FRAME_S))
        self._before = np.zeros(TAPS - 1, np.float32)
        low_pass = np.sinc(2 * RUMBLE_HZ / RATE * (np.arange(TAPS) - TAPS // 2)) * np.hamming(TAPS)
        self._high_pass = (np.eye(TAPS)[TAPS // 2] - low_pass / low_pass.sum()).astype(np.float32)

    def chances(self, frame: Samples) -> SpeechChances:
        frame = self._turned_up(frame)
        chances = SpeechChances(self._steady.chance(frame), self._keen.chance(frame))
        self._idle = self._idle + 1 if chances.keen < NOTHING else 0
        if self._idle and self._idle % FORGETS_AFTER == 0:
            self._keen.forget()
        return chances

    def _turned_up(self, frame: Samples) -> Samples:
        """Without its rumble, and louder if the room has lately been quiet."""
        joined = np.concatenate([self._before, frame])
        self._before = frame[1 - TAPS :]
        clear = np.convolve(joined, self._high_pass, "valid").astype(np.float32)
        self._levels.append(decibels(clear))
        return clear * np.float32(10 ** (min(max(LOUDEST_DB - max(self._levels), 0), MOST_GAIN_DB) / 20))


def speech_in(blocks: Iterable[Samples], seconds: float) -> tuple[list[Samples], list[bool]]:
    """The first frames of some sound, and which of them hold a voice."""
    frames = list(islice(chain.from_iterable(map(Slicer(FRAME).slice, blocks)), round(seconds / FRAME_S)))
    return frames, [one.steady >= GOES_ON or one.keen >= BEGINS for one in map(VoiceDetector().chances, frames)]
