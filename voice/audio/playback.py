"""What the loudspeaker played and when, so that the listener can tell the host's voice from a player's."""

import threading
from dataclasses import dataclass, replace

import numpy as np

from voice.audio.samples import RATE, Samples

KEPT_S = 90.0  # Longer than any utterance, plus the time that a slow machine takes to recognise it.


@dataclass(frozen=True, eq=False)
class PlayedSound:
    """One sentence or chime. Times are `time.monotonic()` as it leaves the device, as far as the device knows."""

    text: str
    """The whole sentence, even if it was cut short. Empty for a chime."""
    start: float
    samples: Samples
    """At `RATE`."""

    @property
    def end(self) -> float:
        return self.start + len(self.samples) / RATE


class Playback:
    """The speaker writes and the listener reads, from any thread.

    A sound is recorded whole as it starts, so it can be read ahead of time, and is shortened if it is stopped.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._sounds: dict[int, PlayedSound] = {}
        self._count = 0

    def begin(self, text: str, start: float, samples: Samples) -> int:
        """Record a sound, and return the number by which to cut it."""
        with self._lock:
            self._sounds = {number: sound for number, sound in self._sounds.items() if sound.end > start - KEPT_S}
            self._count += 1
            self._sounds[self._count] = PlayedSound(text, start, samples)
            return self._count

    def cut(self, number: int, played: float) -> None:
        """The sound stopped after `played` seconds."""
        with self._lock:
            if sound := self._sounds.get(number):
                self._sounds[number] = replace(sound, samples=sound.samples[: max(0, round(played * RATE))])

    def sounds(self, start: float, end: float) -> list[PlayedSound]:
        """Whatever was sounding at any moment between two times, earliest first."""
        with self._lock:
            return [sound for sound in self._sounds.values() if sound.start < end and sound.end > start]

    def reference(self, start: float, count: int) -> Samples:
        """`count` samples at `RATE` of what was played from `start`, with zeros where nothing was."""
        mix = np.zeros(count, np.float32)
        for sound in self.sounds(start, start + count / RATE):
            offset = round((sound.start - start) * RATE)
            part = sound.samples[max(0, -offset) : max(0, count - offset)]
            mix[max(0, offset) : max(0, offset) + len(part)] += part
        return mix
