"""The real program's memory and processor time: at a silent microphone, on nonstop speech, and with four seats."""

import itertools
import os
import random
import subprocess
import tempfile
import time

import jiwer
import numpy as np
import psutil
import soundfile

from bench.hearing.material import SPEECH_DB, at_level, clips, microphones, options, padded, places, trimmed
from bench.hearing.program import real_game
from bench.hearing.words import spelled
from tests.rig import HEARTHSIDE, Program, VirtualRoom
from voice.audio.samples import RATE, silence

SEATS = ("Ada", "Ben", "Cy", "Di")
IDLE_S = 30
STRETCHES = 6


def family(process):
    return [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]


def megabytes(process):
    return sum(member.memory_info().rss for member in family(process)) / 1e6


def processor_seconds(process):
    return sum(sum(member.cpu_times()[:2]) for member in family(process))


def recogniser(args):
    return ["--engine", args.engine, *(["--model", args.model] if args.model else [])]


def game(args):
    return ["play", "once", "--players", ",".join(SEATS), "--first", SEATS[0], "--mute", *recogniser(args)]


def idle(args, speech, home):
    with VirtualRoom() as room, real_game(room, (["King"], ["Wolf"]), args) as (_, process):
        before = processor_seconds(process)
        time.sleep(IDLE_S)
        share = (processor_seconds(process) - before) / IDLE_S
        print(f"in silence: {share:.1%} of one core; {megabytes(process):.0f} MB with the capture process", flush=True)


def nonstop(args, speech, home):
    """Starting up is included."""
    sound = np.concatenate([padded(one, 0, 0.3) for one in speech[::3]])
    soundfile.write(path := f"{home}/nonstop.wav", sound, RATE)

    def seconds(*command):
        began = time.monotonic()
        subprocess.run([*HEARTHSIDE, *command], stdin=subprocess.DEVNULL, capture_output=True, check=True)
        return time.monotonic() - began

    played, written = seconds(*game(args), "--audio", path), seconds("transcribe", path, *recogniser(args))
    print(f"{len(sound) / RATE:.0f} s of nonstop speech: play {played:.1f} s, transcribe {written:.1f} s", end=" ")
    print(f"({played / written:.2f} times)", flush=True)


def four_seats(args, speech, home):
    """In real time, at virtual devices that each hear every player, in a room with noise. Talk fills 4/5 of it."""
    rng = random.Random(args.seed)
    rooms, noises = places(args, rng)
    turns = [(rng.choice(SEATS), padded(one, 0, len(one) / RATE / 4)) for one in speech]
    dry = {seat: np.concatenate([one * (who == seat) for who, one in turns]) for seat in SEATS}
    table, seats = microphones(dry, rooms[0], noises[0], rng)
    length, memory = args.size * 60 * RATE, []
    with VirtualRoom() as room:
        airs = {room.plug_headset(f"headset_{seat}"): sound for seat, sound in seats.items()} | {"air": table}
        flags = [part for seat in SEATS for part in ("--mic", f"{seat}=headset_{seat}")]
        with Program(*game(args), *flags, env=room.env) as host:
            first = host.wait_for("said")
            sounds = {air: np.concatenate([silence(2), np.resize(one, length)]) for air, one in airs.items()}
            players = [room.say(sound, RATE, False, air) for air, sound in sounds.items()]
            while players[-1].poll() is None:
                memory.append(megabytes(host.process))
                time.sleep(1)
            once_each = sum(member.memory_full_info().pss for member in family(host.process)) / 1e6
            heard = sorted(host.found("heard"), key=lambda event: event["end"])
    origin = min(event["arrived"] - event["t"] for event in (first, *heard))
    waits = [event["arrived"] - origin - event["end"] for event in heard]
    print(f"four seats for {args.size} minutes, in {STRETCHES} stretches:", end=" ")
    print("most MB", [round(max(part)) for part in np.array_split(memory, STRETCHES)], end="; ")
    print("median wait for the words", [round(float(np.median(part)), 1) for part in np.array_split(waits, STRETCHES)])
    print(
        f"longest wait {max(waits):.1f} s; {sum(bool(one['speaker']) for one in heard)} of {len(heard)} had a speaker"
    )
    ends = itertools.accumulate(len(sound) for _, sound in itertools.cycle(turns))
    texts = itertools.cycle(clip.text for clip in clips(args.data, "read"))
    said = " ".join(next(texts) for _ in itertools.takewhile(lambda end: end <= length, ends))
    errors = jiwer.wer(spelled(said), spelled(" ".join(event["text"] for event in heard)))
    print(f"{errors:.1%} word errors; {once_each:.0f} MB at the end, with shared pages counted once")


PARTS = {"idle": idle, "nonstop": nonstop, "seats": four_seats}


def main():
    parser = options(f"{__doc__} --size is in minutes.", 60)
    parser.add_argument("--parts", default=",".join(PARTS))
    args = parser.parse_args()
    speech = [at_level(trimmed(clip.sound), SPEECH_DB) for clip in clips(args.data, "read")]
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEARTHSIDE_HOME"] = home
        for part in args.parts.split(","):
            PARTS[part](args, speech, home)


if __name__ == "__main__":
    main()
