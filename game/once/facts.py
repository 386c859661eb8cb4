"""What moves bring about. Only `Drew` and `NewEnding` hold secrets, which belong to their player."""

from dataclasses import dataclass

from game.cards import Card
from game.once.state import Dispute, How
from game.rules import Fact


@dataclass(frozen=True)
class TurnBegan(Fact):
    player: str


@dataclass(frozen=True)
class Drew(Fact):
    player: str
    count: int
    cards: tuple[Card, ...] = ()
    """Empty for a player who draws real cards."""


@dataclass(frozen=True)
class Reshuffled(Fact):
    pass


@dataclass(frozen=True)
class CardPlayed(Fact):
    player: str
    card: Card
    mentioned: bool


@dataclass(frozen=True)
class TookBack(Fact):
    player: str
    card: Card


@dataclass(frozen=True)
class Passed(Fact):
    player: str


@dataclass(frozen=True)
class Discarded(Fact):
    player: str


@dataclass(frozen=True)
class Interrupted(Fact):
    player: str
    card: Card
    how: How


@dataclass(frozen=True)
class Overtaken(Fact):
    """This player's interrupt, take-back or pass is void, since a claim began before it."""

    player: str


@dataclass(frozen=True)
class InterruptFailed(Fact):
    player: str
    card: Card


@dataclass(frozen=True)
class Lapsed(Fact):
    player: str


@dataclass(frozen=True)
class Raised(Fact):
    dispute: Dispute


@dataclass(frozen=True)
class Decided(Fact):
    dispute: Dispute
    stands: bool
    by: str
    """One of: table, vote, tie, evidence, turns, concession."""


@dataclass(frozen=True)
class NewEnding(Fact):
    player: str
    ending: str | None


@dataclass(frozen=True)
class TimedOut(Fact):
    player: str


@dataclass(frozen=True)
class TookPaper(Fact):
    player: str
    count: int


@dataclass(frozen=True)
class Won(Fact):
    player: str


@dataclass(frozen=True)
class DealtIn(Fact):
    """This player has a new hand."""

    player: str
    count: int


@dataclass(frozen=True)
class LastWord(Fact):
    player: str
