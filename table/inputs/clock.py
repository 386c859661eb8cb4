"""The table's sense of time, kept from pulses: samples of audio, or the virtual clock of a script."""

from bisect import bisect_right
from collections import deque
from math import inf

from voice import Pulse

STOPS_KEPT = 200


class Clock:
    """Two times are kept. `now` always runs; the story's time stands still for the host's speech and for a pause."""

    def __init__(self) -> None:
        self.now = 0.0
        self.level = 0.0
        self.pending = False
        """Somebody has spoken whose words have not arrived yet. No timer may run out meanwhile."""
        self.origin = 0.0
        """How much of the game was played before this session."""
        self._voice = 0.0
        self._stirred = 0.0
        self._own_voice = 0.0
        self._others_until = -inf
        self._stops: deque[tuple[float, float, float]] = deque([(0.0, 0.0, 0.0)], STOPS_KEPT)
        """When the story's time stood still: from, until, and for how long in all before that."""

    def advance(self, pulse: Pulse, stopped: bool) -> None:
        if stopped and pulse.t > self.now:
            start, end, before = self._stops[-1]
            if end == self.now:
                self._stops[-1] = (start, pulse.t, before)
            else:
                self._stops.append((self.now, pulse.t, before + end - start))
        self.now = max(self.now, pulse.t)
        self.level, self.pending, self._voice = pulse.level, pulse.pending, pulse.quiet_since

    def story(self, t: float | None = None) -> float:
        """The story's time at `t`, or now."""
        t = self.now if t is None else t
        start, end, before = self._stops[max(bisect_right(self._stops, t, key=lambda stop: stop[0]) - 1, 0)]
        return self.origin + t - before - max(min(t, end) - start, 0.0)

    def stir(self, hold: float = 0.0) -> None:
        """Something happened that is no silence. The count starts again, after `hold` more seconds."""
        self._stirred = max(self._stirred, self.now + hold)

    def heard(self, end: float, by_another: bool) -> None:
        """An utterance has ended. `by_another`: it was surely not from the player whose turn it is."""
        if by_another:
            self._others_until = max(end, self._voice)
        else:
            self._own_voice, self._others_until = max(end, self._voice), -inf

    @property
    def own_silence(self) -> float:
        """As `silence`, but only the player whose turn it is can break it."""
        voice = self._own_voice if self._voice <= self._others_until else self._voice
        return max(self.story() - self.story(max(voice, self._stirred)), 0.0)

    @property
    def silence(self) -> float:
        """How long nobody has spoken or acted, not counting the host's own speech."""
        return max(self.story() - self.story(max(self._voice, self._stirred)), 0.0)

    def silent_for(self, seconds: float | None) -> bool:
        """Whether a timer of this length has run out. One that is off (None) never does."""
        return seconds is not None and not self.pending and self.silence >= seconds - 1e-6
