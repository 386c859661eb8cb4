"""Each of Pollyanna's judges by itself, on lines as written and as a recogniser without punctuation gives them."""

import re

import pytest

from game import History
from game.pollyanna import RULES, moves, set_up
from language import load_english
from language import pollyanna as speech
from language.pollyanna import Ending, Framing, Reader, Staking, Verdict


@pytest.fixture(scope="module")
def reader():
    return Reader(load_english(), speech.load_meanings())


@pytest.fixture(params=["written", "bare"])
def hear(request, reader):
    return lambda text: reader.words(text if request.param == "written" else re.sub(r"[^\w' ]", "", text.lower()))


@pytest.fixture(scope="module")
def state():
    game = History(RULES, set_up(("Ada", "Ben", "Cy"), "Ben"))
    game.make(moves.Frame(game.state.turn, place="library", doing="reading"))
    for name, place in (("paper kite", "attic"), ("plum cake", "kitchen")):
        game.make(moves.NameStake(game.state.turn, name, name, place, ("a step",) * 2))
    for place, text in (("attic", "I open the window and let the wind in."), ("kitchen", "I spill flour everywhere.")):
        game.make(moves.MakeTrouble(game.state.turn, place, text))
    assert len(game.state.troubles) == 2
    return game.state


def test_a_scene_is_taken_apart(hear):
    words = hear("It's a winter evening and she is in the library, mending a sock.")
    assert speech.read_framing(words) == Framing("winter", "evening", "library", "mending a sock")


def test_a_stake_has_a_name_a_place_and_a_path(reader, state, hear):
    words = hear("Her music box, in the cellar, along the hall and down the stairs.")
    staking = Staking("music box", "cellar", ("along the hall", "down the stairs"))
    assert speech.read_staking(reader, state, words) == staking


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("In the attic I let some bats loose.", "attic"),
        ("I hang a bucket over the cake.", "kitchen"),
        ("I turn the oven up and hide the kettle.", "kitchen"),
        ("In the cellar I kick the boiler.", "cellar"),
    ],
)
def test_a_trouble_is_placed_by_its_room_its_stake_or_its_furniture(reader, state, hear, text, place):
    found = speech.find_place(reader, state, hear(text))
    assert (found.place, found.sure) == (place, True)


@pytest.mark.parametrize(
    ("text", "victim"),
    [
        ("I gobble up the cake.", "plum cake"),
        ("I throw the kite into the fire.", "paper kite"),
        ("I grab the kite and tear it.", "paper kite"),
        ("I kick Pollyanna.", "Pollyanna"),
        ("I threaten to eat the cake.", ""),
        ("I cut up the curtains beside the kite.", ""),
        ("I smash a plate next to the cake.", ""),
    ],
)
def test_only_outright_harm_has_a_victim(reader, state, hear, text, victim):
    assert speech.harmed(reader, state, hear(text)) == victim


@pytest.mark.parametrize(
    ("text", "cancels"),
    [
        ("Yes, but that never happened.", True),
        ("Yes, but there is no flour.", True),
        ("Yes, but you didn't.", True),
        ("Yes, but you didn't see the cook.", False),
        ("Yes, but there is not much flour.", False),
        ("Yes, but the flour makes you sneeze.", False),
    ],
)
def test_a_yes_but_may_add_to_a_fact_and_not_deny_it(reader, state, hear, text, cancels):
    assert speech.cancels(reader, state.troubles[1], hear(text)) is cancels


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("I'm glad, because now I can bake bread and the goblins will slip.", Verdict(good=True, bad=True)),
        ("I'm glad, because now I can draw pictures on the floor.", Verdict(good=True)),
        ("The goblins will sneeze.", Verdict(bad=True)),
        ("I'm glad, because I can bake and the goblins get a lovely cake.", Verdict(good=True)),
        ("I'm glad, because I can bake and the goblins won't slip.", Verdict(good=True)),
        ("My cake is ruined.", Verdict()),
    ],
)
def test_a_declaration_is_weighed_for_her_and_against_the_goblins(reader, state, hear, text, verdict):
    assert speech.judge(reader, state, state.troubles[1], hear(text)) == verdict


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("I'm glad the window is open, because it was stuffy.", "attic"),
        ("I'm glad of the breeze.", "attic"),
        ("I'm glad, because the flour shows their footprints.", "kitchen"),
    ],
)
def test_a_declaration_finds_its_trouble(reader, state, hear, text, place):
    assert speech.find_trouble(reader, state, hear(text), state.troubles).ranked[0].place == place


def test_a_sending_must_build_on_the_story(reader, state, hear):
    assert speech.built_on(reader, state, hear("The wind blows Ben away for good.")) == (state.troubles[0], True)
    assert not speech.built_on(reader, state, hear("A policeman takes Ben away for good."))[1]


def test_a_sending_names_a_goblin_and_a_means(state, hear):
    assert speech.goblins_sent(state, hear("The wind blows Ben away for good.")) == ["Ben"]
    assert not speech.gives_no_fact(state, hear("The wind blows Ben away for good."))
    assert speech.gives_no_fact(state, hear("I send Ben away."))


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("I put a toad in the.", Ending.OPEN),
        ("I put a toad in the sink, um", Ending.DOUBTFUL),
        ("I put a toad in the sink", Ending.CLOSED),
    ],
)
def test_a_full_stop_does_not_decide_whether_a_line_is_over(reader, text, ending):
    assert speech.ending(reader.words(text), text) is ending


def test_a_note_keeps_the_players_words_and_a_released_program_can_have_them_retold(hear):
    assert speech.note(hear("In the laundry, I put a fat toad in the sink.")).lower() == "i put a fat toad in the sink"
    assert speech.retold(hear("I'm glad because I fly my kite.")) == "because she flies her kite"
