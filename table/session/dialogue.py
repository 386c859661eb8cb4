"""The one interface between the loop and a game. A new game is its rules, a `Dialogue`, and their words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from decks import Deck
from game import History, Move, Outcome, Rules
from language.acts import Command, Piece
from table.basics.options import Options
from table.output.scene import Countdown, Hint
from table.output.storybook import Book
from table.session.host import Host
from table.session.referee import Referee
from table.session.requests import Button, Handler, Request


@dataclass(frozen=True)
class Status:
    """Where play stands. It is public, so it must not depend on a secret."""

    text: str
    """Whose turn it is and to do what, in a sentence."""
    sayable: Sequence[str]
    """What can be said now, in a few short forms."""
    turn: str | None = None
    names: Sequence[str] = ()
    """The names that a command's card slot can take. They help recognition too."""
    likely: Sequence[Command] = ()
    """A few commands for the recogniser to lean towards."""
    situation: str = ""
    """One of `language/acts/acts.toml`'s. With none, only the documented phrases are told from the players' words."""
    offered: bool = False
    """Whether a hint has just been given aloud, which a plain yes would take up."""
    paper: Sequence[str] = ()
    """Who holds real cards."""
    arriving: Sequence[str] = ()
    """Those who have given their names, and are not yet seated."""
    pointless: Sequence[str] = ()
    """Intents that would only be refused just now."""


@dataclass(frozen=True)
class Controls:
    """What one seat is offered. The fields are those of its `Scene`."""

    buttons: Sequence[Button] = ()
    hints: Sequence[Hint] = ()
    openers: Sequence[str] = ()
    phrases: Sequence[str] = ()
    paper: bool = False


class Dialogue(ABC):
    """Leads one game. Everything that the players do reaches it as a request."""

    referee: Referee[Any] | None = None
    handlers: Mapping[str, Handler] = {}
    """By intent. They come before those that every game has."""

    def __init__(self, host: Host) -> None:
        self.host = host

    @abstractmethod
    def open(self) -> None:
        """Announce a new game, and ask its first question."""

    @abstractmethod
    def take_up(self) -> None:
        """After an undo, a resume or a lesson: forget what was pending, say where play stands, and ask again."""

    @abstractmethod
    def status(self) -> Status: ...

    def controls(self, seat: str | None) -> Controls:
        """No seat means the table's screen."""
        return Controls()

    def second_look(self, said: Request, pieces: Sequence[Piece]) -> Sequence[Piece] | None:
        """What a whole utterance is by this game's own cues, in place of the pieces that the reader found."""
        return None

    def tick(self) -> None:
        """Time has passed, and the game is not paused."""
        return

    def reseated(self, outcome: Outcome[Any]) -> None:
        """Somebody has come or gone, or time is up, and the host has said so."""
        self.take_up()

    def seconds_to_close(self) -> float:
        """About how long the game goes on once it is told that time is up."""
        return 0.0

    def countdown(self) -> Countdown | None:
        return None


Coach = Callable[[], str | None]
"""What to tell learners now. It is said when it changes, unless it is empty; None ends the practice round."""


@dataclass(frozen=True)
class Game:
    """A game that can be chosen. Its lines include `title`, `rules`, and `undo_KIND` for each kind of move."""

    rules: Rules[Any]
    begin: Callable[[Host], Dialogue]
    resume: Callable[[Host, Referee[Any], Deck | None], Dialogue]
    practise: Callable[[Host], tuple[Dialogue, Coach]]
    book: Callable[[History[Any]], Book]
    sentences: Callable[[History[Any]], Sequence[str]]
    """What has been told, in order."""
    recap: Callable[[History[Any]], Sequence[str]]
    check: Callable[[Options], object] = lambda options: None
    """Raises an error for choices that this game cannot be played with."""
    has_hands: bool = False
    own_moves: tuple[type[Move], ...] = ()
    """The moves that only their own player speaks, so that their words teach the host a voice."""
    house_rule: str = ""
    """A field of `Options` that is offered at set-up, with the line `ask_FIELD`."""
