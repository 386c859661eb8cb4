"""What every game's rules look like from outside."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

S = TypeVar("S")

MIN_PLAYERS = 2
MAX_PLAYERS = 8


@dataclass(frozen=True)
class Move:
    """Something that happened at the table. A judgement made by ear is a field, so a replay needs no model.

    Moves are saved in journals: a new field needs a default, and none may be renamed.
    """

    kind: ClassVar[str]
    action: ClassVar[bool] = True
    """Whether this is a player's action on cards, tokens or turns: what `undo` takes back."""
    lasting: ClassVar[bool] = False
    """Whether this move, which is no action, is made again after an earlier action is undone."""

    player: str


@dataclass(frozen=True)
class Fact:
    """A consequence of a move, for the host to announce."""


@dataclass(frozen=True)
class Refusal:
    """Why a move is not allowed. `reason` names one of the host's lines, and `details` fill it."""

    reason: str
    details: Mapping[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome(Generic[S]):
    state: S
    facts: tuple[Fact, ...] = ()

    def then(self, step: "Callable[[S], Outcome[S]]") -> "Outcome[S]":
        """Go on from this state, and keep the facts of both steps."""
        after = step(self.state)
        return Outcome(after.state, self.facts + after.facts)


@dataclass(frozen=True)
class Seating:
    players: tuple[str, ...]
    away: tuple[str, ...] = ()
    """Those who are sitting out."""

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(name for name in self.players if name not in self.away)

    def from_left_of(self, player: str) -> tuple[str, ...]:
        """Everyone who is present, going round the table and ending with that player."""
        at = self.players.index(player) + 1
        return tuple(name for name in self.players[at:] + self.players[:at] if name not in self.away)


def action_entry(move: Move, facts: tuple[Fact, ...]) -> dict[str, Any] | None:
    """An action's kind, player and card."""
    if not move.action:
        return None
    details = {key: value for key in ("card", "other") if (value := getattr(move, key, None))}
    if move.kind == "take_name":
        details["name"] = getattr(move, "name")  # noqa: B009
    return {"move": "leave" if move.kind == "depart" else move.kind, "player": move.player or None, **details}


@dataclass(frozen=True)
class Rules(Generic[S]):
    """One game. States, moves and views are frozen dataclasses of strings, numbers, enums and tuples."""

    name: str
    state_type: type[S]
    moves: tuple[type[Move], ...]
    apply: Callable[[S, Move], Outcome[S] | Refusal]
    legal_moves: Callable[[S, str], tuple[Move, ...]]
    """What a seat may do now. A move that takes a player's own words is listed with empty ones."""
    view: Callable[[S, str | None], Any]
    """What a seat may see; with None, what everybody may."""
    referee_view: Callable[[S], dict[str, Any]]
    """The fields of the event log's `state` event."""
    is_over: Callable[[S], bool]
    referee_entry: Callable[[Move, tuple[Fact, ...]], dict[str, Any] | None] = action_entry
    """The fields of the event log's `move` event, or None for a move that is not logged."""
    seating: Callable[[S], Seating] | None = None
    """Who is at the table, if the game takes the moves in `game.seating`."""


def left_of(players: tuple[str, ...], player: str) -> str:
    """The next player in seating order."""
    return players[(players.index(player) + 1) % len(players)]
