"""The state of a game of Once Upon a Time.

Times are seconds on the story's clock, which stands still while the host speaks or the game is paused.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.cards import Card
from game.rules import Seating


class Phase(StrEnum):
    CHOOSING = "choosing"
    TELLING = "telling"
    DISCARDING = "discarding"
    DISPUTE = "dispute"
    OVER = "over"


class How(StrEnum):
    """How a card came into the line."""

    TOLD = "told"
    ELEMENT = "element"
    CATEGORY = "category"


class Reason(StrEnum):
    STUCK = "stuck"
    CONTRADICTION = "contradiction"
    RAMBLING = "rambling"
    SILLINESS = "silliness"
    UNIMPORTANT = "unimportant"


class Matter(StrEnum):
    CHALLENGE = "challenge"
    DOUBT = "doubt"
    """A claim whose element the matcher did not find."""
    INTERRUPT = "interrupt"
    """An interrupt that took effect, and was objected to."""
    ENDING = "ending"


@dataclass(frozen=True)
class Seat:
    name: str
    hand: tuple[Card, ...] = ()
    ending: str | None = None
    paper: int | None = None
    """How many real cards this player holds, if they hold their own."""
    away: bool = False
    child: bool = False
    """A child draws easy cards, and none as a penalty."""

    @property
    def count(self) -> int:
        return len(self.hand) if self.paper is None else self.paper


@dataclass(frozen=True)
class Element:
    """A card's element, as a sentence mentioned it."""

    card: str
    words: str
    important: bool = True


@dataclass(frozen=True)
class Told:
    """A sentence of the present turn."""

    number: int
    text: str
    at: float
    elements: tuple[Element, ...] = ()

    def element(self, card: str) -> Element | None:
        return next((element for element in self.elements if element.card == card), None)


@dataclass(frozen=True)
class Played:
    card: Card
    player: str
    how: How
    turn: int
    at: float
    sentence: int = 0
    important: bool = True
    paper: bool = False


@dataclass(frozen=True)
class Dispute:
    """Something for the table to decide. A vote of yes is for the challenge, the interrupt or the ending."""

    matter: Matter
    storyteller: str
    opponent: str
    """The challenger, the claimant, or whoever objects to an ending. Empty until it is known."""
    reason: Reason | None = None
    card: Card | None = None
    evidence: bool = False
    voting: bool = False
    votes: tuple[tuple[str, bool], ...] = ()


@dataclass(frozen=True)
class Precedent:
    """The game before the latest interrupt, take-back or pass, which an earlier claim or an objection can overturn."""

    at: float
    tale: "Tale"


@dataclass(frozen=True)
class Tale:
    seats: tuple[Seat, ...]
    storyteller: str
    draw_pile: tuple[Card, ...]
    ending_pile: tuple[str, ...]
    seed: int
    phase: Phase = Phase.TELLING
    discards: tuple[Card, ...] = ()
    ending_discards: tuple[str, ...] = ()
    line: tuple[Played, ...] = ()
    told: tuple[Told, ...] = ()
    dispute: Dispute | None = None
    precedent: Precedent | None = None
    turn: int = 0
    sentences: int = 0
    shuffles: int = 0
    storyteller_due: bool = True
    """Whether the next dispute with nobody to vote on it goes to the storyteller."""
    stuck_ends_turn: bool = False
    winner: str | None = None
    easy: tuple[str, ...] = ()
    """The cards that suit a child."""
    closing: bool = False
    """Time is up, so the next turn goes to whoever holds fewest cards."""
    last_word: bool = False
    """This is that turn. Nobody can interrupt it."""

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def listeners(self) -> tuple[str, ...]:
        return tuple(name for name in self.seating.present if name != self.storyteller)

    @property
    def seating(self) -> Seating:
        return Seating(self.players, tuple(seat.name for seat in self.seats if seat.away))

    @property
    def played_this_turn(self) -> tuple[Played, ...]:
        """The storyteller's cards since she took over, without the one that she interrupted with."""
        return tuple(played for played in self.line if played.turn == self.turn and played.how is How.TOLD)

    def seat(self, player: str) -> Seat:
        return self.seats[self.players.index(player)]

    def with_seat(self, seat: Seat) -> "Tale":
        return replace(self, seats=tuple(seat if old.name == seat.name else old for old in self.seats))

    def overturnable(self, at: float) -> "Tale":
        """Remember the game as it stands, before a move that began at `at`."""
        return replace(self, precedent=Precedent(at, replace(self, precedent=None)))

    def told_by(self, storyteller: str) -> "Tale":
        """A new turn. Every window for a claim closes."""
        return replace(
            self.with_seat(replace(self.seat(storyteller), away=False)),
            last_word=False,
            storyteller=storyteller,
            phase=Phase.TELLING,
            told=(),
            dispute=None,
            precedent=None,
            turn=self.turn + 1,
        )
