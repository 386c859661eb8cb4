"""Synthesised commands in rooms, with real noise; and short scraps of story, which must not become commands.

Each is heard cold, and again in play: after a sentence that mentions its card and two others, with five cards a hand.
At a seat, it is heard in play by that seat's own microphone and the table's.
"""

import random
import re
from collections import Counter, defaultdict

from bench.hearing import stock
from bench.hearing.material import microphones, options, padded, places, say, sentences, share, voices
from bench.hearing.table import commands, in_play, meanings, new_game, recogniser_for, utterances, verdict
from language import Command


def scraps(args, rng, game, size):
    clauses = {clause.strip() for line in sentences(args.data) for clause in re.split('[,;.!?"]', line)}
    short = sorted(clause for clause in clauses if re.fullmatch(r"[A-Za-z]+( [A-Za-z]+){0,3}", clause))
    story = [clause for clause in rng.sample(short, size * 2) if not meanings(game, [clause])]
    return [(clause + ".", voices(args)[n % 4]) for n, clause in enumerate(story[:size])]


def moves_made(text, heard):
    game = in_play(text)
    before = len(game.moves)
    game.say(*(one.lstrip("#@") or "Hm." for one in heard))
    return set(game.moves[before:])


def main():
    parser = options(__doc__, 200)
    parser.add_argument("--snr", type=float, default=10, help="decibels by which the voice is above the noise")
    parser.add_argument("--simulated", action="store_true", help="in place of real rooms, ones with long echoes")
    parser.add_argument("--ways", default="cold,in play,at a seat,stock")
    parser.add_argument("--verbose", action="store_true", help="list what was not right")
    args = parser.parse_args()
    rng, game = random.Random(args.seed), new_game()
    rooms, noises = places(args, rng)
    rooms = [room for room in rooms if bool(room.about) != args.simulated]
    recogniser = recogniser_for(args)

    def hear(text, voice):
        dry = {"Ben": padded(say(text, voice), 1.5, 2.0)}
        sound, seats = microphones(dry, rng.choice(rooms), rng.choice(noises), rng, args.snr)
        for way in args.ways.split(","):
            if way == "stock":
                yield way, stock.hear(sound, game.loop.interpreter.expectation())
            else:
                expected = (game if way == "cold" else in_play(text)).loop.interpreter.expectation()
                heard = utterances(sound, recogniser, expected, seats if way == "at a seat" else None)
                yield way, [one.text for one in heard]

    tally, wrong_moves = defaultdict(Counter), Counter()
    for text, voice in commands(rng, args.size, voices(args)):
        for name, texts in hear(text, voice):
            outcome = verdict(game, text, texts)
            tally[name][outcome] += 1
            tally[f"{name}, {voice}"][outcome] += 1
            wrong_moves[name] += outcome != "right" and bool(moves_made(text, texts) - moves_made(text, [text]))
            if args.verbose and name != "stock" and outcome != "right":
                print(name, outcome, text, voice, texts, flush=True)
    for name, counts in sorted(tally.items()):
        print(f"{name}:", ", ".join(f"{key} {share(counts[key], counts.total())}" for key in sorted(counts)))
    print("a wrong move was made:", {name: share(count, args.size) for name, count in wrong_moves.items()}, flush=True)

    story, fired = scraps(args, rng, game, args.size // 3), Counter()
    for text, voice in story:
        for name, texts in hear(text, voice):
            fired[name] += any(isinstance(part, Command) for part in meanings(game, texts))
    print("story taken for a command:", {name: share(count, len(story)) for name, count in fired.items()})


if __name__ == "__main__":
    main()
