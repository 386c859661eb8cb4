"""What people say when the host has asked them something: at the start, in Pollyanna's opening, and at the end."""

import pytest

from table.basics.options import Hands
from tests.seating import Table, sit

THREE = ("Ada", "Ben", "Cy")
OPENING = (
    "[Ben] Autumn, late afternoon.",
    "[Ben] In the kitchen.",
    "[Ben] I am baking a cake.",
    "[Ada] Her kitten.",
    "[Ada] In the attic.",
    "[Ada] Up the stairs.",
    "[Cy] Her diary, in the library, across the hall.",
)


def opening(answered):
    table = Table(game="pollyanna", players=THREE, first="Ada", fresh_stakes=False)
    table.say(*OPENING[:answered])
    return table


def at_first():
    return Table(game="once", players=THREE, hands=Hands.OPEN)


def finished():
    table = sit(ada=["King"], ben=["Wolf"], options={"save": True})
    table.say("Once there lived a king.", "And the lanterns were never lit again.", "@pause 12")
    return table


@pytest.mark.parametrize(
    ("answered", "line", "reply"),
    [
        (1, "[Ben] I'll be in the kitchen, then.", "what are you doing there, Ben?"),
        (2, "[Ben] I said, I'm peeling apples for a crumble.", "Ada, name a stake"),
        (2, "[Ben] Nothing much.", "Ada, name a stake"),
        (2, "[Ada] Did you get that? She's peeling apples.", "Ada, name a stake"),
        (2, "[Cy] Can we just skip this bit?", "Ada, name a stake"),
        (1, "[Cy] Can we just skip this bit?", "Let's say in the kitchen."),
        (2, "[Ada] What do we do now?", "what are you doing there, Ben?"),
        (4, "[Cy] In the attic, surely.", "to the attic, Ada?"),
        (5, "[Ada] I've no idea how you'd get there.", "Just make it up."),
        (5, "[Ada] You just take the lift.", "Cy, your stake?"),
        (5, "[Ben] Out through the pantry, up the back stairs, and then up a ladder.", "3 steps away"),
    ],
)
def test_the_opening_goes_on(answered, line, reply):
    assert reply in opening(answered).say(line)


@pytest.mark.parametrize("answered", [1, 2, 3, 5])
def test_talk_is_no_answer_in_the_opening(answered):
    table, asked = opening(answered), "Ben" if answered < 3 else "Ada"
    talk = ("Hmm, let me think.", "Thanks, love.", "Hang on, my phone's ringing.", "Pass the crisps, Cy.")
    assert table.say(*(f"[{asked}] {line}" for line in talk), "[Cy] I'm getting another drink.") == ""


def test_a_suggestion_for_her_room_is_put_to_her():
    table = opening(1)
    assert table.say("[Cy] Put her in the garden.") == "Will you take that, Ben?"
    assert "doing there" in table.say("[Ben] Okay, what he said.")
    assert "Pollyanna is in the garden." in table.say("[Ben] Digging.")


def test_both_of_two_questions_are_answered():
    reply = opening(7).say("[Cy] So how do you actually win this? And have I got any tokens?")
    assert "Pollyanna wins if" in reply and "Cy has 3 tokens." in reply


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("[Ada] Can we call it Nefi and the Laser Cat?", "Nefi and the Laser Cat, then."),
        ("Ben: change the title to The Mouse Queen's Wedding", "The Mouse Queen's Wedding, then."),
        ("[Ada] Would you read it to us before she goes to bed?", "Told by"),
        ("[Ada] Let's call it The Baker, and then read it to us.", "The Baker. Told by"),
        ("[Ada] How about The Dark Lanterns?", "Is the book's title The Dark Lanterns?"),
        ("[Ada] Just read us back the cards we played, would you?", "King"),
        ("[Ada] That was fun, but I'm starving. No more for us, thanks. Night night!", "Goodnight."),
        ("[Ada] Thanks, see you next week.", "Goodnight."),
        ("[Ada] Let's call it a night.", "Thank you for playing."),
    ],
)
def test_after_the_game(line, reply):
    assert reply in finished().say(line)


def test_talk_after_the_game_names_nothing_and_ends_nothing():
    table = finished()
    talk = ("Well done Ben!", "I'd call it luck.", "I'll see you in the kitchen.", "What's that film called again?")
    reply = table.say(*(f"[Ada] {line}" for line in talk))
    assert ", then." not in reply and "title" not in reply and not table.session.finished


def test_asking_for_a_games_rules_neither_chooses_it_nor_loses_the_choice():
    table = Table()
    assert "Which game" in table.say("Can you explain the rules of Once Upon a Time?")
    reply = table.say("Let's do the goblins. Could you tell us how it works?")
    assert "Goblins raid" in reply and "Who is playing?" in reply


def test_a_title_is_asked_for():
    table = finished()
    assert table.say("[Ada] Can we give it a different title?") == "What shall we call it?"
    assert table.say("[Ada] The king who hated lamps.") == "The king who hated lamps, then."


def test_a_name_that_is_only_addressed_does_not_start():
    table = at_first()
    assert table.say("[Cy] Daddy! Daddy's smelly!") == "Who is that? Tell me the name."
    assert "Your story, Ada." in table.say("[Ada] Thanks a lot, Cy. Apparently that's me.")


@pytest.mark.parametrize(
    "line",
    ["[Ben] Oh, it picked Cy. No, Ada's going first.", "[Ada] Can I go first instead of Cy?", "[Ben] I said Ada"],
)
def test_the_first_player_can_be_changed_until_the_story_begins(line):
    table = at_first()
    table.say("[Ben] Cy")
    assert "Your story" not in table.say("[Ben] Ada went first last time.", "[Ada] I don't want Ben to go first.")
    assert "Your story, Ada." in table.say(line)
    table.say("[Ada] Once upon a time there was a frog.")
    assert "Your story" not in table.say("[Ben] Can I go first?")


def test_the_rules_and_a_lesson_can_be_asked_for_beside_an_answer():
    table = at_first()
    reply = table.say("[Ada] Nobody looks cursed, thank you Cy. Can you explain the rules to the children first?")
    assert "We tell one story" in reply and "Who looks most like" in reply
    assert "A practice round" in table.say("[Ada] I'm always freezing, so me. But could you teach us first?")
    table = Table(game="once", players=THREE)
    assert "A practice round" in table.say("[Ada] On the screen. And could you teach us how to play?")
    assert table.host.options.hands is Hands.OPEN


@pytest.mark.parametrize(
    ("need", "offer"),
    [
        ("I can't use my hands at all.", "need no hands"),
        ("Ben's deaf, so he'll be typing, and Ada's blind.", "read them to you"),
    ],
)
def test_a_need_shapes_the_question_about_cards(need, offer):
    table = Table(game="once")
    table.say("Ada, Ben and Cy")
    reply = table.say(f"[Cy] Yes. Just so you know, {need}")
    assert offer in reply and reply.count("How will you") == 1


@pytest.mark.parametrize("hands", [Hands.OPEN, Hands.PRIVATE])
def test_a_typists_questions_are_read_out_unless_they_tell_of_a_secret_hand(hands):
    table = sit(ada=["King", "Key"], ben=["Wolf"], hands=hands)
    table.say("[Ada] Ben is deaf, so he will be typing", "Once there lived a king.")
    assert table.say("Ben: whose turn is it?").startswith("whose turn is it?")
    assert ("my wolf" in table.say("Ben: interrupt with my wolf")) == (hands is Hands.OPEN)


@pytest.mark.parametrize(
    ("said", "wanted"),
    [
        ("I've got an idea", False),
        ("Ooh, I have an idea!", False),
        ("Wait, I've got a good idea.", False),
        ("I've got no idea", True),
        ("I need an idea", True),
        ("Can I have an idea?", True),
    ],
)
def test_an_idea_is_given_only_to_somebody_who_lacks_one(said, wanted):
    table = sit(ada=["King"], ben=["Wolf"])
    table.say("Once upon a time there was a girl.")
    assert "the girl" in table.say(f"[Ada] {said}") if wanted else table.say(f"[Ada] {said}") == ""
    assert len(table.session.sentences()) == 1


@pytest.mark.parametrize(
    ("word", "answer"), [("tiefling", ""), ("passport", ""), ("challenger", ""), ("interrupt", "take over the story")]
)
def test_a_word_from_outside_the_game_is_not_explained_by_a_rule_that_sounds_like_it(word, answer):
    table = sit(ada=["King"], ben=["Wolf"])
    reply = table.say(f"[Ben] What's a {word}?")
    assert answer in reply if answer else reply == ""
