"""Life around the table: coming and going, time limits, paper cards, children and players who type."""

import pytest

from table.basics.options import Hands
from table.games import RULEBOOK
from table.inputs import Adjust, Composing, Tap, Typed
from table.storage.journal import open_game
from tests.seating import Table, sit

NAMES = ("Ada", "Ben", "Cy")


@pytest.fixture
def table():
    table = sit(ada=["Boat", "Key"], ben=["Horse", "Well"], cy=["King"], di=["Frog"], hands=Hands.PRIVATE)
    table.say("Ada: Once there was a tailor.")
    return table


def seated(table):
    return list(table.state.get("hands") or table.state["tokens"])


@pytest.mark.parametrize("game", ["once", "pollyanna"])
def test_each_change_of_company_is_a_move_that_survives_a_resume_and_can_be_undone(game):
    table = Table(game=game, players=NAMES, first="Ada", hands=Hands.OPEN, save=True)
    table.say("Dee joins the game.", "Ben leaves the game.", "Rename Cy to Cyrus.", "Dee sits out.")
    table.say("Ada changes places.", "Cyrus.")
    assert table.moves[:2] == [("join", "Dee"), ("leave", "Ben")] and seated(table) == ["Cyrus", "Ada", "Dee"]
    table.session.close()
    table = Table(saved=open_game(None, RULEBOOK, write=True), game=game, players=NAMES, hands=Hands.OPEN)
    assert (table.host.players, table.host.away) == (("Cyrus", "Ada", "Dee"), ("Dee",))
    table.say(*["undo"] * 5)
    assert seated(table) == list(NAMES) == list(table.host.players)
    table.session.close()


def test_people_come_and_go_in_their_own_words(table):
    table.say(
        "Oh, Marta's here, can you deal her in?", "Yes.", "Cy has to go to bed, take him out of the game.", "Yes."
    )
    assert seated(table) == ["Ada", "Ben", "Di", "Marta"]


def test_people_come_and_go_by_touch_and_names_stay_as_typed(table):
    for name in ("Mary Jane Watson", "Juan de la Cruz", "Can", "J.J."):
        table.tap(None, "Add a player", name)
    table.tap("Ben", "Leave the game")
    assert seated(table) == ["Ada", "Cy", "Di", "Mary Jane Watson", "Juan de la Cruz", "Can", "J.J."]
    assert "You hold" in table.scene("Can").whispers[0].text


@pytest.mark.parametrize("name", ["Mary Jane Watson", "Juan de la Cruz", "Can", "J.J."])
def test_a_typed_name_is_one_player_so_spelt(name):
    table = Table(game="once", hands=Hands.OPEN)
    table.send(Typed(name), Typed("Ben"))
    assert table.host.players == (name, "Ben")


def test_with_one_player_left_the_game_waits_for_another():
    table = sit(ada=["Boat"], ben=["Horse"])
    assert "We need two players" in table.say("Ben leaves the game.") and "two players" in table.say("resume")
    table.say("Dee joins the game.")
    assert not table.host.paused


def test_again_seats_whoever_is_there_now():
    table = sit(ada=[], ben=["Horse"], cy=["King"])
    table.say(
        "And the lanterns were never lit again.", "@pause 5", "Cy leaves the game.", "Dee joins the game.", "Again!"
    )
    assert seated(table) == ["Ada", "Ben", "Dee"] and table.state["winner"] is None


def test_a_time_limit_brings_the_game_to_a_fair_end_in_about_that_time():
    table = sit(ada=["Boat", "Key"], ben=["Horse", "Well"], cy=["King"], options={"stuck": None})
    table.say("Once there was a tailor.", "We have ten minutes.")
    assert table.wait(500) == "" and "Time is nearly up" in table.wait(30)
    assert "Cy holds fewest" in table.say("pass", "keep them")
    table.say("And that is why the hills hum at night.", "@pause 5")
    assert table.state["winner"] == "Cy"


def on_paper():
    return Table(game="once", players=NAMES, first="Ada", paper=NAMES, hands=Hands.OPEN, save=True)


def test_paper_cards_follow_ordinary_talk_and_the_book_keeps_the_ending():
    table = on_paper()
    table.say("A tinker came over the hill.", "I'll put down the Tinker.", "He met a wolf.", "Ben's got that one.")
    assert table.moves == [("play", "Ada", "Tinker"), ("interrupt", "Ben", "Wolf")]
    table.say("Ben is on his last card.", "They found a ring.", "play Ring", "So nobody ever went hungry there again.")
    assert table.wait(8) == "Was that your ending?"
    table.say("Yes.", "@pause 5")
    book = table.session.games["once"].book(table.session.dialogue.referee.history)
    assert table.state["winner"] == "Ben" and book.ending == "So nobody ever went hungry there again."
    table.session.close()
    later = on_paper()
    assert "Tinker" in later.session.dialogue.status().names
    later.session.close()


def test_a_chance_is_hinted_once_and_a_screen_takes_over_from_the_voice():
    table = sit(ada=["Boat"], ben=["Horse", "Wolf"])
    assert (
        "Horse" in table.say("A horse came by.")
        and table.say("@pause 5", "It was raining.", "@pause 4", "The horse sneezed.") == ""
    )
    table.host.announcer.has_screen = True
    assert table.say("A wolf came by.") == "" and "Wolf" in table.scene().captions[-1].text


def test_nobody_approves_their_own_ending_or_challenge(table):
    table.say("Ben: challenge silliness", "Ben: no objection", "Cy: Then he went to sea.")
    assert table.scene().board["dispute"] and not any(offer.group == "answer" for offer in table.scene("Ben").offers)
    assert table.session.dialogue and table.loop.dispatcher.countdown().answers


def test_two_votes_at_the_same_moment_both_count(table):
    table.say("Ben: challenge silliness", "Ada: objection")
    number = table.scene().number
    table.send(Tap("no", number, "Cy"), Tap("no", number, "Di"))
    assert "The challenge fails" in table.reply()


def test_a_line_typed_during_a_challenge_is_kept(table):
    table.say("Ben: challenge silliness", "Ada: He set off in a little boat.")
    assert "I've kept your line" in table.reply("Ada") and table.state["storyteller"] == "Ada"
    table.say("Ada: objection", "Cy: no", "Di: no")
    assert table.moves[-1] == ("play", "Ada", "Boat")


def test_a_seat_that_only_types_is_not_spoken_for_and_is_seen_to_be_writing(table):
    table.send(Adjust("Ada", "types_only", True))
    table.say("He set off in a little boat.")
    table.send(Composing("Ada"), Composing("Ben"))
    assert table.moves == [] and list(table.host.writing) == ["Ada"]


@pytest.mark.parametrize(("gesture", "ago"), [(None, 12.5), (Adjust("Ben", "scanning", True), 0)])
def test_a_claim_is_not_late_for_being_typed_or_scanned(table, gesture, ago):
    table.send(*filter(None, [gesture]))
    table.say(
        "Ada: He bought a horse.", "Ada: It rained.", "Ada: It rained more.", "@pause 6", "Ada: It stopped.", "@pause 2"
    )
    table.send(Typed("interrupt with Horse", "Ben", ago=ago))
    assert table.moves == [("interrupt", "Ben", "Horse")]


def test_a_lesson_in_mid_game_is_asked_about_first(table):
    assert table.tap("Ben", "Teach us").endswith("?") and not table.session.lesson


def test_children_get_small_easy_hands_more_time_and_simpler_words():
    table = Table(game="once", players=NAMES, first="Ada", hands=Hands.OPEN)
    table.say("We're playing with children.", "Once there was a tailor.")
    assert all(len(hand) == 4 and max(map(len, hand)) <= 7 for hand in table.state["hands"].values())
    assert table.wait(10) == "" and table.wait(5).startswith("Here's an idea, Ada.")


def test_a_stuck_storyteller_gets_new_questions_from_the_story_and_privately_from_her_cards(table):
    table.say("Ada: The miller hid a lantern in the cave.")
    table.wait(8)
    assert "the miller" in table.reply() and "Boat" in table.reply("Ada") and "Boat" not in table.reply()
    questions = [table.say("Ada: give me an idea") for _ in range(20)]
    assert len(set(questions)) == 20 and all(question.endswith("?") for question in questions)


def test_a_thing_is_explained_once_and_never_again_for_those_players():
    replies = []
    for newcomer in ({}, {}, {"cy": ["King"]}):
        table = sit(ada=["Boat", "Key"], ben=["Horse"], **newcomer, options={"save": True})
        replies.append(table.say("She got into a boat."))
        table.session.close()
    assert replies[1] == "Boat." and replies[0] == replies[2] != replies[1]
