"""Dropping the host's own words from a transcript, only where they overlap its playback."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from voice.audio.signals import TimedWord

LATE_S = 0.45
"""How long after it was played a word may still arrive."""
NEAR_S = 1.0
SLOWEST, FASTEST = 7, 28
"""Letters a second."""
ALIKE = 70


@dataclass(frozen=True)
class HostSentence:
    """Something the host said, on the listener's clock."""

    text: str
    start: float
    end: float

    def covers(self, word: TimedWord) -> bool:
        return self.start - 0.1 <= (word.start + word.end) / 2 <= self.end + LATE_S

    def words_near(self, word: TimedWord) -> list[str]:
        """Its words, and pairs of them run together, that it could have been saying at about that time."""
        first = (word.start - self.start - NEAR_S) * SLOWEST
        last = (word.end - self.start + NEAR_S) * FASTEST
        near = [
            _letters(one[0]) for one in re.finditer(r"\S+", self.text) if one.end() >= first and one.start() <= last
        ]
        return [*near, *map(str.__add__, near, near[1:])]


def players_words(
    words: Sequence[TimedWord], lines: Sequence[HostSentence], is_loud: Callable[[TimedWord], bool]
) -> list[TimedWord]:
    """The words that were not the host's. `is_loud` says whether a word was too loud to have been an echo."""
    doubtful = [word for word in words if any(line.covers(word) for line in lines) and not is_loud(word)]
    echoed = [word for word in doubtful if _was_said(word, lines)]
    # An echo is often misheard in part, so when much of a stretch is the host's, the rest of it is too.
    dropped = doubtful if len(echoed) * 3 >= len(doubtful) else echoed
    return [word for word in words if word not in dropped]


def _was_said(word: TimedWord, lines: Sequence[HostSentence]) -> bool:
    heard = _letters(word.text)
    return any(
        fuzz.ratio(heard, said) >= ALIKE for line in lines if line.covers(word) for said in line.words_near(word)
    )


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())
