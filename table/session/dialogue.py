"""The one interface between the loop and a game. A new game is its rules, a `Dialogue`, and their words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from decks import Deck
from game import Move, Rules
from language import Command, Unclear
from table.basics.options import Options
from table.output.scene import Countdown, Hint
from table.session.host import Host
from table.session.referee import Referee
from table.session.requests import Option, Request, Utterance


class Dialogue(ABC):
    """Leads one game. Whatever it returns with no seat is public, and must not depend on a secret."""

    referee: Referee[Any] | None = None
    names: Sequence[str] = ()
    """The names that a command's card slot can take. They help recognition too."""
    commands: Mapping[str, Callable[[Request], object]] = {}
    """Handlers by intent: the commands to listen for now. They come before those that every game has."""

    def __init__(self, host: Host) -> None:
        self.host = host

    @abstractmethod
    def open(self) -> None:
        """Announce a new game, and ask its first question."""

    @abstractmethod
    def take_up(self) -> None:
        """After an undo, a resume or a lesson: forget what was pending, say where play stands, and ask again."""

    @abstractmethod
    def hear(self, utterance: Utterance) -> None:
        """Words that are neither a command nor the answer to a question."""

    @abstractmethod
    def status(self) -> str:
        """Whose turn it is and to do what, in a sentence. It is shown, and said for "whose turn is it"."""

    @abstractmethod
    def sayable(self) -> Sequence[str]:
        """What can be said now, in a few short forms. It is shown, and said for "help"."""

    def turn(self) -> str | None:
        """Who is expected to speak."""
        return None

    def describe(self, move: Move) -> str:
        """An action, in words that can follow "Undone:"."""
        return move.kind

    def overhear(self, utterance: Utterance) -> None:
        """The stable start of an utterance that is still going on."""
        return

    def unclear(self, attempt: Unclear, request: Request) -> bool:
        """A command that could not be made out. Return True to say that it has been dealt with."""
        return False

    def brief(self, seat: str) -> None:
        """A seat has put in its earbud: tell it its secrets."""
        return

    def tick(self) -> None:
        """Time has passed, and the game is not paused."""
        return

    def finish(self) -> None:
        """The input has ended: act on anything that was waiting for more."""
        return

    def options(self, seat: str | None) -> Iterable[Option]:
        """Buttons for a seat's legal moves, or for the table's screen. The open question's are added to them."""
        return ()

    def timer(self) -> Countdown | None:
        return None

    def holds_paper(self, seat: str) -> bool:
        return False

    def hints(self, seat: str) -> Sequence[Hint]:
        return ()

    def openers(self, seat: str) -> Sequence[str]:
        return ()

    def phrases(self, seat: str) -> Sequence[str]:
        return ()

    def sentences(self) -> Sequence[str]:
        """The story so far, for "what did we say about…"."""
        return ()

    def likely(self) -> Sequence[Command]:
        """A few commands for the recogniser to lean towards. They may depend only on what everyone has heard."""
        return ()

    def recap(self) -> Sequence[str]:
        """The story so far in a few sentences."""
        return self.sentences()[-3:]

    def story(self) -> Sequence[str]:
        """The whole story, as it is read aloud."""
        return self.sentences()

    def frequent_lines(self) -> Iterable[str]:
        """Sentences worth rendering before they are needed."""
        return ()


Coach = Callable[[], str | None]
"""What to tell learners now. It is said when it changes, unless it is empty; None ends the practice round."""


@dataclass(frozen=True)
class Game:
    """A game that can be chosen. Its lines include `title` and `rules`."""

    rules: Rules[Any]
    begin: Callable[[Host], Dialogue]
    resume: Callable[[Host, Referee[Any], Deck | None], Dialogue]
    practise: Callable[[Host], tuple[Dialogue, Coach]]
    check: Callable[[Options], object] = lambda options: None
    """Raises an error for choices that this game cannot be played with."""
    has_hands: bool = False
