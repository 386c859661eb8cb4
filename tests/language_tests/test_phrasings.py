"""Every intent in the data files is held to its own examples and wordings."""

import pytest

from language import Command, CommandReader
from language.acts.phrasebook import phrasebook
from language.locales import load

CARDS = ["Forest", "Treasure", "King", "Ring", "Wolf", "Horse", "Fox", "Old Woman", "This Can Talk"]
PLAYERS = ["Ada", "Ben", "Cy", "Siobhan"]
READER = CommandReader(CARDS, PLAYERS)
INTENTS = phrasebook().intents
COMMON = INTENTS.keys() & load("phrasings/common")
LISTENED_FOR = {game: COMMON | (INTENTS.keys() & load(f"phrasings/{game}")) for game in ("once", "pollyanna", "setup")}
LISTENED_FOR["setup"] -= {"player"}  # Nobody is asked "who?" while the names are being changed.
EXAMPLES = [
    (game, name, text, slots)
    for game, names in LISTENED_FOR.items()
    for name in sorted(names)
    for text, slots in INTENTS[name].examples.items()
]
OUTRANKED = {("pollyanna", "no that's wrong"): "overrule"}


@pytest.mark.parametrize(("game", "intent", "text", "slots"), EXAMPLES)
def test_each_example_is_the_one_command_heard_among_all_that_its_game_listens_for(game, intent, text, slots):
    assert READER.read(text, LISTENED_FOR[game]) == (Command(OUTRANKED.get((game, text), intent), slots),)


@pytest.mark.parametrize(("game", "text"), OUTRANKED)
def test_a_general_answer_stands_when_nothing_more_particular_is_listened_for(game, text):
    assert READER.read(text, LISTENED_FOR[game] - {OUTRANKED[game, text]}) == (Command("no"),)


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
