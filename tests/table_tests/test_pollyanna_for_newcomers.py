"""Pollyanna at a table that has read nothing. Ada is the chief, Ben is Pollyanna, and Cy is a goblin."""

import pytest

from tests.seating import Table
from tests.table_tests.test_pollyanna_at_the_table import (
    BOTH,
    ONLY_GOOD,
    SCENE,
    after,
    at_gladness,
    at_trouble,
    card,
    stakes,
)


def is_safe(table, place):
    return card(table, place)["stakes"][0]["safe"]


@pytest.mark.parametrize(
    "lines",
    [
        ["[Jess] Hi everyone, sorry I'm late!", "[Jess] I'm Jess"],
        ["[Jess] Can I join in?", "[Jess] Jess"],
        ["[Ada] Oh good, Mummy's home. Jess, come and play with us.", "[Jess] Oh, go on then."],
        ["[Ada] Jess is here, can she play?"],
    ],
)
def test_a_latecomer_joins_in_plain_words_and_is_told_her_part(lines):
    table = at_trouble()
    assert "You're a goblin" in table.say(*lines)
    assert table.host.players == ("Ada", "Ben", "Cy", "Jess")
    assert "Jess, make it worse" in table.say("In the attic, I start a gale.", "In the attic, I bang a drum.")


def test_a_latecomer_can_join_during_the_first_practice():
    table = Table(game="pollyanna")
    table.say("teach us", "Ada and Ben", "yes", "Jess wants to join")
    assert "Everyone has 3 tokens" in table.say("skip the lesson")


@pytest.mark.parametrize("line", ["Pass.", "[Ada] I've got nothing, skip me.", "[Ben] Ada passes"])
def test_a_goblin_who_passes_keeps_his_token(line):
    table = at_trouble()
    assert table.say(line).startswith("Ada passes. Cy,")
    assert table.state["tokens"]["Ada"] == 3


@pytest.mark.parametrize("line", ["[Ada] Pass me the crisps.", "[Ada] Can you pass that over?", "[Ada] I won't pass."])
def test_talk_of_passing_is_no_pass(line):
    table = at_trouble()
    table.say(line)
    assert ("pass", "Ada") not in table.moves


def test_somebody_must_name_a_stake():
    table = after(SCENE)
    assert "Ada passes." in table.say("I'll pass")
    assert "We need one thing" in table.say("I'll pass")


def test_a_stake_can_turn_out_to_be_in_her_own_room():
    assert stakes(after(SCENE, "Her angel, on top of the tree.", "It's right there in the kitchen.")) == {
        "angel": "kitchen"
    }


@pytest.mark.parametrize(
    ("declared", "vote", "place", "counts"),
    [
        (ONLY_GOOD, ["The vote was two to one in favour."], "barn", True),
        (ONLY_GOOD, ["Let's vote. Hands up who thinks it counts.", "yes"], "barn", True),
        (ONLY_GOOD, ["That's not right, most of us say he should have it."], "barn", True),
        (BOTH, ["We voted and it's two to one against."], "attic", False),
    ],
)
def test_the_table_votes_and_the_host_says_how_it_went(declared, vote, place, counts):
    table = at_gladness()
    table.say(declared, "@pause 4")
    assert f"The table says it {'counts' if counts else 'doesn'}" in table.say(*vote)
    assert is_safe(table, place) is counts


@pytest.mark.parametrize(
    "line",
    [
        "[Ada] Everyone says it's not going to rain.",
        "[Ada] It was two to one to Arsenal, no thanks to the keeper.",
        "[Ben] I haven't finished my tea",
        "[Cy] What do I do with this wrapper?",
    ],
)
def test_talk_that_sounds_like_a_vote_or_a_plea_is_let_go(line):
    table = at_gladness()
    table.say(BOTH, "@pause 7")
    assert table.say(line) == ""


def test_one_players_grumble_is_put_to_the_table():
    table = at_gladness()
    assert table.say(BOTH, "[Cy] That's not fair!").endswith("Does it count?")
    assert is_safe(table, "attic")


def test_more_of_a_winning_declaration_is_noted_without_a_second_verdict():
    table = at_gladness()
    table.say(BOTH)
    assert table.say("Because they really hate feathers.", "@pause 4") == ""
    assert card(table, "attic")["facts"][-1].endswith("hate feathers.") and table.state["tokens"]["Ben"] == 4


def test_one_who_had_not_finished_goes_on_for_free():
    table = at_gladness()
    table.say(ONLY_GOOD, "@pause 4", "Wait, I hadn't finished.", "And the goblins get stuck in it.", "@pause 4")
    assert is_safe(table, "barn") and table.state["tokens"]["Ben"] == 4


@pytest.mark.parametrize(
    "line", ["[Cy] I want to be Pollyanna!", "[Cy] The goblins are going to eat the lamb!", "[Ben] Don't you dare."]
)
def test_talk_out_of_turn_draws_no_refusal(line):
    assert at_trouble().say(line) == ""


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("[Ada] What am I meant to do?", "Tell us what mischief"),
        ("[Cy] So what's going on? What do I do?", "I'll tell you when"),
        ("[Ben] What do I do?", "The goblins go first"),
        ("[Cy] Who's winning?", "round 1 of 3"),
    ],
)
def test_each_player_is_told_what_is_wanted_of_them(line, answer):
    assert answer in at_trouble().say(line)
