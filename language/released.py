"""Names that programs written for the first release import. This module also stands as `language.commands`."""

import sys
from collections.abc import Collection, Sequence

from language.acts import ASIDE, Choice, Command, ConversationReader, Meaning, Occasion, Part, Story, Unclear
from language.acts.phrases import PhraseReader

__all__ = ["Choice", "Command", "CommandReader", "Part", "Story", "Unclear"]

CLOSED_QUESTIONS = {"game": "game", "hands": "hands", "reason": "why", "player": "first"}


class CommandReader(PhraseReader):
    def __init__(self, cards: Sequence[str] = (), players: Sequence[str] = ()) -> None:
        super().__init__(cards, players)
        self._conversation = ConversationReader(cards, players)

    def read(self, text: str, expected: Collection[str], typed: bool = False) -> tuple[Part, ...]:
        """The documented phrases, and a closed question's answer in any words."""
        parts = super().read(text, expected, typed)
        for intent in (intent for intent in CLOSED_QUESTIONS if intent in expected and parts == (Story(text.strip()),)):
            meant = "challenge" if intent == "reason" else intent
            match self._conversation.read(text, Occasion((CLOSED_QUESTIONS[intent],), frozenset([meant]))):
                case [Meaning(sure=True) as answer] if answer.intent == meant:
                    return (Command(intent, answer.slots),)
        return parts


def _read(text: str, situation: str, *intents: str) -> list[str]:
    pieces = ConversationReader().read(text, Occasion((situation,), frozenset(intents)))
    return [getattr(piece, "intent", "") for piece in pieces]


def is_remark(text: str) -> bool:
    """Whether words are so plainly said to the table that the story is better kept without them."""
    return set(_read(text, "telling")) <= {ASIDE}


def is_table_talk(text: str) -> bool:
    """Whether words sound like players conferring, and not like the story going on."""
    return set(_read(text, "challenged")) <= {ASIDE}


def opening_answer(text: str) -> str:
    """The "yes" or "no" that a short reply comes to. Otherwise empty."""
    return next((intent for intent in _read(text, "check", "yes", "no") if intent in ("yes", "no")), "")


sys.modules["language.commands"] = commands = sys.modules[__name__]
