"""The real program's memory and processor time: through hours of real speech, and at a silent microphone."""

import itertools
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
import soundfile

from bench.hearing import stock
from bench.hearing.material import clips, options, padded
from bench.hearing.program import real_game
from tests.rig import VirtualRoom
from tests.rig.program import HEARTHSIDE
from voice.audio.samples import RATE

IDLE_S = 60
STRETCHES = 6


def family(process):
    return [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]


def megabytes(process):
    return sum(member.memory_info().rss for member in family(process)) / 1e6


def processor_seconds(process):
    return sum(sum(member.cpu_times()[:2]) for member in family(process))


def record_evening(path, speech, minutes):
    with soundfile.SoundFile(path, "w", RATE, 1) as file:
        for sound in itertools.takewhile(lambda _: file.frames < minutes * 60 * RATE, itertools.cycle(speech)):
            file.write(sound)


def evening(speech, args):
    """Yields the seconds of audio heard so far, and the memory in use, as the game goes on."""
    with tempfile.TemporaryDirectory() as home:
        record_evening(Path(home) / "evening.wav", speech, args.size)
        command = [*HEARTHSIDE, "play", "once", "--players", "Ada,Ben,Cy", "--first", "Ada", "--seed", "1", "--mute"]
        command += ["--audio", f"{home}/evening.wav", "--events", "-", "--engine", args.engine]
        command += ["--model", args.model] if args.model else []
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=os.environ | {"HEARTHSIDE_HOME": home}, **pipes) as process:
            for event in map(json.loads, process.stdout):
                if event["type"] == "heard":
                    yield event["t"], megabytes(process)


def stock_pace(speech):
    sound, began = np.concatenate(speech[::5]), time.monotonic()
    for utterance in stock.Endpointer().utterances(sound):
        stock.transcribe(utterance)
    return (time.monotonic() - began) / (len(sound) / RATE)


def main():
    args = options(f"{__doc__} --size is in minutes.", 120).parse_args()
    with VirtualRoom() as room, real_game(room, (["King"], ["Wolf"]), args) as (_, process):
        before = processor_seconds(process)
        time.sleep(IDLE_S)
        share = (processor_seconds(process) - before) / IDLE_S
        print(f"in silence: {share:.1%} of one core; {megabytes(process):.0f} MB with the capture process", flush=True)

    # Half of the evening is speech.
    speech = [padded(clip.sound, 0, len(clip.sound) / RATE) for clip in clips(args.data, "read")]
    stock.transcribe(speech[0])
    baseline, began = stock_pace(speech), time.monotonic()
    samples = list(evening(speech, args))
    pace = (time.monotonic() - began) / samples[-1][0]
    peaks = [round(stretch[:, 1].max()) for stretch in np.array_split(np.array(samples), STRETCHES)]
    print(f"{samples[-1][0] / 60:.0f} minutes of audio: most MB in each of {STRETCHES} stretches {peaks}")
    print(f"seconds taken for a second of speech: {2 * pace:.2f}; stock {2 * baseline:.2f}")


if __name__ == "__main__":
    main()
