"""Owners of the paper game, who say what they do in their own words."""

import pytest

from table.basics.options import Hands
from tests.seating import Table


@pytest.fixture
def table():
    players = ("Ada", "Ben", "Cy")
    table = Table(game="once", players=players, first="Ada", paper=players, hands=Hands.OPEN)
    table.say("[Ada] A shepherd took his axe to the ruins.")
    return table


def counts(table):
    return list(table.state["paper"].values())


@pytest.mark.parametrize(
    ("said", "line", "told"),
    [
        ("That's my Shepherd.", ["Shepherd"], []),
        ("Shepherd and Axe, both of those.", ["Shepherd", "Axe"], []),
        ("I'll pop the axe down.", ["Axe"], []),
        ("He met an old man, that's Old Man going down.", ["Old Man"], ["He met an old man."]),
        ("I play Orphan. He found an orphan there.", ["Orphan"], ["He found an orphan there."]),
        ("There was a storm (Storm) which wet him.", ["Storm"], ["There was a storm which wet him."]),
        ("The years went by, playing Time Passes.", ["Time Passes"], ["The years went by."]),
        ("He found a sword, here's the Sword.", ["Sword"], ["He found a sword."]),
        ("Playing dead, the fox lay still.", [], ["Playing dead, the fox lay still."]),
        ("I'm putting down my tea.", [], []),
    ],
)
def test_cards_are_laid_and_only_the_story_is_kept(table, said, line, told):
    table.say(f"[Ada] {said}")
    assert (table.state["line"], counts(table)[0], list(table.session.sentences()[1:])) == (line, 8 - len(line), told)


@pytest.mark.parametrize(
    ("said", "card"),
    [
        ("Ha, Axe, I have that.", "Axe"),
        ("Stop, you said shepherd.", "Shepherd"),
        ("Interrupt! Place!", "Place interrupt"),
    ],
)
def test_a_card_that_the_deck_lacks_interrupts(table, said, card):
    table.say(f"[Ben] {said}")
    assert (table.moves, counts(table)) == ([("interrupt", "Ben", card)], [9, 7, 8])


@pytest.mark.parametrize(
    ("said", "after"),
    [
        ("No, I've got five, not eight.", [5, 8, 8]),
        ("I've played five, so I have three left.", [3, 8, 8]),
        ("I have three and Ben has six.", [3, 6, 8]),
        ("Ben and Cy both have four.", [8, 4, 4]),
        ("We dealt seven each.", [7, 7, 7]),
        ("That's my last card.", [0, 8, 8]),
        ("I've got two cats.", [8, 8, 8]),
    ],
)
def test_counts_are_put_right(table, said, after):
    table.say(f"[Ada] {said}")
    assert counts(table) == after


def test_a_bare_number_puts_right_the_count_that_was_just_given(table):
    table.say("[Ben] Seven.", "[Ben] How many cards have I got?")
    assert counts(table) == [8, 8, 8]
    table.say("[Ben] It's seven.")
    assert counts(table) == [8, 7, 8]


def test_the_next_storyteller_can_lay_a_card_in_the_words_that_end_a_discard(table):
    table.say("[Ada] Pass.", "[Ben] The fairy gave him a sword, here's the Sword.")
    assert (table.state["line"], table.session.sentences()[-1]) == (["Sword"], "The fairy gave him a sword.")


def test_a_draw_is_counted_once(table):
    table.say("[Ben] Axe, that's mine!")
    assert "one card" in table.say("[Ada] Do I pick one up?")
    assert table.say("[Ada] Okay, I'll draw one.") == "" and counts(table) == [9, 7, 8]
    table.say("[Ada] Oops, I picked up two.")
    assert counts(table) == [10, 7, 8]


def test_her_own_ending_outranks_the_hosts_count(table):
    assert table.say("[Ada] And my ending is: so the flock came home.").endswith("Is your hand empty?")
    table.say("[Ada] Yes.", "@pause 9")
    assert table.state["winner"] == "Ada" and table.say("read us the story").endswith("ruins. So the flock came home.")
