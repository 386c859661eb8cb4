import pytest

from language import simple_english

NLP = simple_english("").nlp


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("The king's men don't, cannot", "The|king|'s|men|do|n't|,|can|not"),
        ("Mr. Fox got 'em... at six o'clock", "Mr.|Fox|got|'em|...|at|six|o'clock"),
        ('they wed--"Hurrah!"', 'they|wed|--|"|Hurrah|!|"'),
        ("Zoë'll have hide-and-seek", "Zoë|'ll|have|hide|-|and|-|seek"),
    ],
)
def test_spacy_is_handed_our_words_with_clitics_apart(text, pieces):
    assert "|".join(token.text for token in NLP(text)) == pieces


@pytest.mark.parametrize("text", ["", " ", "  two  spaces \n and\ta tab ", "R&D 🐺 _x_", "Mr.'em", "Dr... who"])
def test_no_letter_moves(text):
    assert NLP(text).text == text
