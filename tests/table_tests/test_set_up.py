"""Set-up by voice, settings, lessons, and the commands that work at any time."""

import json

import pytest

from table.basics.options import Hands
from table.inputs import Adjust
from table.storage.home import home
from table.storage.settings import Settings
from tests.seating import Table, sit
from voice import Heard


def test_a_game_is_set_up_by_voice_alone():
    table = Table()
    assert "Which game" in table.reply()
    assert "Who is playing?" in table.say("let's play once upon a time")
    assert table.say("Ada, Ben and Cy") == "I have Ada, Ben and Cy. Is that right?"
    assert "How will you see your cards?" in table.say("yes")
    assert "Who looks most like this card" in table.say("open hands")
    assert table.say("Oh, that has got to be Ben!").endswith("Your story, Ben.")
    assert [len(hand) for hand in table.state["hands"].values()] == [8, 8, 8]


@pytest.mark.parametrize(
    ("lines", "players"),
    [
        (["Ada and Len", "not Len, Ben"], ("Ada", "Ben")),
        (["Ada and Len", "rename Len to Ben"], ("Ada", "Ben")),
        (["Ada and Len", "no", "Ada and Ben"], ("Ada", "Ben")),
        (["Ada and Len", "no, Ada and Ben"], ("Ada", "Ben")),
        (["Ada", "Ben", "Cy"], ("Ada", "Ben", "Cy")),
        (["Ada and Ben", "add Cy"], ("Ada", "Ben", "Cy")),
        (["Ada, Ben and Cy", "remove Cy"], ("Ada", "Ben")),
    ],
)
def test_names_can_be_given_one_by_one_and_put_right(lines, players):
    table = Table(game="once")
    table.say(*lines, "yes")
    assert table.host.players == players


@pytest.mark.parametrize(
    ("names", "trouble"), [("Ada, Ben and Ada", "Ada twice"), ("Al, Bo, Cy, Di, Ed, Flo, Gus, Hal and Ivy", "2 to 8")]
)
def test_repeated_or_too_many_names_are_asked_for_again(names, trouble):
    table = Table(game="once")
    assert trouble in table.say(names)
    assert table.say("Ada and Ben").startswith("I have Ada and Ben.")


@pytest.mark.parametrize("answer", ["I think Ben looks most like it", "not Ada, it has to be Ben"])
def test_who_starts_is_answered_in_any_words(answer):
    assert Table(game="once", players=("Ada", "Ben"), hands=Hands.OPEN).say(answer).endswith("Your story, Ben.")


def test_talk_is_not_taken_for_names():
    table = Table(game="once")
    assert table.say("Can somebody pass me the crisps?", "That's just like Dad on the ferry.") == ""
    assert table.say("Mind that glass.").startswith("Sorry, I missed that. Who is playing?")
    assert "I have Ada and Ben." in table.say("Ada and Ben")


def test_a_reply_that_begins_with_no_is_a_no_however_the_rest_was_heard():
    table = Table(open_phones=lambda: pytest.fail("phones were opened"), game="pollyanna", players=("Ada", "Ben"))
    assert "goblin" not in table.say("No idea what that is about.")
    assert "goblin" in table.say("No, we don't be fine.")


def test_a_spelling_is_not_another_player():
    table = Table(game="once")
    assert "I have Ada, Marc and Cy." in table.say("Ada, Marc and Cy", "no, it's Marc with a C")


def test_phones_are_opened_only_when_the_table_asks():
    opened = []
    table = Table(game="once", players=("Ada", "Ben"), open_phones=lambda: opened.append(True))
    assert not opened
    assert "opened this network" in table.say("on our phones")
    assert (opened, table.host.options.hands) == ([True], Hands.PRIVATE)


def test_given_players_and_first_the_host_asks_nothing():
    assert "?" not in sit(ada=["King"], ben=["Wolf"]).reply()


def test_a_practice_round_leads_to_a_win_and_then_back_to_the_untouched_game():
    table = sit(ada=["Ring"], ben=["Frog"])
    before = table.state
    assert "with a king in it" in table.say("teach us")
    assert "mention a wolf" in table.say("Once there lived a king.")
    assert "you can take over" in table.say("He was afraid of a wolf.")
    assert "you still hold Cave" in table.say("interrupt with Wolf")
    assert "home for tea" in table.say("The beast slept in a cave.")
    assert "Now for real. Ada is telling." in table.say("And they all went home for tea.", "@pause 9")
    assert {**table.state, "t": 0} == {**before, "t": 0}


def test_a_lesson_asked_for_during_set_up_comes_before_the_deal_and_can_be_skipped():
    table = Table(game="once", hands=Hands.OPEN)
    assert "practice round" in table.say("teach us", "Ada and Ben", "yes")
    assert "Who looks most like this card" in table.say("skip the lesson")


def test_settings_are_remembered_by_name():
    table = sit(ada=["King"], ben=["Wolf"], options={"save": True})
    table.say("turn off hints for Ben", "give Ben 12 seconds of grace", "say Ada as ah dah", "wait longer for Ada")
    table.send(Adjust("Ben", "scan_pace", 3))
    again = Settings()
    assert (again["BEN"].assist, again["Ben"].grace, again["Ben"].scan_pace) == ("off", 12, 3)
    assert table.host.announcer.pronounced("Ada draws. Adam doesn't.") == "ah dah draws. Adam doesn't."
    assert table.loop.expectation.end_silence == again["Ada"].end_silence == 1.4


@pytest.mark.parametrize(("setting", "value"), [("timers", 11), ("grace", float("nan")), ("assist", "x"), ("hat", 1)])
def test_a_setting_out_of_range_is_refused(setting, value):
    settings = Settings()
    assert not settings.change("Ada", setting, value)
    assert settings["Ada"] == settings["Ben"]


@pytest.mark.parametrize("content", ["{oops", "[]", json.dumps({"format": 2, "seats": {}})])
def test_settings_that_cannot_be_understood_are_left_alone(content):
    home().mkdir(parents=True, exist_ok=True)
    (home() / "settings.json").write_text(content)
    settings = Settings()
    assert settings.change("Ada", "grace", 5)
    assert "will not be remembered" in settings.problem
    assert (home() / "settings.json").read_text() == content


def test_settings_edited_by_hand_are_read_or_the_fault_is_named():
    home().mkdir(parents=True, exist_ok=True)
    (home() / "settings.json").write_text('{"format": 1, "seats": {"Ada": {"grace": 5}}}')
    assert Settings()["Ada"].grace == 5
    (home() / "settings.json").write_text('{"format": 1, "seats": {"ada": {"grace": 500}}}')
    assert '"grace" will not do' in Settings().problem


def test_the_first_format_of_settings_opens():
    home().mkdir(parents=True, exist_ok=True)
    (home() / "settings.json").write_text('{"format": 1, "seats": {"ada": {"timers": null, "assist": "auto"}}}')
    assert (Settings()["Ada"].timers, Settings()["Ada"].assist) == (None, "auto")


def test_repeat_says_the_whole_last_reply_again():
    table = sit(ada=["King"], ben=["Wolf"])
    assert table.say("pass") == table.say("repeat") == table.say("repeat")


def test_quitting_needs_a_yes_that_follows_at_once():
    table = sit(ada=["King"], ben=["Wolf"])
    table.say("quit the game", "It was a long way to the next town.", "yes")
    assert not table.session.finished
    table.say("quit the game", "yes")
    assert table.session.finished


def test_a_near_tie_gets_numbered_choices():
    table = sit(ada=["King"], ben=["Wolf"])
    assert table.say("Pause") == "Which? 1: pause the game. 2: pass."
    table.say("two")
    assert table.moves == [("pass", "Ada")]


def test_the_story_can_be_asked_about():
    table = sit(ada=["King"], ben=["Wolf"])
    table.say("The miller was bald.", "It rained all week.")
    assert table.say("what did we say about the miller") == "The miller was bald."
    assert "It rained all week." in table.say("read us the story")


def test_the_end_of_one_yes_does_not_answer_the_next_question():
    table = Table(open_phones=lambda: pytest.fail("phones were opened"), game="pollyanna")
    table.say("Ada and Ben")
    assert table.send(Heard("Yeah.", 5, 5.3), Heard("That's right.", 5.6, 6.2)).endswith("buttons?")
