"""Once Upon a Time with a parent at a child's elbow, and the small questions and corrections of any table."""

import pytest

from table.basics.options import Hands
from tests.seating import Table, sit


def three(*said, hands=Hands.OPEN):
    cards = {"ada": ["Cook", "Valley", "Horse"], "ben": ["Ladder", "Tree"], "cy": ["Tower", "Hammer"]}
    table = sit(**cards, draw=["Map", "Egg"], hands=hands)
    table.say("[Ada] There was a man who made the dinner.", *said)
    return table


def family(*said):
    return three("[Ben] Ada is five and she can't read yet.", *said)


def on_paper(*said):
    players = ("Ada", "Ben", "Cy")
    table = Table(game="once", players=players, first="Ada", paper=players, hands=Hands.OPEN)
    table.say("[Ada] She gave him an apple, and it was poisoned. Poisoned.", *said)
    return table


@pytest.mark.parametrize(
    "said",
    [
        ["[Ben] No, not me, Ada has it. Play the Cook for Ada."],
        ["[Ben] She's putting down her cook."],
        ["[Ben] That's her cook card, isn't it?", "[Ada] Yes!"],
    ],
)
def test_a_parent_plays_a_childs_card(said):
    assert family(*said).state["line"] == ["Cook"]


@pytest.mark.parametrize("said", ["Okay, Ada passes.", "I think she's had enough, she'll pass."])
def test_a_parent_passes_for_a_child_but_an_adult_is_asked(said):
    assert "Ada passes." in family().say(f"[Ben] {said}")
    assert three().say(f"[Ben] {said}") == "Ada, are you handing the story on?"


def test_coaching_chatter_and_story_that_look_like_help_or_questions_draw_no_reply():
    table = family()
    moves = table.moves
    for said in (
        "[Ben] Ada, say: I play my cook.",
        "[Ben] She passes the school every morning.",
        "[Cy] I hope she passes.",
        "[Ben] She plays with her horse all day at home.",
        "[Ben] She's playing in the valley on Saturday.",
        "[Cy] How many should I have? They're tiny biscuits.",
        "[Cy] We took the wrong one and ended up in Leeds.",
        "[Ben] Yes please, I'll take it.",
        "[Cy] Can I use the ladder tomorrow, Ben?",
        "[Cy] What was the last card you got for your birthday?",
        "[Ada] And the man said, you do it.",
    ):
        assert (said, table.say(said), table.moves) == (said, "", moves)


@pytest.mark.parametrize(
    "said",
    [
        "[Ada] I don't want the valley. I like the horse.",
        "[Ada] Not the horse, the valley.",
        "[Ada] I like the horse but not the valley",
        "[Ada] The yucky valley",
        "[Ben] She'll throw away the valley.",
    ],
)
def test_the_unwanted_card_is_discarded_and_named(said):
    assert "Ada discards Valley." in family("[Ada] Pass!").say(said)


def test_a_card_to_be_kept_is_never_discarded():
    table = family("[Ada] Pass!")
    assert table.say("[Ben] I need to get rid of that ladder in the shed.") == ""
    assert table.say("[Ada] I want to keep the horse") == "Discard one?"


def test_a_protest_brings_a_discard_back():
    table = family("[Ada] Pass!", "[Ada] Discard Horse")
    assert "Undone" in table.say("[Ben] No, you took the wrong one, she wanted to keep the horse!")
    assert "Ada discards Valley." in table.say("[Ada] The valley")


def test_a_protest_that_names_the_right_card_swaps_the_discard():
    table = family("[Ada] Pass!", "[Ada] Discard Horse")
    assert table.say("[Cy] No, I want my tea first.", "[Cy] I wanted a horse when I was little.") == ""
    assert "Ada discards Valley." in table.say("[Ben] Oh no, not the horse, the valley!")


def test_a_parent_takes_up_a_hint_for_a_child():
    table = three("[Cy] Ben is five and he can't read yet.", "[Ada] He climbed up a big tall tree.")
    assert table.say("[Cy] Ben, shout tree!") == ""
    table.say("[Cy] Yes, he'll take it.")
    assert table.state["storyteller"] == "Ben"


def test_a_secret_discard_is_not_named():
    assert "Valley" not in three("[Ada] Pass!", hands=Hands.PRIVATE).say("[Ada] Discard Valley")


@pytest.mark.parametrize(
    ("said", "teller"),
    [
        ("Oh, yes please, I'll take it.", "Ben"),
        ("Yes please, I'll have a biscuit.", "Ada"),
        ("Yeah, you go on.", "Ada"),
        ("Yes, I'll take it. The tree was enormous and full of apples.", "Ben"),
    ],
)
def test_a_hint_is_taken_up_after_the_host_has_named_another_card(said, teller):
    table = three("[Ada] He had to live in the valley, where there wasn't so much as a tree.", f"[Ben] {said}")
    assert table.state["storyteller"] == teller


def test_a_plain_claim_is_checked_once_against_her_very_last_words():
    table = three("[Ada] Who can remember what we call the steps they lean on a wall?")
    reply = table.say("[Ben] A ladder! I got a ladder!")
    assert "lean on a wall" in reply and reply.endswith("Does that count as Ladder?")


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("[Cy] Thanks. Can I use my Hammer now, or does it have to be a Thing?", "Not yet. Wait until Hammer comes up"),
        ("[Ada] how many cards do i have to lose before i can do my ending?", "All of them."),
        ("[Ben] Hang on, I think I forgot to draw last time. How many should I have?", "Ben has 8 cards."),
        ("[Ben] Wait, I've got eight in my hand, is that right?", "Ben has 8 cards."),
        ("[Ben] Hold on, what's the last card that went down?", "Poisoned, from Ada."),
        ("[Ben] Oh come on, a spaceship? That's just silly. I challenge that.", "Ben challenges: silliness."),
    ],
)
def test_a_narrow_question_gets_a_narrow_answer(said, reply):
    assert on_paper().say(said).startswith(reply)


@pytest.mark.parametrize(
    ("said", "line"),
    [
        (["Oh wait, sorry, I misread it, the card's actually Poison, not Poisoned."], ["Poison"]),
        (["It was magic, not poisoned."], ["Poisoned"]),
        (["He sat on his treasure.", "That was Treasure, by the way, I put it down."], ["Poisoned", "Treasure"]),
        (["She set a crown on his head. Crown, and that's my last one."], ["Poisoned", "Crown"]),
    ],
)
def test_real_cards_are_laid_and_mended_with_no_question(said, line):
    table = on_paper(*(f"[Ada] {words}" for words in said))
    assert table.state["line"] == line and "?" not in table.reply()


def test_scraps_stay_out_of_the_book():
    table = three(
        "[Ada] In a minute. And the girl was singing a song.",
        "[Ada] It's still me. They came to a big stove.",
        "[Ada] In a minute, the soup was ready.",
        "[Ada] But the miller was, um... he was... oh, I've gone blank. Somebody else go.",
        "[Ada] Keep them.",
    )
    told = "dinner. And the girl was singing a song. They came to a big stove. In a minute, the soup was ready."
    assert table.say("read us the story").endswith(told)


def test_owning_to_the_card_that_has_just_gone_down_draws_no_question():
    table = three("[Ada] He rode away on a horse. That's my card.")
    assert table.state["line"] == ["Horse"] and "Which card?" not in table.reply()
