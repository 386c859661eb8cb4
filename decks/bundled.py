"""The deck that comes with Hearthside."""

import csv
from functools import cache
from importlib.resources import files

from decks.deck import Deck
from game import Card, Category

DEFAULT = "default"
"""What names the bundled deck where a file is expected."""


@cache
def bundled_deck() -> Deck:
    data = files("decks") / "data"
    rows = csv.DictReader((data / "cards.csv").read_text(encoding="utf-8").splitlines())
    cards = tuple(Card(row["name"], Category(row["category"]), row["interrupt"] == "yes") for row in rows)
    return Deck(cards, tuple((data / "endings.txt").read_text(encoding="utf-8").splitlines()))
