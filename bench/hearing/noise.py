"""What must come to nothing: words from noise without voices, and moves from a meeting."""

import numpy as np

from bench.hearing import stock
from bench.hearing.material import at_level, clips, options, padded
from bench.hearing.table import new_game, play, recogniser_for, signals
from voice import Heard, Pulse

LEVELS = (-20, -35, -50)


def main():
    args = options(__doc__, 8).parse_args()
    recogniser, expecting = recogniser_for(args), new_game().loop.interpreter.expectation
    noises = [clip for clip in clips(args.data, "noise", args.size) if not clip.about["babble"]]
    sounds = [padded(np.clip(at_level(clip.sound, level), -1, 1)) for clip in noises for level in LEVELS]
    heard = [signal for sound in sounds for signal in signals(sound, recogniser, expecting)]
    ours = [word for signal in heard if isinstance(signal, Heard) for word in signal.text.split()]
    theirs = [word for sound in sounds for text in stock.hear(sound) for word in text.split()]
    pulses = [signal for signal in heard if isinstance(signal, Pulse)]
    print(f"words from {len(noises)} noises at {len(LEVELS)} levels: {len(ours)} {ours}; stock {len(theirs)}")
    print(
        f"taken for a voice, even for a moment: {sum(pulse.pending for pulse in pulses) / len(pulses):.2%} of the time"
    )

    for name, engine in (("ours", recogniser), ("stock", None)):
        moves = []
        for clip in clips(args.data, "meeting", args.size):
            game = new_game()
            play(game, padded(clip.sound), engine)
            moves += game.moves
        print(f"moves from meetings, {name}: {len(moves)} {moves}", flush=True)


if __name__ == "__main__":
    main()
