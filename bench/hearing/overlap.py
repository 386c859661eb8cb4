"""A synthesised "Interrupt with ...!" on top of a real reader, who carries on regardless."""

import random
from collections import Counter, defaultdict

import numpy as np

from bench.hearing import stock
from bench.hearing.material import SPEECH_DB, VOICES, at_level, clips, options, padded, say, share, trimmed
from bench.hearing.table import CARDS, new_game, utterances, verdict
from voice import load_recogniser
from voice.audio.samples import RATE


def mixtures(data, rng, size, louder):
    """Each is the command, when it begins, and the sound."""
    stories = [story for clip in clips(data, "read") if len(story := trimmed(clip.sound)[: 6 * RATE]) > 4 * RATE]
    for n in range(size):
        story, text = at_level(rng.choice(stories), SPEECH_DB), f"Interrupt with {rng.choice(CARDS)}!"
        call = at_level(say(text, VOICES[n % len(VOICES)]), SPEECH_DB + louder)
        at = rng.randrange(RATE, len(story) - RATE)
        mix = np.pad(story, (0, max(at + len(call) - len(story), 0)))
        mix[at : at + len(call)] += call
        yield text, 0.6 + at / RATE, padded(mix, before=0.6)


def main():
    parser = options(__doc__, 60)
    parser.add_argument("--louder", type=float, default=6, help="decibels above the storyteller")
    args = parser.parse_args()
    game, recogniser = new_game(), load_recogniser(args.engine, args.model)
    tally, errors = defaultdict(Counter), []
    for text, began, sound in mixtures(args.data, random.Random(args.seed), args.size, args.louder):
        heard = utterances(sound, recogniser, game.loop.interpreter.expectation())
        tally["ours"][verdict(game, text, [one.text for one in heard])] += 1
        tally["stock"][verdict(game, text, stock.hear(sound))] += 1
        claims = [word.start for one in heard for word in one.words or [one] if "interrupt" in word.text.lower()]
        errors += [abs(start - began) for start in claims[:1]]
    for name, counts in tally.items():
        print(f"{name}: taken or asked about {share(counts['right'] + counts['asked'], args.size)}", dict(counts))
    print(f"error in when the claim began: median {np.median(errors):.2f} s, worst {max(errors):.2f} s")


if __name__ == "__main__":
    main()
