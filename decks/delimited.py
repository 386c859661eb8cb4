"""Text that is a table, with whatever between its columns, or else a plain list."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from decks import anki, words
from decks.choosing import is_even
from decks.columns import Row, infer_columns, is_header, is_row_of_categories, names_a_column
from decks.deck import DeckError
from decks.entries import Found
from decks.grid import read_grid
from decks.limits import MAX_ROWS, MAX_VALUES, too_many_cards
from decks.lists import RULE, ListLine, read_list
from decks.markdown import unmarked
from decks.words import Label, tidy

DELIMITERS = ("\t", ",", ";", "|")
SPACES = "  "
SAMPLE_LINES = 200
Numbered = Sequence[tuple[int, str]]


def read_text(text: str, found: Found, under: Label) -> None:
    if re.search(r"^ {0,8}- (name|title): ", text, re.MULTILINE):
        raise DeckError(f"{found.file} looks like YAML, which cannot be read as a deck. Save it as JSON or CSV.")
    filled = ((n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip(" \t,;"))
    lines = list(islice(filled, MAX_ROWS + 1))
    if len(lines) > MAX_ROWS or len(re.findall("[,;\t|][^,;\t|\n]", text)) > MAX_VALUES:
        raise too_many_cards(found.file)
    if lines and re.fullmatch('"?sep=.?"?', lines[0][1].strip(), re.IGNORECASE):
        del lines[0]
    if settings := anki.settings_of(lines):
        rows = list(_rows(lines[len(settings) :], anki.separator(dict(settings)), found))
        read_grid(anki.as_table(rows, dict(settings), found), found, under)
        return
    lines = _unwrapped([(n, line) for n, line in lines if not RULE.fullmatch(line)])
    if delimiter := _delimiter(lines[:SAMPLE_LINES]) or _plain_delimiter(lines[:SAMPLE_LINES], found):
        read_grid(list(_rows(lines, delimiter, found)), found, under)
    else:
        texts = {n: tidy(line.strip().replace("\t", ", ")) for n, line in lines}
        read_list(
            [ListLine(found.at(n), line, n > 1 and n - 1 not in texts) for n, line in texts.items()], found, under
        )


def _unwrapped(lines: Numbered) -> list[tuple[int, str]]:
    """A spreadsheet that did not know the delimiter has saved each whole row as one quoted cell."""
    inner = [(n, re.sub(r'^"(.*)"$', lambda cell: cell[1].replace('""', '"'), line)) for n, line in lines]
    wrapped = all(re.fullmatch(r'"(?:[^"]|"")*+"', line) for _, line in lines)
    return inner if wrapped and _delimiter(inner[:SAMPLE_LINES]) else list(lines)


def _delimiter(lines: Numbered) -> str | None:
    """Commas alone prove nothing, since endings have them. The delimiter is the one that lays bare a deck's words."""
    scores = {delimiter: _evidence(lines, delimiter) for delimiter in (*DELIMITERS, SPACES)}
    best = max(scores, key=lambda delimiter: scores[delimiter])
    return best if scores[best] else None


def _plain_delimiter(lines: Numbered, found: Found) -> str | None:
    """That of a table with none of a deck's words in it. Prose and typed lists have a space after their commas."""
    for delimiter in DELIMITERS:
        typed = delimiter in ",;" and any(re.match(f'[^{delimiter}"]*+{delimiter} ', line) for _, line in lines[-3:])
        rows = [Row("", _cells(line[:2000], delimiter)) for _, line in lines]
        if (found.chosen or not typed or _is_ruled(rows, lines)) and is_even(rows):
            return delimiter
    return DELIMITERS[0] if found.chosen else None


def _is_ruled(rows: Sequence[Row], lines: Numbered) -> bool:
    """Nobody types a list with just as many on every line."""
    prose = any(line.rstrip('" ').endswith((".", "!", "?")) or ":" in line for _, line in lines)
    return len(rows) > 3 and len({len(row.cells) for row in rows}) == 1 and not prose


def _evidence(lines: Numbered, delimiter: str) -> int:
    rows = [Row("", _cells(line[:2000], delimiter)) for _, line in lines]
    wide = [row for row in rows if len(row.filled) > 1]
    if not wide:
        return 0
    labelled = sum(any(map(words.category_of, row.filled)) or _ends_in_a_kind(row) for row in wide)
    if any(map(is_header, wide)) or any(map(is_row_of_categories, wide[:10])):
        return 2 * SAMPLE_LINES + labelled
    if names_a_column(wide[0]) and ":" not in wide[0].filled[0]:
        return SAMPLE_LINES + labelled
    if 2 * labelled >= len(wide) and 4 * len(wide) >= len(rows) and not any(":" in row[0] for row in wide[:1]):
        return 1 + labelled
    prose = 2 * sum(words.is_sentence(line.strip()) for _, line in lines) > len(lines)
    return int(2 * len(wide) > len(rows) and not prose and infer_columns(rows) is not None)


def _ends_in_a_kind(row: Row) -> bool:
    return len(row.filled) == 2 and bool(words.kind_of(row.filled[1]))


def _cells(text: str, delimiter: str, *, strict: bool = False) -> tuple[str, ...]:
    if delimiter == SPACES:
        return tuple(map(tidy, re.split("  +", text.strip())))
    if delimiter == "|":
        text = "|".join(unmarked(cell)[0] for cell in text.strip().removeprefix("|").split("|"))
    cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=strict))
    while cells and not cells[-1].strip():
        cells.pop()
    return tuple(_bare(tidy(cell.strip().replace("\n", "\n "))) for cell in cells)


def _bare(cell: str) -> str:
    """Without the wrapping that keeps a spreadsheet from reading a cell as a number, or that a typist added."""
    wrapped = re.fullmatch(r'="(.*)"|\'([^\']*)\'|“([^“”]*)”', cell)
    return (wrapped[1] or wrapped[2] or wrapped[3] or "").strip() if wrapped else cell


def _rows(lines: Numbered, delimiter: str, found: Found) -> Iterator[Row]:
    if delimiter == SPACES:
        yield from (Row(found.at(n), _cells(line, delimiter)) for n, line in lines)
        return
    reader = csv.reader((line + "\n" for _, line in lines), delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for _ in reader:
            record = "\n".join(line for _, line in lines[start : reader.line_num])
            # A quotation mark that is never closed would swallow the cards after it without a word.
            yield Row(found.at(lines[start][0]), _cells(record, delimiter, strict=reader.line_num > start + 1))
            start = reader.line_num
    except csv.Error:
        raise DeckError(
            f"{found.at(lines[start][0])}: a quotation mark is never closed, or a cell is far too long. Mend that line."
        ) from None
