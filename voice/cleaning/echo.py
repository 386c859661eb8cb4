"""Keeping the host's own voice out of what it hears."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from voice.audio.playback import Playback
from voice.audio.samples import FRAME, FRAME_S, RATE, Samples, Slicer
from voice.audio.signals import Heard, TimedWord
from voice.cleaning.canceller import STEP, Canceller
from voice.cleaning.echo_level import EchoLevel, EchoTail
from voice.cleaning.hindsight import AFTER, BEFORE, copied_share
from voice.cleaning.own_words import LATE_S, HostSentence, players_words

HEAD_START_S = 0.04
"""The canceller must be given a sound before its echo, and devices report their delays only roughly."""
RESTS_AFTER_S = 1.2
SLIP_S = 0.04
PLAYER_DB = 9.0
UNMISTAKABLE_DB = 18.0
STANDS_OUT_DB, STANDS_OUT_FRAMES = 12.0, 8
"""The onsets of the host's own syllables often come to 9 dB over its usual echo."""
ALL_ECHO = 0.9
"""A call leaves less than this share to the echo, even if the echo is 6 dB louder."""
KEPT_FRAMES = round(90 / FRAME_S)


@dataclass(frozen=True)
class CleanFrame:
    sound: Samples
    excess: float = math.inf
    """How many decibels louder it is than the host's echo could be."""
    stands_out: bool = True
    """Whether it was louder than the echo even before cancelling. If not, it may be echo that the canceller let by."""

    @property
    def could_be_player(self) -> bool:
        return self.excess >= PLAYER_DB

    @property
    def weight(self) -> float:
        """It takes more voice to be believed while the host is speaking."""
        return 1.0 if self.excess >= UNMISTAKABLE_DB else 0.5


class EchoControl:
    """Cancels the echo, ignores what is no louder than its remains, and drops copies of the host's sound and words.

    Only the first needs a canceller. `origin` gives the time on the playback's clock at which listening began.
    """

    def __init__(self, playback: Playback, origin: Callable[[], float], canceller: Canceller | None) -> None:
        self._playback, self._find_origin, self._canceller = playback, origin, canceller
        self._origin = 0.0
        self._steps, self._frames = Slicer(STEP), Slicer(FRAME)
        self._stepped = self._framed = 0
        self._tail, self._echo, self._remains = EchoTail(), EchoLevel(), EchoLevel()
        self._judged: deque[CleanFrame] = deque(maxlen=KEPT_FRAMES)
        """Each with its sound as the microphone gave it."""

    def frames(self, block: Samples) -> Iterator[CleanFrame]:
        for step in self._steps.slice(block):
            for tracks in self._frames.slice(self._cancel(step)):
                frame = self._judge(*np.ascontiguousarray(tracks.T))
                self._judged.append(replace(frame, sound=tracks[:, 0].copy()))
                self._framed += 1
                yield frame

    def mostly_covers(self, heard: Heard) -> bool:
        """Whether the host was sounding through most of an utterance."""
        start, end = self._origin + heard.start, self._origin + heard.end
        sounds = self._playback.sounds(start - LATE_S, end)
        return 2 * sum(min(one.end + LATE_S, end) - max(one.start, start) for one in sounds) > end - start

    def could_have_leaked(self, heard: Heard) -> bool:
        """Whether an utterance may be only echo: the canceller lets some by whenever a device's timing slips."""
        if self._canceller is None or not self.mostly_covers(heard):
            return False
        return sum(frame.stands_out for frame in self._between(heard.start, heard.end)) < STANDS_OUT_FRAMES

    def without_host(self, heard: Heard) -> Heard | None:
        if self.mostly_covers(heard) and self._copied_share(heard) >= ALL_ECHO:
            return None
        sounds = self._playback.sounds(self._origin + heard.start - LATE_S, self._origin + heard.end)
        lines = [HostSentence(one.text, one.start - self._origin, one.end - self._origin) for one in sounds if one.text]
        if not lines:
            return heard
        words = heard.words or _spread(heard)
        kept = players_words(words, lines, self._is_loud)
        if len(kept) == len(words):
            return heard
        text = " ".join(word.text for word in kept)
        return replace(heard, text=text, start=kept[0].start, words=tuple(kept), alternatives=()) if kept else None

    def _copied_share(self, heard: Heard) -> float:
        if not (frames := self._between(heard.start, heard.end)):
            return 0.0
        sound = np.concatenate([frame.sound for frame in frames])
        played = self._playback.reference(self._origin + heard.start - BEFORE / RATE, BEFORE + len(sound) + AFTER)
        return copied_share(sound, played)

    def _cancel(self, step: Samples) -> Samples:
        """Three tracks: as heard, with the echo cancelled, and as played."""
        now, origin = self._stepped * STEP / RATE, self._find_origin()
        self._stepped += 1
        resting = not self._playback.sounds(origin + now - RESTS_AFTER_S, origin + now + 2 * HEAD_START_S)
        if resting or abs(origin - self._origin) > SLIP_S:
            self._origin = origin  # Every change makes the canceller learn the room again.
        played = self._playback.reference(self._origin + now + HEAD_START_S, STEP)
        cancelled = self._canceller.cancel(step, played) if self._canceller and not resting else step
        return np.stack([step, cancelled, played], axis=1)

    def _judge(self, heard: Samples, cancelled: Samples, played: Samples) -> CleanFrame:
        tail = self._tail.after(played)
        if tail is None:
            return CleanFrame(heard)
        over_echo, over_remains = self._echo.excess(heard, tail), self._remains.excess(cancelled, tail)
        # The canceller mangles a voice that talks over the host, so it is passed by when there is little to cancel.
        if over_echo >= UNMISTAKABLE_DB:
            return CleanFrame(heard, over_echo)
        excess = min(over_remains, over_echo) if self._tail.is_fading else over_remains
        return CleanFrame(cancelled, excess, over_echo >= STANDS_OUT_DB)

    def _is_loud(self, word: TimedWord) -> bool:
        frames = self._between(word.start, word.end)
        return sum(frame.stands_out and frame.excess >= UNMISTAKABLE_DB for frame in frames) * 3 > len(frames)

    def _between(self, start: float, end: float) -> list[CleanFrame]:
        oldest = self._framed - len(self._judged)
        first, last = (round(t / FRAME_S) - oldest for t in (start, end))
        return list(self._judged)[max(first, 0) : max(last, first + 1, 0)]


def _spread(heard: Heard) -> tuple[TimedWord, ...]:
    """Times for words that have none."""
    texts = heard.text.split()
    edges = np.linspace(heard.start, heard.end, len(texts) + 1).round(3).tolist()
    return tuple(map(TimedWord, texts, edges, edges[1:]))
