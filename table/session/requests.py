"""What passes between the players and a dialogue, however it was said, typed or tapped."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from language import Command


@dataclass(frozen=True)
class Utterance:
    """Words that are no command. Times are on the game's clock."""

    text: str
    seat: str | None
    """Who typed it. The microphone and the shared keyboard do not know."""
    start: float
    end: float
    typed: bool = False


@dataclass(frozen=True)
class Request:
    """A command, with who gave it and when they began, on the game's clock."""

    intent: str
    slots: Mapping[str, str]
    seat: str | None
    start: float

    @property
    def player(self) -> str | None:
        """Who is acting, as far as is known. A seat can only act for itself."""
        return self.seat or self.slots.get("player")


@dataclass(frozen=True)
class Option:
    """A button. Pressing it gives its command; one with a prompt and no command gives the words as if typed."""

    label: str
    command: Command | None = None
    group: Literal["answer", "move", "challenge", "table"] = "move"
    prompt: str | None = None

    @property
    def id(self) -> str:
        if self.command is None:
            return f"words:{self.label}"
        return ":".join((self.command.intent, *self.command.slots.values()))


def option(label: str, intent: str, /, **slots: str) -> Option:
    """A button that answers a question."""
    return Option(label, Command(intent, slots), "answer")


YES_NO = (option("Yes", "yes"), option("No", "no"))


@dataclass(frozen=True)
class Question:
    """Something that the host waits for. It is closed just before any of its callbacks runs."""

    text: str
    """A caption for as long as it is open, and what "help" says."""
    answers: Mapping[str, Callable[[Request], object]] = field(default_factory=dict)
    """By intent. These come before the dialogue's own commands."""
    options: tuple[Option, ...] = ()
    words: Callable[[Utterance], object] | None = None
    """Takes speech that is no command. Without it, such speech goes to the dialogue and the question stays open."""
    silence: Callable[[], object] | None = None
    """The silent answer. Without one, the question waits."""
    players: tuple[str, ...] = ()
    """Who is asked: only their seats get its buttons, and their timers set its length. Empty means everyone."""
    not_before: float = 0.0
    """The story's time before which silence does not answer."""
    remind: bool = False
    """Whether to ask once more if the table falls silent, or talks on without answering."""
    patience: int | None = None
    """Set on an aside: a question asked over the open one, and dropped after this many other utterances."""
