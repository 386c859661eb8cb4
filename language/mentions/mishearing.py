"""Cards that the recogniser got slightly wrong. The sound must fit, and what was written must not."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from game import Card
from language.mentions.library import name_words
from language.mentions.vocabulary import look_up
from language.mentions.words import CueWord
from language.text.sounds import SoundIndex

CLOSE = 0.82
"""For a spelling that is no word at all."""
SAME = 0.93
"""For a real word that cannot stand where it does, or two words that make one."""


class Mishearings:
    def __init__(self, cards: Iterable[Card]) -> None:
        named = ((name_words(card.name), card) for card in cards)
        self._cards = {words[0]: card for words, card in named if len(words) == 1 and len(words[0]) > 3}
        self._nearest = lru_cache(maxsize=2000)(SoundIndex(self._cards).nearest)

    def find(self, words: Sequence[CueWord]) -> Iterator[tuple[str, range]]:
        for place, word in enumerate(words):
            if not word.text.isalpha() or len(word.text) > 20 or word.capital:
                continue
            opens_phrase = place > 0 and not word.pause and words[place - 1].is_("@article", "@adj")
            entry = look_up(word.text)
            if not entry.bases and not entry.grammatical and len(word.text) > 3 and opens_phrase:
                yield from self._like(word.text, range(place, place + 1), CLOSE)
            elif opens_phrase and words[place - 1].among("plain_articles") and cannot_follow_an_article(words, place):
                yield from self._like(word.text, range(place, place + 1), SAME)
            elif opens_phrase and place + 1 < len(words) and word.text + words[place + 1].text in self._cards:
                yield self._cards[word.text + words[place + 1].text].name, range(place, place + 2)

    def _like(self, heard: str, span: range, at_least: float) -> Iterator[tuple[str, range]]:
        for name, _ in self._nearest(heard, at_least)[:1]:
            if heard != name:
                yield self._cards[name].name, span


def cannot_follow_an_article(words: Sequence[CueWord], place: int) -> bool:
    """As "rode" in "down the rode to town": it is no noun, and no noun comes after it."""
    entry = look_up(words[place].text)
    rest = words[place + 1 : place + 2]
    ends_phrase = not rest or bool(rest[0].pause) or rest[0].is_("@preposition", "@and") or rest[0].finite
    return ends_phrase and "n" not in entry.bases and "a" not in entry.bases and not words[place].is_("@number")
