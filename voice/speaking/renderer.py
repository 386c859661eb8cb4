"""Sentences as sound, made in the background and remembered, so that a frequent line starts at once."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from voice.audio.samples import Samples
from voice.audio.signals import Speech, VoiceError
from voice.speaking.engines import SpeechEngine

# Not every engine can change its pitch, but any can speak slowly and be played fast.
PITCHES = {"host": 1.0, "bright": 1.25, "reader": 0.88}
SLOWEST, FASTEST = 0.4, 3.0
PEAK = 0.6  # Leaves room for a chime on top.
MEMORY_BYTES = 32_000_000  # About six minutes of speech.


@dataclass(frozen=True)
class SpokenSentence:
    text: str
    voice: str = "host"
    rate: float = 1.0

    @classmethod
    def of(cls, speech: Speech, text: str) -> "SpokenSentence":
        return cls(text, speech.voice, round(min(FASTEST, max(SLOWEST, speech.rate)), 2))


@dataclass(frozen=True, eq=False)
class Clip:
    samples: Samples
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


def render(engine: SpeechEngine, sentence: SpokenSentence) -> Clip:
    """A sentence with the silence trimmed from both of its ends."""
    pitch = PITCHES[sentence.voice]
    samples, rate = engine.render(sentence.text, sentence.rate / pitch)
    peak = float(np.abs(samples).max(initial=0))
    loud = np.flatnonzero(np.abs(samples) > max(0.01 * peak, 1e-4))
    if not len(loud):
        return Clip(samples[:0], rate)
    trimmed = samples[max(0, loud[0] - rate // 200) : loud[-1] + rate // 50]
    return Clip(trimmed * np.float32(PEAK / peak), round(rate * pitch))


class Renderer:
    """Sentences that are wanted now go before those that are only prepared. `on_ready` is called after each."""

    def __init__(self, engine: SpeechEngine, on_ready: Callable[[], None]) -> None:
        self.problem: str | None = None
        self._engine, self._on_ready = engine, on_ready
        self._clips: OrderedDict[SpokenSentence, Clip] = OrderedDict()
        self._failed: set[SpokenSentence] = set()
        self._wanted: list[SpokenSentence] = []
        self._prepared: dict[SpokenSentence, None] = {}
        self._changed = threading.Condition()
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="renderer", daemon=True)
        self._thread.start()

    def want(self, sentences: Iterable[SpokenSentence]) -> None:
        """Everything that is waiting to be said, in order. It replaces what was wanted before."""
        with self._changed:
            self._wanted = list(sentences)
            self._failed.intersection_update(self._wanted)  # So that it is tried afresh the next time.
            if self._next():
                self._changed.notify()

    def prepare(self, sentences: Iterable[SpokenSentence]) -> None:
        with self._changed:
            self._prepared |= dict.fromkeys(sentence for sentence in sentences if sentence not in self._clips)
            self._changed.notify()

    def clip(self, sentence: SpokenSentence) -> Clip | None:
        """None until it is ready; empty if it cannot be said."""
        with self._changed:
            if sentence in self._clips:
                self._clips.move_to_end(sentence)
                return self._clips[sentence]
            return Clip(np.zeros(0, np.float32), 1) if sentence in self._failed else None

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._engine.close()
        self._thread.join(2)

    def _next(self) -> SpokenSentence | None:
        # Only a few ahead, or the end of a long reading would push its beginning out of memory.
        wanted = (each for each in self._wanted[:6] if each not in self._clips and each not in self._failed)
        return next(wanted, None) or next(iter(self._prepared), None)

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._next())
                if self._closed or not (sentence := self._next()):
                    return
            try:
                clip, self.problem = render(self._engine, sentence), None
            except VoiceError as error:
                clip, self.problem = None, str(error)
            self._keep(sentence, clip)
            self._on_ready()

    def _keep(self, sentence: SpokenSentence, clip: Clip | None) -> None:
        with self._changed:
            self._prepared.pop(sentence, None)
            if clip is None:
                self._failed.add(sentence)
                self._prepared.clear()  # Each would cost a broken engine another time-out.
                return
            self._clips[sentence] = clip
            while sum(kept.samples.nbytes for kept in self._clips.values()) > MEMORY_BYTES:
                self._clips.popitem(last=False)
