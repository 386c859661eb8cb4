import pytest

from language import read_names, sounds_alike


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("it's me Ada, Ben and Cy", "Ada/Ben/Cy"),
        ("ada ben and cy", "Ada/Ben/Cy"),
        ("ada ben cy", "Ada/Ben/Cy"),
        ("Ada Ben, and Cy.", "Ada/Ben/Cy"),
        ("We are Mum, Grandpa Joe and Mary Ann.", "Mum/Grandpa Joe/Mary Ann"),
        ("mum grandpa joe and mary ann", "Mum/Grandpa Joe/Mary Ann"),
        ("Um, there's three of us: I'm Zoë, this is Jean-Luc, and that's Mr. Fox.", "Zoë/Jean-Luc/Mr. Fox"),
        ("Ada. Ben. Ada.", "Ada/Ben/Ada"),
        ("Sam B, Sam K and my brother Tom are playing", "Sam B/Sam K/Tom"),
        ("Li Wei, Ana & O'Neill", "Li Wei/Ana/O'Neill"),
        ("Will and May, that's everyone", "Will/May"),
    ],
)
def test_the_players_are_picked_out_of_the_answer(text, names):
    assert read_names(text) == tuple(names.split("/"))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "...",
        "Um, okay.",
        "I don't know.",
        "What did you say?",
        "Where is the dog's lead?",
        "Oh, just show them on the screen.",
        "can somebody pass me the crisps",
        "She had a hat, and lovely red boots.",
    ],
)
def test_an_answer_with_no_names_gives_none(text):
    assert read_names(text) == ()


@pytest.mark.parametrize(("a", "b"), [("Night", "Knight"), ("Witch", "Which"), ("Sea", "See"), ("Prince", "Prints")])
def test_names_that_cannot_be_told_apart(a, b):
    assert sounds_alike(a, b)


@pytest.mark.parametrize(("a", "b"), [("King", "Ring"), ("Prince", "Princess"), ("Boat", "Bed"), ("王", "森")])
def test_names_that_can(a, b):
    assert not sounds_alike(a, b)
