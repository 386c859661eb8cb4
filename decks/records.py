"""Objects in JSON or TOML as the rows of a table, so that the user can name a key as they would a column."""

from collections.abc import Sequence

from decks.columns import Row
from decks.entries import Found
from decks.limits import MAX_COLUMNS
from decks.nested import Lines, Table, Value
from decks.words import same


def rows_with(value: Value, found: Found, lines: Lines) -> list[Row]:
    """The innermost objects that have a chosen key. If none has, those that it could have been meant for."""
    keys = set(map(same, found.chosen.values()))
    return as_rows(_records(value, keys) or _records(value, set()), found, lines)


def as_rows(items: Sequence[Value], found: Found, lines: Lines) -> list[Row]:
    records = [{key: cell for key, cell in t.pairs if isinstance(cell, str)} for t in items if isinstance(t, Table)]
    keys = tuple(dict.fromkeys(key for record in records for key in record))[:MAX_COLUMNS]
    rows = [Row(found.file, keys)]
    for number, record in enumerate(records, 1):
        line = lines.take(next(iter(record.values()), ""))
        rows.append(Row(found.at(line or f"entry {number}"), tuple(record.get(key, "") for key in keys)))
    return rows


def _records(value: Value, keys: set[str]) -> list[Value]:
    if isinstance(value, str):
        return []
    children = value if isinstance(value, list) else [child for _, child in value.pairs]
    inner = [record for child in children for record in _records(child, keys)]
    fits = isinstance(value, Table) and (not keys or any(same(key) in keys for key, _ in value.pairs))
    return inner or ([value] if fits else [])
