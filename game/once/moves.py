"""What can happen in Once Upon a Time. `at` is when the player began, on the story's clock."""

from dataclasses import dataclass

from game.cards import Card
from game.once.state import Element, Reason
from game.rules import Move


@dataclass(frozen=True)
class Begin(Move):
    """The table has chosen this player to tell first."""

    kind = "begin"
    action = False


@dataclass(frozen=True)
class Tell(Move):
    """One sentence of the story, which ended at `at`."""

    kind = "tell"
    action = False
    lasting = True
    text: str = ""
    at: float = 0.0
    elements: tuple[Element, ...] = ()


@dataclass(frozen=True)
class Play(Move):
    kind = "play"
    card: str
    at: float = 0.0
    paper: Card | None = None
    """The card itself, when it is a real one."""
    laid: bool = False
    """A real card that is on the table already. It counts even if its sentence has one."""


@dataclass(frozen=True)
class Name(Move):
    """The host has only now been able to name the cards played since `since`, so their windows start again."""

    kind = "name"
    action = False
    since: float = 0.0
    at: float = 0.0


@dataclass(frozen=True)
class TakeBack(Move):
    kind = "take_back"
    card: str
    at: float = 0.0


@dataclass(frozen=True)
class Pass(Move):
    kind = "pass"
    at: float = 0.0


@dataclass(frozen=True)
class Discard(Move):
    kind = "discard"
    card: str


@dataclass(frozen=True)
class Keep(Move):
    kind = "keep"
    action = False


@dataclass(frozen=True)
class Interrupt(Move):
    kind = "interrupt"
    card: str
    at: float = 0.0
    grace: float = 0.0
    paper: Card | None = None
    vouched: bool = False
    """A real card that the host cannot listen for: its holder's word is taken."""


@dataclass(frozen=True)
class Challenge(Move):
    """`player` is empty when the microphone could not tell who spoke."""

    kind = "challenge"
    reason: Reason
    seemed_stuck: bool = False


@dataclass(frozen=True)
class End(Move):
    kind = "ending"
    text: str = ""
    at: float = 0.0


@dataclass(frozen=True)
class Object(Move):
    """Call a vote. `opponent` names the challenger, if that was not known."""

    kind = "objection"
    action = False
    opponent: str = ""


@dataclass(frozen=True)
class Vote(Move):
    kind = "vote"
    action = False
    yes: bool


@dataclass(frozen=True)
class Concede(Move):
    """One side of the open dispute gives way, so there is no more to vote on."""

    kind = "concede"
    action = False


@dataclass(frozen=True)
class Settle(Move):
    """Close a dispute without a vote. `answer` is the table's word on a doubted claim; None is silence."""

    kind = "settle"
    action = False
    answer: bool | None = None
    at: float = 0.0
    grace: float = 0.0


@dataclass(frozen=True)
class TimeOut(Move):
    """The pause timer ends her turn, under the house rule."""

    kind = "time_out"


@dataclass(frozen=True)
class UsePaper(Move):
    """This player swaps the hand that the host holds for as many real cards."""

    kind = "paper"


@dataclass(frozen=True)
class Recount(Move):
    """The table corrects how many real cards this player holds."""

    kind = "recount"
    count: int = 0


@dataclass(frozen=True)
class GoEasy(Move):
    """This player is a child, or is no longer to be treated as one."""

    kind = "go_easy"
    child: bool = True
    easy: tuple[str, ...] = ()
