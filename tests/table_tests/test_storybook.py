import re
from html import unescape
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from game.once import moves
from table.cli import main
from table.games.once.book import book as once_book
from table.games.pollyanna.book import book as pollyanna_book
from table.output.storybook import as_html, as_markdown, as_sentence
from tests.seating import sit
from tests.table_tests.evenings import ENDINGS, dealt, half_raided, half_told, raided, told_out

MARKUP = [
    "<script>alert(1)</script> & <img src=x onerror=alert(1)> &amp; </p></style>.",
    "# A [link](elsewhere) and ![a picture](x.png), *bold* `code` | {{ 7 * 7 }} ~~gone~~ \\.",
    "1. Not a list.",
    "--- Not a rule.",
    "> Not a quotation.",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(re.sub("<style>.*?</style>", "", html, flags=re.DOTALL))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, text):
        self.text += text


def pages(book):
    return Page(as_html(book)), Page(
        MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(as_markdown(book))
    )


def margins(book):
    return [(p.teller, [note.name for note in p.notes]) for chapter in book.chapters for p in chapter.paragraphs]


def test_the_book_has_a_title_the_tellers_the_cards_and_the_ending():
    book = once_book(told_out().history)
    assert margins(book) == [("Ada", ["Giant", "Ladder"]), ("Ben", ["Moon", "Lonely"])]
    for page in pages(book):
        for words in ("The Giant and the Ladder", "Told by Ada, Ben and Cy", "ninety pine trees", "The End"):
            assert words in page.text
        assert page.text.count(ENDINGS["Ben"]) == 1


def test_words_that_lead_into_the_ending_are_kept():
    book = once_book(told_out("She moved in upstairs, and nobody was ever short of cheese again").history)
    assert book.spoken()[-2:] == ("She moved in upstairs.", ENDINGS["Ben"])


def test_commands_struck_words_and_undone_cards_are_left_out():
    table = sit(ada=["King", "Ring", "Cave"], ben=["Wolf", "Sea"])
    table.say("Once there was a king.", "The king lost his ring.", "undo", "The oven is beeping.", "that wasn't me")
    table.say("whose turn is it", "pass", "keep them", "Ben: Nobody could find it.")
    book = once_book(table.session.dialogue.referee.history)
    assert book.spoken()[1:] == ("Once there was a king.", "The king lost his ring.", "Nobody could find it.")
    assert margins(book) == [("Ada", ["King"]), ("Ben", [])]


def test_an_unfinished_book_shows_no_hand_and_no_ending():
    evening = half_told().make(moves.Pass("Ben"), moves.Discard("Ben", "Lonely"))
    secrets = ["Lonely", *ENDINGS.values(), *(card.name for seat in evening.history.state.seats for card in seat.hand)]
    book = once_book(evening.history)
    for text in (unescape(as_html(book)), as_markdown(book)):
        assert "To be continued" in text
        assert not [secret for secret in secrets if secret in text]


def test_a_game_with_no_words_yet_still_makes_a_book():
    book = once_book(dealt().history)
    assert book.spoken() == ()
    assert all("A Tale by the Fire" in page.text for page in pages(book))


@pytest.mark.parametrize("words", MARKUP)
def test_players_words_stay_text(words):
    def told(second):
        return once_book(dealt().tell("On " * 70 + "it went.").tell(second).history)

    for page, plain in zip(pages(told(words)), pages(told("Plain words.")), strict=True):
        assert words in page.text
        assert page.tags == plain.tags


def test_the_page_needs_no_other_file():
    html = as_html(once_book(told_out().history))
    assert not re.search(r'src=|url\(|@import|<script|<link|href="[^#]|://', html)
    assert set(re.findall(r'href="#(\w+)"', html)) == set(re.findall(r'<symbol id="(\w+)"', html))


def test_pollyannas_book_has_each_trouble_and_what_she_was_glad_about():
    book = pollyanna_book(raided().history)
    assert [chapter.heading for chapter in book.chapters][1:] == ["The First Raid", "The Second Raid"]
    assert [(p.teller, p.mood) for p in book.chapters[2].paragraphs] == [("Ben", "trouble"), ("Ada", "glad")]
    for page in pages(book):
        assert page.text.index("every tap") < page.text.index("water is warm") < page.text.index("newts can swim")
        assert "She saved the jar of newts." in page.text


def test_an_undone_declaration_is_not_in_pollyannas_book():
    assert "newts can swim" not in as_markdown(pollyanna_book(half_raided().undo().history))


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("um so the king uh left", "So the king left."),
        ("Uh oh, said the hen!", "Uh oh, said the hen!"),
        ('She said, "Her umbrella."', 'She said, "Her umbrella."'),
        ("and then,", "And then."),
    ],
)
def test_speech_is_tidied_for_the_page(said, written):
    assert as_sentence(said) == written


def test_the_command_writes_either_format_and_no_other(tmp_path):
    told_out().close()
    assert main(["story", "--out", str(tmp_path / "a.html")]) == 0
    assert main(["story", "--out", str(tmp_path / "a.md"), "--title", "Cheese"]) == 0
    assert main(["story", "--out", str(tmp_path / "a.pdf")]) == 2
    assert main(["story", "--out", str(tmp_path / "a.md" / "b.md")]) == 2
    assert (tmp_path / "a.html").read_text(encoding="utf-8").startswith("<!doctype html>")
    assert (tmp_path / "a.md").read_text(encoding="utf-8").startswith("# Cheese\n")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.html", "a.md"]
