import pytest

from language.text.numbers import seconds_in

LENGTHS = {
    "half a minute": 30,
    "give Nana a minute and a half, please": 90,
    "one and a half minutes": 90,
    "twenty five seconds": 25,
    "a Twenty-five second pause": 25,
    "2 mins": 120,
    "30s": 30,
    "1.5 minutes": 90,
    "two point five seconds": 2.5,
    "a couple of minutes": 120,
    "a few more seconds": 3,
    "another ten seconds": 10,
    "another minute": 60,
    "one minute and ten seconds": 70,
    "a hundred and twenty seconds": 120,
    "three quarters of an hour": 2700,
    "a quarter of an hour": 900,
    "a half hour": 1800,
    "she is seven and needs eight seconds": 8,
    "wait a second": 1,
    "zero seconds": 0,
}


@pytest.mark.parametrize(("words", "seconds"), LENGTHS.items())
def test_a_length_of_time_is_found_anywhere(words, seconds):
    assert seconds_in(words) == seconds


@pytest.mark.parametrize("words", ["", "take five", "a second chance", "the second card", "minutes", "9" * 5000])
def test_other_numbers_are_no_length_of_time(words):
    assert seconds_in(words) is None
