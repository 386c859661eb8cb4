"""What the listener needs of a speech engine."""

from dataclasses import dataclass
from typing import Protocol

from voice.hearing.sound import Samples
from voice.signals import Expectation, Word


@dataclass(frozen=True)
class Reading:
    """The words in some sound; none if it holds none. Times count from the start of that sound."""

    text: str = ""
    words: tuple[Word, ...] = ()
    alternatives: tuple[str, ...] = ()
    stable: int = 0
    """How many of the first words a later reading is unlikely to change."""
    noise: float = 0.0
    """The chance that it was no speech at all."""
    doubt: float = 0.0
    """How unlikely its words are, in nats a word, if the recogniser can tell."""
    sure: bool = True
    """Whether it is good enough to act on without a closer look."""


class Follower(Protocol):
    """Follows one utterance. Each call is given all of its sound so far, and calls never overlap."""

    def glance(self, sound: Samples, expected: Expectation, paused: bool) -> Reading:
        """A quick reading. Unless the speaker has `paused`, the last word may be cut short."""

    def finish(self, sound: Samples, expected: Expectation, hurry: bool) -> Reading:
        """The careful reading. More calls may follow, if the speaker goes on after all."""


class Recogniser(Protocol):
    @property
    def pace(self) -> float:
        """Seconds of speech between glances."""

    def follow(self) -> Follower: ...

    def spot(self, sound: Samples, expected: Expectation) -> Reading:
        """A command that begins with one of the openers, in a stretch where two people may be speaking."""
