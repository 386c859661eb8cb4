"""The baseline: wait for 0.7 s of silence, then give the whole utterance to faster-whisper base, int8, greedy."""

import hashlib
import os
from functools import cache

import numpy as np

import models
from bench.hearing.material import CACHE
from voice.audio.samples import FRAME, FRAME_S, Slicer, silence
from voice.recognisers.whisper.choosing import examples
from voice.segmenting.activity import Silero

END_SILENCE_S = 0.7
LEAD_FRAMES = 10
THREADS = int(os.environ.get("OMP_NUM_THREADS") or min(os.cpu_count(), 4))


@cache
def _model():
    from faster_whisper import WhisperModel

    return WhisperModel(str(models.whisper("base")), device="cpu", compute_type="int8", cpu_threads=THREADS)


def transcribe(sound, prompt=None):
    segments, _ = _model().transcribe(sound, language="en", beam_size=1, temperature=0, initial_prompt=prompt)
    return " ".join(segment.text.strip() for segment in segments)


def prompt_for(expected):
    """What our own decoding is ever shown: the names, and the kinds of phrase. Whisper keeps the end of it."""
    return f"{', '.join(expected.names)}. {examples(expected.phrases, expected.names)}"


def remembered(sound, prompt=None):
    """The same, kept on disk: it gives one answer for one sound, and takes a long time about it."""
    path = CACHE / (hashlib.sha1(sound.tobytes() + (prompt or "").encode()).hexdigest() + ".txt")
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        path.write_text(transcribe(sound, prompt))
    return path.read_text()


class Endpointer:
    """Silero at its usual thresholds."""

    def __init__(self):
        self._detector, self._slicer = Silero(), Slicer(FRAME)
        self._frames, self._quiet = [], None

    def utterances(self, block):
        for frame in self._slicer.slice(block):
            self._frames.append(frame)
            if self._detector.chance(frame) >= (0.5 if self._quiet is None else 0.35):
                self._quiet = 0.0
            elif self._quiet is None:
                del self._frames[:-LEAD_FRAMES]
            elif (quiet := self._quiet + FRAME_S) < END_SILENCE_S:
                self._quiet = quiet
            else:
                yield np.concatenate(self._frames)
                self._frames, self._quiet = [], None


def hear(sound, expected=None):
    """The text of each utterance in some sound."""
    prompt = expected and prompt_for(expected)
    return [remembered(one, prompt) for one in Endpointer().utterances(np.concatenate([sound, silence(1)]))]
