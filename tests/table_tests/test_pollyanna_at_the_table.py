"""Moments in a game of Pollyanna and the goblins. Ada is the chief, Ben is Pollyanna, and Cy is a goblin."""

import pytest

from language.pollyanna import Framing, Verdict
from tests.seating import Table

SCENE = "It is a spring morning, and I am in the kitchen, drying spoons."
STAKES = "Her violin, in the attic, up the stairs and along the landing.", "Her lamb, in the barn, across the yard."
TROUBLES = "In the attic, I let in a flock of pigeons.", "In the barn, I flood the floor with treacle."
BOTH = "I'm glad about the pigeons, because I get new friends and they chase the goblins away."
ONLY_GOOD = "I'm glad about the treacle, because I can make toffee."


def after(*lines):
    table = Table(game="pollyanna", players=("Ada", "Ben", "Cy"), first="Ada")
    table.say(*lines)
    return table


def at_trouble():
    return after(SCENE, *STAKES)


def at_gladness():
    return after(SCENE, *STAKES, *TROUBLES)


def in_the_last_round():
    table = at_gladness()
    table.say("done", "In the attic, I start a gale.", "In the barn, I let the bull out.", "done")
    table.say("In the attic, I bang a drum.", "In the barn, I ring a cowbell.")
    return table


def card(table, name):
    return next(place for place in table.state["places"] if place["name"] == name)


def stakes(table):
    return {stake["name"]: place["name"] for place in table.state["places"] for stake in place["stakes"]}


def test_the_scene_is_asked_for_one_thing_at_a_time():
    table = after()
    assert table.say("autumn") == "And the time of day, Ben?"
    assert table.say("about teatime") == "Where in the orphanage are you, Ben?"
    assert table.say("up in the sewing room") == "And what are you doing there, Ben?"
    assert table.say("making a rag rug for the cook").endswith("name a stake: one thing that Pollyanna cares about.")
    assert stakes(table) == {}


def test_a_remark_is_no_season_and_no_place():
    table = after("That's a hard one.", "the cat has got out", "summer", "noon", "The goblins can't swim.")
    assert table.session.dialogue.context.awaited.draft.framing == Framing("summer", "noon")
    for remark in ("Yes, but I'd rather not.", "just got the stairs"):
        assert stakes(after(SCENE, "Her violin.", remark, "In the attic.", "Up the stairs.")) == {"violin": "attic"}


def test_furniture_stands_for_its_room():
    table = after("summer", "midnight", "in bed", "counting sheep", "her torch", "in the oven", "down the stairs")
    assert [place["name"] for place in table.state["places"]] == ["dormitory", "kitchen"]


@pytest.mark.parametrize(
    "lines",
    [
        ["her violin in the attic up the stairs and along the landing"],
        ["I pick her violin", "the attic", "up the stairs, then along the landing"],
        ["She's got a violin that she loves, and it's in the attic, two steps away."],
        ["her flute", "her violin", "it's in the attic", "upstairs and past the clock"],
    ],
)
def test_a_stake_comes_in_one_breath_or_several(lines):
    assert "The violin, in the attic, 2 steps away." in after(SCENE).say(*lines)


def test_a_fourth_step_is_refused_and_a_shorter_way_taken():
    table = after(SCENE, "Her violin, in the attic.")
    assert "4 steps, and three is the most" in table.say("Out the door, along the hall, up the stairs, past the clock.")
    assert "one step away" in table.say("Just up the stairs.")


def test_pollyanna_has_one_change_to_a_stake():
    table = after(SCENE, *STAKES)
    table.say("Actually, can I change that? I want him to be a piglet.")
    assert stakes(table) == {"violin": "attic", "piglet": "barn"}
    assert "has had her one change" in table.say("Change the piglet to a calf.")


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        (
            [],
            "In the barn, I rattle the pails.",
            "The chief starts at the farthest stake that is in danger. Try the attic",
        ),
        ([], "In the chapel, I ring the bell.", "Nobody has named the chapel. Try the attic."),
        ([], "In the attic, I smash the violin.", "That harms the violin outright."),
        ([*TROUBLES, BOTH, "done", "In the barn, I shout."], "In the attic, I stamp about.", "only moves inward"),
        (TROUBLES, "Yes, but there are no pigeons.", "That cancels the trouble."),
        ([*TROUBLES, BOTH], "Yes, but the treacle is thin.", "too late for a yes-but"),
        ([], "I'm happy about that, because I like a mess.", "Ada makes trouble first"),
    ],
)
def test_a_refusal_says_why_and_costs_nothing(before, line, reason):
    table = at_trouble()
    table.say(*before, "@pause 7")
    state = table.session.dialogue.referee.state
    assert reason in table.say(line)
    assert table.session.dialogue.referee.state == state


@pytest.mark.parametrize("deed", ["I cut the tail off the lamb.", "I break the lamb's leg."])
def test_harm_to_part_of_a_stake_is_harm(deed):
    assert "That harms the lamb" in after(SCENE, *STAKES, TROUBLES[0]).say(deed)


def test_a_room_that_something_is_made_into_is_no_place():
    assert "Trouble in the attic" in at_trouble().say("I pile the trunks into a tall tower.")


def test_a_threat_is_no_harm():
    assert "Trouble in the attic" in at_trouble().say("I dangle the violin out of the skylight.")


@pytest.mark.parametrize(
    "lines",
    [
        ["I go up to the attic and, um", "@pause 3", "fill the trunks with custard."],
        ["I go into the attic and arm.", "@pause 2", "I fill the trunks with custard."],
        ["In a attack.", "I fill the trunks with custard."],
        ["Right, attic. I fill the trunks with custard."],
        ["Fine then, in the attic I fill the trunks with custard."],
        ["Can I go to the attic and fill the trunks with custard?"],
        ["Ha ha, that's disgusting.", "In the attic I fill the trunks with custard."],
    ],
)
def test_a_trouble_is_noted_whole_and_without_the_talk_around_it(lines):
    table = at_trouble()
    table.say(*lines)
    assert table.say("What's in the attic?").endswith("fill the trunks with custard.")
    assert card(table, "attic")["tokens"] == 1


def test_the_next_goblin_can_finish_the_sentence_to_make_it_worse():
    table = at_trouble()
    table.say(TROUBLES[0])
    assert "Worse in the attic" in table.say("...and they all nest in your violin.")
    assert card(table, "attic")["tokens"] == 2


def test_a_yes_but_pays_the_goblin_whose_trouble_it_answers():
    table = at_gladness()
    assert "goes to Ada" in table.say("Yes, but the pigeons are very sleepy.")
    assert table.state["tokens"] == {"Ada": 3, "Ben": 2, "Cy": 2}


def test_a_goblin_who_goes_on_is_not_taken_for_pollyanna():
    table = at_gladness()
    assert "swing" not in table.say("@pause 7", "And I swing on them.", "@pause 4") and table.moves[-1][0] == "trouble"


def test_half_a_declaration_waits_for_its_reason():
    table = at_gladness()
    assert table.say("I'm glad about the pigeons because", "@pause 3") == ""
    assert "the violin is safe" in table.say("they guard my violin and peck the goblins.")


def test_an_addition_is_priced_before_it_is_charged():
    table = at_gladness()
    assert "the goblins lose nothing" in table.say(ONLY_GOOD, "@pause 4")
    assert "costs a token, paid to Cy" in table.say("And also the goblins get stuck in it.")
    assert table.say("no") == "Nothing spent." and table.state["tokens"]["Ben"] == 3
    assert "the lamb is safe" in table.say("And also the goblins get stuck in it.", "Yes, go on then")
    assert table.state["tokens"] == {"Ada": 2, "Ben": 3, "Cy": 3}


def test_an_addition_with_no_token_is_refused():
    table = at_gladness()
    table.say(*["Yes, but the pigeons are very sleepy.", "@pause 7"] * 3, ONLY_GOOD, "@pause 4")
    assert "Pollyanna has none" in table.say("And also the goblins get stuck in it.")
    assert card(table, "barn")["tokens"] == 1


def test_asking_whether_it_counts_brings_the_verdict_and_the_table_can_overrule():
    table = at_gladness()
    assert "the goblins lose nothing" in table.say(ONLY_GOOD, "Does that count?")
    assert "goblins lose nothing" in table.say("Why not?")
    assert "the lamb is safe" in table.say("No, I think that should count.")
    assert "in danger again" in table.say("That doesn't count.")


def test_the_table_can_allow_a_trouble_that_the_host_refused():
    table = at_trouble()
    assert "Trouble in the attic" in table.say("In the attic, I smash the violin.", "allow it")


@pytest.mark.parametrize(
    "line", ["I said penguins, not pigeons.", "That note is wrong, it should say a flock of penguins."]
)
def test_a_misheard_note_is_corrected(line):
    table = after(SCENE, *STAKES, TROUBLES[0])
    assert "Corrected" in table.say(line)
    assert "penguins" in table.say("What's in the attic?")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What's in the barn?", "The lamb is in danger. Noted: I flood the floor with treacle."),
        ("How many tokens do I have?", "Tokens: Ada 2, Ben 3, Cy 2."),
        ("How many tokens has Pollyanna got?", "Ben has 3 tokens."),
        ("What's still in danger?", "the violin in the attic and the lamb in the barn"),
        ("Give me a hint.", "with the pigeons"),
        ("What happens now?", "Ben is Pollyanna, and finds the bright side."),
    ],
)
def test_questions_are_answered(question, answer):
    assert answer in at_gladness().say(question)


def test_a_stuck_goblin_is_nudged_once_with_what_is_on_the_table():
    table = at_trouble()
    assert table.wait(60) == "Ada: What could a goblin let loose in the attic, to threaten the violin?"
    assert [event["player"] for event in table.events("stuck")] == ["Ada"]
    assert table.say("done").endswith("Or you can pass.")


def test_roles_and_tokens_pass_left():
    table = at_gladness()
    assert "Pollyanna is Cy" in table.say("That's it from me.")
    assert table.state["tokens"] == {"Ada": 2, "Ben": 2, "Cy": 3}


def test_a_goblin_is_sent_away_only_by_something_established():
    table = in_the_last_round()
    assert "builds on nothing" in table.say("A spaceship takes Ben away for good.")
    assert "Ben is gone for good" in table.say("The bull chases Ben away for good.")


def test_a_sending_is_no_part_of_the_declaration_before_it():
    table = in_the_last_round()
    assert "Ben is gone for good" in table.say("I'm glad about the drum.", "The bull chases Ben away for good.")


def test_a_stray_word_does_not_reopen_a_declaration():
    table = at_gladness()
    table.say(BOTH)
    assert table.say("Biscuit.") == ""


def test_a_misheard_name_is_taken_by_its_sound_or_asked_for():
    assert "Ben is gone for good" in in_the_last_round().say("The bull chases been away for good.")
    assert "Which goblin" in in_the_last_round().say("The bull chases spoon away for good.")


def test_a_declaration_is_quoted_in_the_bright_voice_with_one_line_for_what_it_won():
    table = at_gladness()
    table.say(BOTH)
    quoted, won = table.events("said")[-3:-1]
    assert (quoted["text"], quoted["voice"]) == (BOTH, "bright") and "the violin is safe" in won["text"]


def test_after_asking_in_full_once_the_host_asks_in_a_few_words():
    table = at_gladness()
    assert table.say("done") == "Round 2. Pollyanna is Cy. Ben, trouble in the attic?"
    assert table.say("In the attic, I start a gale.") == "Your trouble, Ada?"


def test_a_doubtful_declaration_goes_to_the_table(monkeypatch):
    monkeypatch.setattr("language.pollyanna.judge", lambda *_, **__: Verdict(good=True, doubted="bad"))
    for answer, safe in (("Yes.", True), ("No.", False)):
        table = at_gladness()
        assert table.say(BOTH, "@pause 2") == "Does that cost the goblins?"
        table.say(answer)
        assert card(table, "attic")["stakes"][0]["safe"] is safe


def test_nothing_is_paid_for_nothing_or_unasked():
    table = at_gladness()
    before = table.state["tokens"]
    table.say("Ben: Yes, but.", "@pause 10")
    table.tap(
        "Ben", next(offer.label for offer in table.scene("Ben").offers if offer.kind == "tap_yes_but"), "Yes, but."
    )
    assert table.state["tokens"] == before


def test_a_fact_about_a_goblin_is_a_sending_once_she_has_been_invited_to_send_one():
    table = in_the_last_round()
    table.say("I'm glad of the drum, because I can dance and the goblins go deaf.")
    assert "send a goblin away" in table.say(
        "I'm glad of the cowbell, because I like the tune and the goblins get a headache."
    )
    table.say("Ben slips in the treacle and slides out to sea.")
    assert table.moves[-1][0] == "send_away"


@pytest.mark.parametrize(
    ("lines", "stake"),
    [
        (["Her rabbit Clover, in the barn, across the yard."], "rabbit Clover"),
        (["Her cat, in the barn, across the yard.", "Actually, make the cat a tortoise."], "tortoise"),
    ],
)
def test_a_stake_keeps_the_players_words(lines, stake):
    assert list(stakes(after(SCENE, *lines))) == [stake]


def test_a_typed_stake_does_not_answer_pollyannas_question():
    table = after(SCENE, STAKES[0], "Ben: I want to change it.", f"Cy: {STAKES[1]}", "Ben: Make it a cello.")
    assert stakes(table) == {"cello": "attic", "lamb": "barn"}


def test_fresh_stakes_are_offered_at_set_up_and_open_each_round():
    table = Table(game="pollyanna", players=("Ada", "Ben", "Cy"), first="Ada", fresh_stakes=None)
    assert table.say("Yes.", SCENE, *STAKES, *TROUBLES, BOTH, "done").endswith("Ben, name a new stake.")
    table.say("Her diary, in the library, along the hall.")
    assert len(stakes(table)) == 3 and table.scene().board["phase"] == "trouble"


def test_an_idea_fits_the_room_or_the_trouble_and_never_comes_twice():
    ideas = [table.say("give me an idea") for table in (at_trouble(), at_gladness()) for _ in range(3)]
    assert "attic" in ideas[0] and "violin" in ideas[0] and len(set(ideas)) == 6
    assert any("pigeons" in idea or "treacle" in idea or "floor" in idea for idea in ideas[3:])


def test_nothing_new_is_glued_to_a_fact_that_has_been_judged():
    table = at_gladness()
    assert "glass" not in table.say(BOTH, "Line that glass. It's right on the edge.")
    table = after(SCENE, *STAKES, TROUBLES[0], "[Cy] Same room and I fill it with popcorn.")
    assert [move[1] for move in table.moves[-2:]] == ["Ada", "Cy"]


def test_a_stake_can_be_offered_as_a_question_and_the_same_room_is_the_last_troubles():
    assert "the trumpet" in after(SCENE).say("What about a trumpet?")
    assert card(after(SCENE, *STAKES, TROUBLES[0], "@pause 7", "Same room, and I scatter hay."), "attic")["tokens"] == 2
