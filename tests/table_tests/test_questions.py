"""What an input comes to as an answer, and who may do what. Neither needs a table."""

import pytest

from language import Command
from table.inputs.origin import Channel, Origin
from table.session.permissions import actor, could_be, same_speaker, speaker
from table.session.question import AGAIN, Question, numbered, resolve
from table.session.requests import Request

UNKNOWN, KEYBOARD = Origin(), Origin.of_gesture(None)
BENS_SEAT, CYS_SEAT = Origin.of_gesture("Ben"), Origin.of_gesture("Cy")
BENS_VOICE, CYS_VOICE = Origin(Channel.MICROPHONE, "Ben", 0.99), Origin(Channel.MICROPHONE, "Cy", 0.99)
PERHAPS_BEN = Origin(Channel.MICROPHONE, "Ben", 0.6)


def test_what_answers_nothing_is_left_for_others():
    assert resolve(Question("Sure?", {"yes": Command("quit")}), Request("pass")) is None


def test_an_answer_takes_the_meaning_that_the_question_gives_it_and_keeps_its_details():
    answer = Request("card", {"card": "Wolf"}, BENS_VOICE, 4.0, 5.0)
    meant = resolve(Question("Which?", {"card": Command("discard", {"why": "pass"})}), answer)
    assert (meant.intent, meant.slots) == ("discard", {"card": "Wolf", "why": "pass"})
    assert (meant.origin, meant.start, meant.answer) == (BENS_VOICE, 4.0, answer)


def test_a_completed_request_keeps_its_own_time_and_origin():
    call = Request("interrupt", {"player": "Ben"}, BENS_SEAT, 1.0, 2.0)
    answer = Request("card", {"card": "Wolf"}, CYS_VOICE, 8.0, 9.0)
    meant = resolve(Question("With what?", {"card": Command("interrupt")}, about=call), answer)
    assert (meant.intent, meant.slots) == ("interrupt", {"player": "Ben", "card": "Wolf"})
    assert (meant.origin, meant.start, meant.end, meant.answer) == (BENS_SEAT, 1.0, 2.0, answer)


def test_a_number_picks_its_choice_and_one_out_of_range_is_asked_again():
    which = Question("Which?", numbered([Command("play", {"card": "King"}), Command("play", {"card": "Ring"})]))
    second = resolve(which, Request("number", {"number": "2"}))
    assert (second.intent, second.slots) == ("play", {"card": "Ring"})
    assert resolve(which, Request("number", {"number": "3"})).intent == AGAIN.intent
    assert which.intents == {"number"}


def test_only_a_seat_or_a_sure_voice_says_who_it_was():
    origins = (BENS_SEAT, BENS_VOICE, PERHAPS_BEN, UNKNOWN, KEYBOARD)
    assert [speaker(origin) for origin in origins] == ["Ben", "Ben", None, None, None]


@pytest.mark.parametrize(
    ("origin", "named", "acting"),
    [
        (BENS_SEAT, "Cy", "Ben"),
        (BENS_VOICE, "Cy", "Cy"),
        (KEYBOARD, "Cy", "Cy"),
        (BENS_VOICE, None, "Ben"),
        (PERHAPS_BEN, None, None),
    ],
)
def test_a_seat_acts_only_for_itself_but_anyone_may_speak_for_another(origin, named, acting):
    assert actor(origin, named) == acting


def test_what_is_not_surely_anothers_could_be_yours():
    origins = (CYS_VOICE, UNKNOWN, PERHAPS_BEN, KEYBOARD, BENS_VOICE, BENS_SEAT)
    assert [could_be(origin, "Ada", "Cy") for origin in origins] == [True, True, True, True, False, False]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (BENS_VOICE, BENS_VOICE, True),
        (BENS_VOICE, UNKNOWN, True),
        (PERHAPS_BEN, CYS_VOICE, True),
        (BENS_SEAT, BENS_SEAT, True),
        (BENS_VOICE, CYS_VOICE, False),
        (BENS_SEAT, CYS_SEAT, False),
        (BENS_SEAT, BENS_VOICE, False),
    ],
)
def test_two_inputs_are_one_sentence_only_by_one_way_and_one_voice(one, other, same):
    assert same_speaker(one, other) == same_speaker(other, one) == same
