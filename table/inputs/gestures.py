"""What players do without their voices. These join the microphone's signals in the one queue."""

from dataclasses import dataclass

from voice import Heard, Signal


@dataclass(frozen=True)
class Typed:
    """A line typed at a seat, or at the shared keyboard (no seat)."""

    text: str
    seat: str | None = None
    start: float | None = None
    """When the typing began, on the game's clock, if that is known."""
    ago: float = 0.0
    """Or how many seconds ago it began."""


@dataclass(frozen=True)
class Tap:
    """A button, pressed on the scene with this number. `text` goes with an offer that asks for words."""

    offer: str
    number: int
    seat: str | None = None
    text: str = ""
    ago: float = 0.0
    """How many seconds ago the typing of that text began."""


@dataclass(frozen=True)
class Composing:
    """A seat is typing or scanning. Each of these holds the timers for a few seconds."""

    seat: str | None = None


@dataclass(frozen=True)
class Adjust:
    """A seat changed one of its settings on its page."""

    seat: str
    setting: str
    value: str | float | bool | None


@dataclass(frozen=True)
class Presence:
    """A seat's page came or went. `earbud` is whether its player has confirmed that nobody else can hear it."""

    seat: str
    connected: bool
    earbud: bool = False


@dataclass(frozen=True)
class Voiced:
    """An utterance that a script says is in this person's voice."""

    heard: Heard
    owner: str


Gesture = Typed | Tap | Composing | Adjust | Presence
Input = Signal | Voiced | Gesture
