"""Set-up and parting in people's own words: questions, chatter, and what they say about themselves."""

import pytest

from table.basics.options import Hands
from tests.seating import Table, sit

THREE = ("Ada", "Ben", "Cy")


def at_hands():
    return Table(game="once", players=THREE, open_phones=lambda: pytest.fail("the network was opened"))


def at_first():
    return Table(game="once", players=THREE, hands=Hands.OPEN)


@pytest.mark.parametrize(
    "line",
    ["Me! Me!", "I will start", "Can I go first?", "I don't mind starting", "Once upon a time there was a frog."],
)
def test_whoever_volunteers_tells_first(line):
    assert "Your story, Cy." in at_first().say(f"[Cy] {line}")


def test_a_volunteer_whose_voice_is_unknown_is_asked_for_a_name():
    table = at_first()
    assert table.say("Me!") == "Who is that? Tell me the name."
    assert "Your story, Ben." in table.say("Ben")


@pytest.mark.parametrize("line", ["What's Pollyanna?", "Is the goblin one scary?", "what games have you got"])
def test_a_question_about_a_game_does_not_choose_it(line):
    table = Table()
    assert "goblins make trouble" in table.say(line)
    assert table.host.options.game is None


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("What's a quick peek?", "look away"),
        ("Do we need an app for the phones?", "scans a code"),
        ("Would everyone see my cards if it's on the screen?", "for all to see"),
        ("We don't have phones", "not that"),
    ],
)
def test_a_way_to_see_cards_that_is_asked_about_or_refused_is_not_chosen(line, answer):
    table = at_hands()
    assert answer in table.say(line)
    assert table.host.options.hands is None


@pytest.mark.parametrize("line", ["No phones, just put them on the screen.", "Whatever's easiest", "the second one"])
def test_open_hands_are_chosen_in_any_words(line):
    table = at_hands()
    table.say(line)
    assert table.host.options.hands is Hands.OPEN


@pytest.mark.parametrize("line", ["No, no phones at the table.", "Oh, no, we'll just talk to each other like people."])
def test_a_no_is_heard_before_whatever_follows_it(line):
    table = Table(game="pollyanna", players=THREE, open_phones=lambda: pytest.fail("the network was opened"))
    assert "goblin" in table.say(line)


def test_a_liking_is_a_yes_and_an_extra_that_is_talked_past_is_dropped():
    keen, busy = (Table(game="pollyanna", players=THREE, fresh_stakes=None) for _ in range(2))
    keen.say("Ooh, shorter sounds good, it's a school night.")
    busy.say(*["Has anybody fed the cat this evening?"] * 5)
    assert (keen.host.options.fresh_stakes, busy.host.options.fresh_stakes) == (True, False)


def test_a_cheer_at_the_result_starts_no_other_game():
    table = sit(ada=["King"], ben=["Wolf"])
    table.say("Once there lived a king.", "And the lanterns were never lit again.", "@pause 12")
    assert table.say("Hooray! That was fun.") == ""
    assert "lived a king" in table.say("Can we hear the story?")


def test_real_cards_are_paper_whenever_they_are_mentioned():
    late, early = at_hands(), Table()
    late.say("We've got real ones.")
    early.say("We've got the actual card game here, Once Upon a Time.", "Ada, Ben and Cy", "yes")
    assert late.host.options.paper == early.host.options.paper == THREE


def test_the_way_to_see_cards_can_be_changed_in_play_and_the_network_needs_a_yes():
    opened = []
    table = Table(game="once", players=THREE, hands=Hands.OPEN, first="Ada", open_phones=lambda: opened.append(True))
    table.say("[Ada] It rained all week.", "[Ben] Can we hide the cards, Cy keeps looking at mine")
    assert table.host.options.hands is Hands.PEEK
    assert table.say("[Ben] Put your phone away, we're playing") == ""
    assert table.say("[Ben] Could we switch to phones?").endswith("?") and not opened
    table.say("yes")
    assert (opened, table.host.options.hands) == ([True], Hands.PRIVATE)


def test_what_is_said_with_the_names_is_provided_for():
    table = Table(game="once")
    table.say("I'm Sam and I'm blind.", "And this is Jo, she's deaf so she'll type.", "And Leo. Leo can't read.")
    host = table.host
    assert host.players == ("Sam", "Jo", "Leo")
    assert [name for name in host.players if host.needs.has(name, "blind")] == ["Sam"]
    assert host.announcer.talkative and host.settings["Jo"].types_only and host.settings["Leo"].child


def test_talk_of_somebody_else_is_no_need():
    table = sit(ada=["Ring"], ben=["Wolf"])
    assert table.say("[Ada] The old miller was blind.", "[Ben] My grandad is deaf as a post") == ""
    assert table.say("[Ben] The baby is three", "[Ben] Can we use the paper plates for the cake?") == ""
    assert not table.host.needs.anyone("blind")


def test_newcomers_are_offered_the_practice_round():
    table = Table(game="once", hands=Hands.OPEN)
    assert "practice round?" in table.say("It's Ann and Bill, and we're all new to this", "yes")
    table.say("yes please")
    assert table.session.lesson


def test_the_order_can_be_put_right_in_words():
    table = Table(game="once")
    assert "I have Ann, Cath and Bill." in table.say("Ann, Bill and Cath", "no, Cath sits between Ann and Bill")


def test_what_a_player_said_is_read_back():
    table = sit(ada=["Ring"], ben=["Wolf"])
    table.say("[Ada] It rained all week.")
    assert table.say("[Ben] What did Ada say?") == "Ada said: It rained all week."


@pytest.mark.parametrize("line", ["Goodnight, everyone!", "That was lovely. Night night.", "No thanks, bye"])
def test_goodnight_ends_the_evening_and_no_command_is_spoken(line):
    table = sit(ada=["King"], ben=["Wolf"], options={"save": True})
    ending = table.say("Once there lived a king.", "And the lanterns were never lit again.", "@pause 12")
    assert "kept your story" in ending and "hearthside story" not in ending
    assert "Goodnight" in table.say(line)
    assert table.session.finished


def test_a_player_who_cannot_hold_cards_keeps_his_seat():
    table = Table(game="once")
    table.say(
        "Ruth, Colin and Dev", "That's right. Colin can't use his hands, so he can't hold cards or press anything"
    )
    assert table.host.players == ("Ruth", "Colin", "Dev")


def test_a_name_that_comes_up_twice_in_talk_is_one_player():
    table = Table(game="once")
    table.say("There's only one Nadia. It's Ruth, Nadia and Theo.")
    assert sorted(table.host.players) == ["Nadia", "Ruth", "Theo"]
