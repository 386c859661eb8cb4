"""Telling commands from story, at a table in mid-game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decks import bundled_deck
from language import Choice, Command, CommandReader, Story, Unclear

READER = CommandReader([card.name for card in bundled_deck().cards], ["Ada", "Ben", "Cy", "Grandpa Joe", "Zoë"])
ANY_TIME = {"undo", "repeat", "help", "recap", "whose_turn", "pause", "resume", "quiet", "slower", "faster", "quit"}
TELLING = ANY_TIME | {"play", "pass", "interrupt", "take_back", "challenge", "objection", "my_cards", "ending", "hint"}
TELLING |= {"about", "not_me", "discard", "keep"}
ASKED = TELLING | {"yes", "no", "number", "neither"}
FOREST = Command("interrupt", {"card": "Forest"})
PASS = Command("pass")


def play(card):
    return Command("play", {"card": card})


@pytest.mark.parametrize(
    "text",
    [
        '"Help!"',
        "“Pass!”",
        "'Stop!'",
        '"Stop!" he cried.',
        "Stop! he cried.",
        "Pass, said the guard.",
        "Pass! shouted the guard.",
        "The guard stepped aside and said, pass.",
        "the guard looked at the sign and said I pass",
        "The girl screamed. Help! Help!",
        "No.",
        "And so it came to pass.",
        "they climbed up to the mountain pass",
        "He watched the days, the weeks, the years, pass.",
        "they rode through the haunted pass",
        "she watched the soldiers who had come home pass",
        "they all came to watch the jester play the king",
        "They rode to the end",
        "He could not undo the knot.",
        "The children loved to play king and queen.",
        "all day long they would play pirate",
        "she asked him to play the doctor",
        "He played the king.",
        "I challenge you to a duel!",
        "The knight accepted the challenge.",
        "The king made no objection.",
        "No objection",
        "Nobody dared to interrupt the queen.",
        "Don't interrupt me, said the owl.",
        "He would interrupt his own songs to sneeze.",
        "She was interrupted with a sneeze.",
        "The parrot would always interrupt with a riddle.",
        "They sat by the hearthside and told stories.",
        "I have a ring for you.",
        "Play with me.",
        "lay sleeping",
        "and put her basket down",
        "Quiet as a mouse, she crept in.",
        "Faster, faster, they ran.",
        "Listen.",
    ],
)
def test_story_talk_fires_no_command(text):
    assert READER.read(text, TELLING) == (Story(text),)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("The wolf ran off. Pass.", [Story("The wolf ran off."), PASS]),
        ("The wolf ran off, pass.", [Story("The wolf ran off,"), PASS]),
        ("the wolf went home pass", [Story("the wolf went home"), PASS]),
        (
            "she put on the ring play the ring and vanished",
            [Story("she put on the ring"), play("Ring"), Story("and vanished")],
        ),
        ("Sorry to interrupt, but I have the Forest", [FOREST]),
        ("Can I interrupt with Forest?", [FOREST]),
        ("Interrupt with Forest, because she said woods.", [FOREST]),
        ("Interrupt! You said woods and I have Forest.", [FOREST]),
        ("Objection! She never said that.", [Command("objection")]),
        ("Interrupt. Well, the wolf got up.", [Command("interrupt"), Story("Well, the wolf got up.")]),
        ("Can I interrupt?", [Command("hint")]),
        ("The wolf saw her, pass.", [Story("The wolf saw her,"), PASS]),
        ("the frog made a wish i pass", [Story("the frog made a wish"), PASS]),
        ("the wolf ran off i pass", [Story("the wolf ran off"), PASS]),
        ("She found a ring. Play Ring, please.", [Story("She found a ring."), play("Ring")]),
        ("She found a ring, play ring.", [Story("She found a ring,"), play("Ring")]),
        ("she found a ring play ring", [Story("she found a ring"), play("Ring")]),
        ("Play King. The King woke up.", [play("King"), Story("The King woke up.")]),
        ("Play King, the old man woke up.", [play("King"), Story("the old man woke up.")]),
        ("play king the old man woke up", [play("King"), Story("the old man woke up")]),
        ("She met a king. Play King. He was sad.", [Story("She met a king."), play("King"), Story("He was sad.")]),
        ("they came to interrupt with forest a gate", [Story("they came to"), FOREST, Story("a gate")]),
        ("Interrupt with Forest! It was dark there.", [FOREST, Story("It was dark there.")]),
        ("interrupt with force and the trees closed in", [FOREST, Story("and the trees closed in")]),
        ("and then she interrupt", [Story("and then she"), Command("interrupt")]),
        ('He said, "Come in." Undo that.', [Story('He said, "Come in."'), Command("undo")]),
        ("the wolf ran off hearthside help", [Story("the wolf ran off"), Command("help")]),
        ("Hearthside, pause. I need tea.", [Command("pause"), Story("I need tea.")]),
        ("pass and discard the frog", [PASS, Command("discard", {"card": "Frog"})]),
        ("Interrupt! Interrupt with Forest!", [FOREST]),
        ("Pass. Pass.", [PASS]),
    ],
)
def test_a_command_is_split_from_the_story_around_it(text, parts):
    assert READER.read(text, TELLING) == tuple(parts)


def test_a_command_knows_which_word_it_began_on():
    assert READER.read("A well-fed wolf - interrupt with Forest", TELLING)[1].word == 4


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("interupt with trecia", Command("interrupt", {"card": "Treasure"})),
        ("Interrupt with force.", FOREST),
        ("Interrupt, Forest!", FOREST),
        ("interrupt Forest", FOREST),
        ("It erupt with forest.", FOREST),
        ("Interrupt twin forest", FOREST),
        ("Interrupt with which.", Command("interrupt", {"card": "Witch"})),
        ("Joe interrupts with Forest", Command("interrupt", {"player": "Grandpa Joe", "card": "Forest"})),
        ("Zoe interrupts with Forest", Command("interrupt", {"player": "Zoë", "card": "Forest"})),
        ("Place knees.", play("Sneeze")),
        ("playkey", play("Key")),
        ("Play step mother.", play("Stepmother")),
        ('Play "This Can Talk".', play("This Can Talk")),
        ("Play prints.", play("Prince")),
        ("This car cook.", Command("discard", {"card": "Cook"})),
        ("Path.", PASS),
        ("Heart side, undo.", Command("undo")),
        ("Huff sight undo", Command("undo")),
        ("No, take it back!", Command("take_back")),
        ("Um, could you repeat that, please?", Command("repeat")),
        ("Hearthside, pass.", PASS),
    ],
)
def test_commands_are_matched_by_sound(text, command):
    assert READER.read(text, TELLING) == (command,)


@pytest.mark.parametrize(
    ("text", "intent"),
    [("No objection.", "yes"), ("Nobody objects", "yes"), ("No, no, no.", "no"), ("No, keep them.", "keep")],
)
def test_an_answer_means_what_it_says(text, intent):
    assert READER.read(text, ASKED) == (Command(intent),)


@pytest.mark.parametrize("text", ["Go.", "Left.", "Yes, she was the queen all along.", "No one came.", "One day"])
def test_other_words_are_no_answer(text):
    assert READER.read(text, ASKED) == (Story(text),)


def test_cards_that_sound_the_same_get_a_choice_unless_typed():
    reader = CommandReader(["Night", "Knight", "King"])
    assert reader.read("play knight", TELLING) == (Choice((play("Knight"), play("Night"))),)
    assert reader.read("play knight", TELLING, typed=True) == (play("Knight"),)


def test_a_lone_pause_may_have_been_pass():
    assert READER.read("Pause.", TELLING) == (Choice((Command("pause"), PASS)),)
    assert READER.read("pause", TELLING, typed=True) == (Command("pause"),)


def test_what_is_typed_was_not_misheard():
    assert READER.read("past", TELLING, typed=True) == (Story("past"),)
    assert READER.read("interupt with forrest", TELLING, typed=True) == (FOREST,)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("interrupt with blorg", "interrupt"),
        ("interrupt with", "interrupt"),
        ("interrupt with Shepherd", "interrupt"),
        ("play Shepherd", "play"),
        ("play Gingerbread House", "play"),
        ("Hearthside, make the tea", None),
    ],
)
def test_a_try_at_a_command_is_neither_story_nor_a_guess(text, intent):
    assert READER.read(text, TELLING) == (Unclear(intent, text),)


def test_a_particular_intent_and_a_plain_no_never_tie():
    assert READER.read("That doesn't count.", TELLING) == (Command("objection"),)
    assert READER.read("That doesn't count.", ASKED) == (Command("no"),)
    assert READER.read("That doesn't count.", {"no", "disallow"}) == (Command("disallow"),)


def test_of_course_after_an_answer_is_no_second_answer():
    assert READER.read("It was Ben, of course.", ASKED | {"player"}) == (Command("player", {"player": "Ben"}),)


@pytest.mark.parametrize("text", ["Ada or Ben, I suppose", "It wasn't Ben", "Was it Ben?", "Ben didn't say it"])
def test_a_name_that_is_denied_or_doubted_is_no_answer(text):
    assert READER.read(text, {"player"}) == (Story(text),)


def test_only_what_is_expected_is_heard():
    assert READER.read("Pass.", ANY_TIME) == (Story("Pass."),)


@pytest.mark.parametrize(
    "text",
    ["Interrupt with Forest.", "play King", "what are my cards", "challenge rambling", "she interrupt with wolf"],
)
def test_a_finished_command_need_not_wait(text):
    assert READER.is_complete(text, ASKED)


@pytest.mark.parametrize(
    "text",
    [
        "interrupt",
        "yes",
        "no",
        "pass",
        "interrupt with",
        "interrupt with old",
        "challenge",
        "what did we say about the",
        "",
    ],
)
def test_a_command_that_could_go_on_waits(text):
    assert not READER.is_complete(text, ASKED)


def test_a_card_that_begins_another_waits():
    reader = CommandReader(["Fairy", "Fairy Godmother"])
    assert not reader.is_complete("play fairy", TELLING)
    assert reader.read("play fairy godmother", TELLING) == (play("Fairy Godmother"),)


def test_every_card_can_be_named_without_a_question():
    for card in bundled_deck().cards:
        for intent, words in (("play", "Play"), ("interrupt", "Interrupt with")):
            assert READER.read(f"{words} {card.name}.", TELLING) == (Command(intent, {"card": card.name}),)


def test_help_shows_forms_and_choices_show_cards():
    assert READER.form("interrupt") == "interrupt with a card"
    assert READER.wording(FOREST) == "interrupt with Forest"
    assert {"pass", "play Old Woman"} <= set(READER.wordings({"play", "pass"}))


WORDS = ["interrupt", "with", "play", "Forest", "pass", "no", "Hearthside", "Ben", "the", "2", "²", "please", "王"]


@settings(max_examples=100, deadline=None)
@given(
    st.lists(st.sampled_from([*WORDS, ".", ",", '"', "'", "!", "…"]) | st.text(max_size=4), max_size=9), st.booleans()
)
def test_any_text_can_be_read_and_story_keeps_its_spelling(words, typed):
    text = " ".join(words)
    READER.is_complete(text, ASKED)
    assert all(part.text in text for part in READER.read(text, ASKED, typed) if isinstance(part, Story))
