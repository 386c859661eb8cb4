"""Cards from an xlsx workbook. A sheet that is named for a category holds cards of that category."""

import io
import warnings
import zipfile
from collections.abc import Iterable
from typing import Any

from decks import words
from decks.columns import Row, is_header, is_row_of_categories
from decks.deck import DeckError
from decks.entries import NO_LABEL, Found
from decks.files import SAVE_AS
from decks.grid import read_grid
from decks.limits import MAX_ROWS, MAX_UNPACKED_BYTES, too_many_cards
from decks.words import Label, quoted, same, tidy

MAX_CELLS = 4_000_000  # Counting the empty ones, which cost time too.
MAX_PARTS = 1000


def read_workbook(data: bytes, found: Found, under: Label) -> None:
    try:
        _check_size(data, found.file)
        sheets = _sheets(data, found)
    except DeckError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise.
        raise DeckError(f"{found.file} is damaged, or is not an xlsx workbook. {SAVE_AS}") from None
    plainly_cards = {title for title, rows in sheets.items() if _holds_cards(title, rows)}
    if named := {same(column) for column in found.chosen.values() if not column.isdecimal()}:
        plainly_cards = {t for t, rows in sheets.items() if any(named <= set(map(same, r.cells)) for r in rows[:20])}
    for title, rows in sheets.items():
        if plainly_cards and title not in plainly_cards:
            found.warn(found.file, f"the sheet {quoted(title)} has no header or categories, and is left out.")
        else:
            read_grid(rows, found, words.label(title) or (under if len(sheets) == 1 else NO_LABEL))


def _check_size(data: bytes, file: str) -> None:
    """The sizes that an archive states can be trusted: zipfile unpacks no more than them."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES or len(parts) > MAX_PARTS:
        raise DeckError(
            f"{file} is too large: it unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB. Save the cards as CSV."
        )


def _sheets(data: bytes, found: Found) -> dict[str, list[Row]]:
    import openpyxl

    sheets: dict[str, list[Row]] = {}
    with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions, which hold no cards.
        book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for sheet in book.worksheets:
            title = tidy(sheet.title)
            if sheet.sheet_state != "visible":
                found.warn(found.file, f"the sheet {quoted(title)} is hidden, and is left out.")
                continue
            sheet.reset_dimensions()  # Some programs state a wrong size, which would hide rows.
            place = f"sheet {quoted(title)}, row" if len(book.worksheets) > 1 else "row"
            if rows := _rows(sheet.iter_rows(values_only=True), place, found, len(book.worksheets)):
                sheets[title] = rows
            if sum(map(len, sheets.values())) > MAX_ROWS:
                raise too_many_cards(found.file)
    return sheets


def _rows(values: Iterable[tuple[object, ...]], place: str, found: Found, sheets: int) -> list[Row]:
    rows: list[Row] = []
    cells_seen = 0
    for number, cells in enumerate(values, 1):
        cells_seen += len(cells) + 1
        if len(rows) > MAX_ROWS or cells_seen > MAX_CELLS // sheets:
            raise too_many_cards(found.file)
        if any(cell is not None for cell in cells):
            rows.append(Row(found.at(f"{place} {number}"), tuple(map(_text, cells))))
    return [row for row in rows if row.filled]


def _text(value: object) -> str:
    return "" if value is None else tidy(str(value).replace("_x000D_", " "))


def _holds_cards(title: str, rows: list[Row]) -> bool:
    labelled = sum(any(map(words.category_of, row.filled)) for row in rows)
    counts = sum(len(row.filled) == 2 and row.filled[1].isdigit() for row in rows)
    headed = any(is_header(row) or is_row_of_categories(row) for row in rows[:20])
    return headed or words.label(title) is not None or (labelled > 1 and 2 * counts < len(rows))
