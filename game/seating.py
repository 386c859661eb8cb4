"""Coming and going. The moves are the same in every game, and each game's rules say what they do to its cards."""

from dataclasses import dataclass
from typing import Any

from game.history import History
from game.rules import MAX_PLAYERS, Move, Refusal, Seating


@dataclass(frozen=True)
class Join(Move):
    """With no `after`, at the end of the seating order."""

    kind = "join"
    after: str = ""


@dataclass(frozen=True)
class Depart(Move):
    kind = "depart"


@dataclass(frozen=True)
class SitOut(Move):
    kind = "sit_out"


@dataclass(frozen=True)
class ComeBack(Move):
    kind = "come_back"


@dataclass(frozen=True)
class ChangePlaces(Move):
    """Swap with another player or, if `after`, move to their left."""

    kind = "change_places"
    other: str = ""
    after: bool = False


@dataclass(frozen=True)
class TakeName(Move):
    kind = "take_name"
    name: str = ""


@dataclass(frozen=True)
class TimeUp(Move):
    """The table's time is nearly out, so the game is to close. It is nobody's move."""

    kind = "time_up"


SeatingMove = Join | Depart | SitOut | ComeBack | ChangePlaces | TakeName
SEATING_MOVES = (Join, Depart, SitOut, ComeBack, ChangePlaces, TakeName)


def reseated(seating: Seating, move: SeatingMove) -> Seating | Refusal:
    players, away, player = seating.players, seating.away, move.player
    new = player if isinstance(move, Join) else move.name if isinstance(move, TakeName) else None
    others = [name.casefold() for name in players if isinstance(move, Join) or name != player]
    if new is not None and (not new.strip() or new.casefold() in others):
        return Refusal("seated_already", {"player": new})
    named = (move.after or players[-1],) if isinstance(move, Join) else (player, getattr(move, "other", player))
    if stranger := [name for name in named if name not in players]:
        return Refusal("not_seated", {"player": stranger[0]})
    match move:
        case Join() if len(players) == MAX_PLAYERS:
            return Refusal("table_full", {"most": MAX_PLAYERS})
        case Join():
            return Seating(_after(players, named[0], player), away)
        case Depart() | SitOut() if seating.present == (player,):
            return Refusal("last_player", {"player": player})
        case Depart():
            return Seating(_without(players, player), _without(away, player))
        case SitOut() if player not in away:
            return Seating(players, (*away, player))
        case ComeBack() if player in away:
            return Seating(players, _without(away, player))
        case ChangePlaces(other=other, after=True) if other != player:
            return Seating(_after(_without(players, player), other, player), away)
        case ChangePlaces(other=other) if other != player:
            return Seating(tuple({player: other, other: player}.get(name, name) for name in players), away)
        case TakeName():
            return Seating(*(tuple(renamed(name, move) for name in names) for names in (players, away)))
    return Refusal("seated_so_already", {"player": player})


def renamed(name: str, move: TakeName) -> str:
    return move.name if name == move.player else name


def last_names(history: History[Any]) -> list[str]:
    """For each step, what its player came to be called."""
    names, later = [], dict[str, str]()
    for move in (step.move for step in reversed(history.steps)):
        if isinstance(move, TakeName):
            later[move.player] = later.pop(move.name, move.name)
        names.append(later.get(move.player, move.player))
    return names[::-1]


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(other for other in names if other != name)


def _after(names: tuple[str, ...], neighbour: str, name: str) -> tuple[str, ...]:
    at = names.index(neighbour) + 1
    return (*names[:at], name, *names[at:])
