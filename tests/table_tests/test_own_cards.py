"""Anyone's cards: found by their meaning, taught aloud, and made by talking."""

import pytest

from decks import Deck, bundled_deck
from game import Card, Category
from language import Matcher, load_english, simple_english
from table.basics.options import Hands
from table.cli import main
from table.storage.own_deck import own_deck
from tests.seating import Table, sit

FARM = {
    "Character": "Farmer, Vet, Sheepdog",
    "Thing": "Tractor, Pen, Fertiliser, Gate",
    "Place": "Cowshed, Orchard",
    "Event": "The Harvest Fails",
}


@pytest.fixture(scope="module")
def farm():
    cards = (Card(name, Category(category)) for category, names in FARM.items() for name in names.split(", "))
    return Matcher(Deck(tuple(cards)), load_english())


@pytest.mark.parametrize(
    ("said", "cards"),
    [
        ("The animal doctor came at once.", {"Vet"}),
        ("That year all the crops failed.", {"The Harvest Fails"}),
        ("They had to vet every application.", set()),
        ("Nobody had thought to bring an umbrella.", set()),
    ],
)
def test_a_card_that_no_library_knows_is_found_by_its_meaning(farm, said, cards):
    assert {mention.card for sentence in farm.peek(said) for mention in sentence.mentions} == cards


@pytest.mark.parametrize("said", ["Size-wise it was about right.", "He muttered a curse word."])
def test_a_known_cards_word_in_another_sense_is_no_mention(said):
    deck = Deck((*bundled_deck().cards, Card("Wise", Category.ASPECT), Card("Curse", Category.EVENT)))
    assert [sentence.mentions for sentence in Matcher(deck, load_english()).peek(said)] == [()]


@pytest.mark.parametrize("name", ["Alice", "Jack", "John", "Fanny"])
def test_a_persons_name_gets_no_other_cues(name):
    matcher = Matcher(Deck((Card(name, Category.CHARACTER),)), simple_english(""))
    assert set(matcher.describe(name)) <= {name.lower()}


def test_nothing_unfit_for_a_child_is_offered_as_a_cue():
    matcher = Matcher(Deck((Card("Donkey", Category.CHARACTER),)), simple_english(""))
    assert "mule" in matcher.describe("Donkey") and not {"ass", "jackass"} & set(matcher.describe("Donkey"))


def saved(**cards):
    return sit(**cards, options={"save": True})


def test_a_taught_word_counts_at_once_is_remembered_and_can_be_listed_and_forgotten(capsys):
    table = saved(ada=["Boat", "Key"], ben=["Horse"])
    assert "Zorb now counts as Boat" in table.say("She climbed into the zorb.", "A zorb is a Boat.")
    assert table.moves == [("play", "Ada", "Boat")]
    table.session.close()
    table = saved(ada=["Key"], ben=["Boat"])
    assert "your Boat" in table.say("Two zorbs came by.") and "zorb for Boat" in table.say("What have you learnt?")
    table.session.close()
    assert main(["deck", "learnt"]) == 0 and capsys.readouterr().out == "Boat: zorb\n"
    assert main(["deck", "learnt", "--forget", "boat"]) == 0 and "Nothing" in capsys.readouterr().out


def test_that_counts_finds_the_word_itself_and_can_be_unsaid():
    table = sit(ada=["Key"], ben=["Dragon"])
    assert "Lizard now counts as Dragon" in table.say("She fed her lizard.", "That counts as Dragon.")
    assert "lizard for Dragon" in table.say("Forget that word.") and "haven't" in table.say("What have you learnt?")


def test_a_claim_that_the_table_allows_teaches_it():
    table = sit(ada=["Key"], ben=["Dragon"], cy=["King"])
    assert "Lizard now counts as Dragon" in table.say("She fed her lizard.", "interrupt with Dragon", "Cy: yes")


def test_a_deck_is_made_by_talking_and_played_at_once():
    table = Table(players=("Ada", "Ben"), hands=Hands.OPEN)
    table.say("Let's make a deck.")
    assert (
        table.say("A rocket, an astronaut and homesick.")
        == "Rocket, a thing. Astronaut, a character. Homesick, an aspect."
    )
    table.say("What else shall we have?", "Rocket is a place.", "A teapot.", "Undo.", "Delete Astronaut.")
    table.say("The ending is so they all flew home.")
    table.tap(None, "Add cards", "R2-D2 (character)")
    assert "your 3 cards, mixed with mine" in table.say("Done.")
    rows = [line.split(",")[:2] for line in own_deck().read_text().splitlines()[1:]]
    assert rows == [
        ["Homesick", "Aspect"],
        ["Rocket", "Place"],
        ["So they all flew home.", "Ending"],
        ["R2-D2", "Character"],
    ]
    assert "R2-D2" in table.session.dialogue.status().names
    assert "your 3 cards" in Table().say("Use our deck.")
