"""A mention and its interrupt, both by voice, in echoing rooms 10 dB above noise: does the story change hands?"""

import random
from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from bench.hearing.material import microphones, options, padded, places, say, share, voices
from bench.hearing.table import new_game, play, recogniser_for, room_signals
from bench.players.wordings import MATERIAL
from decks import bundled_deck
from voice import Heard
from voice.audio.samples import RATE


def one_after_another(story, claim, over):
    """`over` is whether the claim begins before the story has ended."""
    at = len(story) + round((-0.6 if over else 0.9) * RATE)
    dry = {"Ada": np.pad(story, (0, at + len(claim) - len(story))), "Ben": np.pad(claim, (at, 0))}
    return {seat: padded(sound, 1.5, 2.0) for seat, sound in dry.items()}


def hear(game, recogniser, table, seats, again=True):
    for signal in room_signals(table, seats, recogniser, lambda: game.loop.expectation):
        deaf = isinstance(signal, Heard) and not again
        game.send(replace(signal, with_word=lambda word: None) if deaf else signal)


def main():
    parser = options(__doc__, 36)
    parser.add_argument("--over", action="store_true", help="the claim is called over the story's last words")
    parser.add_argument("--ways", default="stock,table,seats", help='"once" is the table without listening again')
    parser.add_argument("--verbose", action="store_true", help="list what was not taken")
    args = parser.parse_args()
    rng, recogniser = random.Random(args.seed), recogniser_for(args)
    rooms, noises = places(args, rng)
    nouns = [card for card in bundled_deck().cards if card.category in ("Character", "Thing", "Place")]
    tally = defaultdict(Counter)
    for n, card in enumerate(rng.sample(nouns, args.size)):
        clause = rng.choice(MATERIAL[card.category.lower()]).format(card=card.name.lower())
        story = say(f"And then {clause}, late in the afternoon.", voices(args)[n % 2])
        claim = say(f"Interrupt with {card.name}!", voices(args)[1 - n % 2])
        dry = one_after_another(story, claim, args.over)
        table, seats = microphones(dry, rooms[n % len(rooms)], rng.choice(noises), rng)
        for way in args.ways.split(","):
            game = new_game(ada=["Sneeze"], ben=[card.name, "Lost"], cy=["Wedding"])
            if way == "stock":
                play(game, table, None, prompted=True)
            else:
                hear(game, recogniser, table, seats if way == "seats" else {}, again=way != "once")
            right = ("interrupt", "Ben", card.name)
            tally[way].update(taken=right in game.moves, wrong=any(move != right for move in game.moves))
            if args.verbose and way != "stock" and game.moves != [right]:
                print(way, card.name, [event["text"] for event in game.events() if "text" in event], flush=True)
    for way, counts in tally.items():
        print(f"{way}: taken with no question {share(counts['taken'], args.size)}, wrong moves {counts['wrong']}")


if __name__ == "__main__":
    main()
