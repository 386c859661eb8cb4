"""Which column of a table holds what: by its header, or else by its cells."""

from collections.abc import Sequence
from dataclasses import dataclass

from decks import words
from decks.deck import DeckError
from decks.limits import MAX_COLUMNS
from decks.words import ENDING

MOST_BESIDE_NOTES = 3
"""A wider row with "Note" in it is as likely to be a row of cards."""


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
    meanings: tuple[int, ...] = ()


def is_header(row: Row) -> bool:
    """Whether a row names two different jobs for its columns, which no card's row does."""
    jobs = {words.job(cell) for cell in row.filled} - {None}
    story_category = any(words.category_of(cell) not in (None, ENDING) for cell in row.filled)
    return len(jobs) >= 2 and ({"name", "category"} <= jobs or not story_category)


def is_row_of_categories(row: Row) -> bool:
    cells = [cell for cell in row.filled if not words.heads_notes(cell)]
    if cells and len(row.filled) > 1 and all(map(_is_a_heading, cells)):
        beside_notes = len(cells) < len(row.filled) and words.heads_notes(row.filled[-1])
        if beside_notes or all(cell[-1] in "sS" for cell in cells):
            return True
    categories = {words.category_of(cell) for cell in row.filled} - {None}
    unmistakable = all(label.unmistakable for cell in row.filled if (label := words.label(cell)))
    return len(categories) >= 3 or (len(categories) == 2 == len(row.filled) and unmistakable)


def _is_a_heading(cell: str) -> bool:
    label = words.label(cell)
    return bool(words.kind_of(cell)) and (label.unmistakable if label else cell[-1] in "sS")


def names_a_column(row: Row) -> bool:
    jobs = {words.job(cell) for cell in row.filled}
    beside_notes = len(row.filled) <= MOST_BESIDE_NOTES and any(map(words.heads_notes, row.filled[1:]))
    return bool(jobs & {"name", "category"} or beside_notes) and not any(map(words.category_of, row.filled))


def infer_columns(rows: Sequence[Row]) -> Columns | None:
    """With no header, the columns are told apart by what they hold."""
    wide = [row for row in rows if len(row.filled) > 1][:200]
    values = [[row[i] for row in wide if row[i]] for i in range(min(20, max((len(r.cells) for r in wide), default=0)))]
    used = [i for i, cells in enumerate(values) if cells]
    known = {i: sum(bool(words.kind_of(cell)) for cell in values[i]) for i in used}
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


def has_a_strange_header(rows: Sequence[Row]) -> bool:
    """Whether the first row has no category and no mark where every other row has one."""
    columns = infer_columns(rows[1:]) if len(rows) > 3 else None
    if columns is None or not columns.categories or words.kind_of(heading := rows[0][columns.categories[0]]):
        return False
    if columns.interrupt is not None:
        return words.yes_or_no(rows[0][columns.interrupt]) is None and bool(heading)
    return len(heading.split()) > 2 and all(words.kind_of(row[columns.categories[0]]) for row in rows[1:])


def _counts(cells: list[str]) -> bool:
    """A column of nothing but ones is how many copies there are."""
    return set(cells) == {"1"} and len(cells) > 5


def loose_header(rows: Sequence[Row]) -> int | None:
    """A header with one column that we know, such as "Word, Meaning". It comes before the first full row."""
    for i, row in enumerate(rows[:10]):
        if len(row.filled) > 1:
            return i if names_a_column(row) else None
    return None


def header_columns(header: Row) -> Columns:
    if len(header.filled) > MAX_COLUMNS:
        raise DeckError(f"{header.where}: a deck has at most {MAX_COLUMNS} columns. Keep those that matter.")
    ranked = sorted((known[1], known[0], i) for i, cell in enumerate(header.cells) if (known := words.column(cell)))
    names, categories, interrupts, cues = (
        tuple(i for _, job, i in ranked if job == wanted) for wanted in ("name", "category", "interrupt", "cues")
    )
    endings = tuple(i for i, cell in enumerate(header.cells) if words.category_of(cell) == ENDING)
    if not names:
        spare = (i for i, cell in enumerate(header.cells) if cell and not words.job(cell) and i not in endings)
        spare = (i for i in spare if not words.heads_meanings(header[i]))
        names = tuple(i for i in spare if header[i].casefold().strip(".") not in ("id", "#", "no", "number"))[:1]
    width = max(i for i, cell in enumerate(header.cells) if cell) + 1
    if not names and words.job(header[0]):
        raise DeckError(f'{header.where}: no column holds the cards themselves. Add one, headed "name".')
    meanings = tuple(i for i, cell in enumerate(header.cells) if words.heads_meanings(cell))
    return Columns(names or (0,), categories, interrupts[0] if interrupts else None, cues, endings, width, meanings)
