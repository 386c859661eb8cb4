"""What the listener needs of a speech engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from voice.audio.samples import Samples
from voice.audio.signals import Expectation, TimedWord


@dataclass(frozen=True)
class Transcript:
    """The words in some sound; none if it holds none. Times count from the start of that sound."""

    text: str = ""
    words: tuple[TimedWord, ...] = ()
    alternatives: tuple[str, ...] = ()
    stable: int = 0
    """How many of the first words a later reading is unlikely to change."""
    noise: float = 0.0
    """The chance that it was no speech at all."""
    doubt: float = 0.0
    """How unlikely its words are, in nats a word, if the recogniser can tell."""
    sure: bool = True
    """Whether it is good enough to act on without a closer look."""


@dataclass(frozen=True)
class Hurry:
    """True once a reading is overdue or unwanted. That can happen while it runs, so test it before each costly step."""

    seconds_left: Callable[[], float]

    def __bool__(self) -> bool:
        return self.seconds_left() <= 0


def has_time(hurry: bool | Hurry, seconds: float) -> bool:
    return hurry.seconds_left() > seconds if isinstance(hurry, Hurry) else not hurry


class Decoding(Protocol):
    """Follows one utterance. Each call is given all of its sound so far, and calls never overlap."""

    def glance(self, sound: Samples, expected: Expectation, paused: bool) -> Transcript:
        """A quick reading. Unless the speaker has `paused`, the last word may be cut short."""

    def finish(self, sound: Samples, expected: Expectation, hurry: bool | Hurry) -> Transcript:
        """The careful reading. More calls may follow, if the speaker goes on after all."""


class Recogniser(Protocol):
    @property
    def pace(self) -> float:
        """Seconds of speech between glances."""

    def follow(self) -> Decoding: ...

    def rehear(self, sound: Samples, text: str, rivals: Sequence[str]) -> str | None:
        """Of other readings of some sound, the best, if it fits nearly as well as `text`."""

    def spot(self, sound: Samples, expected: Expectation) -> Transcript:
        """A command that begins with one of the openers, in a stretch where two people may be speaking."""
