"""Once Upon a Time as players say it."""

import pytest

from table.basics.options import Hands
from tests.seating import ENDINGS, Table, sit
from voice import Heard, Partial, Pulse


def three(**choices):
    return sit(ada=["King", "Ring"], ben=["Forest", "Wolf"], cy=["Dragon", "Tower"], draw=["Frog", "Key"], **choices)


def test_her_card_is_played_as_she_mentions_it_and_named():
    table = three()
    assert table.say("Once there lived a king.").startswith("King.")
    assert table.moves == [("play", "Ada", "King")]
    assert [caption.text for caption in table.scene().captions if caption.kind == "chime"][-1] == "Character"


def test_one_sentence_plays_one_card_and_she_can_take_it_back_for_the_other():
    table = three()
    table.say("The king found a ring.")
    (played,) = table.state["line"]
    other = ({"King", "Ring"} - {played}).pop()
    assert "One card a sentence" in table.say(f"play {other}")
    table.say("take it back", f"play {other}")
    assert table.state["line"] == [other]


def test_with_auto_play_off_she_asks_for_each_card():
    table = three(options={"auto_play": False})
    table.say("Once there lived a king.")
    assert table.moves == []
    assert table.say("play King") == "Ada plays King."


def test_a_cards_name_tells_who_is_interrupting():
    table = three()
    table.say("She walked into the woods.")
    assert [(e["card"], e["player"], e["words"]) for e in table.events("mention")] == [("Forest", "Ben", "woods")]
    assert table.say("interrupt with Forest") == "Ben takes over with Forest. Ada draws a card, for losing the story."
    assert table.state["hands"]["Ada"] == ["King", "Ring", "Frog"]


def test_words_inside_a_command_are_never_mentions():
    table = three()
    table.say("It was raining.", "discard King", "interrupt with Dragon", "@pause 5")
    assert (table.events("mention"), table.moves) == ([], [])


def test_the_words_after_an_interrupt_are_the_new_storytellers():
    table = three()
    table.say("She walked into the woods.", "Interrupt with Forest. A wolf lived there.")
    assert table.state["line"] == ["Forest", "Wolf"]


def test_the_end_of_her_sentence_is_not_taken_for_the_new_storytellers():
    table = three()
    table.say("She walked into the woods.", "@pause 2", "Ben: interrupt with Forest")
    now = table.host.clock.now
    table.send(Heard("And there she met a wolf.", now - 3, now))
    assert table.state["line"] == ["Forest"]


def test_a_claim_can_be_made_in_the_middle_of_a_long_sentence():
    table = three(hands=Hands.PRIVATE)
    table.send(Pulse(3, 0.5, 3, True), Partial("she ran into the woods and the", "she ran into the woods and", 0, 3))
    assert table.reply("Ben") == "Forest: Ada said woods."
    table.tap("Ben", "Interrupt with Forest")
    table.send(Heard("she ran into the woods and the wolf came", 0, 5))
    assert (table.state["line"], len(table.events("mention"))) == (["Forest"], 1)


def test_an_interrupt_said_over_her_counts():
    table = three()
    table.send(
        Pulse(6), Heard("She ran into the woods and on and on.", 0, 6, overlap=Heard("interrupt with Forest", 4, 5))
    )
    assert table.state["storyteller"] == "Ben"


def test_the_claim_that_began_first_wins_however_late_its_words_arrive():
    table = three()
    table.say("A dragon flew over the woods.", "@pause 2", "Cy: interrupt with Dragon")
    assert "Ben takes over with Forest" in table.send(Heard("interrupt with Forest", 3.0, 4.0))
    assert (table.state["line"], table.state["hands"]["Cy"]) == (["Forest"], ["Dragon", "Tower"])


def test_a_bare_interrupt_goes_to_the_one_open_hand_that_can_use_it():
    table = three()
    table.say("She walked into the woods.", "interrupt")
    assert table.moves == [("interrupt", "Ben", "Forest")]


@pytest.mark.parametrize("answer", ["Forest", "Ben", "with Forest", "stop, I've got Forest"])
def test_otherwise_it_asks_and_the_claim_keeps_its_time(answer):
    table = three()
    table.say("A dragon flew over the woods.", "It was very cold.")
    assert table.say("interrupt") == "With which card?"
    table.say("@pause 30", answer)
    assert table.moves == [("interrupt", "Ben", "Forest")]


def test_a_claim_that_the_matcher_missed_is_read_back_for_the_table():
    table = three()
    table.say("Something huge flapped overhead.")
    assert "Something huge flapped overhead. Does that count as Dragon?" in table.say("interrupt with Dragon")
    assert table.moves == []
    table.say("hmm, I think that's close enough", "yes")
    assert table.moves == [("interrupt", "Cy", "Dragon")]


def test_only_the_table_imposes_the_penalty():
    table = three()
    table.say("It was raining.", "interrupt with Dragon", "@pause 5", "no")
    assert table.state["hands"]["Cy"] == ["Dragon", "Tower"]
    table.say("interrupt with Dragon", "no")
    assert table.state["hands"]["Cy"] == ["Tower", "Frog", "Key"]


def test_a_claimant_cannot_rule_for_himself():
    table = three()
    assert "Ben, does Dragon count?" in table.say("It was raining.", "Cy: interrupt with Dragon", "Cy: yes")
    assert table.moves == []


@pytest.mark.parametrize("then", ["keep them", "no", "@pause 4", "Then the rain came down on the town."])
def test_after_a_pass_she_may_keep_her_cards(then):
    table = three()
    assert table.say("pass").endswith("Discard one?")
    table.say(then)
    assert (table.state["storyteller"], table.state["hands"]["Ada"]) == ("Ben", ["King", "Ring", "Frog"])


def test_she_can_think_aloud_before_she_discards():
    table = three()
    table.say("pass", "hmm let me think", "yes", "@pause 9", "Ring")
    assert table.moves == [("pass", "Ada"), ("discard", "Ada", "Ring")]


def test_stray_answers_are_ignored():
    table = three()
    assert table.say("yes", "no", "keep them") == ""
    assert table.moves == []


def test_an_illegal_move_is_refused_with_its_reason_and_changes_nothing():
    table = three()
    assert table.say("Ben: pass") == "Only Ada can do that now."
    assert table.say("take it back") == "There is no such card to take back this turn."
    assert len(table.events("state")) == 1


def test_the_challenger_is_asked_for_only_if_there_is_a_vote():
    table = three()
    assert "Who" not in table.say("It was raining.", "challenge rambling")
    assert table.say("objection") == "Who challenged: Ben or Cy?"
    assert table.say("Cy").endswith("Ben, was that rambling?")
    table.say("@pause 60", "yes")
    assert table.state["storyteller"] == "Ben"


def test_an_objection_outlasts_a_wrong_answer_to_who_challenged():
    table = three()
    table.say("It rained spoons.", "challenge silliness", "objection")
    assert table.say("Ada") == "Who challenged: Ben or Cy?"
    assert "Cy" in table.say("Ben") and table.state["storyteller"] == "Ada"


def test_the_recogniser_leans_towards_cards_just_mentioned_whoever_holds_them():
    table = three()
    table.say("The king met a mermaid in the woods.")
    likely = set(table.loop.expectation.likely)
    assert {"interrupt with Forest", "interrupt with Mermaid", "play Mermaid"} <= likely
    assert not likely & {"interrupt with King", "interrupt with Dragon"}


@pytest.mark.parametrize(
    ("early", "final", "allowed"),
    [("up came a wolf and", "Up came a woof and ate it.", True), ("he saw a dragon", "He saw a dragon fly.", False)],
)
def test_a_hint_still_holds_if_the_recogniser_then_changes_its_mind(early, final, allowed):
    table = three()
    table.send(Partial(early, early, 0, 2), Heard(final, 0, 3))
    assert ("takes over" in table.say("interrupt with " + ("Wolf" if allowed else "Dragon"))) == allowed


def test_a_challenge_whose_reason_was_misheard_asks_for_it():
    table = three()
    assert table.say("It rained spoons.", "Challenge is dark.").startswith("What for?")
    assert "A challenge: stuck" in table.say("stuck")


def test_a_protest_in_her_own_words_is_an_objection():
    table = three()
    table.say("It rained spoons.", "Ben: challenge stuck")
    assert "Cy" in table.say("No, I'm not. I was thinking.") and table.state["storyteller"] == "Ada"


def test_remarks_to_the_table_stay_out_of_the_story():
    table = three()
    table.say("It rained spoons.", "hang on, I'm thinking", "ha ha", "that makes no sense", '"Hold on!" she said.')
    for request in ("recap", "read us the story"):
        told = table.say(request)
        assert "spoons" in told and "Hold on" in told and "thinking" not in told and "sense" not in told


def test_a_bare_challenge_asks_what_for():
    table = three()
    table.say("It was raining.", "Ben: challenge", "silliness", "@pause 5")
    assert (table.moves, table.state["storyteller"]) == ([("challenge", "Ben")], "Ben")


def test_a_quick_yes_does_not_rob_her_of_an_objection():
    table = three()
    assert "Cy, was that too silly?" in table.say("It was raining.", "Ben: challenge silliness", "yes", "objection")
    table.say("no")
    assert (table.state["storyteller"], table.state["hands"]["Ada"]) == ("Ada", ["King", "Ring"])


def test_a_contradiction_reads_back_what_was_said_of_its_subject():
    table = three()
    table.say("The miller had no hair at all.", "It was raining.", "The miller combed his long hair.")
    assert "The miller had no hair at all." in table.say("challenge contradiction")


def test_an_unimportant_element_is_told_from_the_sentence_it_came_in():
    table = three()
    table.say("In the sack were spoons, socks, rings and onions.", "play Ring")
    assert "Ring came up only in passing." in table.say("challenge unimportant element")


def test_the_ending_is_heard_reworded_and_another_game_is_offered():
    table = sit(ada=["King"], ben=["Wolf"])
    table.say("Once there lived a king.", "And those lanterns were never ever lit again.")
    assert table.state["winner"] is None
    assert table.wait(5) == "Ada wins! The end. Another game?"
    table.say("yes", "Once Upon a Time", "Ben")
    assert (table.state["storyteller"], len(table.state["hands"]["Ada"])) == ("Ben", 9)


def test_the_ending_is_only_a_sentence_while_she_holds_cards():
    table = three()
    table.say(ENDINGS["Ada"], "@pause 5")
    assert table.moves == []


def test_an_ending_cut_in_two_by_a_breath_is_still_heard():
    table = sit(ada=["King"], ben=["Wolf"])
    table.say("Once there lived a king.", "And the lanterns", "were never lit again.")
    table.finish()
    assert table.state["winner"] == "Ada"


def test_a_cheer_after_the_win_does_not_stand_in_the_way_of_undo():
    table = sit(ada=["King"], ben=["Wolf"])
    table.say("Once there lived a king.", ENDINGS["Ada"], "@pause 9", "yes", "undo")
    assert (table.state["winner"], table.scene().question) == (None, None)


def test_that_wasnt_me_strikes_the_utterance_with_its_mentions_and_plays():
    table = three()
    table.say("The king rode through the woods.", "that wasn't me")
    assert (table.state["line"], table.session.sentences()) == ([], [])
    table.say("interrupt with Forest")
    assert table.state["storyteller"] == "Ada"


def test_undo_says_what_it_undid_and_asks_an_open_question_again():
    table = three()
    table.say("pass", "discard King", "A wolf came by.", "undo")
    assert table.say("undo") == "Undone: Ada's discard. Discard one?"


def test_what_a_listener_types_is_read_aloud_but_is_not_the_story():
    table = three()
    assert table.say("Ben: I hope there is a king in this") == "I hope there is a king in this"
    assert table.events("mention") == []


def test_paper_cards_sit_beside_a_hand_that_the_host_holds():
    table = Table(game="once", players=("Ada", "Ben"), first="Ben", paper=("Ben",), hands=Hands.OPEN)
    assert "Ben, take 9 story cards and an ending." in table.reply()
    table.say("A cobbler sat in his shop.", "play Cobbler")
    assert (table.state["line"], table.state["paper"]) == (["Cobbler"], {"Ben": 8})
    assert "Ben, draw one card." in table.say("pass")
    table.say("keep them", "They all went to see the woods.", "interrupt with Forest")
    assert (table.state["storyteller"], table.state["paper"]) == ("Ben", {"Ben": 8})


def test_a_player_with_paper_cards_declares_the_ending():
    table = sit(ada=["King"], ben=["Wolf"])
    table.say("Ada has paper cards", "A king sat down.", "play King", "And he never got up.", "that's my ending")
    table.finish()
    assert table.state["winner"] == "Ada"


def test_a_whole_turn_can_be_taken_by_buttons_alone():
    table = sit(ada=["King"], ben=["Wolf"], hands=Hands.PRIVATE)
    scene = table.scene("Ada")
    table.tap("Ada", "Tell the story", f"{scene.openers[0]} {scene.phrases[0]}")
    assert ENDINGS["Ada"] in table.tap("Ada", "Tell my ending")
    table.tap("Ben", "No objection")
    table.wait(8.1)
    assert table.state["winner"] == "Ada"


def test_a_vote_that_is_forgotten_is_called_again_once():
    table = three()
    table.say("It was raining.", "Ben: challenge rambling", "objection")
    assert table.wait(120) == "Cy, was that rambling?"
    assert table.say("objection") == "Cy, was that rambling?"
    assert table.say("Who wants tea?", "I would love some.", "Is there cake?") == "Cy, was that rambling?"


def test_an_objection_after_a_lapsed_claim_does_not_undo_the_story():
    table = three()
    table.say("It was raining.", "interrupt with Dragon", "Then the rain stopped at last.", "objection")
    assert (len(table.session.sentences()), table.scene().question) == (2, None)


def test_an_utterance_cannot_answer_the_question_that_it_brings_about():
    table = three()
    table.say("It was raining.", "challenge rambling", "objection", "It was Ben. Yes.")
    assert table.scene().question == "Cy, was that rambling?"


@pytest.mark.parametrize("command", ["Interrupt with Forest.", "Play King.", "Challenge rambling."])
def test_among_all_that_a_game_listens_for_a_whole_command_need_not_wait(command):
    assert three().loop.interpreter.expectation().is_complete(command)
