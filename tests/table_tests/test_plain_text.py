"""Other people's text, made safe to show."""

import pytest

from table.basics.errors import plain

ESCAPES = {
    "colour": "\x1b[38;5;196m",
    "private mode": "\x1b[?1049h",
    "cursor shape": "\x1b[2 q",
    "eight-bit colour": "\x9b31m",
    "title": "\x1b]0;a title\x07",
    "link": "\x1b]8;;file:///tale\x1b\\",
    "eight-bit title": "\x9d0;a title\x9c",
    "device control": "\x1bP1$r0m\x1b\\",
    "picture": "\x1b_Gf=24;AAAA\x1b\\",
    "character set": "\x1b(B",
    "reset": "\x1bc",
    "function key": "\x1bOP",
}


@pytest.mark.parametrize("kind", ESCAPES)
def test_a_terminal_escape_goes_whole(kind):
    assert plain(f"the {ESCAPES[kind]}wo{ESCAPES[kind]}lf [31m") == "the wolf [31m"


def test_an_escape_that_never_ends_takes_no_story_with_it():
    assert plain("the \x1b]wolf ran\x1b") == "the wolf ran"
