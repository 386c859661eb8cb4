"""One small deck, laid out in the many ways that people lay decks out."""

# ruff: noqa: E501

import json

import pytest
from openpyxl import Workbook

from decks import list_deck

CARDS = {
    ("Cat", "Character", False),
    ("Old Owl", "Character", True),
    ("Kite", "Thing", False),
    ("Café", "Place", False),
}
ENDING = "And so, at last, they all went home."
ROWS = [["Cat", "Character", "no"], ["Old Owl", "Character", "yes"], ["Kite", "Thing", "no"], ["Café", "Place", "no"]]
BODY = "".join(",".join(row) + "\n" for row in ROWS)
CSV = f'name,category,interrupt\n{BODY}"{ENDING}",Ending,\n'
OBJECTS = [{"name": name, "category": category, "interrupt": mark == "yes"} for name, category, mark in ROWS]

SHAPES = {
    "clean.csv": CSV,
    "no-header.csv": CSV.partition("\n")[2],
    "title-and-no-header.csv": "Our family deck\n" + CSV.partition("\n")[2],
    "title.csv": "Our family deck,,\nMade in May, by Gran\n,,\n" + CSV,
    "excel-hint.csv": "sep=,\n" + CSV,
    "unquoted-ending.csv": CSV.replace('"', ""),
    "two-files-joined.csv": f"name,category,interrupt\n{BODY}type,text\nending,{ENDING}\n",
    "sorted-header-and-all.csv": "\n".join(sorted(CSV.splitlines(), key=str.casefold)),
    "footer.csv": CSV + "Total,5\nExported 2 May 2026\n",
    "comment.csv": "# cards\n" + CSV + "# more to come\n",
    "fenced.csv": f"```csv\n{CSV}```\n",
    "all-in-column-a.csv": "".join('"' + line.replace('"', '""') + '"\n' for line in CSV.splitlines()),
    "other-names.csv": f"id;Card Type;Title;Notes;Interruptible?\n1;characters;cat;;FALSE\n2;CHARACTER;OLD OWL;wise;x\n"
    f"3;Items;Kite;;0\n4;location;Café;;\n5;Happy Ever After;{ENDING};;",
    "two-type-columns.csv": f"type,category,name\nstory,Character,Cat\ninterrupt,Character,Old Owl\nstory,Thing,Kite\n"
    f'story,Place,Café\nending,,"{ENDING}"',
    "interrupt-in-category.csv": f"Noun,Category\nCat,Character\nOld Owl,Character (Interrupt)\nKite,Thing\nCafé,Place\n"
    f'"{ENDING}",Ending',
    "endings-beside.csv": "name,category,interrupt,ending\n" + BODY.replace("no\n", f'no,"{ENDING}"\n', 1),
    "sections.csv": f'name,interrupt\nCharacters,\nCat,no\nOld Owl,yes\nThings,\nKite,\nPlaces,\nCafé,\nEndings\n"{ENDING}",',
    "columns.csv": f'My deck\nCharacters,Things,Places,Endings\nCat,Kite,Café,"{ENDING}"\nOld Owl*,,,',
    "rows.csv": f'Characters,Cat,Old Owl*\nThings,Kite\nPlaces,Café\nEndings,"{ENDING}"',
    "category-first.tsv": f"Character\tCat\tn\nCharacter\tOld Owl\ty\nThing\tKite\tn\nPlace\tCafé\tn\nEnding\t{ENDING}",
    "table.md": f"# Deck\n\n| Name | Type | Interrupt |\n|---|---|---|\n|{BODY.strip().replace(',', ' | ')}|\n".replace(
        "\nOld", " |\n| Old"
    )
    + f"| {ENDING} | Ending | |",
    "aligned.txt": "name    category    interrupt\n" + BODY.replace(",", "    ") + f"{ENDING}  Ending",
    "headings.txt": f"Gran's deck\n\nCharacters\nCat\nOld Owl (interrupt)\n\nThings\nKite\n\nPlaces\nCafé\n\nEndings\n{ENDING}",
    "headings.md": f"# Gran's\n## Characters (2)\n- Cat\n- Old Owl*\n## Items\n* Kite\n## Places\n1. Café\n## Endings\n1. {ENDING}",
    "underlined.txt": f"CHARACTERS\n=====\nCat, Old Owl [I]\nTHING CARDS\n-----\nKite\nPLACES\nCafé\nENDINGS\n{ENDING}",
    "inline.txt": f"Characters: Cat, Old Owl\nThings: Kite\nPlaces: Café\nInterrupts: Old Owl\nEnding: {ENDING}",
    "beside.txt": f"Cat - Character\nOld Owl (Character, interrupt)\nKite: Thing\nCafé [place]\n{ENDING}",
    "spaced.txt": f"Cat Character\nOld Owl Character interrupt\nKite Thing\nCafé Place\n{ENDING}",
    "subheadings.txt": f"Characters:\nCat\nInterrupts:\nOld Owl\nThings:\nKite\nInterrupts:\nPlaces:\nCafé\nEndings:\n{ENDING}",
    "objects.json": [*OBJECTS, {"text": ENDING, "type": "ending"}],
    "wrapped.json": {"name": "Gran's", "version": 2, "tags": ["fun"], "cards": OBJECTS, "endings": [ENDING]},
    "items.json": {"deck": {"items": OBJECTS, "endingCards": [{"id": 1, "text": ENDING}]}},
    "keys.json": {"characters": ["Cat", "Old Owl"], "items": ["Kite"], "places": "Café", "endings": [ENDING]}
    | {"interrupts": ["Old Owl"]},
    "keys-twice.json": '{"story": {"Character": ["Cat"], "Thing": ["Kite"], "Place": ["Café"]},'
    f'"story": {{"ending": ["{ENDING}"]}}, "interrupt": {{"Character": ["Old Owl"]}}}}',
    "names.json": {"Cat": "Character", "Old Owl": {"type": "character", "interrupt": 1}, "Kite": "Thing"}
    | {"Café": "Place", ENDING: "Ending"},
    "groups.json": [
        {"category": "Character", "cards": ["Cat", {"title": "Old Owl", "isInterrupt": "Y"}]},
        {"name": "Things", "cards": ["Kite"]},
        {"type": "place", "words": ["Café"]},
        {"ending": ENDING},
    ],
    "numbered.json": {"cards": dict(enumerate(OBJECTS)), "endings": {"1": ENDING}},
    "languages.json": [{"name_fr": "Chose", "name_en": n, "cardtype": c, "interruptible": i} for n, c, i in ROWS]
    + [{"kind": "ending", "textEn": ENDING}],
    "own-key.json": [{"noun": n, "category": c, "interrupt": i} for n, c, i in ROWS] + [ENDING],
    "arrays.json": [["name", "category", "interrupt"], *ROWS, [ENDING, "Ending", None]],
    "frame.json": {key: [card[key] for card in OBJECTS] for key in OBJECTS[0]} | {"endings": [ENDING]},
    "lines.jsonl": "\n".join(map(json.dumps, [*OBJECTS, {"name": ENDING, "category": "Ending"}])),
    "typed.json": f'// ours\n{{"cards": {json.dumps(OBJECTS)[:-1]},], // more soon\n"endings": ["{ENDING}",],}}',
    "json-by-another-name.txt": {"cards": OBJECTS, "endings": [ENDING]},
    "tables.toml": f'title = "Ours"\nendings = ["{ENDING}"]\n'
    + "".join(f'[[card]]\nname = "{n}"\ncategory = "{c}"\ninterrupt = {str(i == "yes").lower()}\n' for n, c, i in ROWS),
    "keys.toml": f'[deck]\nname = "Ours"\n[characters]\nCat = false\n"Old Owl" = true\n[things]\ncards = ["Kite"]\n'
    f'[places]\n"Café" = ["tea shop"]\n[endings]\nlist = ["{ENDING}"]',
}  # fmt: skip


def read(path):
    listing = list_deck([path])
    cards = sorted((card.name, card.category, card.interrupt) for card in listing.cards)
    return cards, [ending.name for ending in listing.endings], listing.problems


@pytest.mark.parametrize("name", SHAPES)
def test_every_layout_gives_the_same_cards(name, tmp_path):
    content = SHAPES[name]
    (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    assert read(tmp_path / name) == (sorted(CARDS), [ENDING], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_encoding_and_line_ending_gives_the_same_cards(encoding, newline, tmp_path):
    (tmp_path / "deck.csv").write_bytes(CSV.replace("\n", newline).encode(encoding))
    assert read(tmp_path / "deck.csv") == (sorted(CARDS), [ENDING], [])


WORKBOOKS = {
    "one sheet": {"Sheet1": [["Our deck"], [], [None, "Card", "Type", "Interrupt"]]
                  + [[None, n, c, i == "yes"] for n, c, i in ROWS] + [[None, ENDING, "Ending"]]},
    "endings apart, and notes": {"Notes": [["Ask Gran for more."]], "Ours": [["name", "category", "interrupt"], *ROWS],
                                 "Endings": [[ENDING]], "Sums": [["Character", 2], ["Thing", 1]]},
    "a sheet a category": {"Characters": [["Name", "Interrupt"], ["Cat"], ["Old Owl", "x"]], "Things": [["Kite"]],
                           "Places": [["Name"], ["Café"]], "Endings": [["Ending"], [ENDING]]},
}  # fmt: skip


@pytest.mark.parametrize("layout", WORKBOOKS)
def test_every_workbook_gives_the_same_cards(layout, tmp_path):
    book = Workbook()
    book.remove(book.active)
    for title, rows in WORKBOOKS[layout].items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "deck.xlsx")
    assert read(tmp_path / "deck.xlsx") == (sorted(CARDS), [ENDING], [])
