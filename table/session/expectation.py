"""What the recogniser is told to listen for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from language import CommandReader
from language.text.sounds import similarity
from table.session.session import Session
from voice import Expectation

CALLED_OUT = ("interrupt",)
"""The intents that are called out over the storyteller."""


@lru_cache(maxsize=32)
def _usual(
    reader: CommandReader, names: Sequence[str], intents: frozenset[str], answers: frozenset[str], end_silence: float
) -> Expectation:
    return Expectation(
        names=tuple(names),
        answers=reader.wordings(answers),
        commands=reader.wordings(intents),
        openers=tuple(reader.form(intent).split()[0] for intent in CALLED_OUT if intent in intents),
        is_complete=lambda text: reader.is_complete(text, intents),
        end_silence=end_silence,
        similarity=similarity,
    )


def expectation(session: Session, reader: CommandReader, intents: frozenset[str]) -> Expectation:
    host, status = session.host, session.dialogue.status()
    question = next(iter(host.answerable), None)
    speakers = (question.players if question else ()) or tuple(filter(None, [status.turn])) or host.players
    end_silence = max((host.settings[name].end_silence for name in speakers), default=Expectation.end_silence)
    answers = question.intents if question else frozenset()
    usual = _usual(reader, (*host.players, *status.names), intents, answers, end_silence)
    return replace(usual, likely=tuple(map(reader.wording, status.likely)))
