"""People who have read nothing, and just talk."""

import pytest

from language.acts import conversation
from language.acts.inventory import ACTS, SITUATIONS
from language.acts.network import load_network
from table.basics.options import Hands
from table.session import interpreter, session
from tests.seating import Table, sit


@pytest.fixture
def table():
    table = sit(
        ada=["Boat", "Key", "Ring"], ben=["Horse", "Forest", "Wolf"], cy=["King", "River"], draw=["Frog", "Map"]
    )
    table.say("Once there was a tailor called Osric.")
    return table


def story(table):
    return list(table.session.sentences())


def test_the_weights_were_trained_on_the_acts_and_situations_that_are_listed():
    assert load_network().labels == {"acts": list(ACTS), "situations": list(SITUATIONS)}


@pytest.mark.parametrize(
    "claim",
    ["Horse! I've got Horse!", "ooh ooh horse thats mine", "I've g-g-got the horse", "Wolf, no, I mean Horse!", "Yes!"],
)
def test_a_claim_in_any_words_takes_the_story(table, claim):
    table.say("He borrowed a horse.", claim)
    assert table.moves == [("interrupt", "Ben", "Horse")]


@pytest.mark.parametrize(
    "aside",
    [
        "Has anyone seen my car keys?",
        "You have to say interrupt, Nana.",
        "Can you pass the crisps?",
        "Who wants more tea?",
    ],
)
def test_table_talk_draws_no_reply_and_stays_out_of_the_story(table, aside):
    assert table.say("He borrowed a horse.") and table.say(aside) == ""
    assert table.moves == [] and len(story(table)) == 2


def test_the_hosts_own_questions_take_answers_in_any_words(table):
    table.say("I think I'll p-p-pass.", "Yeah, lose the Boat.")
    table.say("He ate the moon with a spoon.", "Cy: challenge silliness", "That's so unfair, it's not silly.")
    assert table.moves[:2] == [("pass", "Ada"), ("discard", "Ada", "Boat")]
    assert "The challenge fails" in table.say("Oh, let him have it.")


def test_a_doubtful_move_is_checked_and_a_no_costs_nothing(table):
    assert table.say("Can we go back a move, I think that was wrong?").endswith("?")
    table.say("No.")
    assert table.moves == [] and not table.host.question


def test_a_repair_mends_the_thing_just_done_and_nothing_older(table):
    table.say("He met a goat on the road.", "No, I said a ghost, not a goat.")
    assert story(table) == ["Once there was a tailor called Osric.", "He met a ghost on the road."]
    table.say("A wolf came out of the forest.", "interrupt with Wolf", "No, I meant Forest.")
    assert table.state["line"] == ["Forest"] and "Wolf" in table.state["hands"]["Ben"]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Wait, what just happened?", "Horse was mentioned"),
        ("Why did she have to draw?", "draws one"),
        ("Can I go now?", "Ben is telling"),
    ],
)
def test_a_beginners_question_gets_a_true_answer(table, question, answer):
    table.say("He borrowed a horse.", "interrupt with Horse")
    assert answer in table.say(question)


def test_a_break_is_taken_as_people_take_one(table):
    table.say("Let's take five, everyone.")
    assert table.host.paused
    table.say("The kettle's just boiled.", "Okay, we're all back.")
    assert not table.host.paused and len(story(table)) == 1


@pytest.mark.parametrize(
    ("lines", "players"),
    [
        (["My name is Lily and I'm seven.", "I'm her dad, Marcus."], ("Lily", "Marcus")),
        (["so it's me priya and my brother tom and grandma"], ("Priya", "Tom", "Grandma")),
    ],
)
def test_names_are_taken_as_people_give_them(lines, players):
    table = Table(game="once", hands=Hands.OPEN)
    table.say(*lines)
    assert table.host.players == players


def test_without_the_reader_the_documented_phrases_work_and_the_host_says_so_once(monkeypatch):
    for module in (conversation, session):
        monkeypatch.setattr(module, "load_network", lambda: None)
    interpreter.reader_for.cache_clear()
    table = sit(ada=["Boat"], ben=["Horse"])
    table.say("He borrowed a horse.", "interrupt with Horse")
    interpreter.reader_for.cache_clear()
    assert table.moves == [("interrupt", "Ben", "Horse")]
    assert sum("reader is missing" in said["text"] for said in table.events("said")) == 1


def test_amid_chatter_a_move_in_free_words_is_checked_and_a_documented_phrase_is_not(table):
    table.say(
        "Who wants more tea?", "Can you pass the crisps?", "Has anyone seen my car keys?", "Mind that glass, love."
    )
    assert table.say("Which way round?") == "" and table.say("I give up, somebody else can tell it now.").endswith(
        "on?"
    )
    table.say("pass")
    assert table.moves == [("pass", "Ada")]
