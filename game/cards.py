"""Story cards."""

from dataclasses import dataclass
from enum import StrEnum


class Category(StrEnum):
    CHARACTER = "Character"
    THING = "Thing"
    PLACE = "Place"
    ASPECT = "Aspect"
    EVENT = "Event"


@dataclass(frozen=True)
class Card:
    """One fairy-tale element. Its name is unique in a deck."""

    name: str
    category: Category
    interrupt: bool = False


def hand_size(players: int) -> int:
    return max(5, 11 - players)
