"""The names that can fill a slot: the deck's cards, or the players."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from language.locales import load
from language.text.sounds import ALIKE, SoundIndex, sound
from language.text.tokens import Gap, Tokens, keys

FAINT = 0.55
"""Less alike than this, a name is not even offered as a choice."""
SAME_SOUND = 0.02
VARIANT = 0.08
ARTICLES, LINKS = load("small_words")["articles"], load("small_words")["links"]


class Roster:
    def __init__(self, names: Sequence[str], by_any_word: bool = False) -> None:
        """`by_any_word` lets "Joe" stand for "Grandpa Joe"."""
        self.names = tuple(names)
        self._spelt: dict[str, dict[str, float]] = defaultdict(dict)
        self._beginnings: set[tuple[str, ...]] = set()
        self._homophones: dict[str, list[str]] = defaultdict(list)
        for name in self.names:
            words = keys(name)
            self._homophones[sound(name)].append(name)
            self._beginnings.update(words[:length] for length in range(1, len(words)))
            for variant in _variants(words, by_any_word):
                self._spelt[variant][name] = VARIANT
            self._spelt["".join(words)][name] = 0.0
        self._longest = max((len(keys(name)) for name in self.names), default=0) + 1
        self.sounding_like = lru_cache(maxsize=2048)(SoundIndex(self.names).nearest_sounds)

    def found_at(self, said: Tokens, start: int, by_sound: bool, typed: bool) -> Iterator[tuple[str, int, float]]:
        """Each name that could begin at this word, with where it ends and its doubt."""
        spelt_already = False
        for end in range(start + 1, min(len(said), start + self._longest + by_sound) + 1):
            words = said.keys[start:end]
            if spelt := self._spelt.get("".join(words)):
                spelt_already = True
                for name, doubt in spelt.items():
                    yield name, end, doubt
                    twins = () if typed else self._homophones[sound(name)]
                    yield from ((twin, end, doubt + SAME_SOUND) for twin in twins if twin not in spelt)
            elif by_sound and words[0] not in LINKS and said.widest_gap(start, end) is not Gap.STOP:
                # "King" and a word of story must not be taken for Kingdom.
                holds_a_name = spelt_already or (len(words) > 1 and words[-1] in self._spelt)
                for name, score in self.sounding_like(sound(" ".join(words)), ALIKE if holds_a_name else FAINT):
                    yield name, end, max(SAME_SOUND, 1 - score)

    def may_open(self, word: str) -> bool:
        return word in self._spelt or (word,) in self._beginnings

    def could_go_on(self, words: tuple[str, ...]) -> bool:
        """Whether these words are the beginning of a longer name."""
        return words in self._beginnings


def _variants(words: tuple[str, ...], by_any_word: bool) -> Iterator[str]:
    whole = "".join(words)
    yield whole + "s"
    if by_any_word:
        yield from (word + ending for word in words if len(words) > 1 for ending in ("", "s"))
        return
    if whole.endswith("s") and not whole.endswith("ss"):
        yield whole[:-1]
    if len(words) > 1 and words[0] in ARTICLES:
        yield "".join(words[1:])
