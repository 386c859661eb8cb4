"""A deck that is ready to play."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game import Card


class DeckError(Exception):
    """A deck that cannot be used. The message is one line that says what to do."""


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...]
    endings: tuple[str, ...] = ()
    cues: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Further words and phrases that mention a card, by the card's name, as the deck's author gave them."""
    warnings: tuple[str, ...] = ()
    meanings: Mapping[str, str] = field(default_factory=dict)
    """What cards mean, by name, in the author's words."""
