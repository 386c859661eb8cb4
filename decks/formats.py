"""Which reader a file needs. What is in it counts for more than what it is called."""

import re
from pathlib import Path

from decks import words
from decks.choosing import split_source
from decks.deck import DeckError
from decks.delimited import read_text
from decks.entries import NO_LABEL, Found
from decks.files import read_bytes, text_of
from decks.grid import read_grid
from decks.nested import Lines, parse_json, parse_toml
from decks.records import rows_with
from decks.tabletop import is_tabletop, read_tabletop
from decks.tree import TreeReader
from decks.words import ENDING, Label, tidy
from decks.workbook import read_workbook

JSON_START = re.compile(r'\s*+(\{\s*+["}]|\[\s*+[{"\]]|\[\s*+\[\s*+[\["])')
TOML_LINE = re.compile(r'^(\[\[\w{1,40}\]\]|\w{1,40} ?= ?["\[])', re.MULTILINE)


def read_file(source: str | Path) -> Found:
    path, chosen = split_source(source)
    found = Found(tidy(path.name or str(path)), chosen=chosen)
    data = read_bytes(path, found.file)
    under = Label(ENDING) if words.category_of(path.stem) == ENDING else NO_LABEL
    if data.startswith(b"PK\x03\x04"):
        read_workbook(data, found, under)
    else:
        _read_text(text_of(data, found), path.suffix.lower(), found, under)
    if not found.entries and found.warnings:
        raise DeckError(f"{found.warnings[0]} No card was found in the file.")
    if not found.entries:
        raise DeckError(f'{found.file} has no cards in it. "hearthside deck new" writes a deck to start from.')
    return found


def _read_text(text: str, suffix: str, found: Found, under: Label) -> None:
    if suffix != ".toml" and (suffix in (".json", ".jsonl", ".ndjson") or JSON_START.match(text)):
        value = parse_json(text, found.file)
    elif suffix == ".toml" or (suffix not in (".csv", ".tsv") and TOML_LINE.search(text[:2000])):
        value = parse_toml(text, found.file)
    else:
        read_text(text, found, under)
        return
    if found.chosen:
        read_grid(rows_with(value, found, Lines(text)), found, under)
    elif is_tabletop(value):
        read_tabletop(value, found, Lines(text), under)
    else:
        TreeReader(found, Lines(text)).read(value, under)
