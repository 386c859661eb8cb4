"""The sound that the benchmarks use: real recordings, synthesised voices, and rooms to put them in."""

import argparse
import hashlib
import io
import json
import os
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr
from platformdirs import user_cache_path

import models
from voice.audio.samples import RATE, decibels, silence

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

PIPER = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
ESPEAK = ("en-us",)
VOICES = PIPER + ESPEAK
CACHE = Path(os.environ.get("BENCH_CACHE") or user_cache_path("hearthside-bench"))
SPEECH_DB = -26
ECHOES_S = (0.6, 0.9, 1.3)
NEARER_DB = 15
"""How much louder, against the room's echo and noise, a voice is at its own microphone."""


def options(about, size):
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[3] / "shared", help="holds audio/, tales/")
    parser.add_argument("--size", type=int, default=size, help=f"how many to try (default {size})")
    parser.add_argument("--seed", type=int, default=2, help="seed 1 takes the half of the material that is for tuning")
    parser.add_argument("--engine", default="whisper")
    parser.add_argument("--model")
    return parser


@dataclass
class Clip:
    sound: np.ndarray
    text: str
    about: dict


def clips(data, kind, size=None):
    """Up to `size` recordings of a kind, evenly spread over the set."""
    folder = data / "audio" / kind
    if not (folder / "index.jsonl").is_file():
        raise SystemExit(f"There are no recordings in {folder}. Say where they are with --data.")
    rows = [json.loads(line) for line in (folder / "index.jsonl").read_text().splitlines()]
    if size and size < len(rows):
        rows = [rows[n * len(rows) // size] for n in range(size)]
    return [Clip(soundfile.read(folder / row["file"], dtype="float32")[0], row["text"], row) for row in rows]


def half(args, things):
    """Seed 1 takes the even ones, for tuning, and any other seed the odd ones."""
    return things[int(args.seed != 1) :: 2]


def people(args, kind):
    """The recordings of half of the speakers."""
    recordings = clips(args.data, kind)
    speakers = half(args, sorted({clip.about["speaker"] for clip in recordings}))
    return [clip for clip in recordings if clip.about["speaker"] in speakers]


def voices(args):
    """Three turns of Piper to one of eSpeak."""
    return (*[PIPER[0]] * 3, "en-gb") if args.seed == 1 else (*PIPER[1:], PIPER[1 + args.seed % 2], *ESPEAK)


def simulated_room(seconds, rng):
    """The direct sound, and as much again in a tail that falls 60 dB in that time."""
    t = np.arange(round(seconds * RATE)) / RATE
    tail = np.random.default_rng(rng.randrange(10**6)).normal(size=len(t)) * 10 ** (-3 * t / seconds) * (t > 0.01)
    return Clip(np.concatenate([[1.0], tail / np.linalg.norm(tail)]).astype(np.float32), "", {})


def places(args, rng):
    """Half of the real rooms and then some simulated ones with longer echoes; and half of the noises.

    There is one recording of babble, which is the hardest noise, so each half has half of it.
    """
    rooms = [*half(args, clips(args.data, "rooms")), *(simulated_room(seconds, rng) for seconds in ECHOES_S)]
    noises = clips(args.data, "noise")
    babble = [Clip(half(args, np.array_split(n.sound, 2))[0], "", n.about) for n in noises if n.about["babble"]]
    return rooms, [noise for noise in half(args, noises) if not noise.about["babble"]] + babble


def sentences(data):
    return [line for line in (data / "tales" / "tales.txt").read_text().splitlines() if line.strip()]


def at_level(sound, level):
    return (sound * 10 ** ((level - decibels(sound)) / 20)).astype(np.float32)


def trimmed(sound):
    loud = np.flatnonzero(np.abs(sound) > 0.02 * np.abs(sound).max())
    return sound[loud[0] : loud[-1] + 1]


def padded(sound, before=0.6, after=1.2):
    return np.concatenate([silence(before), sound, silence(after)])


@cache
def _piper(voice):
    from piper import PiperVoice

    return PiperVoice.load(models.piper(voice))


def say(text, voice):
    """Synthesised speech, with no silence at either end. Piper varies from run to run, so it is kept on disk."""
    path = CACHE / f"{hashlib.sha1(f'{voice} {text}'.encode()).hexdigest()}.npy"
    if not path.exists():
        if voice in PIPER:
            chunks = list(_piper(voice).synthesize(text))
            sound, rate = np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate
        else:
            command = ["espeak-ng", "-v", voice, "-s", "155", "--stdout"]
            wave = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
            sound, rate = soundfile.read(io.BytesIO(wave), dtype="float32")
        CACHE.mkdir(parents=True, exist_ok=True)
        np.save(path, at_level(trimmed(soxr.resample(sound, rate, RATE)), SPEECH_DB))
    return np.load(path)


def in_room(sound, room):
    """As it would sound in a room, no later and no longer."""
    response = room.sound[max(np.abs(room.sound).argmax() - 16, 0) :]
    size = 1 << (len(sound) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[: len(sound)]
    return at_level(wet, decibels(sound))


def with_noise(sound, noise, level, rng):
    stretch = np.resize(np.roll(noise.sound, -rng.randrange(len(noise.sound))), len(sound))
    return sound + at_level(stretch, level)


def microphones(dry, room, noise, rng, above_noise=10):
    """The table's sound and each seat's, from each seat's voice. Every microphone hears every voice."""
    wet, gain = sum(in_room(sound, room) for sound in dry.values()), 10 ** (NEARER_DB / 20)
    table, *near = (with_noise(wet, noise, SPEECH_DB - above_noise, rng) for _ in range(len(dry) + 1))
    return table, {seat: dry[seat] + afar / gain for seat, afar in zip(dry, near, strict=True)}


def share(count, total):
    return f"{count}/{total} ({count / max(total, 1):.1%})"
