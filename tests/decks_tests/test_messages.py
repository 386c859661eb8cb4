"""What is clear is read, what is guessed is a warning, and what is unclear is a message with its line."""

import io
import json
import zipfile

import pytest
from openpyxl import Workbook

from decks import DeckError, as_deck, bundled_deck, list_deck, load_deck, require_enough
from game import Category

HEADER = "name,category,interrupt\n"


@pytest.fixture
def saved(tmp_path):
    def save(content, name="fairy.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


def rows(listing):
    return [(card.name, card.category) for card in listing.cards]


def test_a_misspelt_category_is_listed_but_not_played(saved):
    deck = saved(HEADER + "Owl,Character,no\n\nBarn,Plaec,no\n")
    assert rows(list_deck([deck])) == [("Owl", "Character"), ("Barn", "Plaec")]
    with pytest.raises(DeckError, match=r'^fairy.csv, line 4: "Plaec" is not a category. Did you mean "Place"\?$'):
        load_deck([deck])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Places:\nBarn\nWeather:\nHail"),
        ("a.md", "## Places\n- Barn\n## Weather\n- Hail"),
        ("a.txt", "PLACES\nBarn\nWEATHER\nHail"),
        ("a.txt", "Places: Barn\nWeather: Hail"),
        ("a.json", '{\n"places": ["Barn"],\n"Weather": ["Hail"]}'),
        ("a.csv", "Barn,Place\nHail,Weather"),
    ],
)
def test_an_extra_category_is_kept_with_a_warning(saved, name, content):
    listing = list_deck([saved(content, name)])
    assert [(card, category.title()) for card, category in rows(listing)] == [("Barn", "Place"), ("Hail", "Weather")]
    assert not listing.problems and 'Weather" as Event'.upper() in listing.warnings[0].upper()
    assert as_deck(listing).cards[1].category is Category.EVENT


@pytest.mark.parametrize(
    "content",
    [
        "Name,Category\nZeus,God\nHera,God\nTroy,City\nAthens,City\nLyre,Relic\nShield,Relic\nSo it ends.,Moral",
        "Zeus, God\nHera, God\nTroy, Place\nAthens, Place\nLyre, Instrument\nShield, Weapon",
        "Gods,Places,Weapons,Remarks\nZeus,Troy,Lyre,checked\nHera,Athens,Shield,ask Tom",
        "Gods\nZeus\nHera\n\nPlaces\nTroy\nAthens\n\nWeapons\nLyre\nShield",
        "Ours,Sort,Butts in\nZeus,God,no\nHera,God,no\nTroy,Place,no\nAthens,City,no\nLyre,Toy,yes\nShield,Tool,no",
    ],
)
def test_a_teachers_own_categories_are_played_as_ours(saved, content):
    deck = load_deck([saved(content)], {"Lyre": Category.THING}.get)
    assert [(card.name, card.category.value) for card in deck.cards] == [
        *(("Zeus", "Character"), ("Hera", "Character"), ("Troy", "Place"), ("Athens", "Place")),
        *(("Lyre", "Thing"), ("Shield", "Thing")),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "Spelling, Definition\nOwl, a bird\nMoat, a ditch",
        "Year 4\nCard\nOwl\nMoat",
        "Things,Remarks\nOwl,ok\nMoat,ok",
    ],
)
def test_headings_and_remarks_are_not_cards(saved, content):
    assert [card.name for card in list_deck([saved(content)]).cards] == ["Owl", "Moat"]


@pytest.mark.parametrize("header", ["Spelling,Definition", "Gods,Animals", "Ending,Remarks"])
def test_a_header_alone_is_no_deck(saved, header):
    with pytest.raises(DeckError, match="has no cards"):
        list_deck([saved(header)])


def test_a_line_that_could_be_a_heading_or_a_card_is_a_card_with_a_warning(saved):
    listing = list_deck([saved("Places\nBarn\n\nWeather\nHail", "a.txt")])
    assert [card.name for card in listing.cards] == ["Barn", "Weather", "Hail"]
    assert listing.warnings[0].startswith('a.txt, line 4: "Weather" is read as a card.')


def test_missing_categories_are_guessed_where_they_can_be(saved):
    listing = list_deck([saved("a king\nOtter\nZorble\n", "words.txt")], {"Otter": Category.CHARACTER}.get)
    assert rows(listing) == [("A King", "Character"), ("Otter", "Character"), ("Zorble", None)]
    assert "3 cards have no category" in listing.warnings[0] and 'Thing is used for "Zorble"' in listing.warnings[0]
    assert not listing.problems
    assert [card.name for card in as_deck(listing).cards] == ["A King", "Otter", "Zorble"]


@pytest.mark.parametrize(
    "names",
    [
        ["Cat", "Title", "Person", "Word", "Class", "Action"],
        ["Ведьма", "城", "ملك", "🐉"],
        ["Two People Fall Out", "This Can Swim", "R2-D2", "Mr. Fox", "Brother/Sister", "UFO", "Jack-in-the-box"],
    ],
)
@pytest.mark.parametrize("layout", ["{},Thing\n", "{}\n"])
def test_cards_with_awkward_names_are_still_cards(saved, names, layout):
    listing = list_deck([saved("".join(layout.format(name) for name in ["Owl", *names]))])
    assert [card.name for card in listing.cards] == ["Owl", *names]


def test_a_teachers_words_and_meanings(saved):
    listing = list_deck([saved("Word,Meaning\nMoat,a ditch full of water\nSquire,a knight's helper\n")])
    assert rows(listing) == [("Moat", None), ("Squire", None)]


def test_a_list_of_sentences_is_read_as_endings_commas_and_all(saved):
    endings = ["So they left, and that was that.", "And the goat, for once, was right.", "Nobody minded"]
    listing = list_deck([saved("\n".join(endings), "last.txt")])
    assert ([ending.name for ending in listing.endings], listing.cards) == (endings, [])
    with pytest.raises(DeckError, match="no story cards"):
        load_deck([saved("\n".join(endings), "last.txt")])


def test_interrupts_are_chosen_only_where_the_file_does_not_say(saved):
    cards = [f"{card.name},{card.category}\n" for card in bundled_deck().cards]
    chosen = load_deck([saved("".join(cards))])
    assert sum(card.interrupt for card in chosen.cards) == len(cards) // 5
    assert "which cards interrupt" in chosen.warnings[0]
    assert set(load_deck([saved("".join(reversed(cards)))]).cards) == set(chosen.cards)
    assert not any(card.interrupt for card in load_deck([saved(HEADER + "".join(cards))]).cards)


def test_a_repeat_is_listed_and_dealt_once(saved):
    deck = saved(HEADER + "Well,Place,no\nwell,Aspect,no\n")
    assert rows(list_deck([deck])) == [("Well", "Place"), ("Well", "Aspect")]
    assert [card.category for card in load_deck([deck]).cards] == [Category.PLACE]
    assert load_deck([deck]).warnings[0].startswith('fairy.csv, line 3: "Well" repeats fairy.csv, line 2')


@pytest.mark.parametrize("row", [",Place,no", "Barn,Place,perhaps", "Barn,Place,no,Shed"])
def test_no_cell_is_dropped_in_silence(saved, row):
    (warning,) = list_deck([saved(HEADER + "Owl,Character,no\n" + row)]).warnings
    assert warning.startswith("fairy.csv, line 3: ")


def test_a_category_given_once_holds_for_the_cards_below(saved):
    listing = list_deck([saved("category,name\nPlace,Barn\n,Shed\nThing,Kite\n,Yoyo\n")])
    assert rows(listing) == [("Barn", "Place"), ("Shed", "Place"), ("Kite", "Thing"), ("Yoyo", "Thing")]


def test_decks_mix_and_a_players_own_card_takes_the_place_of_ours(saved):
    deck = load_deck(["default", saved("name,category,interrupt,cues\nKing,Character,yes,sire\nOwl,Character,no,")])
    assert len(deck.cards) == len(bundled_deck().cards) + 1
    assert [card.interrupt for card in deck.cards if card.name == "King"] == [True]
    assert deck.cues == {"King": ("sire",)}


def test_endings_are_borrowed_only_when_there_are_none(saved):
    cards = saved(HEADER + "Owl,Character,no")
    assert load_deck([cards]).endings == bundled_deck().endings
    assert load_deck([cards, saved("Fin\nAll done", "endings.txt")]).endings == ("Fin", "All done")


def test_a_deck_that_is_too_small_says_by_how_much(saved):
    deck = load_deck([saved("".join(f"Hat {n},Thing\n" for n in range(20)) + "So long.,Ending\nBye now.,Ending")])
    require_enough(deck, 2)
    with pytest.raises(DeckError, match=r"5 more story cards \(it has 20 of 25\) and 1 more ending "):
        require_enough(deck, 3)


def workbook(rows=1, padding=0):
    book, data = Workbook(), io.BytesIO()
    for number in range(rows):
        book.active.append([f"Hat {number}", "Thing"])
    book.save(data)
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * padding)
    return data.getvalue()


REFUSALS = {
    "empty.csv": (lambda: "", "no cards"),
    "quote.csv": (lambda: HEADER + 'Owl,Character\n"Barn,Place\nKite,Thing\n', "line 3: a quotation mark"),
    "nameless.csv": (lambda: "category,interrupt\nPlace,no\n", "line 1: no column holds the cards"),
    "meanings.csv": (lambda: "category,meaning\nPlace,where hay is kept\n", "line 1: no column holds the cards"),
    "comma.json": (lambda: '[\n{"name": "Owl"}\n{"name": "Barn"}]', "line 3: this is not valid JSON"),
    "bare.toml": (lambda: 'things = ["Kite"]\nplaces = [Barn]', "line 2: this is not valid TOML"),
    "photo.csv": (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not text"),
    "old.xls": (lambda: b"\xd0\xcf\x11\xe0" + bytes(500), "old or password-protected"),
    "cut.xlsx": (lambda: workbook()[:2000], "damaged"),
    "heavy.csv": (lambda: "x" * 6_000_000, "5 MB"),
    "long.csv": (lambda: "".join(f"Hat {n},Thing\n" for n in range(5001)), "5,000 cards"),
    "long.txt": (lambda: "hat\n" * 1_000_000, "5,000 cards"),
    "long.json": (lambda: json.dumps(["hat"] * 500_000), "5,000 cards"),
    "long.xlsx": (lambda: workbook(5001), "5,000 cards"),
    "swollen.xlsx": (lambda: workbook(padding=25_000_000), "unpacks to more"),
    "deep.json": (lambda: "[" * 21 + '"Owl"' + "]" * 21, "20 deep"),
    "deeper.json": (lambda: "[" * 100_000, "20 deep"),
    "deep.toml": (lambda: "a = " + "[" * 5000 + "]" * 5000, "20 deep"),
    "dotted.toml": (lambda: "a." * 100_000 + "b = 1", "20 deep"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(saved, name):
    content, cause = REFUSALS[name]
    with pytest.raises(DeckError, match=f"^{name}.*{cause}"):
        list_deck([saved(content(), name)])


def test_five_thousand_cards_are_not_too_many(saved):
    assert len(load_deck([saved("".join(f"Hat {n},Thing\n" for n in range(5000)))]).cards) == 5000


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(DeckError, match="There is no deck at"):
        list_deck([tmp_path / "gone.csv"])
    with pytest.raises(DeckError, match="is a folder"):
        list_deck([tmp_path])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    ("written", "name"),
    [("96 µm", "96 µm"), ("µ ray", "µ Ray"), ("5 km walk", "5 km Walk"), ("3 bears", "3 Bears"), ("fée", "Fée")],
)
def test_a_name_is_given_capitals_only_where_they_change_no_meaning(saved, written, name, encoding):
    assert [card.name for card in list_deck([saved(f"{written}\n".encode(encoding))]).cards] == [name]


def test_a_list_copied_from_a_terminal_loses_its_escapes(saved):
    listing = list_deck([saved("\x1b]0;a, title\x07\x1b[1;31mOwl\x1b(B\x1b[m;Character\n\x1b[2KBarn;Place\n")])
    assert [(card.name, card.category) for card in listing.cards] == [("Owl", "Character"), ("Barn", "Place")]


def test_excels_csv_draws_no_warning_and_another_code_page_does(saved):
    listing = list_deck([saved(f"{HEADER}Pandora’s Box,Thing,no\r\nCafé,Place,no\r\n".encode("cp1252"))])
    assert ([card.name for card in listing.cards], listing.warnings) == (["Pandora’s Box", "Café"], [])
    for name, encoding in (("Café", "mac_roman"), ("Ведьма", "cp1251")):
        (warning,) = list_deck([saved(f"{HEADER}Owl,Character,no\n{name},Place,no\n".encode(encoding))]).warnings
        assert "line 3" in warning and "save it as UTF-8" in warning


def test_a_short_meaning_is_a_cue(saved):
    text = 'Word,Meaning\nRa,the sun god\nMoat,a ditch full of water\nOrb,"big, round"\n'
    assert [card.cues for card in list_deck([saved(text)]).cards] == [("sun god",), (), ()]
