"""Which cards a sentence mentions, and which of them the host may play unasked."""

import re

import pytest

from decks import Deck, bundled_deck
from game import Card, Category
from language import Matcher, guess_category, load_english, simple_english
from language.mentions.cues import parse_cue
from language.mentions.library import standard_library


@pytest.fixture(scope="module")
def bundled():
    typed_in = Card("Angry", Category.ASPECT), Card("Hungry", Category.ASPECT), Card("Promise", Category.EVENT)
    return Matcher(Deck((*bundled_deck().cards, *typed_in)), load_english(), ["Ada", "Hunter"])


@pytest.fixture
def matcher(bundled):
    bundled.new_story()
    return bundled


def mentioned(matcher, *story):
    """The cards in the story's last line."""
    sentences = [matcher.read(line) for line in story][-1]
    return {mention.card: mention for sentence in sentences for mention in sentence.mentions}


def played(matcher, text, *hand):
    return [found.card for sentence in matcher.read(text) if (found := sentence.playable(hand))]


def bare(text):
    return re.sub(r"[^\w' ]", "", text.lower())


def own_deck(**cards):
    return Matcher(Deck(tuple(Card(n.replace("_", " "), Category(c)) for n, c in cards.items())), load_english())


@pytest.mark.parametrize("form", [str, bare])
@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("Wolf", "Two wolves sat on the step."),
        ("Dragon", "A dragon flew in."),
        ("Horse", "She turned the horse around."),
        ("Sleeping", "The baker slept until noon."),
        ("Palace", "Her aunt kept bees behind the castle."),
        ("Forest", "They pushed the pram into the woods."),
        ("Tree", "He leaned his ladder on an oak."),
        ("Bird", "A raven took the spoon."),
        ("Food", "She buttered the bread."),
        ("Wedding", "On Tuesday they tied the knot."),
        ("Hungry", "His tummy was rumbling."),
        ("Angry", "The judge lost his temper."),
        ("Happy", "Gran was over the moon."),
        ("Journey", "So off she sets, with a flask and a map."),
        ("Transformation", "By dawn the teapot had become a tall young woman."),
        ("Transformation", "He sneezes, and poof, he's a wardrobe."),
        ("Giant", "In came a woman as tall as a church."),
        ("Promise", "I swear I'll bring it back."),
        ("Princess", "The king's daughter hated soup."),
        ("Princess", "The sultan's youngest girl kept snails."),
        ("This Can Talk", '"Mind my tail," said the badger.'),
    ],
)
def test_other_words_for_a_card_mention_it(matcher, form, card, text):
    assert card in mentioned(matcher, form(text))


@pytest.mark.parametrize("form", [str, bare])
@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("Ring", "Bring the mop, she said."),
        ("Ring", "At six the bells ring."),
        ("Well", "He knitted very well."),
        ("Lost", "The judge lost his temper."),
        ("Crown", "A hat sat on the crown of his head."),
        ("Giant", "They made a giant omelette."),
        ("Death", "Her cousin was dead clever."),
        ("Death", "And that was the end of it."),
        ("Fire", "No moth would alight there."),
        ("Angry", "The raft spun on the seething water."),
        ("Frightened", "She walked in without fear."),
        ("Happy", "The vicar was not best pleased."),
        ("Horse", "The twins were horsing around."),
        ("Rescue", "He had no food save an onion."),
        ("Wedding", "Both the man and wife had colds."),
        ("Monster", "Something was snoring in the cave."),
        ("Princess", "The miller's daughter hated soup."),
        ("This Can Talk", "She said the badger was lazy."),
    ],
)
def test_a_lookalike_or_a_guess_is_no_mention(matcher, form, card, text):
    assert card not in mentioned(matcher, form(text))


@pytest.mark.parametrize("deed", ["flew away", "flies off", "ran out", "fell over", "came in", "went around"])
def test_no_idiom_swallows_a_plain_sentence_about_a_card(matcher, deed):
    nouns = [card.name for card in bundled_deck().cards if card.category in ("Character", "Thing")]
    assert [name for name in nouns if name not in mentioned(matcher, f"Then the {name.lower()} {deed}.")] == []


def test_a_baby_born_to_a_queen_is_a_child_and_a_prince(matcher):
    assert {"Child", "Prince"} <= set(mentioned(matcher, "The queen was expecting a baby.", "It was a little boy."))


def test_a_new_story_and_a_struck_line_are_forgotten(matcher):
    assert "Princess" in mentioned(matcher, "A king lived there.", "His daughter kept snails.")
    matcher.new_story()
    assert "Princess" not in mentioned(matcher, "His daughter kept snails.")
    matcher.read("A king lived there.")
    matcher.forget_last()
    matcher.peek("A king lived there.")
    assert "Princess" not in mentioned(matcher, "His daughter kept snails.")


def test_a_mention_says_why(matcher):
    found = mentioned(matcher, "A pedlar slept in the woods, by the river.")
    assert found["Forest"].words == "woods" and found["Forest"].score < found["River"].score


def test_a_misheard_word_is_flagged_where_it_fits_and_never_played(matcher):
    assert "Forest" in mentioned(matcher, "They crept into the dark force and hid.")
    assert played(matcher, "They crept into the dark force and hid.", "Forest") == []
    assert "Forest" not in mentioned(matcher, "They opened it by force.")


def test_a_players_name_is_not_a_card(matcher):
    assert "Hunter" not in mentioned(matcher, "I think Hunter is cheating.")
    assert "Hunter" in mentioned(matcher, "The hunter was cheating.")


@pytest.mark.parametrize(
    ("role", "text"),
    [
        ("list", "On the way she saw frogs, horses, wolves, dragons and birds."),
        ("simile", "The baby ate like a wolf."),
        ("negated", "There was no wolf in the pantry."),
        ("quoted", 'The tailor said, "There is no wolf here."'),
        ("imagined", "If a wolf came, she would scream."),
        ("question", "Was there a wolf?"),
        ("aside", "Hang on, I have the wolf card."),
    ],
)
def test_a_passing_mention_can_be_claimed_but_is_not_played(matcher, role, text):
    assert mentioned(matcher, text)["Wolf"].role == role
    assert played(matcher, text, "Wolf") == []


@pytest.mark.parametrize(
    "text",
    ['"Look, a wolf!" she said.', "She wanted to find a wolf.", "The wolf's tail shook.", "He never saw the wolf."],
)
def test_a_card_that_is_in_the_tale_by_its_own_name_is_played(matcher, text):
    assert played(matcher, text, "Wolf") == ["Wolf"]


def test_one_card_is_played_a_sentence_with_or_without_full_stops(matcher):
    assert len(played(matcher, "The wolf sat in the tower.", "Wolf", "Tower")) == 1
    assert played(matcher, "a wolf came to tea and then she ran up the tower", "Wolf", "Tower") == ["Wolf", "Tower"]


def test_a_queens_husband_is_not_played_as_a_king(matcher):
    assert played(matcher, "The queen scolded her husband.", "King") == []


def test_a_users_card_borrows_the_librarys_cues():
    matcher = own_deck(Castle="Place", Someone_Is_Hurt="Event", Flower="Thing")
    assert set(mentioned(matcher, "He was wounded outside the palace.")) == {"Castle", "Someone Is Hurt"}
    assert "Flower" in mentioned(matcher, "She picked a tulip.")
    assert "Flower" not in mentioned(matcher, "She rang her mum.")


def test_a_card_that_the_library_lacks_falls_back_on_wordnet():
    assert standard_library().find("Sofa") is None
    assert "Sofa" in mentioned(own_deck(Sofa="Thing"), "They hid behind the couch.")


def test_a_long_name_needs_all_its_parts_the_first_time():
    matcher = own_deck(Haunted_Wardrobe="Thing")
    assert not mentioned(matcher, "She opened the wardrobe.")
    assert mentioned(matcher, "The old wardrobe was haunted.")
    assert mentioned(matcher, "She opened the wardrobe.")


def test_a_decks_own_cues_are_plain_words():
    deck = Deck((Card("Uncle Bob", Category.CHARACTER),), cues={"Uncle Bob": ("the moustache", "a|b (")})
    assert "Uncle Bob" in mentioned(Matcher(deck, load_english()), "In walked the moustache.")


def test_it_plays_on_without_a_model():
    assert {"Wolf", "Forest"} <= set(mentioned(Matcher(bundled_deck(), simple_english("")), "Wolves ran in the woods."))


@pytest.mark.parametrize("text", ["", "...", "\ud83d", "🐺" * 50, "王", "word " * 2000, '"""', "'s 's"])
def test_odd_text_mentions_nothing(matcher, text):
    assert not mentioned(matcher, text)


def test_a_category_is_guessed_from_a_name():
    assert [guess_category(name) for name in ("Castle", "Badger", "Zxqv")] == ["Place", "Character", None]


def test_the_library_is_wide_and_every_cue_in_it_parses():
    elements = standard_library().elements
    assert len(elements) > 400
    for element in elements.values():
        assert set(element.includes) <= set(elements), element.name
        assert all(parse_cue(cue).text for cue in (*element.sure, *element.likely, *element.misheard, *element.never))
