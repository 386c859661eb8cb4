"""What one screen shows. The terminal and the web pages draw scenes, and know nothing else of the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol


@dataclass(frozen=True)
class Mark:
    """Words of a caption that mention a card of the deck, whoever holds it."""

    words: str
    card: str
    category: str


@dataclass(frozen=True)
class Caption:
    id: int
    """Counts up within the public captions, and separately within a seat's private ones."""
    kind: Literal["heard", "typed", "host", "bright", "chime"]
    text: str
    who: str | None = None
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class Offer:
    """A button. One with a `prompt` needs words from the player as well."""

    id: str
    label: str
    group: Literal["answer", "move", "challenge", "table", "seats"] = "move"
    card: str | None = None
    prompt: str | None = None
    kind: str | None = None
    """The intent of its command, such as "interrupt". None for one that only sends words."""


class Hint(NamedTuple):
    card: str
    text: str


@dataclass(frozen=True)
class Countdown:
    label: str
    elapsed: float
    limit: float
    running: bool
    answers: bool = False
    """Whether its running out answers the open question."""


@dataclass(frozen=True)
class Scene:
    number: int = 0
    """Goes up with every change to the game or to the open question. A tap names the number that it saw."""
    game: str | None = None
    """None until a game has begun."""
    seat: str | None = None
    players: tuple[str, ...] = ()
    turn: str | None = None
    status: str = ""
    """Whose turn it is and to do what, in a few words."""
    paused: bool = False
    over: bool = False
    board: Mapping[str, Any] = field(default_factory=dict)
    """The game's view for this seat, as plain data."""
    open_hands: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """The views of those seats that the table has chosen to show: open hands, or a peek."""
    question: str | None = None
    timer: Countdown | None = None
    sayable: tuple[str, ...] = ()
    offers: tuple[Offer, ...] = ()
    captions: tuple[Caption, ...] = ()
    partial: str = ""
    level: float = 0.0
    notice: str | None = None
    """A standing problem, such as a lost microphone."""

    # The rest is empty on the table's scene.
    whispers: tuple[Caption, ...] = ()
    """What the host said to this seat alone."""
    hints: tuple[str, ...] = ()
    openers: tuple[str, ...] = ()
    """Beginnings of sentences, for a player who tells the story with a switch."""
    phrases: tuple[str, ...] = ()
    """Words that can follow an opener: the seat's own cards, or what lies on the table."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    hinted: tuple[str, ...] = ()
    """The cards that the hints are about."""

    # These are on every scene.
    away: tuple[str, ...] = ()
    writing: tuple[str, ...] = ()
    """Whoever the table is waiting for, if they are typing."""
    renames: tuple[tuple[str, str], ...] = ()
    """Each change of name so far, old and new."""
    finished: bool = False
    """The table has said goodnight."""


class Screen(Protocol):
    def show(self, table: Scene, seats: Mapping[str, Scene]) -> None:
        """Take the newest scenes. Called from the loop up to ten times a second, so it must never wait."""

    def close(self) -> None: ...
