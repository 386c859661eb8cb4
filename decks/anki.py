"""Anki's text export. Its first lines say how it is parted, whether it is HTML, and which columns are not fields."""

import html
import re
from collections.abc import Sequence

from decks import words
from decks.columns import Row
from decks.entries import Found
from decks.words import tidy

SETTING = re.compile(r"#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):(.*)")
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
BREAK = re.compile(r"</?(?:br|div|p|li)\b[^<>]*+>", re.IGNORECASE)
TAG = re.compile(r"</?[a-z][^<>]*+>|\[sound:[^\[\]]*+\]", re.IGNORECASE)
CLOZE = re.compile(r"\{\{c\d++::([^{}:]*+)[^{}]*+\}\}")


def settings_of(lines: Sequence[tuple[int, str]]) -> list[tuple[str, str]]:
    """One for each of the opening lines that is a setting."""
    settings = []
    for _, line in lines:
        if not (setting := SETTING.fullmatch(line)):
            break
        settings.append((setting[1], setting[2]))
    return settings


def separator(settings: dict[str, str]) -> str:
    named = settings.get("separator", "").strip().casefold()
    return SEPARATORS.get(named) or (named if named in SEPARATORS.values() else "\t")


def as_table(rows: Sequence[Row], settings: dict[str, str], found: Found) -> list[Row]:
    """With a header. The first field is the card, and a tag or a deck's name may give its category."""
    numbered = {key: int(n) - 1 for key, value in settings.items() if re.fullmatch(r"[1-9]\d?", n := value.strip())}
    special = {key.split()[0]: column for key, column in numbered.items() if key.endswith(" column")}
    is_html = settings.get("html", "").strip().casefold() == "true"
    rows = [Row(row.where, tuple(map(text_of, row.cells))) for row in rows] if is_html else rows
    headings = tuple(map(tidy, settings.get("columns", "").split(separator(settings))))
    if found.chosen or any(words.job(heading) == "name" for heading in headings):
        return [Row(found.file, headings), *rows]
    front = min(set(range(len(special) + 1)) - set(special.values()))
    table = [Row(found.file, ("name", "category", "category"))]
    for row in rows:
        tags = re.split("::| ", " ".join(row[special[key]] for key in ("tags", "deck") if key in special))
        labels = [(cell, words.label(cell)) for cell in (*tags, *row.cells[front + 1 :])]
        category = next((cell for cell, label in labels if label and label.category), "")
        interrupt = next((cell for cell, label in labels if label and label.interrupt), "")
        table.append(Row(row.where, (row[front], category, interrupt)))
    return table


def text_of(cell: str) -> str:
    return tidy(html.unescape(TAG.sub("", BREAK.sub(" ", CLOZE.sub(r"\1", cell)))))
