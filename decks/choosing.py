"""Tables that do not say which column holds the cards. The user does: "words.csv:british"."""

import os
import shlex
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from decks import words
from decks.columns import Columns, Row, header_columns, is_header, loose_header
from decks.deck import DeckError
from decks.entries import Found
from decks.words import quoted, same, tidy

JOBS = ("name", "category", "interrupt", "cues")
COLUMNS_SHOWN = 8


def split_source(source: str | Path) -> tuple[Path, dict[str, str]]:
    """A file, and the column that was named for each job: "words.csv:british,category=theme"."""
    whole = os.path.expanduser(source)  # noqa: PTH111  Path raises on odd names.
    cuts = [] if os.path.exists(whole) else [i for i, mark in enumerate(whole) if mark == ":"]  # noqa: PTH110
    cut = next((i for i in cuts if os.path.isfile(whole[:i])), None)  # noqa: PTH113
    if cut is None:
        return Path(whole), {}
    chosen = {}
    for part in filter(None, map(tidy, whole[cut + 1 :].split(","))):
        job, _, column = part.rpartition("=")
        if job and not words.job(job):
            raise DeckError(f"{quoted(job)} is no part of a card. Before the = put one of {', '.join(JOBS)}.")
        chosen[words.job(job) or "name"] = column.strip()
    return Path(whole[:cut]), chosen


def chosen_columns(rows: Sequence[Row], found: Found) -> tuple[int, Columns]:
    """The first row of cards, and the columns. A column that is named by its number needs no header."""
    headings = {same(column) for column in found.chosen.values() if not column.isdecimal()}
    if headings:
        at = next((i for i, row in enumerate(rows[:20]) if headings <= set(map(same, row.cells))), None)
    else:
        at = 0 if rows and is_header(rows[0]) else loose_header(rows)
    width = max((len(row.cells) for row in rows), default=0)
    numbers = [column for column in found.chosen.values() if column.isdecimal()]
    if (headings and at is None) or not all(len(n) < 5 and 0 < int(n) <= width for n in numbers):
        wanted = " and ".join(map(quoted, found.chosen.values()))
        raise DeckError(f"{found.file} has no column {wanted}. {_choices(rows, found)}")
    header = [] if at is None else list(map(same, rows[at].cells))
    index = {job: int(c) - 1 if c.isdecimal() else header.index(same(c)) for job, c in found.chosen.items()}
    titles = ["" if at is None or words.job(rows[at][i]) in index else rows[at][i] for i in range(width)]
    for job, column in index.items():
        titles[column] = job
    return (0 if at is None else at + 1), replace(header_columns(Row(found.file, tuple(titles))), width=width)


def is_even(rows: Sequence[Row]) -> bool:
    """Whether these are the rows of a table: most are as wide as each other."""
    widths = Counter(len(row.cells) for row in rows if len(row.filled) > 1)
    return widths.total() >= max(2, 0.7 * len(rows)) and 2 * max(widths.values()) > widths.total()


def question(rows: Sequence[Row], found: Found) -> DeckError:
    return DeckError(f"{found.file} does not say which column holds the cards. {_choices(rows, found)}")


def ask_unless_all_are_cards(rows: Sequence[Row], found: Found) -> None:
    """A grid of different words may be a card in every cell. Ticks, numbers, repeats and meanings cannot be."""
    cells = [cell for row in rows for cell in row.filled]
    names = {same(cell) for cell in cells if len(cell.split()) <= 3 and not cell.replace(".", "").isdigit()}
    if sum(words.yes_or_no(name) is None for name in names) < 0.9 * len(cells):
        raise question(rows, found)
    found.warn(found.file, f"every cell is read as a card. If only one column holds them: {_choices(rows, found)}")


def _choices(rows: Sequence[Row], found: Found) -> str:
    first = next((row for row in rows if len(row.filled) > 1), rows[0] if rows else Row("", ()))
    shown = ", ".join(map(quoted, first.filled[:COLUMNS_SHOWN])) + (", …" if first.filled[COLUMNS_SHOWN:] else "")
    heading = next((cell for cell in first.filled if len(cell) < 30 and not {",", "="} & set(cell)), "HEADING")
    by_heading, by_number = (shlex.quote(f"{found.file}:{column}") for column in (heading, 1))
    return f"It begins {shown}. Name a column by its heading, as {by_heading}, or with no headings as {by_number}."
