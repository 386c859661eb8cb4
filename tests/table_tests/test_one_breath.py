"""People say several things in one utterance."""

import pytest

from table.basics.options import Hands
from tests.seating import Table, sit

PLAYERS = ("Ada", "Theo", "Maya")


@pytest.fixture
def table():
    return sit(ada=["Boat", "Key", "Frog"], theo=["Horse", "Wolf"], maya=["King", "River"], draw=["Map", "Moon"])


def story(table):
    return " ".join(table.session.sentences())


@pytest.mark.parametrize(
    "said",
    [
        "Okay, my turn. Let me think. The tailor had a very long beard.",
        "The tailor had a very long beard. Sorry, I'm terrible at this.",
        "Good girl. The tailor had a very long beard. Mummy, can I have juice?",
    ],
)
def test_talk_around_the_story_stays_out_of_it(table, said):
    assert table.say(said) == ""
    assert story(table) == "The tailor had a very long beard."


def test_so_does_talk_in_the_middle_of_it(table):
    table.say("He walked for days. Theo, stop kicking the table. At last he came to a town.")
    assert story(table) == "He walked for days. At last he came to a town."


@pytest.mark.parametrize(
    "told",
    [
        "The old woman said, come in. I have the wolf. Sit down and eat.",
        '"Help!" she cried. "I give up. I can\'t go on." Nobody came.',
        "He opened the box. Oh no! It was empty.",
    ],
)
def test_what_characters_say_is_story_and_no_move(table, told):
    table.say(told)
    assert story(table) == told and table.moves == []


@pytest.mark.parametrize(
    "said",
    ["Then off it hopped, far away. I'll put down the Frog.", "then off it hopped far away i'll put down the frog"],
)
def test_story_and_then_a_card(table, said):
    table.say(said)
    assert table.moves == [("play", "Ada", "Frog")]
    assert story(table).lower().rstrip(".").endswith("far away")


def test_story_and_then_a_pass(table):
    table.say("The tailor went to sleep. That's all I've got, someone else go.")
    assert story(table) == "The tailor went to sleep." and table.moves == [("pass", "Ada")]


@pytest.mark.parametrize("claim", ["Horse! I've got Horse!", "You said horse! That's mine."])
def test_a_claimant_goes_straight_on_with_the_story(table, claim):
    table.say("He borrowed a horse.", f"{claim} It galloped into the hills.")
    assert table.moves == [("interrupt", "Theo", "Horse")]
    assert story(table) == "He borrowed a horse. It galloped into the hills."


def test_the_rest_of_an_utterance_waits_for_the_question_that_its_beginning_drew():
    table = Table(game="once", players=PLAYERS, first="Ada", hands=Hands.PEEK, paper=PLAYERS)
    table.say("He met a wolf.", "I've got the Wolf! It was only a puppy, and it licked him.")
    assert story(table) == "He met a wolf."
    table.say("Theo")
    assert table.moves == [("interrupt", "Theo", "Wolf")] and story(table).endswith("it licked him.")


def test_a_request_among_remarks_is_answered(table):
    table.say("[Ada] Oh, this is hard. What are my cards again?")
    assert "Boat, Key and Frog" in table.reply() + table.reply("Ada")


def test_one_request_may_name_two_players(table):
    table.say("Read Theo's and Maya's cards.")
    assert "Horse and Wolf" in table.reply("Theo") + table.reply()
    assert "King and River" in table.reply("Maya") + table.reply()


def test_a_second_card_after_a_phrase_is_no_story(table):
    table.say("The tailor went to sleep.", "I play the Key and the Boat.")
    assert story(table) == "The tailor went to sleep." and table.moves[0] == ("play", "Ada", "Key")


def test_an_answer_may_come_with_a_word_to_a_child():
    table = Table(game="once")
    table.say("Ada, Theo and Maya", "Yes, that's us. Sit down, Theo.")
    assert table.host.players == PLAYERS and table.host.question.kind == "hands"
    assert "missed" not in table.reply()


def test_the_first_storyteller_may_begin_as_she_gives_her_name():
    table = Table(game="once", players=PLAYERS, hands=Hands.OPEN)
    table.say("Maya can start. Long ago there lived a very tall tailor.")
    assert story(table) == "Long ago there lived a very tall tailor."


def test_a_claimant_with_real_cards_may_give_his_name_as_he_claims():
    table = Table(game="once", players=PLAYERS, first="Ada", hands=Hands.PEEK, paper=PLAYERS)
    table.say("He met a wolf.", "It's Theo, and I've got Wolf!")
    assert table.moves == [("interrupt", "Theo", "Wolf")]


def test_the_story_that_a_challenger_quotes_is_not_told_again(table):
    table.say("The old man got up and danced.", "The old man was dead. You said so before, I challenge.")
    assert story(table) == "The old man got up and danced." and table.host.question.kind == "challenged"


def test_an_ending_is_read_for_the_player_who_is_named(table):
    table.say("Can you read Maya her ending please")
    assert "Your ending" in table.reply("Maya") + table.reply()


def test_never_mind_in_an_unknown_voice_withdraws_a_challenge(table):
    assert "withdrawn" in table.say("He ate the moon.", "challenge silliness", "Never mind, go on.")
    assert table.session.dialogue.status().turn == "Ada"
