"""What passes between sound and the rest of the program. Times are seconds of audio since listening began."""

from collections.abc import Callable
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from voice.audio.samples import Samples


class VoiceError(Exception):
    """A device, recording or speech engine cannot be used. The message is one line that says what to do."""


@dataclass(frozen=True)
class Pulse:
    """The state of the room, about ten times a second. It is also the clock."""

    t: float
    level: float = 0.0
    """Loudness, from 0 to 1."""
    quiet_since: float = 0.0
    """When a person last spoke: `t` while one is speaking. It goes back if the sound turns out to hold no words."""
    pending: bool = False
    """Whether there is speech whose words have not been delivered yet."""


@dataclass(frozen=True)
class TimedWord:
    text: str
    start: float
    end: float


@dataclass(frozen=True)
class Partial:
    """The utterance so far. `stable` is the start of `text`, and is unlikely to change."""

    text: str
    stable: str
    start: float
    end: float
    microphone: str | None = None


@dataclass(frozen=True, eq=False)
class VoiceSample:
    """What a voice sounded like, for `Voices` to judge or learn. It is personal data, though it holds no sound."""

    features: "Samples" = field(repr=False)
    seconds: float
    mixed: bool = False
    """It was said over another voice."""


@dataclass(frozen=True)
class Heard:
    """One whole utterance."""

    text: str
    start: float
    end: float
    words: tuple[TimedWord, ...] = ()
    """One for each whitespace-separated word of `text`, or none."""
    alternatives: tuple[str, ...] = ()
    """Other readings of a short utterance, likeliest first."""
    overlap: "Heard | None" = None
    """An expected phrase that a second voice said over this one."""
    voice: VoiceSample | None = field(default=None, compare=False, repr=False)
    """None if it was too short to tell, or voices are off."""
    microphone: str | None = None
    """The seat whose own microphone it was said into. None is the table's."""
    with_word: Callable[[str], str | None] = field(default=lambda word: None, compare=False, repr=False)
    """Listens again: the text with this word in it, if the sound allows that. Whoever keeps this keeps the sound."""
    may_be_echo: bool = False
    """It came under the host's voice and was no louder, so it may be the host's own words, misheard."""


@dataclass(frozen=True)
class MicrophoneState:
    """The microphone stopped working (`problem` says what to do), or is back (None)."""

    problem: str | None
    lost: bool = False
    """It has stalled or been unplugged, so play must pause. Otherwise it only seems muted, and play can go on."""


Signal = Pulse | Partial | Heard | MicrophoneState


def _by_spelling(one: str, other: str) -> float:
    return SequenceMatcher(None, one.lower(), other.lower()).ratio()


@dataclass(frozen=True)
class Expectation:
    """What the table is listening for. It never depends on a secret."""

    names: tuple[str, ...] = ()
    """Players' and cards' names."""
    answers: tuple[str, ...] = ()
    """The answers to the closed question that is open, if one is."""
    commands: tuple[str, ...] = ()
    """The plainest wording of each whole command that could be said now."""
    openers: tuple[str, ...] = ()
    """Words that begin a command which may be called out over another voice."""
    is_complete: Callable[[str], bool] = lambda text: False
    """Whether a text is a command that nothing longer could begin with. Called from any thread."""
    end_silence: float = 0.7
    likely: tuple[str, ...] = ()
    """The few commands that what was just said in public makes likelier than the rest."""
    similarity: Callable[[str, str], float] = _by_spelling
    """How alike two texts sound, from 0 to 1. Spelling stands in until the table lends its measure."""

    @property
    def phrases(self) -> tuple[str, ...]:
        """Every answer and command that could be said now."""
        return (*self.answers, *self.commands)


@dataclass(frozen=True)
class Speech:
    """Something for a loudspeaker: a chime, words, or a chime and then words."""

    text: str = ""
    chime: str | None = None
    voice: Literal["host", "bright", "reader"] = "host"
    rate: float = 1.0
    urgent: bool = False
    """It goes first, and does not wait for a gap in the talk. Words that are not urgent wait for one."""
    topic: str | None = None
    """Newer speech on the same topic replaces this, if it has not been said yet."""
    keeps: float | None = None
    """Seconds after which this is no longer worth saying."""
