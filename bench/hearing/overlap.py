"""A synthesised "Interrupt with ...!" on top of a real reader, who has just mentioned that card and carries on.

At one microphone the two are simply added, with no room or noise. For the seats' microphones they are in a room,
10 dB above noise, and every microphone hears both.
"""

import random
from collections import Counter, defaultdict

import numpy as np

from bench.hearing import stock
from bench.hearing.material import (
    SPEECH_DB,
    at_level,
    microphones,
    options,
    padded,
    people,
    places,
    say,
    share,
    trimmed,
    voices,
)
from bench.hearing.table import CARDS, in_play, new_game, recogniser_for, utterances, verdict
from voice.audio.samples import RATE

LEAD_S = 1.5


def calls(args, rng):
    """Each is the command, when it begins, and each seat's voice."""
    stories = [story for clip in people(args, "read") if len(story := trimmed(clip.sound)[: 6 * RATE]) > 4 * RATE]
    for n in range(args.size):
        story, text = at_level(rng.choice(stories), SPEECH_DB), f"Interrupt with {rng.choice(CARDS)}."
        call = at_level(say(text.replace(".", "!"), voices(args)[n % 4]), SPEECH_DB + args.louder)
        at = rng.randrange(RATE, len(story) - RATE)
        length = max(at + len(call), len(story))
        dry = {"Ada": np.pad(story, (0, length - len(story))), "Ben": np.pad(call, (at, length - at - len(call)))}
        yield text, LEAD_S + at / RATE, {seat: padded(sound, LEAD_S, 2.0) for seat, sound in dry.items()}


def main():
    parser = options(__doc__, 60)
    parser.add_argument("--louder", type=float, default=6, help="decibels above the storyteller")
    parser.add_argument("--ways", default="cold,in play,at a seat,stock")
    parser.add_argument("--verbose", action="store_true", help="list what was not right")
    args = parser.parse_args()
    rng, game, recogniser = random.Random(args.seed), new_game(), recogniser_for(args)
    rooms, noises = places(args, rng)
    tally, errors = defaultdict(Counter), []
    for text, began, dry in calls(args, rng):
        table, seats = microphones(dry, rng.choice(rooms), rng.choice(noises), rng)
        for way in args.ways.split(","):
            expected = (in_play(text) if way in ("in play", "at a seat") else game).loop.interpreter.expectation()
            if way == "stock":
                texts = stock.hear(sum(dry.values()), expected)
            else:
                sound, near = (table, seats) if way == "at a seat" else (sum(dry.values()), None)
                heard = utterances(sound, recogniser, expected, near)
                texts = [one.text for one in heard]
                claims = [w.start for one in heard for w in one.words or [one] if "interrupt" in w.text.lower()]
                errors += [abs(start - began) for start in claims[:1]]
            tally[way][outcome := verdict(game, text, texts)] += 1
            if args.verbose and way != "stock" and outcome != "right":
                print(way, outcome, text, texts, flush=True)
    for way, counts in tally.items():
        print(f"{way}: taken with no question {share(counts['right'], args.size)}", dict(counts))
    print(f"error in when the claim began: median {np.median(errors):.2f} s, worst {max(errors):.2f} s")


if __name__ == "__main__":
    main()
