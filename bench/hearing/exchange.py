"""A mention and its interrupt, both by voice, in echoing rooms 10 dB above noise: does the story change hands?

Seed 1 takes the even rooms and noises, for tuning, and any other seed the odd ones. Simulated rooms join both.
"""

import random
from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from bench.hearing import stock
from bench.hearing.material import PIPER, SPEECH_DB, Clip, at_level, clips, in_room, options, padded, say, share
from bench.hearing.table import new_game
from bench.players.wordings import MATERIAL
from decks import bundled_deck
from voice import Heard, Pulse, load_recogniser
from voice.audio.samples import RATE
from voice.segmenting.jobs import JobQueue
from voice.segmenting.listener import Listener
from voice.segmenting.room import Room
from voice.segmenting.transcriber import Transcriber

ECHOES_S = (0.6, 0.9, 1.3)
BLOCK = RATE // 10
NEARER_DB = 15
"""How much louder, against the room's echo and noise, a voice is at its own microphone."""


def simulated_room(seconds, rng):
    """The direct sound, and as much again in a tail that falls 60 dB in that time."""
    t = np.arange(round(seconds * RATE)) / RATE
    tail = np.random.default_rng(rng.randrange(10**6)).normal(size=len(t)) * 10 ** (-3 * t / seconds) * (t > 0.01)
    return Clip(np.concatenate([[1.0], tail / np.linalg.norm(tail)]).astype(np.float32), "", {})


def places(args, rng):
    half = slice(int(args.seed != 1), None, 2)
    rooms = [*clips(args.data, "rooms")[half], *(simulated_room(seconds, rng) for seconds in ECHOES_S)]
    return rooms, clips(args.data, "noise")[half]


def noise_like(sound, noise, rng):
    return at_level(np.resize(np.roll(noise.sound, -rng.randrange(len(noise.sound))), len(sound)), SPEECH_DB - 10)


def microphones(story, claim, over, room, noise, rng):
    """The table's sound and each seat's. `over` is whether the claim begins before the story has ended."""
    at = len(story) + round((-0.6 if over else 0.9) * RATE)
    dry = {"Ada": np.pad(story, (0, at + len(claim) - len(story))), "Ben": np.pad(claim, (at, 0))}
    dry = {seat: padded(sound, 1.5, 2.0) for seat, sound in dry.items()}
    wet = sum(in_room(sound, room) for sound in dry.values())
    gain = 10 ** (NEARER_DB / 20)
    seats = {seat: (gain * sound + wet + noise_like(wet, noise, rng)) / gain for seat, sound in dry.items()}
    return wet + noise_like(wet, noise, rng), seats


def hear(game, recogniser, table, seats, again=True):
    jobs = JobQueue()

    def listener(frames=0):
        return Listener(Transcriber(recogniser, jobs), lambda: game.loop.expectation, None, frames)

    room = Room(listener(), listener)
    for at in range(0, len(table), BLOCK):
        for seat, sound in seats.items():
            room.channels.add_seat(seat, sound[at : at + BLOCK].astype(np.float32), (at + BLOCK) / RATE)
        for signal in room.hear(table[at : at + BLOCK].astype(np.float32)):
            deaf = isinstance(signal, Heard) and not again
            game.send(replace(signal, with_word=lambda word: None) if deaf else signal)


def main():
    parser = options(__doc__, 36)
    parser.add_argument("--over", action="store_true", help="the claim is called over the story's last words")
    parser.add_argument("--ways", default="stock,once,table,seats", help='"once" is the table without listening again')
    args = parser.parse_args()
    rng, recogniser = random.Random(args.seed), load_recogniser(args.engine, args.model)
    rooms, noises = places(args, rng)
    nouns = [card for card in bundled_deck().cards if card.category in ("Character", "Thing", "Place")]
    tally = defaultdict(Counter)
    for n, card in enumerate(rng.sample(nouns, args.size)):
        clause = rng.choice(MATERIAL[card.category.lower()]).format(card=card.name.lower())
        story = say(f"And then {clause}, late in the afternoon.", PIPER[n % 2])
        claim = say(f"Interrupt with {card.name}!", PIPER[1 - n % 2])
        table, seats = microphones(story, claim, args.over, rooms[n % len(rooms)], rng.choice(noises), rng)
        for way in args.ways.split(","):
            game = new_game(ada=["Sneeze"], ben=[card.name, "Lost"], cy=["Wedding"])
            if way == "stock":
                for second, text in enumerate(stock.hear(table.astype(np.float32))):
                    game.send(Heard(text, second, second + 1), Pulse(second + 1, quiet_since=second + 1))
            else:
                hear(game, recogniser, table, seats if way == "seats" else {}, again=way != "once")
            right = ("interrupt", "Ben", card.name)
            tally[way].update(taken=right in game.moves, wrong=any(move != right for move in game.moves))
    for way, counts in tally.items():
        print(f"{way}: taken with no question {share(counts['taken'], args.size)}, wrong moves {counts['wrong']}")


if __name__ == "__main__":
    main()
