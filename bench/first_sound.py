"""How soon the host is heard: `python -m bench.first_sound`. Linux only, as it listens to a virtual speaker."""

import argparse
import os
import time
from contextlib import closing

import numpy as np

from bench.hearing import stock
from tests.rig import VirtualRoom, silence, synthesise
from voice import Speaker, Speech

NAMES = ("Ada", "Ben", "Cy", "Dora", "Eli", "Fay", "Gus", "Hal")
CARDS = ("Forest", "Dragon", "Ring", "Palace", "Frog", "Riddle", "Tower")


def stock_delay():
    """From the end of a command to its words, the stock way."""
    commands = [np.concatenate([synthesise(f"Interrupt with {card}."), silence(0.7)]) for card in CARDS[:4]]
    times = []
    for command in commands:
        began = time.perf_counter()
        stock.transcribe(command)
        times.append(time.perf_counter() - began)
    return stock.END_SILENCE_S + np.median(times[1:])


def first_sound(tape, since):
    while not (loud := tape.loud_times(since)):
        assert time.monotonic() < since + 10, "the host stayed silent"
        time.sleep(0.02)
    return loud[0] - since


def delays(speaker, tape, speeches):
    found = []
    for speech in speeches:
        asked = time.monotonic()
        speaker.say(speech)
        found.append(first_sound(tape, asked))
        speaker.hush()
        tape.wait_for_quiet(0.15)
    return found


def speaker_cases(tape, runs):
    texts = [f"{NAMES[run % len(NAMES)]} takes over with {CARDS[run % len(CARDS)]}." for run in range(runs)]
    lines = [Speech(text) for text in texts]
    for voice in ("system", "piper"):
        with closing(Speaker(voice=voice)) as speaker:
            if speaker.problem:
                print(f"{voice}: {speaker.problem}")
                continue
            if voice == "system":
                yield "a chime", delays(speaker, tape, [Speech(chime="interrupt")] * runs)
            yield f"new words, {voice}", delays(speaker, tape, lines)
            yield f"words rendered before, {voice}", delays(speaker, tape, lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    runs = parser.parse_args().runs
    baseline = stock_delay()
    print(f"stock: {baseline * 1000:.0f} ms; the target is 0.1 of that")
    with VirtualRoom() as room, room.listen() as tape:
        os.environ.update(room.variables)
        for case, found in speaker_cases(tape, runs):
            median, worst = np.percentile(found, [50, 95])
            print(f"{case:32} median {median * 1000:4.0f} ms ({median / baseline:.3f})", end="")
            print(f"   95th {worst * 1000:4.0f} ms ({worst / baseline:.3f})   n={len(found)}")


if __name__ == "__main__":
    main()
