"""How much a deck may hold. Anything larger is refused before it can take long."""

from decks.deck import DeckError

MAX_BYTES = 5 * 2**20
MAX_UNPACKED_BYTES = 20 * 2**20
MAX_CARDS = 5000
MAX_ROWS = 3 * MAX_CARDS  # Room for as many endings again, and for headings.
MAX_VALUES = 60 * MAX_CARDS
MAX_COLUMNS = 200
MAX_DEPTH = 20
MAX_NAME = 100
MAX_ENDING = 500
MAX_MEANING = 300  # What is past this is not read out.


def too_many_cards(file: str) -> DeckError:
    return DeckError(f"{file} is too large: a deck holds at most {MAX_CARDS:,} cards. Split it, or take some out.")
