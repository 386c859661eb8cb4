"""Choosing among microphones. Every one hears every player, so each moment goes only to those that are near a voice.

A channel is judged by how far it stands above its own quiet, which no gain changes.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from voice.audio.samples import FRAME, FRAME_S, RATE, Samples, Slicer, decibels

AROUND = 5
"""Frames to either side that count as the same moment, since no two devices have the same delay."""
LATEST, GONE = round(0.7 / FRAME_S), round(2.0 / FRAME_S)
"""How long a seat's sound is waited for, and how long until it no longer is."""
SLIP = 4
QUIET_FRAMES, QUIETEST_DB = round(8 / FRAME_S), -75.0
A_VOICE_DB, NEARER_DB, AS_NEAR_DB, LEEWAY_DB = 14.0, 6.0, 6.0, 3.0
"""A seat must stand out by the first, beat the table by the second, and be within the third of the best other seat."""
HOLD = round(0.35 / FRAME_S)


@dataclass(frozen=True)
class Moment:
    table: Samples
    near: dict[str, Samples]
    """By seat. If there are any, the table's microphone has only a worse hearing of the same."""


@dataclass
class Track:
    """One microphone's frames, by their number on the table's clock."""

    frames: dict[int, tuple[Samples, float]] = field(default_factory=dict)
    end: int = 0
    held_until: int = -1
    open_until: int = -1
    slicer: Slicer = field(default_factory=lambda: Slicer(FRAME))
    levels: deque[float] = field(default_factory=lambda: deque(maxlen=QUIET_FRAMES))
    lateness: deque[float] = field(default_factory=lambda: deque(maxlen=30))
    quiet: float = QUIETEST_DB

    def add(self, sound: Samples) -> None:
        for frame in self.slicer.slice(sound):
            self.levels.append(level := decibels(frame))
            if self.end % 8 == 0 or len(self.levels) < 8:
                self.quiet = max(sorted(self.levels)[len(self.levels) // 10], QUIETEST_DB)
            self.frames[self.end] = frame, level
            self.end += 1

    def standing(self, at: int) -> float:
        levels = (self.frames[n][1] for n in range(at - AROUND, at + AROUND + 1) if n in self.frames)
        return max(levels, default=self.quiet) - self.quiet

    def forget_before(self, at: int) -> None:
        for number in [number for number in self.frames if number < at]:
            del self.frames[number]


class Channels:
    """The table's microphone is the clock. With no seat's microphone at work, nothing is delayed."""

    def __init__(self) -> None:
        self._table = Track()
        self._seats: dict[str, Track] = {}
        self._next = 0

    def add_seat(self, seat: str, sound: Samples, arrived: float, held: bool = False) -> None:
        """`arrived` is on the table's clock. Sound that is `held` is the player's own, however it compares."""
        track = self._seats.setdefault(seat, Track(end=-GONE))
        due = (arrived - len(sound) / RATE) / FRAME_S
        if due - track.end > LATEST:  # It is new, or has been asleep.
            track.end = round(due)
            track.lateness.clear()
        # Sound comes late and never early, so the least lateness is the drift. It is mended between words.
        track.lateness.append(due - track.end)
        drift = round(min(track.lateness))
        settled = drift < 0 or len(track.lateness) == track.lateness.maxlen
        if abs(drift) >= SLIP and settled and (track.open_until < self._next or drift < -GONE):
            track.end += drift
            track.lateness.clear()
        track.add(sound)
        track.held_until = track.end if held else track.held_until
        track.forget_before(max(self._next - AROUND, track.end - 4 * GONE))

    def add_table(self, sound: Samples) -> Iterator[Moment]:
        self._table.add(sound)
        while self._is_ready(self._next):
            yield self._moment(self._next)
            self._next += 1
        self._table.forget_before(self._next - AROUND)

    def _is_ready(self, at: int) -> bool:
        awake = [track for track in self._seats.values() if track.end > at - GONE]
        if not awake:
            return self._table.end > at
        wanted = at + AROUND
        return self._table.end > wanted + LATEST or all(track.end > wanted for track in (self._table, *awake))

    def _moment(self, at: int) -> Moment:
        present = {seat: track for seat, track in self._seats.items() if at in track.frames}
        standing = {seat: track.standing(at) for seat, track in present.items()}
        least = max(A_VOICE_DB, self._table.standing(at) + NEARER_DB, max(standing.values(), default=0) - AS_NEAR_DB)
        for seat, track in present.items():
            if at < track.held_until or standing[seat] >= least - LEEWAY_DB * (at <= track.open_until):
                track.open_until = at + HOLD
            elif standing[seat] >= A_VOICE_DB + NEARER_DB:  # Somebody else has begun, so a pause is not waited out.
                track.open_until = min(track.open_until, at + AROUND)
        near = {seat: track.frames[at][0] for seat, track in present.items() if at <= track.open_until}
        return Moment(self._table.frames[at][0], near)
