"""Sheets of cards to cut out."""

from dataclasses import dataclass
from math import sqrt
from unicodedata import east_asian_width

from decks import Entry, Listing
from decks.listing import distinct
from decks.sorting import played_as
from decks.words import ENDING
from table.output.printing import render

# Points, on a card of the usual size.
LINE_WIDTH = 145
NAME_HEIGHT = 66
ENDING_HEIGHT = 170
LETTER_WIDTH = 0.7  # Of the type's size, in the widest face that a browser is likely to fall back on.


@dataclass(frozen=True)
class CardFace:
    text: str
    category: str
    interrupt: bool
    size: int
    colour: str

    @property
    def ending(self) -> bool:
        return self.category == ENDING


def sheets(listing: Listing, *, large: bool = False) -> str:
    faces = [_face(entry, large) for entry in (*distinct(listing.cards), *distinct(listing.endings))]
    return render("cards.html", faces=faces, large=large)


def _face(entry: Entry, large: bool) -> CardFace:
    """The type is as large as lets the longest word fit a line, and the whole text fit the card."""
    ending = entry.category == ENDING
    widths = [sum(_width(letter) for letter in word) for word in entry.name.split()]
    by_word = LINE_WIDTH / min(max(widths), 14) * (1.15 if ending else 1)
    by_area = sqrt(LINE_WIDTH * (ENDING_HEIGHT if ending else NAME_HEIGHT) / (1.5 * (sum(widths) + len(widths) / 3)))
    largest = 18 if ending else 32 if large else 24
    size, colour = int(min(largest, by_word, by_area)), "" if ending else played_as(entry).lower()
    return CardFace(entry.name, entry.category or "", bool(entry.interrupt), size, colour)


def _width(letter: str) -> float:
    return 1.05 if letter in "MWmw" or east_asian_width(letter) == "W" else 0.8 if letter.isupper() else LETTER_WIDTH
