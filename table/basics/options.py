"""What the table has chosen, on the command line or by voice."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from game import MAX_PLAYERS, MIN_PLAYERS

LONGEST_NAME = 40


class Hands(StrEnum):
    OPEN = "open"
    PEEK = "peek"
    PRIVATE = "private"


@dataclass(frozen=True)
class Options:
    game: str | None = None
    players: tuple[str, ...] = ()
    first: str | None = None
    decks: tuple[str, ...] = ()
    seed: int | None = None
    deal: Path | None = None
    hands: Hands | None = None
    paper: tuple[str, ...] = ()
    assist: str | None = None
    stuck: float | None = 7.0
    stuck_ends_turn: bool = False
    auto_play: bool = True
    gentle: bool = False
    save: bool = True


def trouble_with_names(names: Sequence[str]) -> str | None:
    """Why these players cannot sit down together, in words that suit both the ear and the terminal."""
    folded = [name.casefold() for name in names]
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        return f"The games are for {MIN_PLAYERS} to {MAX_PLAYERS} players, and I have {len(names)}."
    if repeated := next((name for name in names if folded.count(name.casefold()) > 1), None):
        return f"I have {repeated} twice. Give one of them a nickname."
    if odd := next((name for name in names if not any(map(str.isalnum, name)) or ":" in name), None):
        return f'"{odd}" will not do as a name. Use letters, and no colon.'
    if any(len(name) > LONGEST_NAME for name in names):
        return f"One name is over {LONGEST_NAME} letters long. Use a shorter one."
    return None


def named(players: Sequence[str], name: str) -> str | None:
    """The player of that name, in any letter case."""
    return next((player for player in players if player.casefold() == name.strip().casefold()), None)
