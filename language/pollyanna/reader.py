"""What every judgement starts from: a line's words, and the things on the cards that they name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rapidfuzz import fuzz

from game.pollyanna import Stake
from language.pollyanna.lexicon import Word, Words, synonyms
from language.pollyanna.words import read
from language.text.encoder import SentenceEncoder
from language.text.english import English
from language.text.sounds import similarity

SOUNDS_THE_SAME = 0.86
SPELLED_THE_SAME = 85


@dataclass(frozen=True)
class Reader:
    english: English
    meanings: SentenceEncoder | None = None

    def words(self, text: str) -> Words:
        return read(self.english, text)

    def likeness(self, one: Iterable[Word], other: Iterable[Word]) -> float:
        """How alike in meaning the telling words of two lines are; 0 with no model."""
        first, second = (" ".join(word.key for word in words if word.has_content) for words in (one, other))
        return self.meanings.likeness(first, second) if self.meanings and first and second else 0.0

    def heads(self, name: str) -> Words:
        """The words that a name is shortened to: "cake" for "plum cake", and both nouns of "jar of tadpoles"."""
        words = self.words(name)
        ends = [at - 1 for at, word in enumerate(words) if at and word.among("name_links")]
        if not words or (ends and words[ends[0] + 1].key != "of"):
            return tuple(words[at] for at in ends[:1])
        return tuple(words[at] for at in (*ends, len(words) - 1))

    def mentions(self, stake: Stake, words: Words) -> Iterator[int]:
        """Where a stake is named: by its noun, another word for that, or its pet name."""
        told = self.words(f"{stake.text} {stake.change}")
        pet_names = [word for at, word in enumerate(told) if at and told[at - 1].among("naming")]
        names = (*self.heads(stake.name), *pet_names)
        return (at for at, word in enumerate(words) if any(is_word_for(word, name) for name in names))

    def stakes_in(self, stakes: Iterable[Stake], words: Words) -> list[Stake]:
        """The stakes that a line names. Of a "red ball" and a "blue ball", the one that it names more fully leads."""
        named = [stake for stake in stakes if next(self.mentions(stake, words), None) is not None]
        said = {form for word in words for form in word.forms}
        return sorted(named, key=lambda stake: -sum(bool(word.forms & said) for word in self.words(stake.name)))


def is_word_for(word: Word, name: Word) -> bool:
    if any(word.forms & synonyms(form) for form in name.forms):
        return True
    if not word.has_content or min(len(word.key), len(name.key)) < 5:
        return False
    return fuzz.ratio(word.key, name.key) >= SPELLED_THE_SAME or similarity(word.key, name.key) >= SOUNDS_THE_SAME
