import pytest

from decks import bundled_deck
from language import ending_match, says_ending

ENDING = "So the old miller locked the gate and never went to sea again."


@pytest.mark.parametrize(
    "text",
    [
        "so the old miller locked the gate and never went to sea again",
        "The storm blew itself out, and so the old miller locked the gate and never went to sea again. The end!",
        "So Tom locked the gate, and he never went to the ocean again.",
        "So the, um, old miller locks his gate and never goes to sea again.",
        "So the old Miller locked the gait. And never went to see again.",
    ],
)
def test_an_ending_is_heard_through_small_changes(text):
    assert says_ending(text, ENDING)


@pytest.mark.parametrize(
    "text",
    [
        "The old miller stood at the gate and looked at the sea.",
        "So the old miller locked the gate.",
        "So the old miller locked the gate and went to sea again.",
        "So the old miller unlocked the gate and never went to sea again.",
        "She wished the old miller locked the gate and never went to sea again.",
        "",
    ],
)
def test_a_sentence_that_only_shares_its_words_is_not(text):
    assert not says_ending(text, ENDING)


def test_each_bundled_ending_is_itself_and_no_other():
    endings = bundled_deck().endings
    for said in endings:
        assert [ending for ending in endings if says_ending(said, ending)] == [said]
        assert ending_match(said.upper(), said) == pytest.approx(1)


@pytest.mark.parametrize("ending", ["The end.", "And that was that.", "Fin", "Oh well.", "Who knows?"])
def test_the_slightest_ending_can_be_said(ending):
    assert says_ending(ending, ending)
    assert not says_ending("And that was where the wolf lived.", ending)
