"""Files that were made for something else: flashcards, a virtual table, a handout, a word list."""

# ruff: noqa: E501

import json

import pytest
from openpyxl import Workbook

from decks import DeckError, list_deck

CARDS = [("Rocket", "Thing"), ("Pilot", "Character"), ("Red Planet", "Place")]


def card(name, note="", **more):
    return {"Name": "Card", "Nickname": name, "Description": note, "Transform": {"posX": 1}} | more


def pile(name, *cards):
    return {"Name": "Deck", "Nickname": name, "DeckIDs": [1, 2], "ContainedObjects": cards}


FILES = {
    "anki.txt": '#separator:tab\n#html:true\n#tags column:3\n<div>Rocket</div>[sound:r.mp3]\t"It\n<br>flies"\tunit1 thing\n'
    "Pilot&nbsp;\tShe flies\tstory::characters\n{{c1::Red::a colour}}<br>Planet\tMars\tPlace",
    "anki-with-ids.txt": "#separator:Semicolon\n#html:false\n#guid column:1\n#notetype column:2\n#deck column:3\n"
    "a1;Basic;Space::Things;Rocket;It flies\nb2;Basic;Space::People;Pilot;\nc3;Basic;Space::Places;Red Planet;Mars",
    "anki-columns.txt": "#separator:Comma\n#columns:Meaning,Word,Type\nflies,Rocket,Thing\n,Pilot,Character\n,Red Planet,Place",
    "table.json": json.dumps({"SaveName": "Space", "ObjectStates": [
        {"Name": "Die_6", "Nickname": "Lucky die"},
        pile("Ours", card("[b]Rocket[/b]", "Thing"), card("Pilot", "She flies.", Tags=["Character"]), card("")),
        {"Name": "Bag", "ContainedObjects": [pile("Places", card("Red Planet"))]},
    ]}),
    "handout.md": "# Space\n\nCut these out, and share them round.\n\n## 1. Things (1 card)\n\n1. **Rocket** – fast, loud and hot.\n"
    "\n---\n## 2. Characters\nEach of these has a job to do.\n- __Pilot:__ she flies\n## 3. Places\n- [Red Planet](mars.html)",
    "glossary.txt": "Things\nRocket - fast, loud and hot\nCharacters\nPilot: she flies it\nPlaces\nRed Planet—far away",
    "notes.md": "- **Rocket** (Thing) – it flies\n- **Pilot** – Character – she flies it\n- *Red Planet* (Place)",
    "bold-table.md": "| **Card** | **Type** |\n|--|--|\n| **Rocket** | Thing |\n| `Pilot` | Character |\n| Red Planet | Place |",
}  # fmt: skip


def read(source):
    listing = list_deck([source])
    assert listing.endings == []
    return [(card.name, card.category) for card in listing.cards]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", FILES)
def test_the_cards_are_found_and_nothing_else(here, name):
    (here / name).write_text(FILES[name], encoding="utf-8")
    assert read(name) == CARDS


def test_a_virtual_deck_of_pictures_alone_is_refused(here):
    (here / "a.json").write_text(json.dumps({"ObjectStates": [pile("Ours", card(""), card(""))]}))
    with pytest.raises(DeckError, match="2 cards with a picture and no name"):
        read("a.json")


WORDS = [["fr", "en", "easy", "sort"], ["fusée", "rocket", "TRUE", "Thing"], ["pilote", "pilot", "FALSE", "Character"]]


def save_words(path, width):
    rows = [row[:width] for row in WORDS]
    if path.suffix == ".xlsx":
        book = Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    elif path.suffix == ".json":
        path.write_text(json.dumps({"unit": [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]}))
    else:
        path.write_text("\n".join({".csv": ";", ".txt": "\t"}[path.suffix].join(row) for row in rows), "utf-8")


@pytest.mark.parametrize("name", ["words.csv", "words.txt", "words.xlsx", "words.json"])
def test_the_user_is_asked_which_column_and_can_name_it(here, name):
    save_words(here / name, 3)
    with pytest.raises(DeckError, match=f'which column holds the cards. It begins "fr", "en", "easy".* {name}:fr,'):
        read(name)
    assert read(f"{name}:EN") == [("Rocket", None), ("Pilot", None)]
    with pytest.raises(DeckError, match=r'has no column "de"\. It begins "fr"'):
        read(f"{name}:de")
    save_words(here / name, 4)
    assert read(f"{name}:en,category=sort") == CARDS[:2]
    assert [card.interrupt for card in list_deck([f"{name}:en,interrupt=easy"]).cards] == [True, False]


def test_words_and_meanings_with_no_header_are_named_by_number(here):
    (here / "a.txt").write_text("moat\ta ditch, full of water.\nkeep\tthe tower in the middle\n")
    with pytest.raises(DeckError, match=r"a\.txt:1"):
        read("a.txt")
    assert read("a.txt:1") == [("Moat", None), ("Keep", None)]
    with pytest.raises(DeckError, match='no column "3"'):
        read("a.txt:3")


def test_a_grid_of_words_is_still_a_card_in_every_cell_with_a_warning(here):
    (here / "a.csv").write_text("moat,keep\nsquire,lance\n")
    assert len(read("a.csv")) == 4
    assert "every cell is read as a card" in list_deck(["a.csv"]).warnings[0]
