"""What the table has chosen, on the command line or by voice."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from table.basics import timings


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
    stuck: float | None = timings.STUCK
    stuck_ends_turn: bool = False
    auto_play: bool = True
    gentle: bool = False
    save: bool = True
    fresh_stakes: bool | None = False
    """None until the table has been asked."""
    children: bool = False
    taught_with: tuple[str, ...] = ()
    """The deck files that a resumed game was dealt from."""

    @property
    def lessons_from(self) -> tuple[str, ...]:
        """The deck files whose taught words apply."""
        return self.taught_with or self.decks


def named(players: Sequence[str], name: str) -> str | None:
    """The player of that name, in any letter case."""
    return next((player for player in players if player.casefold() == name.strip().casefold()), None)
