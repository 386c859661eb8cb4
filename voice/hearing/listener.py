"""From sound to signals: who is speaking and since when, and what they said."""

from collections import deque
from collections.abc import Callable, Iterator

from voice.hearing import timing
from voice.hearing.activity import FRAME, FRAME_S, Chances, VoiceDetector
from voice.hearing.echo import EchoControl, Frame
from voice.hearing.scribe import Scribe
from voice.hearing.sound import Samples, Slicer, decibels
from voice.hearing.utterance import Utterance
from voice.signals import Expectation, Pulse, Signal

BEGINS, GOES_ON = 0.4, 0.25
"""The detector's thresholds."""
ABOVE_ECHO_DB = 3
LEAD_FRAMES = 12
PULSE_FRAMES = 3


class Listener:
    """All its time is counted in samples, and it is used from one thread."""

    def __init__(self, scribe: Scribe, expecting: Callable[[], Expectation], echo: EchoControl | None = None) -> None:
        self._scribe, self._expecting, self._echo = scribe, expecting, echo
        self._detector, self._slicer = VoiceDetector(), Slicer(FRAME)
        self._lead: deque[Samples] = deque(maxlen=LEAD_FRAMES)
        self._frames = 0
        self._level = 0.0
        self._open: Utterance | None = None

    @property
    def now(self) -> float:
        return self._frames * FRAME_S

    def hear(self, block: Samples) -> Iterator[Signal]:
        for frame in self._echo.frames(block) if self._echo else map(Frame, self._slicer.slice(block)):
            self._take(frame)
            yield from self.results()
            if self._frames % PULSE_FRAMES == 0:
                yield self._pulse()

    def results(self) -> Iterator[Signal]:
        """Collect what the recogniser has finished, and give it more to do."""
        yield from self._scribe.collect()
        if self._open:
            self._attend(self._open)
            yield from self._scribe.collect()

    def flush(self) -> Iterator[Signal]:
        """The sound has ended."""
        while utterance := self._open:
            utterance.burst = utterance.burst or utterance.bursts.finish()
            self._scribe.examine_burst(utterance, self._expecting())
            yield from self._scribe.collect(wait=True)
            self._close(utterance)
        yield from self._scribe.collect(wait=True)
        yield self._pulse()

    def _take(self, frame: Frame) -> None:
        chances = self._detector.chances(frame.sound)
        self._level = max(self._level, min(1.0, 1 + decibels(frame.sound) / 60))
        if self._open and self._open.is_stray and chances.steady >= BEGINS and frame.could_be_player:
            self._open = None  # Or this voice would be timed from a clink before it.
        if not self._open and max(chances.steady, chances.keen) >= BEGINS and frame.could_be_player:
            origin = self.now - len(self._lead) * FRAME_S
            self._open = Utterance(self._scribe.follow(), list(self._lead), origin, self.now, self.now)
        self._frames += 1
        self._lead.append(frame.sound)
        if self._open:
            self._extend(self._open, frame, chances)

    def _extend(self, utterance: Utterance, frame: Frame, chances: Chances) -> None:
        if frame.could_be_player:
            utterance.evidence += frame.weight * FRAME_S * (chances.steady >= BEGINS)
            utterance.hints += frame.weight * FRAME_S * (max(chances.steady, chances.keen) >= BEGINS)
        chance = chances.steady if utterance.is_voice else max(chances.steady, chances.keen)
        voiced = chance >= GOES_ON and (frame.could_be_player or (utterance.is_voice and frame.excess > ABOVE_ECHO_DB))
        utterance.add(frame.sound, voiced)
        if voiced and utterance.is_worth_reading:
            self._lead.clear()

    def _attend(self, utterance: Utterance) -> None:
        expected = self._expecting()
        self._scribe.examine_burst(utterance, expected)
        if self._scribe.must_end(utterance) or timing.is_too_long(utterance):
            self._close(utterance)
        elif timing.is_over(utterance, expected.end_silence):
            if not self._scribe.is_examining(utterance):
                self._close(utterance)
        elif utterance.is_worth_reading:
            self._scribe.read_ahead(utterance, expected)

    def _close(self, utterance: Utterance) -> None:
        self._open = utterance.break_off(utterance.overlap, self._scribe.follow()) if utterance.overlap else None
        if utterance.overlap or utterance.is_worth_reading:
            self._scribe.finish(utterance, self._expecting())

    def _pulse(self) -> Pulse:
        utterances = (*self._scribe.unfinished, self._open)
        speaking = [one for one in utterances if one and one.is_speech]
        quiet_since = max([self._scribe.last_words, *(one.end for one in speaking)])
        level, self._level = self._level, 0.0
        return Pulse(round(self.now, 3), round(level, 2), round(quiet_since, 3), bool(speaking))
