"""The bundled deck, and reading and checking a user's deck."""

from decks.bundled import bundled_deck
from decks.deck import Deck, DeckError

__all__ = ["Deck", "DeckError", "bundled_deck"]
