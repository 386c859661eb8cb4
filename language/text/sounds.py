"""How words sound, worked out from their spelling, and how easily one is heard for another.

The spelling rules are rough, but they need no dictionary, so they also serve for invented names and for the
non-words that a recogniser writes down.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate

from rapidfuzz import process
from rapidfuzz.distance import Indel

from language.locales import load
from language.text.tokens import keys

RULES = load("sounds")
VOWELS = frozenset("aeiouAEIOUWYQR@")
SPELLINGS = [(pattern.format(silent_e=RULES["silent_e"]), sounds) for pattern, sounds in RULES["spellings"]]
IRREGULAR: dict[str, str] = dict(RULES["irregular"])
SWAPS: dict[str, float] = {
    pair: cost for cost, pairs in RULES["neighbours"] for both in pairs.split() for pair in (both, both[::-1])
}
BROAD = str.maketrans("bdgvTzZSCJmN" + "".join(sorted(VOWELS)), "ptkffsssssnn" + "a" * len(VOWELS))
FIRST_SOUND = 1.4  # Listeners and recognisers seldom get the start of a word wrong.
SHORTLIST = 4
SLACK = 0.08  # How far a quick count of shared sounds can fall short of the full comparison.
ALIKE = 0.9


@lru_cache(maxsize=8192)
def sound(text: str) -> str:
    """The sounds of a word or phrase, one letter each, with no gaps between words."""
    sounds = "".join(map(_word_sound, keys(text)))
    return re.sub(r"(\D)\1+", r"\1", sounds)


@cache
def _spelling_rules() -> re.Pattern[str]:
    return re.compile("|".join(f"({pattern})" for pattern, _ in SPELLINGS))


def _word_sound(word: str) -> str:
    if word in IRREGULAR:
        return IRREGULAR[word]
    sounds = _spelling_rules().sub(lambda found: SPELLINGS[(found.lastindex or 1) - 1][1], word)
    first = next((at for at, letter in enumerate(sounds) if letter in VOWELS), len(sounds))
    # English mostly stresses the first syllable, and short vowels after it blur into one.
    return sounds[: first + 1] + re.sub(r"Qr$|ar$|[aeiouR]", "@", sounds[first + 1 :])


@lru_cache(maxsize=4096)
def _weights(sounds: str) -> list[float]:
    """What it costs to miss each sound."""
    weights = []
    for at, letter in enumerate(sounds):
        after_vowel = at > 0 and sounds[at - 1] in VOWELS
        last = at == len(sounds) - 1
        if letter == "@" or (letter == "r" and after_vowel and (last or sounds[at + 1] not in VOWELS)):
            weights.append(0.35)
        elif last and at > 1 and not after_vowel and letter in "tdsz":
            weights.append(0.4)
        else:
            weights.append(0.7 if letter in VOWELS or letter in "hywl" else 1.0)
    return weights


@lru_cache(maxsize=4096)
def _swap(one: str, other: str) -> float:
    if one == other:
        return 0.0
    if one + other in SWAPS:
        return SWAPS[one + other]
    if one in VOWELS and other in VOWELS:
        return 0.2 if "@" in (one, other) else 0.6
    return 1.5 if one in VOWELS or other in VOWELS else 1.0


@lru_cache(maxsize=16384)
def closeness(one: str, other: str) -> float:
    """`similarity`, for what `sound` gave."""
    if not one or not other:
        return 0.0
    ones, others = _weights(one), _weights(other)
    row = list(accumulate(others, initial=0.0))
    for place, (letter, weight) in enumerate(zip(one, ones, strict=True)):
        swaps = [_swap(letter, heard) for heard in other]
        swaps[0] *= 1 if place else FIRST_SOUND
        above, row = row, [cost := row[0] + weight]
        for diagonal, up, swap, added in zip(above, above[1:], swaps, others, strict=False):
            cost = min(diagonal + swap, up + weight, cost + added)
            row.append(cost)
    return max(0.0, 1 - row[-1] / max(sum(ones), sum(others)))


def closeness_within(one: str, other: str, doubt: float) -> float:
    """`closeness`, or 0 at once for sounds that plainly differ by more than `doubt`."""
    rough = Indel.normalized_similarity(one.translate(BROAD), other.translate(BROAD))
    return closeness(one, other) if rough >= 1 - doubt - SLACK else 0.0


def similarity(a: str, b: str) -> float:
    """From 0 to 1: "night" and "knight" score 1, "force" and "forest" about 0.85, "ring" and "king" about 0.6."""
    return closeness(sound(a), sound(b))


def sounds_alike(a: str, b: str) -> bool:
    """Whether two names are too close for a listener to tell apart reliably."""
    return similarity(a, b) >= ALIKE


class SoundIndex:
    """Names, to be looked up by sound. Safe to share between threads."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = tuple(dict.fromkeys(names))
        self._sounds = [sound(name) for name in self._names]
        self._broad = [sounds.translate(BROAD) for sounds in self._sounds]

    def nearest(self, heard: str, at_least: float = 0.6) -> list[tuple[str, float]]:
        """The names that sound like `heard`, each with its similarity, closest first."""
        return self.nearest_sounds(sound(heard), at_least)

    def nearest_sounds(self, sounds: str, at_least: float) -> list[tuple[str, float]]:
        shortlist = {
            at
            for query, choices in ((sounds, self._sounds), (sounds.translate(BROAD), self._broad))
            for _, _, at in process.extract(
                query, choices, scorer=Indel.normalized_similarity, limit=SHORTLIST, score_cutoff=at_least - SLACK
            )
        }
        scored = [(self._names[at], closeness(sounds, self._sounds[at])) for at in sorted(shortlist)]
        return sorted((pair for pair in scored if pair[1] >= at_least), key=lambda pair: -pair[1])
