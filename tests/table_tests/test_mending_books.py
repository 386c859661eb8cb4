"""The storybook as a story, and as the table mends it."""

import io
import zipfile
from xml.etree import ElementTree

import pytest

from table.app.shelf import SavedBooks
from table.basics.errors import TableError
from table.cli import main
from table.storage.book_notes import Edit, notes_path
from tests.seating import Table, sit
from tests.table_tests.test_pollyanna_at_the_table import BOTH, SCENE, STAKES, TROUBLES

SHELF = SavedBooks()
MARKUP = '<script>alert("x")</script> & *so* on'


def told(*lines):
    table = sit(ada=["Boat"], ben=["Horse"], options={"save": True})
    table.say(*lines)
    table.session.close()
    return table.session.dialogue.referee.journal.id


def text(id):
    return SHELF.file(id, ".md")


def entry(id, words):
    return next(entry["id"] for entry in SHELF.pages(id)["entries"] if words in entry["text"])


def test_it_reads_as_a_story_with_one_spelling_for_a_name():
    book = text(
        told(
            "Once there was a, um, a w-w-wizard called Grimbold.",
            "Hold on tight, cried the wizard.",
            "So Grimbold flew over the",
            "Mountains of the north.",
            "Then Grimbald fell asleep.",
        )
    )
    assert "a wizard called Grimbold. Hold on tight, cried the wizard." in book
    assert "flew over the mountains of the north. Then Grimbold fell asleep." in book


def test_pollyannas_is_in_the_order_told():
    table = Table(game="pollyanna", players=("Ada", "Ben", "Cy"), first="Ada", save=True)
    table.say(SCENE, *STAKES, *TROUBLES, BOTH)
    table.session.close()
    book = text(table.session.dialogue.referee.journal.id)
    assert book.index(TROUBLES[0]) < book.index(TROUBLES[1]) < book.index(BOTH)


def test_edits_reach_every_format_as_text_and_can_be_undone():
    id = told(
        "Once there was a wizard called Grimbold.",
        "Grimbold had a cold.",
        "He sneezed all night.",
        "Call the story Achoo",
    )
    before = text(id)
    assert before.startswith("# Achoo")
    SHELF.edit(id, Edit(kind="respell", target="Grimbold", text="Grimwald"))
    SHELF.edit(id, Edit(kind="omit", target=entry(id, "cold")))
    SHELF.edit(id, Edit(kind="change", target=entry(id, "sneezed"), text=MARKUP))
    with zipfile.ZipFile(io.BytesIO(SHELF.file(id, ".epub"))) as epub:
        assert epub.namelist()[0] == "mimetype"
        pages = {name: ElementTree.fromstring(epub.read(name)) for name in epub.namelist()[1:]}
    assert f"called Grimwald. {MARKUP}" in "".join(pages["book/story.xhtml"].itertext())
    for page in (text(id), SHELF.file(id, ".html")):
        assert "Grimwald" in page and "cold" not in page and "<script>" not in page and "alert" in page
    for _ in range(3):
        SHELF.edit(id, None)
    assert text(id) == before


def test_a_sentence_that_was_taken_for_talk_can_be_brought_back_in_its_place(monkeypatch):
    monkeypatch.setattr("table.session.keepsake.SURELY_TALK", 2)
    id = told("Once there was a wizard.", "Who wants more tea?", "He flew away to the moon.")
    assert "tea" not in text(id)
    SHELF.edit(id, Edit(kind="restore", target=entry(id, "tea")))
    assert "a wizard. Who wants more tea? He flew" in text(id)


def test_the_story_command_passes_over_a_game_with_no_story_and_deleting_takes_the_edits_too(capsys):
    id = told("Once there was a wizard.", "Call the story Achoo")
    journal = SHELF._game(id).path
    told()
    assert main(["story", "--out", "-"]) == 0 and "wizard" in capsys.readouterr().out
    assert main(["games", "delete", str(journal), "--yes"]) == 0 and not notes_path(journal).exists()


def test_a_page_cannot_name_a_file_and_damaged_edits_are_left_alone():
    id = told("Once there was a wizard.")
    journal = SHELF._game(id).path
    with pytest.raises(TableError, match="no such saved game"):
        SHELF.pages(str(journal))
    notes_path(journal).write_text("{")
    with pytest.raises(TableError, match="cannot be read"):
        SHELF.edit(id, Edit(kind="title", text="Achoo"))
    assert notes_path(journal).read_text() == "{"
