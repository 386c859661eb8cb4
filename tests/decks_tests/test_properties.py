"""Seeded random decks, saved in random ways; and random damage, which must never end in a traceback."""

import csv
import io
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from decks import DeckError, as_deck, list_deck
from decks.starter import WRITERS, starter
from game import Category

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)
WORDS = ["Owl", "Café", "Gran's", "Über", "Sock", "Pie", "Cat", "Title", "Salt, Pepper", 'Big "Al" Jr', "Œuf", "R2d2"]
names = st.lists(st.sampled_from(WORDS), min_size=1, max_size=2).map(" ".join)
cards = st.lists(
    st.tuples(names, st.sampled_from([category.value for category in Category]), st.booleans()),
    min_size=1,
    max_size=12,
    unique_by=lambda card: card[0],
)
headers = st.tuples(
    st.sampled_from(["name", "Title", "CARD", "Card name"]),
    st.sampled_from(["category", "Type", "cardtype"]),
    st.sampled_from(["interrupt", "Interruptible", "is_interrupt"]),
)
booleans = st.sampled_from([("no", "yes"), ("FALSE", "TRUE"), ("0", "1"), ("", "x"), ("N", "Y")])
spellings = st.sampled_from([str, str.lower, str.upper, "{}s".format, " {} ".format])
encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("decks")


@st.composite
def tables(draw):
    deck, marks, spelt, order = draw(cards), draw(booleans), draw(spellings), draw(st.permutations(range(3)))
    rows = [draw(headers), *((name, spelt(category), marks[interrupt]) for name, category, interrupt in deck)]
    return deck, [[row[column] for column in order] for row in rows]


def read(path, data):
    path.write_bytes(data)
    return [(card.name, card.category, card.interrupt) for card in list_deck([path]).cards]


def untidy(rows, rng):
    rows = [["Our deck"], *rows] if rng.random() < 0.5 else list(rows)
    for _ in range(rng.randrange(3)):
        rows.insert(rng.randrange(len(rows) + 1), ["", "", ""])
    return rows


@seeded
@given(tables(), st.sampled_from(",;\t"), st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]), encodings, st.randoms())
def test_delimited_text_gives_back_its_cards(folder, table, delimiter, quoting, encoding, rng):
    deck, rows = table
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(untidy(rows, rng))
    assert read(folder / "deck.csv", text.getvalue().encode(encoding)) == deck


@settings(seeded, max_examples=20)
@given(tables(), st.randoms())
def test_a_workbook_gives_back_its_cards(folder, table, rng):
    deck, rows = table
    book, data = Workbook(), io.BytesIO()
    for row in untidy(rows, rng):
        book.active.append(row)
    book.save(data)
    assert read(folder / "deck.xlsx", data.getvalue()) == deck


@seeded
@given(tables(), encodings)
def test_json_and_toml_give_back_their_cards(folder, table, encoding):
    deck, (header, *rows) = table
    objects = [dict(zip(header, row, strict=True)) for row in rows]
    assert read(folder / "deck.json", json.dumps(objects, ensure_ascii=False).encode(encoding)) == deck
    toml = "".join("[[cards]]\n" + "".join(f'"{k}" = {json.dumps(v)}\n' for k, v in o.items()) for o in objects)
    assert read(folder / "deck.toml", toml.encode(encoding)) == deck


@seeded
@given(cards, st.sampled_from(["{}", "{}s:", "## {}s", "[{}]"]), st.sampled_from(["", "- ", "1. ", "  "]), encodings)
def test_a_list_under_headings_gives_back_its_cards(folder, deck, heading, bullet, encoding):
    deck = [("Wisp", "Thing", True)] + [card for card in deck if "," not in card[0]]
    text = "".join(f"{heading.format(kind)}\n{bullet}{name}{' (interrupt)' * mark}\n" for name, kind, mark in deck)
    assert read(folder / "deck.txt", text.encode(encoding)) == deck


def survives(path, data):
    path.write_bytes(data)
    with suppress(DeckError):
        listing = list_deck([path])
        assert all(entry.name.strip() for entry in listing.cards + listing.endings)
        assert all("\n" not in warning and "\x1b" not in warning for warning in listing.warnings)
        as_deck(listing)


@settings(seeded, max_examples=150)
@given(st.sampled_from(list(WRITERS)), st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4))))
def test_a_damaged_file_is_read_or_refused(folder, suffix, cuts):
    data = starter(suffix)
    for where, length, junk in cuts:
        at = int(where * len(data))
        data = data[:at] + junk + data[at + length :]
    survives(folder / f"deck{suffix}", data)


PIECES = ["name", "Type", "Place", "Things", "Ending", "interrupt", "cues", "Owl", "yes", "1", "", "cards", "*", "()"]
values = st.recursive(
    st.sampled_from([*PIECES, None, True, 2.5]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(PIECES), inner, max_size=4),
    max_leaves=12,
)


@settings(seeded, max_examples=200)
@given(st.lists(st.sampled_from([*PIECES, *',,;\t\n\n\n":#|- ', "  "]), max_size=30).map("".join), values)
def test_a_jumble_of_a_decks_own_words_is_read_or_refused(folder, text, value):
    survives(folder / "deck.txt", text.encode())
    survives(folder / "deck.json", json.dumps(value).encode())
