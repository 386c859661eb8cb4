"""Synthesised speech, from espeak-ng or from Piper."""

import io
import subprocess
from functools import cache

import numpy as np
import soundfile
import soxr

from voice.speaking.engines import PiperEngine
from voice.speaking.renderer import SpokenSentence, render

PIPER_VOICES = {"lj": "en_US-ljspeech-medium", "john": "en_US-john-medium", "cori": "en_GB-cori-high"}

piper_engine = cache(PiperEngine)


def synthesise(text, voice="en-us", rate=16_000, pace=1.0):
    """Mono float32 with no silence at either end. `voice` is a key of PIPER_VOICES, or an espeak-ng voice.

    espeak-ng is quick and the same every time. Piper is far more lifelike, and differs a little every time.
    """
    engine = piper_engine(PIPER_VOICES[voice]) if voice in PIPER_VOICES else Espeak(voice)
    clip = render(engine, SpokenSentence(text, rate=pace))
    return soxr.resample(clip.samples, clip.rate, rate)


def silence(seconds, rate=16_000):
    return np.zeros(round(seconds * rate), np.float32)


class Espeak:
    def __init__(self, voice):
        self.voice = voice

    def render(self, text, rate):
        command = ["espeak-ng", "-v", self.voice, "-s", str(round(150 * rate)), "--stdout"]
        wav = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
        return soundfile.read(io.BytesIO(wav), dtype="float32")
