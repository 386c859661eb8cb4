"""Word error rate on real adults and children, and on the adults in rooms, 10 dB above noise."""

import random
import re

import jiwer

from bench.hearing import stock
from bench.hearing.material import SPEECH_DB, Clip, at_level, microphones, options, padded, people, places
from bench.hearing.table import new_game, recogniser_for, utterances


def spelled(text):
    """Case and punctuation are ignored. Nothing else is: "300" is an error for "three hundred", on both sides."""
    return " ".join(re.findall(r"[a-z0-9']+", text.lower()))


def in_rooms(args, recordings):
    """Each is heard twice."""
    rng = random.Random(args.seed)
    rooms, noises = places(args, rng)
    for n, clip in enumerate(recordings * 2):
        dry = {"Ada": padded(at_level(clip.sound, SPEECH_DB), 0.3, 0.5)}
        yield Clip(microphones(dry, rooms[n % len(rooms)], rng.choice(noises), rng)[0], clip.text, clip.about)


def main():
    args = options(__doc__, 60).parse_args()
    recogniser = recogniser_for(args)
    expected = new_game().loop.interpreter.expectation()
    adults, children = (people(args, kind)[: args.size] for kind in ("read", "children"))
    for kind, recordings in (("adults", adults), ("children", children), ("in rooms", [*in_rooms(args, adults)])):
        said = [spelled(clip.text) for clip in recordings]
        ours = [" ".join(one.text for one in utterances(padded(c.sound), recogniser, expected)) for c in recordings]
        theirs = [stock.remembered(clip.sound) for clip in recordings]
        rates = [jiwer.wer(said, list(map(spelled, texts))) for texts in (ours, theirs)]
        print(f"{kind}, {len(said)} clips: {rates[0]:.1%} word errors; stock {rates[1]:.1%}", end="")
        print(f" ({rates[0] / rates[1]:.2f} of it)", flush=True)


if __name__ == "__main__":
    main()
