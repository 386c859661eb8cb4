"""The table as a screen or the event log shows it. Nothing in this game is secret, so every seat sees the same."""

from dataclasses import dataclass
from typing import Any

from game.pollyanna.finale import result
from game.pollyanna.state import CHIEF, Orphanage, Phase, Place, Setting, Stake, Trouble


@dataclass(frozen=True)
class SeatView:
    name: str
    role: str
    """`pollyanna`, `chief` or `goblin`."""
    tokens: int
    gone: bool
    away: bool = False


@dataclass(frozen=True)
class PlaceView:
    name: str
    distance: int
    path: tuple[str, ...]
    tokens: int
    open: bool
    """Whether the goblin whose turn it is may make trouble here."""
    stakes: tuple[Stake, ...]
    troubles: tuple[Trouble, ...]


@dataclass(frozen=True)
class View:
    phase: Phase
    round: int
    rounds: int
    turn: str | None
    pollyanna: str
    chief: str
    seats: tuple[SeatView, ...]
    setting: Setting | None
    places: tuple[PlaceView, ...]
    """Nearest first, so her own place leads."""
    free_declarations: int
    spent: int
    winner: str | None
    reason: str | None


def view(state: Orphanage, seat: str | None = None) -> View:
    outcome = result(state)
    return View(
        phase=state.phase,
        round=state.round,
        rounds=state.rounds,
        turn=state.turn,
        pollyanna=state.pollyanna,
        chief=state.chief,
        seats=tuple(seat_view(state, player) for player in state.players),
        setting=state.setting,
        places=tuple(place_view(state, place) for place in sorted(state.places, key=lambda place: place.distance)),
        free_declarations=state.free_declarations,
        spent=state.spent,
        winner=outcome.winner if outcome else None,
        reason=outcome.reason if outcome else None,
    )


def seat_view(state: Orphanage, player: str) -> SeatView:
    role = state.role(player)
    title = "pollyanna" if player in state.pollyannas else "chief" if role == CHIEF else "goblin"
    return SeatView(player, title, state.hands[role], role in state.gone, player in state.away)


def place_view(state: Orphanage, place: Place) -> PlaceView:
    return PlaceView(
        name=place.name,
        distance=place.distance,
        path=place.path,
        tokens=state.tokens_on(place.name),
        open=state.phase is Phase.TROUBLE and place in state.open_places,
        stakes=tuple(stake for stake in state.stakes if stake.place == place.name),
        troubles=tuple(trouble for trouble in state.troubles if trouble.place == place.name),
    )


def referee_view(state: Orphanage) -> dict[str, Any]:
    seen = view(state)
    places = (place_view(state, place) for place in state.places)
    return {
        "round": seen.round,
        "pollyanna": seen.pollyanna,
        "chief": seen.chief,
        "tokens": {seat.name: seat.tokens for seat in seen.seats},
        "places": [
            {
                "name": place.name,
                "stakes": [{"name": stake.name, "safe": stake.safe} for stake in place.stakes],
                "tokens": place.tokens,
                "facts": [text for t in place.troubles for text in (t.text, *(a.text for a in t.answers))],
            }
            for place in places
        ],
        "winner": seen.winner,
    }
