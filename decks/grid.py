"""Cards from rows and columns, whether they came from a CSV file or a spreadsheet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from decks import words
from decks.choosing import ask_unless_all_are_cards, chosen_columns, is_even
from decks.columns import (
    Columns,
    Row,
    has_a_strange_header,
    header_columns,
    infer_columns,
    is_header,
    is_row_of_categories,
    loose_header,
)
from decks.entries import NO_LABEL, Entry, Found
from decks.lists import ListLine, add_marked, read_list, without_marks
from decks.words import ENDING, Label, quoted


def read_grid(rows: Sequence[Row], found: Found, under: Label = NO_LABEL) -> None:
    rows = [row for row in rows if row.filled]
    if found.chosen:
        body, chosen = chosen_columns(rows, found)
        _read_preamble(rows[: max(0, body - 1)], found, under)
        _read_down(rows[body:], chosen, found, under)
        return
    first = len(found.entries)
    start = next((i for i, row in enumerate(rows) if is_header(row)), None)
    if start is None:
        start = loose_header(rows)
    across = next((i for i, row in enumerate(rows[:10]) if is_row_of_categories(row)), None)
    if across is not None and (start is None or not is_header(rows[start])):
        _read_preamble(rows[:across], found, under)
        _read_across(rows[across], rows[across + 1 :], found)
    elif start is not None:
        _read_preamble(rows[:start], found, under)
        _read_down(rows[start + 1 :], header_columns(rows[start]), found, _last_heading(rows[:start]) or under)
    elif _is_a_category_a_row(rows):
        for row in rows:
            for cell in row.filled[1:]:
                add_marked(found, row.where, cell, words.label(row.filled[0]) or under)
    elif has_a_strange_header(rows) and (columns := infer_columns(rows[1:])):
        found.pass_over(rows[0].where, ", ".join(rows[0].filled), "a header")
        _read_down(rows[1:], columns, found, under)
    elif columns := infer_columns(rows):
        _read_headless(rows, columns, found, under)
    else:
        if is_even(rows):
            ask_unless_all_are_cards(rows, found)
        read_list([ListLine(row.where, cell) for row in rows for cell in row.filled], found, under)
    _fill_down(found.entries[first:], found)


def _is_a_category_a_row(rows: Sequence[Row]) -> bool:
    wide = [row for row in rows if len(row.filled) > 1]
    headings = {words.category_of(row.filled[0]) for row in wide}
    lists = any(len(row.filled) > 2 and words.yes_or_no(row.filled[2]) is None for row in wide)
    return lists and None not in headings and len(headings) == len(wide) == len(rows)


def _heading(row: Row) -> Label | None:
    label = words.label(row.filled[0]) if len(row.filled) == 1 else None
    return label if label and label.unmistakable else None


def _last_heading(rows: Sequence[Row]) -> Label | None:
    return _heading(rows[-1]) if rows else None


def _read_preamble(rows: Sequence[Row], found: Found, under: Label) -> None:
    """What stands above the header is a title, unless it is plainly cards that were sorted above it."""
    cards = [row for row in rows if len(row.filled) > 1 and any(map(words.category_of, row.filled))]
    columns = infer_columns(cards)
    if columns:
        _read_down(cards, columns, found, under)
    read = set(cards) if columns else set()
    for row in rows:
        if row not in read and not _heading(row):
            found.pass_over(row.where, ", ".join(row.filled), "a title")


def _read_across(header: Row, rows: Sequence[Row], found: Found) -> None:
    cells = [(i, row.where, cell) for row in rows for i, cell in enumerate(row.cells) if cell and not cell.isdigit()]
    for i, where, cell in sorted(cells, key=lambda placed: placed[0]):
        if not words.heads_notes(header[i]):
            add_marked(found, where, cell, words.label(header[i]) or Label(header[i] or None))


def _read_headless(rows: Sequence[Row], columns: Columns, found: Found, under: Label) -> None:
    """Rows above the first that has a category are a title, and columns that nothing explains are reported."""
    start = next((i for i, row in enumerate(rows[:4]) if len(row.filled) > 1), 0)
    titles = [row for row in rows[:start] if not _heading(row) and " " in row.filled[0]]
    _read_preamble(titles, found, under)
    rows = [row for row in rows if row not in titles]
    _read_down(rows, columns, found, under)
    used = (*columns.names, *columns.categories, columns.interrupt)
    for row in (_rejoined(row, columns) for row in rows):
        if spare := [cell for i, cell in enumerate(row.cells) if i not in used and any(map(str.isalpha, cell))]:
            found.warn(row.where, f"with no header, {quoted(spare[0])} and its column are left out. Add a header.")
            break


def _read_down(rows: Sequence[Row], columns: Columns, found: Found, under: Label) -> None:
    mostly_labelled = 2 * sum(any(row[i] for i in columns.categories) for row in rows) > len(rows)
    for row in rows:
        first, *others = row.filled
        if is_header(row):
            columns = header_columns(row)
        elif heading := _heading(row):
            under = heading
        elif first.startswith(("#", "//")) and len(first) > 1 and not any(map(words.category_of, others)):
            found.pass_over(row.where, ", ".join(row.filled), "a comment")
        elif first.casefold().rstrip(":") in words.word_list("totals") and all(cell.isdigit() for cell in others):
            found.pass_over(row.where, ", ".join(row.filled), "a total")
        elif not others and mostly_labelled and _is_footer(row, rows):
            found.pass_over(row.where, first, "a note")
        else:
            _read_row(_rejoined(row, columns), columns, found, under)


def _is_footer(row: Row, rows: Sequence[Row]) -> bool:
    """A last line such as "Exported 2024-03-01" or "(64 rows)"."""
    return row in rows[-3:] and any(map(str.isdigit, row.filled[0])) and " " in row.filled[0]


def _rejoined(row: Row, columns: Columns) -> Row:
    """An ending that was typed without quotation marks has been cut at its commas."""
    name = columns.names[0]
    if not columns.categories:
        cut = len(row.cells) > columns.width == name + 1 and words.is_sentence(", ".join(row.filled))
        extra = len(row.cells) - columns.width if cut else 0
    elif (category := columns.categories[0]) > name:
        ending = next((i for i in range(category, len(row.cells)) if words.category_of(row[i]) == ENDING), category)
        extra = 0 if words.category_of(row[category]) else ending - category
    else:
        extra = len(row.cells) - columns.width if words.category_of(row[category]) == ENDING else 0
    if extra <= 0:
        return row
    whole = ", ".join(filter(None, row.cells[name : name + extra + 1]))
    return replace(row, cells=(*row.cells[:name], whole, *row.cells[name + extra + 1 :]))


def _read_row(row: Row, columns: Columns, found: Found, under: Label) -> None:
    name = next((row[i] for i in columns.names if row[i]), "")
    categories = [row[i] for i in columns.categories]
    endings = [row[i] for i in columns.endings if words.yes_or_no(row[i]) is None]
    if any(words.yes_or_no(row[i]) for i in columns.endings):
        categories.insert(0, ENDING)
    if ENDING in map(words.category_of, categories):
        name = max((row[i] for i in columns.names), key=len)
    beyond = [cell for cell in row.cells[columns.width :] if cell]
    cues, meaning = [row[i] for i in columns.cues], next((row[i] for i in columns.meanings if row[i]), "")
    if columns.width - 1 in columns.cues:
        cues += beyond
    elif beyond:
        found.warn(row.where, f"{quoted(', '.join(beyond))} is under no column heading, and is left out.")
    if name:
        interrupt = None if columns.interrupt is None else row[columns.interrupt]
        name, marks = without_marks(name, under) if interrupt is None and not any(categories) else (name, [])
        categories += marks
        found.add(row.where, name, under, categories=categories, interrupt=interrupt, cues=cues, meaning=meaning)
    elif not endings and any(words.yes_or_no(cell) is not False for cell in row.filled):
        found.warn(row.where, f"{quoted(', '.join(row.filled))} has no card's name, and is left out.")
    for ending in endings:
        found.add(row.where, ending, Label(ENDING))


def _fill_down(entries: Sequence[Entry], found: Found) -> None:
    """Merged cells, and people in a hurry, give each category once, beside its first card."""
    given = Counter(entry.category for entry in entries if entry.category)
    if len(given) < 2 or max(given.values()) > 1 or not entries[0].category or len(entries) < 2 * len(given):
        return
    found.warn(entries[0].where, "each category is given once, so it is taken to hold for the cards below it.")
    for above, entry in pairwise(entries):
        entry.category = entry.category or above.category
