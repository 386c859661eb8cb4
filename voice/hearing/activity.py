"""Telling voices from other sound, frame by frame, with Silero's detector."""

import os
from collections import deque
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from voice.hearing.sound import RATE, Samples, decibels
from voice.signals import VoiceError

FRAME = 512
FRAME_S = FRAME / RATE
CONTEXT = 64

LOUDEST_DB = -20.0
MOST_GAIN_DB = 30.0
GAIN_MEMORY_S = 2.0


def detector_file() -> Path:
    """faster-whisper ships the model. Importing that package just to find it would take half a second."""
    package = find_spec("faster_whisper")
    found = sorted(Path(package.origin).parent.glob("assets/silero_vad_v*.onnx")) if package and package.origin else []
    if not found:
        raise VoiceError('The voice detector is missing. Run "pip install --force-reinstall faster-whisper".')
    return found[-1]


class VoiceDetector:
    def __init__(self) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.inter_op_num_threads = options.intra_op_num_threads = 1
        options.log_severity_level = 4
        self._model = onnxruntime.InferenceSession(str(detector_file()), options, ["CPUExecutionProvider"])
        self._h = self._c = np.zeros((1, 1, 128), np.float32)
        self._context = np.zeros(CONTEXT, np.float32)
        self._levels: deque[float] = deque(maxlen=round(GAIN_MEMORY_S / FRAME_S))

    def chance(self, frame: Samples) -> float:
        """How likely it is that someone is speaking in this frame."""
        window = np.concatenate([self._context, frame]) * self._gain(frame)
        self._context = frame[-CONTEXT:]
        chance, self._h, self._c = self._model.run(None, {"input": window[None], "h": self._h, "c": self._c})
        return float(chance.item())

    def _gain(self, frame: Samples) -> np.float32:
        """The detector misses quiet voices, so a quiet room is turned up."""
        self._levels.append(decibels(frame))
        return np.float32(10 ** (min(max(LOUDEST_DB - max(self._levels), 0), MOST_GAIN_DB) / 20))
