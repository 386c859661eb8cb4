"""What an utterance is made of, once it has been read."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Command:
    intent: str
    slots: Mapping[str, str] = field(default_factory=dict, hash=False)
    word: int = field(default=0, compare=False)
    """Where it begins among the utterance's whitespace-separated words."""


@dataclass(frozen=True)
class Story:
    """Words that are no command, as they were written."""

    text: str


@dataclass(frozen=True)
class Choice:
    """A near tie between two or three commands, likeliest first."""

    commands: tuple[Command, ...]


@dataclass(frozen=True)
class Unclear:
    """Plainly meant for the host, but not understood."""

    intent: str | None
    words: str


Part = Command | Story | Choice | Unclear
