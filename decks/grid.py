"""Cards from rows and columns, whether they came from a CSV file or a spreadsheet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from decks import words
from decks.entries import NO_LABEL, Entry, Found
from decks.lists import Line, read_list, without_marks
from decks.words import ENDING, Label, quoted

TOTALS = {"total", "totals", "grand total", "sum", "count", "subtotal"}


@dataclass(frozen=True)
class Row:
    where: str
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Columns:
    names: tuple[int, ...]
    categories: tuple[int, ...] = ()
    interrupt: int | None = None
    cues: tuple[int, ...] = ()
    endings: tuple[int, ...] = ()
    width: int = 0


def read_grid(rows: Sequence[Row], found: Found, under: Label = NO_LABEL) -> None:
    rows = [row for row in rows if row.filled]
    first = len(found.entries)
    start = next((i for i, row in enumerate(rows) if is_header(row)), None)
    if start is None:
        start = _loose_header(rows)
    across = next((i for i, row in enumerate(rows[:10]) if is_row_of_categories(row)), None)
    if across is not None and (start is None or not is_header(rows[start])):
        _read_preamble(rows[:across], found, under)
        _read_across(rows[across], rows[across + 1 :], found)
    elif start is not None:
        _read_preamble(rows[:start], found, under)
        _read_down(rows[start + 1 :], _columns(rows[start]), found, _last_heading(rows[:start]) or under)
    elif columns := infer_columns(rows):
        _read_down(rows, columns, found, under)
    else:
        read_list([Line(row.where, cell) for row in rows for cell in row.filled], found, under)
    _fill_down(found.entries[first:], found)


def is_header(row: Row) -> bool:
    """Whether a row names two different jobs for its columns, which no card's row does."""
    jobs = {words.job(cell) for cell in row.filled} - {None}
    story_category = any(words.category_of(cell) not in (None, ENDING) for cell in row.filled)
    return len(jobs) >= 2 and ({"name", "category"} <= jobs or not story_category) and not _is_cat(row)


def is_row_of_categories(row: Row) -> bool:
    categories = {words.category_of(cell) for cell in row.filled} - {None}
    unmistakable = all(label.unmistakable for cell in row.filled if (label := words.label(cell)))
    return len(categories) >= 3 or (len(categories) == 2 == len(row.filled) and unmistakable)


def names_a_column(row: Row) -> bool:
    jobs = {words.job(cell) for cell in row.filled if cell.casefold() != "cat"}
    return bool(jobs & {"name", "category"}) and not any(map(words.category_of, row.filled))


def infer_columns(rows: Sequence[Row]) -> Columns | None:
    """With no header, the columns are told apart by what they hold."""
    wide = [row for row in rows if len(row.filled) > 1][:200]
    values = [[row[i] for row in wide if row[i]] for i in range(min(20, max((len(r.cells) for r in wide), default=0)))]
    used = [i for i, cells in enumerate(values) if cells]
    known = {i: sum(bool(words.category_of(cell)) for cell in values[i]) for i in used}
    marks = [i for i in used if all(words.yes_or_no(cell) is not None for cell in values[i]) and not _counts(values[i])]
    texts = [i for i in used if i not in marks and not all(cell.rstrip(".").isdigit() for cell in values[i])]
    category = max(texts, key=lambda i: known[i], default=None)
    if category is not None and 3 * known[category] < len(values[category]):
        category = next((i for i in texts if 2 * len(set(values[i])) <= len(values[i])), None)
    names = [i for i in texts if i != category]
    if not names or (category is None and len(names) > 1 and not marks):
        return None
    categories = () if category is None else (category,)
    return Columns((names[0],), categories, marks[0] if marks else None, width=max(len(row.cells) for row in rows))


def _counts(cells: list[str]) -> bool:
    """A column of nothing but ones is how many copies there are."""
    return set(cells) == {"1"} and len(cells) > 5


def _is_cat(row: Row) -> bool:
    return row.filled[0].casefold() == "cat" and not any(words.job(cell) == "name" for cell in row.filled)


def _loose_header(rows: Sequence[Row]) -> int | None:
    """A header with one column that we know, such as "Word, Meaning". It comes before the first full row."""
    for i, row in enumerate(rows[:10]):
        if len(row.filled) > 1:
            return i if names_a_column(row) else None
    return None


def _columns(header: Row) -> Columns:
    ranked = sorted((known[1], known[0], i) for i, cell in enumerate(header.cells) if (known := words.column(cell)))
    names, categories, interrupts, cues = (
        tuple(i for _, job, i in ranked if job == wanted) for wanted in ("name", "category", "interrupt", "cues")
    )
    endings = tuple(i for i, cell in enumerate(header.cells) if words.category_of(cell) == ENDING)
    if not names:
        spare = (i for i, cell in enumerate(header.cells) if cell and not words.job(cell) and i not in endings)
        names = tuple(i for i in spare if header[i].casefold().strip(".") not in ("id", "#", "no", "number"))[:1]
    width = max(i for i, cell in enumerate(header.cells) if cell) + 1
    return Columns(names or (0,), categories, interrupts[0] if interrupts else None, cues, endings, width)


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
    for i in range(max(len(row.cells) for row in (header, *rows))):
        under = words.label(header[i]) or Label(header[i] or None)
        for row in rows:
            if row[i] and not row[i].isdigit():
                name, marks = without_marks(row[i], under)
                found.add(row.where, name, under, categories=marks)


def _read_down(rows: Sequence[Row], columns: Columns, found: Found, under: Label) -> None:
    mostly_labelled = 2 * sum(any(row[i] for i in columns.categories) for row in rows) > len(rows)
    for row in rows:
        first, *others = row.filled
        if is_header(row):
            columns = _columns(row)
        elif heading := _heading(row):
            under = heading
        elif first.startswith(("#", "//")) and len(first) > 1 and not any(map(words.category_of, others)):
            found.pass_over(row.where, ", ".join(row.filled), "a comment")
        elif first.casefold().rstrip(":") in TOTALS and all(cell.isdigit() for cell in others):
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
    cues = [row[i] for i in columns.cues]
    if columns.width - 1 in columns.cues:
        cues += beyond
    elif beyond:
        found.warn(row.where, f"{quoted(', '.join(beyond))} is under no column heading, and is left out.")
    if name:
        interrupt = None if columns.interrupt is None else row[columns.interrupt]
        name, marks = without_marks(name, under) if interrupt is None and not any(categories) else (name, [])
        found.add(row.where, name, under, categories=[*categories, *marks], interrupt=interrupt, cues=cues)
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
