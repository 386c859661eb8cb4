"""One stretch of speech, from its first sound until its words are delivered."""

from dataclasses import dataclass, field

import numpy as np

from voice.hearing.activity import FRAME_S
from voice.hearing.recogniser import Follower, Reading
from voice.hearing.sound import RATE, Samples
from voice.signals import Heard, Partial, Word

TAIL_S = 0.25
"""Sound kept after the last voiced frame: the detector lets go before a soft consonant has ended."""


@dataclass
class Utterance:
    follower: Follower
    frames: list[Samples]
    origin: float
    """When `frames` begin, which is a little before the voice does."""
    start: float
    end: float
    chances: list[float] = field(default_factory=list)
    """The detector's verdict on each frame since `start`."""
    glanced_to: float = 0.0
    """What `end` was at the latest glance."""
    glanced_at_pause: bool = False
    draft: Reading | None = None
    """A reading that will do as the final one if nothing more is said."""
    drafted_to: float = 0.0
    complete: bool = False
    """Whether what was said up to `glanced_to` ends in a whole command."""
    wordless: bool = False
    """Whether the latest glance found only noise."""

    @property
    def length(self) -> float:
        return self.end - self.start

    @property
    def now(self) -> float:
        return self.origin + len(self.frames) * FRAME_S

    @property
    def pause(self) -> float:
        return self.now - self.end

    def add(self, frame: Samples, chance: float, voiced: bool) -> None:
        self.frames.append(frame)
        self.chances.append(chance)
        if voiced:
            self.end, self.draft, self.complete = self.now, None, False

    def sound(self, start: float = 0.0, end: float | None = None) -> Samples:
        first = max(0, round((start - self.origin) * RATE))
        last = round(((self.end + TAIL_S if end is None else end) - self.origin) * RATE)
        return np.concatenate(self.frames)[first:last]

    def partial(self, reading: Reading) -> Partial:
        return Partial(reading.text, " ".join(reading.text.split()[: reading.stable]), self.start, self.glanced_to)

    def heard(self, reading: Reading) -> Heard:
        words = tuple(Word(word.text, self._clock(word.start), self._clock(word.end)) for word in reading.words)
        return Heard(reading.text, round(self.start, 3), round(self.end, 3), words, reading.alternatives)

    def _clock(self, offset: float) -> float:
        return round(min(max(self.origin + offset, self.start), self.end), 3)
