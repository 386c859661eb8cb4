"""Every intent in the data files is held to its own examples and wordings."""

import pytest

from language.acts import Command, CommandReader
from language.acts.phrasebook import phrasebook

CARDS = ["Forest", "Treasure", "King", "Ring", "Wolf", "Horse", "Fox", "Old Woman", "This Can Talk"]
PLAYERS = ["Ada", "Ben", "Cy", "Siobhan"]
READER = CommandReader(CARDS, PLAYERS)
INTENTS = phrasebook().intents
EXAMPLES = [(name, text, slots) for name, intent in INTENTS.items() for text, slots in intent.examples.items()]


@pytest.mark.parametrize(("intent", "text", "slots"), EXAMPLES)
def test_each_example_is_understood(intent, text, slots):
    assert READER.read(text, [intent]) == (Command(intent, slots),)


@pytest.mark.parametrize("intent", INTENTS)
def test_each_intent_has_examples_and_a_label(intent):
    assert INTENTS[intent].examples
    assert READER.label(intent)


@pytest.mark.parametrize("intent", INTENTS)
def test_the_host_understands_every_wording_that_it_offers(intent):
    for wording in READER.wordings([intent]):
        (command,) = READER.read(wording, [intent])
        assert isinstance(command, Command), wording
        assert READER.read(READER.wording(command), [intent]) == (command,)
