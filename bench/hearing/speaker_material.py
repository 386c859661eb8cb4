"""Real people's voices at one table, for training and measuring who is speaking."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import models
from bench.hearing.material import SPEECH_DB, Clip, at_level, clips, in_room, options, padded, with_noise
from voice.audio.samples import FRAME, RATE
from voice.segmenting.activity import speech_in
from voice.sources.recording import read_recording

ABOVE_NOISE_DB = 15
LEARNT_S, TESTED_S = 6, 10
GROWN_UP = 16


@dataclass(eq=False)
class Person:
    name: str
    child: bool
    speech: np.ndarray

    def stretches(self, turn):
        """Three parts with no sound in common: to learn from, to test on, and the rest. `turn` rotates them."""
        return np.split(
            np.roll(self.speech, -round(turn * len(self.speech))), [LEARNT_S * RATE, (LEARNT_S + TESTED_S) * RATE]
        )


@dataclass
class Setting:
    """A room, with one noise all evening or another for every utterance."""

    room: Clip
    noises: list

    def heard(self, sound, rng):
        wet = in_room(padded(sound, 0.4, 0.4), self.room)
        wet = at_level(wet, SPEECH_DB + 10 * np.log10(len(sound) / len(wet)))
        return with_noise(wet, rng.choice(self.noises), SPEECH_DB - ABOVE_NOISE_DB, rng)


def speaker_options(about, size):
    parser = options(about, size)
    parser.add_argument("--campplus", type=Path, help="use this file of CAM++, and not GE2E")
    return parser


def model_file(args):
    return args.campplus or models.speakers.ge2e() / "weights.npz"


def spoken(sound):
    """From the first word to the last."""
    voiced = np.flatnonzero(speech_in([sound], 60)[1])
    return sound[max(voiced[0] - 2, 0) * FRAME : voiced[-1] * FRAME] if len(voiced) else sound[:0]


def index(data):
    return [json.loads(line) for line in (data / "voices" / "index.jsonl").read_text().splitlines()]


def people(data, tuning):
    """Every second adult and child is for tuning, and the others for measuring."""
    found = []
    for child in (False, True):
        for row in [row for row in index(data) if ((row["age"] or GROWN_UP) < GROWN_UP) == child][tuning::2]:
            sound = np.concatenate(list(read_recording(data / "voices" / row["file"])))
            parts = [spoken(sound[round(start * RATE) : round(end * RATE)]) for start, end in row["utterances"]]
            found.append(Person(row["speaker"], child, np.concatenate(parts)))
    return found


def settings(data, rng):
    rooms, noises = clips(data, "rooms"), clips(data, "noise")
    return [
        Setting(room, some)
        for room, one in zip(rooms, rng.sample(noises, len(rooms)), strict=True)
        for some in ([one], noises)
    ]


def crop(sound, seconds, rng):
    size = min(round(seconds * RATE), len(sound))
    return sound[rng.randrange(len(sound) - size + 1) :][:size]


def seated(everyone, children, rng: random.Random):
    """Four players, and a guest who might be taken for one of them."""
    players = rng.sample([one for one in everyone if not one.child], 4 - children)
    players += rng.sample([one for one in everyone if one.child], children)
    return players, rng.choice([one for one in everyone if one not in players and (children or not one.child)])
