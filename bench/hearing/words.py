"""Word error rate on real adults and children."""

import re

import jiwer

from bench.hearing import stock
from bench.hearing.material import clips, options, padded
from bench.hearing.table import new_game, utterances
from voice import load_recogniser


def spelled(text):
    """Case and punctuation are ignored. Nothing else is: "300" is an error for "three hundred", on both sides."""
    return " ".join(re.findall(r"[a-z0-9']+", text.lower()))


def main():
    args = options(__doc__, 60).parse_args()
    recogniser = load_recogniser(args.engine, args.model)
    expected = new_game().loop.interpreter.expectation()
    for kind in ("read", "children"):
        recordings = clips(args.data, kind, args.size)
        said = [spelled(clip.text) for clip in recordings]
        ours = [" ".join(one.text for one in utterances(padded(c.sound), recogniser, expected)) for c in recordings]
        theirs = [stock.remembered(clip.sound) for clip in recordings]
        rates = [jiwer.wer(said, list(map(spelled, texts))) for texts in (ours, theirs)]
        print(f"{kind}, {len(said)} clips: {rates[0]:.1%} word errors; stock {rates[1]:.1%}", flush=True)


if __name__ == "__main__":
    main()
