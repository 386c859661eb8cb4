"""Once Upon a Time among people who chat: missed cards, prompts, late claims, giving way, and hands read out."""

import pytest

from table.basics.options import Hands
from tests.seating import ENDINGS, Table, resumed, sit


def three(hands=Hands.OPEN, ada=("King", "Frog", "Key")):
    return sit(ada=ada, ben=["Wolf", "Forest"], cy=["Tower", "Hammer"], draw=["Map", "Egg"], hands=hands)


def book(table):
    return table.say("read us the story")


@pytest.mark.parametrize(
    ("sentence", "why"),
    [("The king found a frog.", "Frog for another sentence"), ("He was as green as a frog.", "only in passing")],
)
def test_a_card_that_she_names_and_keeps_is_explained_to_her_alone(sentence, why):
    assert why in three().say(sentence)
    secret = three(Hands.PRIVATE)
    assert "Frog" not in secret.say(sentence) and why in secret.reply("Ada")


@pytest.mark.parametrize("complaint", ["I said frog!", "Didn't my frog count?", "Hey, you missed my frog."])
def test_a_complaint_plays_the_card_at_once_or_with_her_next_sentence(complaint):
    table = three()
    table.say("[Ada] He was as green as a frog.", f"[Ada] {complaint}")
    assert table.state["line"] == ["Frog"]
    table = three()
    table.say("[Ada] The king found a frog.", f"[Ada] {complaint}")
    assert table.state["line"] == ["King"]
    table.say("[Ada] He carried it all the way home.")
    assert table.state["line"] == ["King", "Frog"] and "frog." not in book(table).replace("found a frog.", "")


@pytest.mark.parametrize("voice", ["[Ben] ", ""])
def test_prompting_the_storyteller_draws_no_reply_and_is_no_story(voice):
    table = three()
    prompts = ("What about your frog?", "Go on sweetie, what happens next?", "Say there was a king.", "Use your key.")
    assert table.say("Once there was a baker.", *(voice + prompt for prompt in prompts)) == ""
    assert (table.moves, len(table.session.sentences())) == ([], 1)


def test_a_listener_who_says_her_commands_is_not_refused():
    table = three()
    assert table.say("Once there was a baker.", "[Ben] Play the frog.", "[Ben] The end.") == ""
    assert table.say("[Ben] Pass.") == "Ada, are you handing the story on?"
    table.say("[Ada] Yes.")
    assert table.moves == [("pass", "Ada")]


def test_nobody_is_called_stuck_while_the_table_chats_or_with_only_the_ending_left():
    table = three()
    chat = ("[Ben] Who wants more tea?", "[Cy] Can you pass the crisps?", "[Ben] Has anyone seen my car keys?")
    assert table.say("Once there was a baker.", *chat, *chat) == ""
    assert table.wait(8) == "Whenever you're ready, Ada."
    table = three(ada=["King"])
    table.say("Once there was a king.")
    assert "stuck" not in (said := table.wait(8)) and ENDINGS["Ada"] in said


def test_the_storyteller_can_let_a_late_claim_through():
    table = three()
    table.say("She walked in the forest.", "It was cold.", "@pause 5", "She sat down on a log and ate her lunch.")
    assert "too late for Forest" in table.say("[Ben] Wait, she said forest, I have that!")
    table.say("[Ada] Oh, let him have it.")
    assert table.moves == [("interrupt", "Ben", "Forest")]


@pytest.mark.parametrize(
    ("lines", "storyteller"),
    [
        (["[Ada] Objection.", "[Ada] Oh fine, I give in."], "Ben"),
        (["[Ada] Objection.", "[Ada] Yes."], "Ben"),
        (["[Ada] Objection.", "[Cy] Okay, I withdraw the challenge."], "Ada"),
        (["[Cy] Actually, never mind."], "Ada"),
    ],
)
def test_either_side_can_give_way(lines, storyteller):
    table = three()
    table.say("It rained spoons.", "[Cy] Challenge silliness.", *lines)
    assert (table.state["storyteller"], table.host.question) == (storyteller, None)


def test_a_side_that_holds_out_has_not_given_way():
    table = three()
    table.say("It rained spoons.", "[Cy] Challenge silliness.", "[Ada] Objection.")
    table.say("[Ada] No.", "[Cy] I'm not taking it back.", "[Ada] You're right, but it's a fairy tale.")
    assert table.scene().question == "Ben, was that too silly?"


def test_a_player_who_cannot_read_hears_the_hand_each_draw_and_the_ending():
    table = three()
    table.host.needs.note("Ben", "cannot_read")
    assert "You hold Wolf and Forest" in table.say("The king slept.")
    assert "You hold Wolf and Forest" in table.say(
        "It rained on the roof all that long night.", "@pause 6", "pass", "no"
    )
    assert ENDINGS["Ben"] in table.say("A wolf howled.", "It ran into the forest.")
    assert "You drew Egg" in table.say("pass")


def test_a_secret_hand_is_read_in_the_room_only_once_its_holder_agrees():
    table = three(Hands.PEEK)
    table.host.needs.note("Ben", "blind")
    assert "Wolf" not in (said := table.say("pass", "keep them")) and "shall I read your cards aloud" in said
    assert "Wolf and Forest" in table.say("[Ben] Yes please.")
    assert "Tower" not in table.say("[Cy] Peek.") and "Tower" in table.say("[Cy] I can't see the screen from here.")
    table = three(Hands.PRIVATE)
    assert "Wolf" not in table.say("Read my cards out loud.", "Ben")


def test_a_peek_that_is_typed_for_is_shown_like_any_other():
    table = three(Hands.PEEK)
    table.say("Ben: what are my cards", "@pause 3")
    assert list(table.scene().open_hands) == ["Ben"]


def test_a_claim_after_the_turn_has_moved_on_is_told_why_not():
    table = three()
    table.say("He ran to the forest by the tower.", "[Ben] Forest!")
    assert "The story has just gone to Ben" in table.say("[Cy] Hey, I had tower!")


def test_with_only_peeks_the_table_hears_that_it_is_too_late_whoever_holds_the_card():
    tables = three(Hands.PEEK), sit(ada=["King"], ben=["Wolf"], cy=["Tower"], hands=Hands.PEEK)
    for table in tables:
        table.say("She walked in the forest.", "It was cold.", "@pause 5", "She sat down on a log and ate her lunch.")
    (reply,) = {table.say("interrupt with Forest") for table in tables}
    assert "too late for Forest" in reply


def test_her_questions_and_warming_up_are_no_story():
    table = three()
    table.say("[Ada] Okay so my turn, the king woke up early.")
    assert "King" in table.say("[Ada] Which one did it take?")
    assert book(table).endswith("Cy. The king woke up early.")


def test_a_player_can_leave_just_after_a_hint():
    table = three()
    table.say("He ran to the forest.", "Ben leaves the game")
    assert table.host.players == ("Ada", "Cy")


def test_a_category_is_hinted_at_aloud_only_once():
    table = three(ada=["Key", "Ring", "King"])
    assert "Hammer" in table.say("She found a key.")
    assert "Hammer" not in table.say("interrupt with Hammer", "undo", "She lost a ring.").split("Ring")[-1]


def test_a_word_that_is_nothing_like_the_card_is_not_learnt_from_a_claim():
    table = three()
    said = table.say("He put on his hat.", "interrupt with Tower", "[Ben] Yes.")
    assert "takes over" in said and "counts as" not in said


@pytest.mark.parametrize(
    "lines",
    [
        ["There was a king and the lanterns were never lit again."],
        [ENDINGS["Ada"], "There was a king.", f"My ending is: {ENDINGS['Ada']} The end!", "That's my ending."],
        ["There was a king.", "He blew them all out and so the lamps were not lit ever again."],
    ],
)
def test_the_book_has_the_ending_once(lines):
    table = three(ada=["King"])
    table.say(*(f"[Ada] {line}" for line in lines), "@pause 9")
    assert table.state["winner"] == "Ada" and book(table).count("again") == 1 and "ending" not in book(table)


@pytest.mark.parametrize("line", ["I nearly dropped the Moon, but no, I'll keep everything.", "[Ada] Aw, poor horse"])
def test_a_card_that_is_spared_is_not_discarded(line):
    table = sit(ada=["Moon", "Horse"], ben=["Wolf"])
    table.say("Once there was a girl.", "pass", line)
    assert table.moves == [("pass", "Ada")]


def test_only_the_teller_can_say_that_her_paper_hand_is_empty():
    table = Table(game="once", players=("Ada", "Ben", "Cy"), first="Ada", paper=("Ada", "Ben", "Cy"))
    assert "hand empty" in table.say("[Ada] Once there was a girl.", "[Ada] Then everybody got lasers, the end.")
    table.say("[Ben] Oh come on, challenge. That's way too silly.")
    assert table.moves == [("challenge", "Ben")]


CHATTER = ("[Ben] Who wants more tea?", "[Cy] Can you pass the crisps?", "[Ben] Has anyone seen my car keys?")


def test_amid_chatter_a_card_that_nobody_holds_draws_no_reply_unless_it_is_claimed_by_the_phrase():
    table = three()
    assert table.say("It was the baker's birthday.", *CHATTER, "Happy birthday!") == ""
    assert "Nobody holds Birthday" in table.say("Interrupt with Birthday.")


def test_a_table_that_chats_over_a_discard_is_not_nagged():
    table = three()
    assert table.say("Once there was a baker.", "I pass.", "Yes.").endswith("Which card?")
    chat = ("Okay!", "Oh, that's good!", "Get off of me!", "Depends on the weather.", "It's your shout.", "Oh, yeah.")
    assert table.say(*CHATTER, *chat).count("Which card?") <= 1
    table.say("The frog.")
    assert table.moves[-1] == ("discard", "Ada", "Frog")


def test_a_hint_outlasts_a_question_while_the_story_stands_still():
    table = three()
    assert "Ben, your Wolf?" in table.say("The baker met a wolf.")
    table.say("[Ben] What happens if I interrupt?", "@pause 5", "[Cy] How many cards has everyone got?", "@pause 4")
    table.say("[Ben] Yes please.")
    assert table.moves == [("interrupt", "Ben", "Wolf")]


@pytest.mark.parametrize("question", ["What's a wolf?", "Miss, what does wolf mean?", "I don't know what a wolf is."])
def test_a_card_is_explained_and_that_is_no_claim(question):
    table = three(Hands.PRIVATE)
    table.say("The baker met a wolf.")
    assert (said := table.say(f"[Ben] {question}")).startswith("Wolf: ") and "canine" in said
    assert table.moves == [] and len(table.session.sentences()) == 1


def test_a_decks_own_meaning_is_read_out_also_in_a_resumed_game(tmp_path):
    (deck := tmp_path / "castle.csv").write_text("Word,Meaning\nMoat,a ditch full of water round a castle.\nKeep,\n")
    choices = {"game": "once", "players": ("Ada", "Ben"), "first": "Ada", "hands": Hands.OPEN, "save": True}
    table = Table(decks=(str(deck), "default"), **choices)
    answer = "Moat: a ditch full of water round a castle."
    assert table.say("Once there was a baker.", "What is a moat?") == answer
    assert resumed(table).say("What does moat mean?") == answer


@pytest.mark.parametrize("protest", ["No no, forget that word please, it's wrong.", "Oh no, don't learn that."])
def test_a_word_is_unlearnt_in_the_tables_own_words(protest):
    table = three()
    table.say("Once there was a pony.", "A pony is a Wolf.")
    assert table.say(protest) == "I've forgotten pony for Wolf."
