"""A real game in progress, to say things to: the loop, the command reader and the rules, with no devices."""

import csv
import itertools
from pathlib import Path

from bench.hearing import stock
from bench.hearing.material import VOICES
from language import Choice, Command, Unclear
from tests.seating import sit
from voice import Heard, Pulse
from voice.replay import listen
from voice.segmenting.jobs import JobQueue
from voice.segmenting.listener import Listener
from voice.segmenting.transcriber import Transcriber

with (Path(__file__).parents[2] / "decks" / "data" / "cards.csv").open() as deck:
    CARDS = [row["name"] for row in csv.DictReader(deck)]

PLAIN = (
    "pass", "undo", "challenge rambling", "challenge stuck", "what are my cards", "take it back", "keep them",
    "objection", "whose turn is it", "pause the game", "repeat", "help", "recap", "interrupt",
)  # fmt: skip


def new_game(**hands):
    return sit(**(hands or {"ada": ["King", "Ring", "Cave"], "ben": ["Forest", "Wolf"], "cy": ["Dragon", "Key"]}))


def signals(sound, recogniser, expecting, echo=None):
    return listen([sound], Listener(Transcriber(recogniser, JobQueue(), echo), expecting, echo))


def utterances(sound, recogniser, expected):
    heard = [signal for signal in signals(sound, recogniser, lambda: expected) if isinstance(signal, Heard)]
    return [one for utterance in heard for one in (utterance, utterance.overlap) if one]


def play(game, sound, recogniser, echo=None):
    """Let the game hear some sound. With no recogniser, it hears what the baseline makes of it."""
    if recogniser:
        for signal in signals(sound, recogniser, game.loop.interpreter.expectation, echo):
            game.send(signal)
    else:
        for second, text in enumerate(stock.hear(sound)):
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


def commands(rng, size):
    """Commands in about the proportions of a game, and the voice for each."""
    for voice in itertools.islice(itertools.cycle(VOICES), size):
        card = rng.choice(CARDS)
        forms = (f"Interrupt with {card}", f"Play {card}", f"Discard {card}", rng.choice(PLAIN).capitalize())
        yield rng.choices(forms, (3, 2, 1, 4))[0] + ".", voice
