"""The deck that the table makes for itself. It is an ordinary deck file, saved at every change."""

from collections.abc import Sequence
from pathlib import Path

from decks import Entry, list_deck
from decks.starter import WRITERS
from table.basics.errors import TableError
from table.storage.home import home, write_private

Row = list[str]
"""A name, a category, whether it interrupts, and cues."""


def own_deck() -> Path:
    return home() / "our-deck.csv"


def read_rows() -> list[Row]:
    """Raises `DeckError` if someone has edited the file into no deck."""
    if not own_deck().exists():
        return []
    listing = list_deck([own_deck()])

    def row(card: Entry) -> Row:
        return [card.name, card.category or "", "yes" if card.interrupt else "no", "; ".join(card.cues)]

    return [*map(row, listing.cards), *([ending.name, "Ending", "", ""] for ending in listing.endings)]


def write_rows(rows: Sequence[Row]) -> None:
    try:
        write_private(own_deck(), WRITERS[".csv"](list(rows))) if rows else own_deck().unlink(missing_ok=True)
    except OSError as error:
        raise TableError(f"{own_deck()} cannot be written ({error.strerror}). Make room, and say it again.") from None
