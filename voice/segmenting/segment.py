"""One stretch of speech, from its first sound until its words are delivered."""

import math
from dataclasses import dataclass, field

import numpy as np

from voice.audio.samples import FRAME_S, RATE, Samples, decibels
from voice.audio.signals import Heard, TimedWord
from voice.recognisers.interface import Decoding, Transcript
from voice.segmenting.overlap import Burst, BurstFinder
from voice.speakers.sampler import Encoding

TAIL_S = 0.25
"""Sound kept after the last voiced frame: the detector lets go before a soft consonant has ended."""
VOICE_S, MURMUR_S, NEAR_S = 0.12, 0.15, 0.25
NOISE_IN_VOICE, NOISE_IN_MURMUR = 0.8, 0.6
FAINT_DB, NOISE_IN_FAINT, DOUBT_IN_FAINT = 10.0, 0.3, 0.6
"""Other people's chatter stands no higher than this above the room's quiet, and is read as vague words."""


@dataclass(eq=False)
class Segment:
    decoding: Decoding
    frames: list[Samples]
    origin: float
    """When `frames` begin, which is a little before the voice does."""
    start: float
    end: float
    """When the latest voiced frame ended."""
    evidence: float = 0.0
    """Seconds of it that were clearly a player's voice."""
    hints: float = 0.0
    """Seconds of it that may have been."""
    glanced_to: float = 0.0
    """What `end` was at the latest glance."""
    glanced_at_pause: bool = False
    drafted_to: float = 0.0
    draft: Transcript | None = None
    """A reading that will do as the final one if nothing more is said."""
    complete: bool = False
    """Whether it ends in a whole command, unless more is said."""
    has_words: bool | None = None
    """What the latest reading found, if there has been one."""
    bursts: BurstFinder = field(default_factory=BurstFinder)
    burst: Burst | None = None
    """A louder stretch that has yet to be read."""
    overlap: Heard | None = None
    voiced: set[int] = field(default_factory=set)
    """The numbers of the frames that hold a voice."""
    encoding: Encoding = field(default_factory=dict)
    quiet: float = -math.inf
    """The level of the room between voices, in decibels."""
    near_for: float = 0.0
    near_until: float = 0.0
    """How much of it was well above that, and when last."""

    @property
    def length(self) -> float:
        return self.end - self.start

    @property
    def now(self) -> float:
        return self.origin + len(self.frames) * FRAME_S

    @property
    def pause(self) -> float:
        return self.now - self.end

    @property
    def is_voice(self) -> bool:
        return self.evidence >= VOICE_S

    @property
    def is_worth_reading(self) -> bool:
        return self.is_voice or self.hints >= MURMUR_S

    @property
    def is_stray(self) -> bool:
        """Whether it was a blip, and is over."""
        return not self.is_worth_reading and self.pause > TAIL_S

    @property
    def is_speech(self) -> bool:
        """Whether it stops the host and holds the pause timer."""
        return self.is_voice if self.has_words is None else self.has_words

    @property
    def is_faint(self) -> bool:
        levels = [decibels(frame) for at, frame in enumerate(self.frames) if at in self.voiced]
        return bool(levels) and float(np.percentile(levels, 90)) - self.quiet < FAINT_DB

    @property
    def faded_for(self) -> float:
        """How long ago a near voice gave way to faint ones, which the detector cannot tell from it."""
        return self.now - self.near_until if self.near_for >= NEAR_S else 0.0

    def believes(self, transcript: Transcript) -> bool:
        """The less it sounded like a voice, the surer the recogniser has to be."""
        if transcript.noise > NOISE_IN_FAINT and transcript.doubt > DOUBT_IN_FAINT and self.is_faint:
            return False
        return bool(transcript.text) and transcript.noise < (NOISE_IN_VOICE if self.is_voice else NOISE_IN_MURMUR)

    def add(self, frame: Samples, voiced: bool) -> None:
        self.frames.append(frame)
        self.burst = self.bursts.add(float(np.dot(frame, frame)), voiced) or self.burst
        if voiced:
            self.voiced.add(len(self.frames) - 1)
            self.end, self.draft, self.complete = self.now, None, False
            if decibels(frame) - self.quiet >= FAINT_DB:
                self.near_for, self.near_until = self.near_for + FRAME_S, self.now

    def sound(self) -> Samples:
        return self.between(self.origin, self.end + TAIL_S)

    def between(self, start: float, end: float) -> Samples:
        first, last = (max(0, round((t - self.origin) * RATE)) for t in (start, end))
        return np.concatenate(self.frames)[first:last]

    def break_off(self, overlap: Heard, decoding: Decoding) -> "Segment | None":
        """End where a second voice broke in, and return whatever was said after that voice."""
        first, last = (round((t - self.origin) / FRAME_S) for t in (overlap.start, overlap.end))
        origin = self.origin + last * FRAME_S
        after = self.end - origin
        rest = Segment(decoding, self.frames[last:], origin, origin, self.end, after - TAIL_S) if after > 0 else None
        if rest:
            rest.voiced = {at - last for at in self.voiced if at >= last}
            rest.quiet = self.quiet
        self.frames, self.overlap = self.frames[: max(first, 1)], overlap
        self.end, self.draft, self.drafted_to = self.now, None, 0.0
        return rest

    def heard(self, transcript: Transcript) -> Heard:
        words = tuple(TimedWord(word.text, self._clock(word.start), self._clock(word.end)) for word in transcript.words)
        return Heard(transcript.text, round(self.start, 3), round(self.end, 3), words, transcript.alternatives)

    def _clock(self, offset: float) -> float:
        return round(min(max(self.origin + offset, self.start), self.end), 3)
