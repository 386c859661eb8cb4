"""Synthesised commands in real rooms with real noise; and short scraps of story, which must not become commands."""

import random
import re
from collections import Counter, defaultdict

from bench.hearing import stock
from bench.hearing.material import SPEECH_DB, VOICES, clips, in_room, options, padded, say, sentences, share, with_noise
from bench.hearing.table import commands, meanings, new_game, utterances, verdict
from language import Command
from voice import load_recogniser


def scraps(data, rng, game, size):
    clauses = {clause.strip() for line in sentences(data) for clause in re.split('[,;.!?"]', line)}
    short = sorted(clause for clause in clauses if re.fullmatch(r"[A-Za-z]+( [A-Za-z]+){0,3}", clause))
    story = [clause for clause in rng.sample(short, size * 2) if not meanings(game, [clause])]
    return [(clause + ".", VOICES[n % len(VOICES)]) for n, clause in enumerate(story[:size])]


def main():
    parser = options(__doc__, 200)
    parser.add_argument("--snr", type=float, default=10, help="decibels by which the voice is above the noise")
    parser.add_argument("--verbose", action="store_true", help="list what was not right")
    args = parser.parse_args()
    rng, game = random.Random(args.seed), new_game()
    rooms, noises = clips(args.data, "rooms"), clips(args.data, "noise")
    recogniser, expected = load_recogniser(args.engine, args.model), game.loop.interpreter.expectation()

    def hear(text, voice):
        sound = in_room(padded(say(text, voice)), rng.choice(rooms))
        sound = with_noise(sound, rng.choice(noises), SPEECH_DB - args.snr, rng)
        return {"ours": [one.text for one in utterances(sound, recogniser, expected)], "stock": stock.hear(sound)}

    tally = defaultdict(Counter)
    for text, voice in commands(rng, args.size):
        for name, texts in hear(text, voice).items():
            outcome = verdict(game, text, texts)
            tally[name][outcome] += 1
            tally[f"{name}, {voice}"][outcome] += 1
            if args.verbose and name == "ours" and outcome != "right":
                print(outcome, text, voice, texts, flush=True)
    for name, counts in sorted(tally.items()):
        print(
            f"{name}:", ", ".join(f"{key} {share(counts[key], counts.total())}" for key in sorted(counts)), flush=True
        )

    story, fired = scraps(args.data, rng, game, args.size // 3), Counter(ours=0, stock=0)
    for text, voice in story:
        for name, texts in hear(text, voice).items():
            if any(isinstance(part, Command) for part in meanings(game, texts)):
                fired[name] += 1
                print(f"{name} took {text!r} for {texts}")
    print("story taken for a command:", {name: share(count, len(story)) for name, count in fired.items()})


if __name__ == "__main__":
    main()
