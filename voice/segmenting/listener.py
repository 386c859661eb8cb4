"""From sound to signals: who is speaking and since when, and what they said."""

from collections import deque
from collections.abc import Callable, Iterator

from voice.audio.samples import FRAME, FRAME_S, Samples, Slicer, decibels, silence
from voice.audio.signals import Expectation, Pulse, Signal
from voice.cleaning.echo import CleanFrame, EchoControl
from voice.segmenting import timing
from voice.segmenting.activity import BEGINS, GOES_ON, SpeechChances, VoiceDetector
from voice.segmenting.segment import Segment
from voice.segmenting.transcriber import Transcriber

ABOVE_ECHO_DB = 3
LEAD_FRAMES = 12
PULSE_FRAMES = 3
QUIET_FRAMES = round(8 / FRAME_S)


class Listener:
    """All its time is counted in samples, and it is used from one thread."""

    def __init__(
        self,
        transcriber: Transcriber,
        expecting: Callable[[], Expectation],
        echo: EchoControl | None = None,
        frames_passed: int = 0,
    ) -> None:
        self._transcriber, self._expecting, self._echo = transcriber, expecting, echo
        self._detector, self._slicer = VoiceDetector(), Slicer(FRAME)
        self._lead: deque[Samples] = deque(maxlen=LEAD_FRAMES)
        self._frames = frames_passed
        self._level = 0.0
        self._levels: deque[float] = deque(maxlen=QUIET_FRAMES)
        self._open: Segment | None = None

    @property
    def now(self) -> float:
        return self._frames * FRAME_S

    def hear(self, block: Samples, muted: bool = False) -> Iterator[Signal]:
        """Sound that is `muted` is for another listener. It only passes the time, and teaches the echo's control."""
        for frame in self._echo.frames(block) if self._echo else map(CleanFrame, self._slicer.slice(block)):
            self._pass_over() if muted else self._take(frame)
            yield from self.results()
            if self._frames % PULSE_FRAMES == 0:
                yield self._pulse()

    def results(self) -> Iterator[Signal]:
        """Collect what the recogniser has finished, and give it more to do."""
        yield from self._transcriber.collect()
        if self._open:
            self._attend(self._open)
            yield from self._transcriber.collect()

    def flush(self) -> Iterator[Signal]:
        """The sound has ended."""
        while segment := self._open:
            segment.burst = segment.burst or segment.bursts.finish()
            self._transcriber.examine_burst(segment, self._expecting())
            yield from self._transcriber.collect(wait=True)
            self._close(segment)
        yield from self._transcriber.collect(wait=True)
        yield self._pulse()

    def _pass_over(self) -> None:
        self._frames += 1
        self._lead.clear()
        if self._open:
            self._open.add(silence(FRAME_S), voiced=False)

    def _take(self, frame: CleanFrame) -> None:
        chances = self._detector.chances(frame.sound)
        self._levels.append(decibels(frame.sound))
        self._level = max(self._level, min(1.0, 1 + self._levels[-1] / 60))
        if self._open and self._open.is_stray and chances.steady >= BEGINS and frame.could_be_player:
            self._open = None  # Or this voice would be timed from a clink before it.
        if not self._open and max(chances.steady, chances.keen) >= BEGINS and frame.could_be_player:
            origin = self.now - len(self._lead) * FRAME_S
            self._open = Segment(self._transcriber.recogniser.follow(), list(self._lead), origin, self.now, self.now)
        self._frames += 1
        self._lead.append(frame.sound)
        if self._open:
            self._extend(self._open, frame, chances)

    def _extend(self, segment: Segment, frame: CleanFrame, chances: SpeechChances) -> None:
        if frame.could_be_player:
            segment.evidence += frame.weight * FRAME_S * (chances.steady >= BEGINS)
            segment.hints += frame.weight * FRAME_S * (max(chances.steady, chances.keen) >= BEGINS)
        chance = chances.steady if segment.is_voice else max(chances.steady, chances.keen)
        voiced = chance >= GOES_ON and (frame.could_be_player or (segment.is_voice and frame.excess > ABOVE_ECHO_DB))
        segment.quiet = sorted(self._levels)[len(self._levels) // 7]
        segment.add(frame.sound, voiced)
        if voiced and segment.is_worth_reading:
            self._lead.clear()

    def _attend(self, segment: Segment) -> None:
        expected = self._expecting()
        self._transcriber.examine_burst(segment, expected)
        if segment is self._transcriber.interrupted or segment.now - segment.start >= timing.LONGEST_S:
            self._close(segment)
        elif timing.is_over(segment, expected.end_silence):
            if segment is not self._transcriber.examining:
                self._close(segment)
        elif timing.is_lost_in_chatter(segment, expected.end_silence) and segment is not self._transcriber.examining:
            self._close(segment)
        elif segment.is_worth_reading:
            self._transcriber.read_ahead(segment, expected)

    def _close(self, segment: Segment) -> None:
        self._open = (
            segment.break_off(segment.overlap, self._transcriber.recogniser.follow()) if segment.overlap else None
        )
        if segment.overlap or segment.is_worth_reading:
            self._transcriber.finish(segment, self._expecting())

    def _pulse(self) -> Pulse:
        segments = (*self._transcriber.unfinished, self._open)
        speaking = [one for one in segments if one and one.is_speech]
        quiet_since = max([self._transcriber.last_words, *(one.end for one in speaking)])
        level, self._level = self._level, 0.0
        return Pulse(round(self.now, 3), round(level, 2), round(quiet_since, 3), bool(speaking))
