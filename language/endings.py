"""Hearing a player's ending, however she words it."""

from rapidfuzz import fuzz, utils

THRESHOLD = 0.8


def ending_match(text: str, ending: str) -> float:
    """How fully the text says the ending, from 0 to 1."""
    said, wanted = utils.default_process(text).split(), utils.default_process(ending).split()
    tails = (" ".join(said[start:]) for start in range(len(said)))
    return max((fuzz.ratio(tail, " ".join(wanted)) for tail in tails), default=0.0) / 100


def says_ending(text: str, ending: str) -> bool:
    return ending_match(text, ending) >= THRESHOLD
