"""The bundled deck, and reading and checking a user's deck.

A reader for each format fills a `Found` with what a file says. `list_deck` judges that and keeps every row;
`load_deck` refuses what cannot be played.
"""

from decks.bundled import DEFAULT, bundled_deck
from decks.deck import Deck, DeckError
from decks.entries import Entry
from decks.listing import Listing, list_deck
from decks.loading import as_deck, load_deck, most_players, require_enough, shortfall

__all__ = [
    "DEFAULT",
    "Deck",
    "DeckError",
    "Entry",
    "Listing",
    "as_deck",
    "bundled_deck",
    "list_deck",
    "load_deck",
    "most_players",
    "require_enough",
    "shortfall",
]
