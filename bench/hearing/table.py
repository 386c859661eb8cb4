"""A real game in progress, to say things to: the loop, the command reader and the rules, with no devices."""

import csv
import itertools
import random
from pathlib import Path

from bench.hearing import stock
from language import Choice, Command, Unclear
from tests.seating import sit
from voice import Heard, Pulse, load_recogniser
from voice.audio.samples import RATE
from voice.replay import listen
from voice.segmenting.jobs import JobQueue
from voice.segmenting.listener import Listener
from voice.segmenting.room import Room
from voice.segmenting.transcriber import Transcriber

with (Path(__file__).parents[2] / "decks" / "data" / "cards.csv").open() as deck:
    CARDS = [row["name"] for row in csv.DictReader(deck)]

BLOCK = RATE // 10
PLAIN = (
    "pass", "undo", "challenge rambling", "challenge stuck", "what are my cards", "take it back", "keep them",
    "objection", "whose turn is it", "pause the game", "repeat", "help", "recap", "interrupt",
)  # fmt: skip


def recogniser_for(args):
    """The figures depend on whether this machine gets a second opinion, so that is printed with them."""
    recogniser = load_recogniser(args.engine, args.model)
    print("with a second opinion" if getattr(recogniser, "larger", None) else "with one model", flush=True)
    return recogniser


def new_game(**hands):
    return sit(**(hands or {"ada": ["King", "Ring", "Cave"], "ben": ["Forest", "Wolf"], "cy": ["Dragon", "Key"]}))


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


def signals(sound, recogniser, expecting, echo=None):
    return listen([sound], Listener(Transcriber(recogniser, JobQueue(), echo), expecting, echo))


def room_signals(table, seats, recogniser, expecting):
    """With a microphone for each of the `seats`, beside the table's."""
    jobs = JobQueue()

    def listener(frames=0):
        return Listener(Transcriber(recogniser, jobs), expecting, None, frames)

    room = Room(listener(), listener)
    for at in range(0, len(table), BLOCK):
        for seat, sound in seats.items():
            room.channels.add_seat(seat, sound[at : at + BLOCK], (at + BLOCK) / RATE)
        yield from room.hear(table[at : at + BLOCK])


def utterances(sound, recogniser, expected, seats=None):
    found = (
        room_signals(sound, seats, recogniser, lambda: expected)
        if seats
        else signals(sound, recogniser, lambda: expected)
    )
    heard = [signal for signal in found if isinstance(signal, Heard)]
    return [one for utterance in heard for one in (utterance, utterance.overlap) if one]


def play(game, sound, recogniser, echo=None, prompted=False):
    """Let the game hear some sound. With no recogniser, it hears what the baseline makes of it."""
    if recogniser:
        for signal in signals(sound, recogniser, game.loop.interpreter.expectation, echo):
            game.send(signal)
    else:
        for second, text in enumerate(stock.hear(sound, game.loop.interpreter.expectation() if prompted else None)):
            game.send(Heard(text, second, second + 1), Pulse(second + 1, quiet_since=second + 1))


def meanings(game, texts):
    """Whatever in some utterances was meant for the host."""
    reader, expected = game.loop.interpreter.reader, game.loop.interpreter.expected()
    parts = (part for text in texts for part in reader.read(text, expected))
    return [part for part in parts if isinstance(part, Command | Choice | Unclear)]


def verdict(game, said, texts):
    """ "asked" is numbered choices, or a question such as "which card?"; "wrong" is acting on another command."""
    (meant,), found = meanings(game, [said]), meanings(game, texts)
    unfinished = Command(meant.intent)
    if any(isinstance(part, Command) and part not in (meant, unfinished) for part in found):
        return "wrong"
    return "right" if meant in found else "asked" if found else "missed"


def commands(rng, size, voices):
    """Commands in about the proportions of a game, and the voice for each."""
    for voice in itertools.islice(itertools.cycle(voices), size):
        card = rng.choice(CARDS)
        forms = (f"Interrupt with {card}", f"Play {card}", f"Discard {card}", rng.choice(PLAIN).capitalize())
        yield rng.choices(forms, (3, 2, 1, 4))[0] + ".", voice
