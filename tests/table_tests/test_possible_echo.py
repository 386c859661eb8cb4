"""Commands that came under the host's voice, and may be only its echo."""

import pytest

from tests.seating import sit
from tests.table_tests.test_pollyanna_at_the_table import ONLY_GOOD, at_gladness
from voice import Heard

MOVES = ["That wasn't me.", "I pass.", "Undo.", "Play the Wolf.", "Challenge silliness.", "Take it back."]


def under_way():
    table = sit(ada=["Dragon", "Wolf", "Key"], ben=["Forest", "Ring"], cy=["Tower"], draw=["Frog", "Map", "Egg"])
    table.say("Ada: Once there was a dragon.", "@pause 1", "Ada: She flew off to the woods.", "@pause 1")
    return table


def call(table, text, may_be_echo=True):
    now = table.host.clock.now
    return table.send(Heard(text, now, now + 0.5, may_be_echo=may_be_echo))


@pytest.mark.parametrize("text", MOVES)
def test_a_move_is_only_asked_about_and_silence_drops_it(text):
    table = under_way()
    before = table.moves
    assert call(table, text).endswith("?")
    table.finish()
    assert table.moves == before


@pytest.mark.parametrize("text", MOVES)
@pytest.mark.parametrize("answer", ["Yes.", None], ids=["a yes", "said again"])
def test_once_confirmed_it_does_what_a_clear_call_does(text, answer):
    table, clear = under_way(), under_way()
    call(table, text)
    assert call(table, answer or text, may_be_echo=False) == call(clear, text, may_be_echo=False)
    table.wait(30), clear.wait(30)
    assert table.moves == clear.moves


def test_an_interrupt_still_takes_the_story_after_an_echo_was_asked_about():
    table = under_way()
    assert call(table, "That wasn't me.") == "Shall I leave that out of the story?"
    assert "Ben takes over with Forest." in call(table, "Interrupt with Forest.")


def test_a_request_that_only_makes_the_host_speak_is_not_asked_about():
    assert call(under_way(), "Whose turn is it?") == call(under_way(), "Whose turn is it?", may_be_echo=False) != ""


def test_a_ruling_is_overruled_only_once_that_is_confirmed():
    table = at_gladness()
    table.say(ONLY_GOOD, "Does that count?")
    assert call(table, "Overrule.") == "Is the table overruling me?"
    assert "the lamb is safe" in call(table, "Yes.", may_be_echo=False)
