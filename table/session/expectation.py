"""What the recogniser is told to listen for, and what the reader is told about the moment."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from language.acts import PASSING, SITUATIONS, Occasion, PhraseReader
from language.text.sounds import similarity
from table.inputs.origin import Origin
from table.session.permissions import speaker
from table.session.session import Session
from voice import Expectation

CALLED_OUT = ("interrupt",)
"""The intents that are called out over the storyteller."""
OPENING_WORDS = frozenset(("yes", "no"))
"""Unasked, these mostly begin a sentence."""


@lru_cache(maxsize=32)
def _usual(
    reader: PhraseReader, names: Sequence[str], intents: frozenset[str], answers: frozenset[str], end_silence: float
) -> Expectation:
    whole = intents - (OPENING_WORDS - answers)
    return Expectation(
        names=tuple(names),
        answers=reader.wordings(answers),
        commands=reader.wordings(intents),
        openers=tuple(reader.form(intent).split()[0] for intent in CALLED_OUT if intent in intents),
        is_complete=lambda text: reader.is_complete(text, whole),
        end_silence=end_silence,
        similarity=similarity,
    )


def expectation(session: Session, reader: PhraseReader, intents: frozenset[str]) -> Expectation:
    host, status = session.host, session.dialogue.status()
    question = next(iter(host.answerable), None)
    speakers = (question.players if question else ()) or tuple(filter(None, [status.turn])) or host.players
    end_silence = max((host.settings[name].end_silence for name in speakers), default=Expectation.end_silence)
    answers = question.intents if question else frozenset()
    usual = _usual(reader, (*host.players, *status.names), intents, answers, end_silence)
    return replace(usual, likely=tuple(map(reader.wording, status.likely)))


def occasion(session: Session, intents: frozenset[str], origin: Origin, chatter: int) -> Occasion:
    host, status, player = session.host, session.dialogue.status(), speaker(origin)
    # The answer to "what's their name?" is nothing but a name, so that question hides the game beneath it.
    asked = [q.kind if q.kind in SITUATIONS else "check" if "yes" in q.intents else "" for q in host.answerable]
    usual = "paused" if host.paused else status.situation
    situation = next((kind for kind in asked if kind and kind not in PASSING), usual)
    passing = [kind for kind in asked if kind in PASSING][:1]
    return Occasion(
        (*passing, situation) if situation else (),
        intents,
        frozenset(command.slots["card"] for command in status.likely if "card" in command.slots),
        status.offered and not host.question and not host.paused,
        bool(status.paper),
        origin.typed,
        player == status.turn if player and status.turn else None,
        0 if origin.typed else chatter,
        frozenset(status.pointless),
    )
