"""Synthesised commands in real rooms with real noise; and short scraps of story, which must not become commands.

Each is heard cold, and again in play: after a sentence that mentions its card and two others, with five cards a hand.
"""

import random
import re
from collections import Counter, defaultdict

from bench.hearing import stock
from bench.hearing.material import SPEECH_DB, VOICES, clips, in_room, options, padded, say, sentences, share, with_noise
from bench.hearing.table import CARDS, commands, meanings, new_game, utterances, verdict
from language import Command
from voice import load_recogniser


def scraps(data, rng, game, size):
    clauses = {clause.strip() for line in sentences(data) for clause in re.split('[,;.!?"]', line)}
    short = sorted(clause for clause in clauses if re.fullmatch(r"[A-Za-z]+( [A-Za-z]+){0,3}", clause))
    story = [clause for clause in rng.sample(short, size * 2) if not meanings(game, [clause])]
    return [(clause + ".", VOICES[n % len(VOICES)]) for n, clause in enumerate(story[:size])]


def in_play(text):
    """A game at a moment for this command, the same every time."""
    rng, named = random.Random(text), [card for card in CARDS if text.endswith(f" {card}.")][-1:]
    cards = [*named, *rng.sample([card for card in CARDS if card not in named], 15)][:15]
    first, second = cards[:5], cards[5:10]
    ada, ben = (second, first) if text.startswith("Interrupt") else (first, second)
    game = new_game(ada=ada, ben=ben, cy=cards[10:])
    told = rng.sample([cards[0], *rng.sample([card for card in CARDS if card != cards[0]], 2)], 3)
    game.say("auto play off", "Next came the {}, and the {} near the {}.".format(*told).lower())
    if text.startswith("Discard"):
        game.say("pass")
    return game


def moves_made(text, heard):
    game = in_play(text)
    before = len(game.moves)
    game.say(*heard)
    return set(game.moves[before:])


def main():
    parser = options(__doc__, 200)
    parser.add_argument("--snr", type=float, default=10, help="decibels by which the voice is above the noise")
    parser.add_argument("--verbose", action="store_true", help="list what was not right")
    args = parser.parse_args()
    rng, game = random.Random(args.seed), new_game()
    rooms, noises = clips(args.data, "rooms"), clips(args.data, "noise")
    recogniser = load_recogniser(args.engine, args.model)

    def hear(text, voice):
        sound = in_room(padded(say(text, voice)), rng.choice(rooms))
        sound = with_noise(sound, rng.choice(noises), SPEECH_DB - args.snr, rng)
        for name, table in (("cold", game), ("in play", in_play(text))):
            yield name, [one.text for one in utterances(sound, recogniser, table.loop.interpreter.expectation())]
        yield "stock", stock.hear(sound)

    tally, wrong_moves = defaultdict(Counter), Counter()
    for text, voice in commands(rng, args.size):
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

    story, fired = scraps(args.data, rng, game, args.size // 3), Counter()
    for text, voice in story:
        for name, texts in hear(text, voice):
            fired[name] += any(isinstance(part, Command) for part in meanings(game, texts))
    print("story taken for a command:", {name: share(count, len(story)) for name, count in fired.items()})


if __name__ == "__main__":
    main()
