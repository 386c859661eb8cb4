"""A deck to start from, in each format that we can write."""

import csv
import io
import json
from collections.abc import Callable
from importlib.resources import files

from decks.bundled import bundled_deck
from decks.entries import split_cues
from decks.words import ENDING

Rows = list[list[str]]
HEADER = ["name", "category", "interrupt", "cues"]


def starter(suffix: str, *, full: bool = False) -> bytes:
    """A few example cards, or all of ours, as a file with one of the `WRITERS`' suffixes."""
    if full:
        deck = bundled_deck()
        rows = [[card.name, card.category.value, "yes" if card.interrupt else "no", ""] for card in deck.cards]
        rows += [[ending, ENDING, "", ""] for ending in deck.endings]
    else:
        rows = list(csv.reader((files("decks") / "data" / "starter.csv").read_text(encoding="utf-8").splitlines()))[1:]
    return WRITERS[suffix](rows)


def _delimited(rows: Rows, delimiter: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows([HEADER, *rows])
    return text.getvalue().encode()


def _workbook(rows: Rows) -> bytes:
    from openpyxl import Workbook
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    for row in (HEADER, *rows):
        sheet.append(row)
    for column, width in zip("ABCD", (60, 14, 12, 40), strict=True):
        sheet.column_dimensions[column].width = width
    for cells, choices in (("B2:B2000", dict.fromkeys(row[1] for row in rows)), ("C2:C2000", ("yes", "no"))):
        sheet.add_data_validation(DataValidation("list", formula1=f'"{",".join(choices)}"', sqref=cells))
    sheet.freeze_panes = "A2"
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _values(rows: Rows, card: str) -> tuple[str, str]:
    """The cards and the endings, one a line. JSON and TOML write their values alike."""
    cards = [
        card.format(*map(json.dumps, (name, category, interrupt == "yes", split_cues([cues]))))
        for name, category, interrupt, cues in rows
        if category != ENDING
    ]
    endings = [json.dumps(row[0]) for row in rows if row[1] == ENDING]
    return ",\n    ".join(cards), ",\n    ".join(endings)


def _json(rows: Rows) -> bytes:
    cards, endings = _values(rows, '{{"name": {}, "category": {}, "interrupt": {}, "cues": {}}}')
    return f'{{\n  "cards": [\n    {cards}\n  ],\n  "endings": [\n    {endings}\n  ]\n}}\n'.encode()


def _toml(rows: Rows) -> bytes:
    cards, endings = _values(rows, "{{ name = {}, category = {}, interrupt = {}, cues = {} }}")
    return f"cards = [\n    {cards},\n]\n\nendings = [\n    {endings},\n]\n".encode()


WRITERS: dict[str, Callable[[Rows], bytes]] = {
    ".csv": lambda rows: _delimited(rows, ","),
    ".tsv": lambda rows: _delimited(rows, "\t"),
    ".xlsx": _workbook,
    ".json": _json,
    ".toml": _toml,
}
