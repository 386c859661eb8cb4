"""Where an input came from. What follows from that is in `table/session/permissions.py`."""

from dataclasses import dataclass
from enum import Enum, auto


class Channel(Enum):
    MICROPHONE = auto()
    SHARED = auto()
    """The keyboard, or the table's own screen."""
    SEAT = auto()


@dataclass(frozen=True)
class Origin:
    channel: Channel = Channel.MICROPHONE
    player: str | None = None
    confidence: float = 0.0
    """That it was this player, or with no player that it was none of them, from 0 to 1."""

    @classmethod
    def of_gesture(cls, seat: str | None) -> "Origin":
        return cls(Channel.SEAT, seat, 1.0) if seat else cls(Channel.SHARED)

    @property
    def typed(self) -> bool:
        return self.channel is not Channel.MICROPHONE

    @property
    def seat(self) -> str | None:
        """The private way back, if it came by one."""
        return self.player if self.channel is Channel.SEAT else None
