"""How words reach the host: as sound in a noisy room, or as a faultless recogniser would give them."""

import random
from functools import cache
from unittest.mock import patch

import numpy as np
import soxr

import voice
from bench.hearing.material import PIPER, SPEECH_DB, at_level, clips, in_room, padded, say
from table.app.run import Run
from table.basics import timings
from table.inputs.script import ScriptLine, ScriptPlayer
from voice.audio.samples import RATE, silence

LINDA, JOHN, CORI = PIPER
VOICES = ((LINDA, 1.0), (JOHN, 1.0), (LINDA, 1.2), (JOHN, 0.87), (CORI, 1.0))
"""By player: a Piper voice, and how much its pitch, formants and pace are raised. Cori costs four times the others."""
ABOVE_NOISE_DB = 15
RING_S = 0.2


class Text:
    def __init__(self):
        self.script = ScriptPlayer()
        self.spoke = 0.0

    @property
    def now(self):
        return self.script.t

    def plugged_in(self, inputs):
        return [patch.object(Run, "_inputs", lambda run: inputs)]

    def speak(self, words, player):
        yield from self.script.perform(ScriptLine(words), ())
        self.spoke = self.now - timings.SCRIPT_GAP

    def silence(self, seconds):
        yield from self.script.silence(seconds)


@cache
def recogniser(load=voice.load_recogniser):
    """Glances at speech that is still going on would double the cost, and nobody here talks over anybody."""
    loaded = load()
    loaded.pace = float("inf")
    return loaded


class Sound:
    def __init__(self, data, seed):
        rng = random.Random(seed)
        noises = [clip for clip in clips(data, "noise") if clip.about["kind"] not in ("babble", "crowd")]
        self.room = rng.choice(clips(data, "rooms"))
        self.noise = at_level(rng.choice(noises).sound, SPEECH_DB - ABOVE_NOISE_DB)
        self.samples = 0
        self.spoke = 0.0

    @property
    def now(self):
        return self.samples / RATE

    def plugged_in(self, blocks):
        """Only the file is replaced, so whatever the program does with `--audio` is done with this."""
        return [
            patch("voice.replay.read_recording", lambda *_: blocks),
            patch.object(voice, "load_recogniser", lambda *_: recogniser()),
        ]

    def speak(self, words, player):
        name, raised = VOICES[player]
        sound = soxr.resample(say(words, name), RATE * raised, RATE)
        yield self._with_noise(in_room(padded(sound, 0, RING_S), self.room))
        self.spoke = self.now - RING_S

    def silence(self, seconds):
        yield self._with_noise(silence(seconds))

    def _with_noise(self, sound):
        start, self.samples = self.samples, self.samples + len(sound)
        return sound + self.noise.take(np.arange(start, self.samples), mode="wrap")
