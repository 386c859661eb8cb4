"""Finding where utterances begin and end, and deciding when to read them."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from voice.hearing.activity import FRAME, FRAME_S, VoiceDetector
from voice.hearing.recogniser import Reading, Recogniser
from voice.hearing.sound import Samples, Slicer, decibels
from voice.hearing.utterance import Utterance
from voice.hearing.worker import Worker
from voice.signals import Expectation, Pulse, Signal

BEGINS, GOES_ON = 0.4, 0.25
LEAD_FRAMES = 12
PULSE_FRAMES = 3
SHORTEST_S = 0.09
GLANCE_PAUSE_S = 0.09
COMMAND_PAUSE_S = 0.25
LONGEST_COMMAND_S = 4.0
FIRST_GLANCE_S = 2.0
BREATHS = ((24.0, FRAME_S / 2), (19.0, 0.12), (13.0, 0.35))
"""The longer someone has talked, the shorter the pause that ends the utterance."""
LONGEST_S = 27.0


class Listener:
    """Sound in, signals out. All its time is counted in samples."""

    def __init__(
        self, recogniser: Recogniser, expecting: Callable[[], Expectation], worker: Worker, partials: bool = True
    ) -> None:
        self._recogniser, self._expecting, self._worker, self._partials = recogniser, expecting, worker, partials
        self._detector, self._slicer = VoiceDetector(), Slicer(FRAME)
        self._lead: deque[Samples] = deque(maxlen=LEAD_FRAMES)
        self._frames = 0
        self._level = 0.0
        self._open: Utterance | None = None
        self._closed: deque[Utterance] = deque()
        self._last_words = 0.0
        self._signals: deque[Signal] = deque()

    @property
    def now(self) -> float:
        return self._frames * FRAME_S

    def hear(self, block: Samples) -> Iterator[Signal]:
        for frame in self._slicer.slice(block):
            self._take(frame)
            yield from self.results()
            if self._frames % PULSE_FRAMES == 0:
                yield self._pulse()

    def results(self) -> Iterator[Signal]:
        """Collect what the recogniser has finished, and give it more to do."""
        self._worker.collect()
        if self._open:
            self._attend(self._open)
            self._worker.collect()
        while self._signals:
            yield self._signals.popleft()

    def flush(self) -> Iterator[Signal]:
        if self._open:
            self._close(self._open)
        self._worker.collect(wait=True)
        yield from self.results()
        yield self._pulse()

    def _take(self, frame: Samples) -> None:
        chance = self._detector.chance(frame)
        self._level = max(self._level, min(1.0, 1 + decibels(frame) / 60))
        if not self._open and chance >= BEGINS:
            origin = self.now - len(self._lead) * FRAME_S
            self._open = Utterance(self._recogniser.follow(), list(self._lead), origin, self.now, self.now)
            self._lead.clear()
        self._frames += 1
        if self._open:
            self._open.add(frame, chance, chance >= GOES_ON)
        if chance < GOES_ON or not self._open:
            self._lead.append(frame)
        else:
            self._lead.clear()

    def _attend(self, utterance: Utterance) -> None:
        expected = self._expecting()
        if self._is_over(utterance, expected):
            self._close(utterance)
        elif self._worker.backlog or utterance.length < SHORTEST_S:
            return  # Provisional work is all that is ever dropped.
        elif self._wants_glance_at_pause(utterance):
            self._glance(utterance, expected, paused=True)
        elif self._wants_draft(utterance):
            utterance.drafted_to = utterance.end
            job = partial(utterance.follower.finish, utterance.sound(), expected, False)
            self._worker.submit(job, partial(self._drafted, utterance, utterance.end))
        elif self._wants_glance(utterance):
            self._glance(utterance, expected, paused=False)

    def _is_over(self, utterance: Utterance, expected: Expectation) -> bool:
        breath = next((pause for length, pause in BREATHS if utterance.length >= length), expected.end_silence)
        enough = min(breath, COMMAND_PAUSE_S) if utterance.complete else breath
        return utterance.pause >= enough or utterance.length >= LONGEST_S

    def _wants_glance_at_pause(self, utterance: Utterance) -> bool:
        if not self._partials or (utterance.glanced_at_pause and utterance.glanced_to == utterance.end):
            return False
        wait = GLANCE_PAUSE_S if self._worker.live else COMMAND_PAUSE_S
        return utterance.pause >= wait and utterance.length <= LONGEST_COMMAND_S

    def _wants_draft(self, utterance: Utterance) -> bool:
        fresh = utterance.drafted_to != utterance.end and not utterance.draft
        return self._worker.live and fresh and utterance.pause >= COMMAND_PAUSE_S

    def _wants_glance(self, utterance: Utterance) -> bool:
        due = utterance.end - utterance.glanced_to >= self._recogniser.pace
        return self._partials and due and utterance.length >= FIRST_GLANCE_S and utterance.pause < FRAME_S / 2

    def _glance(self, utterance: Utterance, expected: Expectation, paused: bool) -> None:
        utterance.glanced_to, utterance.glanced_at_pause = utterance.end, paused
        job = partial(utterance.follower.glance, utterance.sound(), expected, paused)
        self._worker.submit(job, partial(self._glanced, utterance, expected))

    def _glanced(self, utterance: Utterance, expected: Expectation, reading: Reading) -> None:
        utterance.wordless = not reading.text
        if not reading.text:
            return
        current = utterance.glanced_at_pause and utterance.glanced_to == utterance.end
        if current and reading.sure and expected.is_complete(reading.text):
            utterance.complete, utterance.draft = True, reading
        elif utterance is self._open:
            self._signals.append(utterance.partial(reading))

    def _drafted(self, utterance: Utterance, end: float, reading: Reading) -> None:
        if utterance.end == end:
            utterance.draft = reading

    def _close(self, utterance: Utterance) -> None:
        self._open = None
        if utterance.length < SHORTEST_S:
            return
        self._closed.append(utterance)
        if utterance.draft and not self._worker.backlog:
            self._deliver(utterance, utterance.draft)
        elif utterance.drafted_to == utterance.end:
            self._worker.submit(Reading, lambda nothing: self._deliver(utterance, utterance.draft or nothing))
        else:
            job = partial(utterance.follower.finish, utterance.sound(), self._expecting(), len(self._closed) > 2)
            self._worker.submit(job, partial(self._deliver, utterance))

    def _deliver(self, utterance: Utterance, reading: Reading) -> None:
        self._closed.popleft()
        if reading.text:
            self._last_words = utterance.end
            self._signals.append(utterance.heard(reading))

    def _pulse(self) -> Pulse:
        speaking = [one for one in (*self._closed, self._open) if one and not one.wordless]
        quiet_since = max([self._last_words, *(one.end for one in speaking)])
        level, self._level = self._level, 0.0
        return Pulse(round(self.now, 3), round(level, 2), round(quiet_since, 3), bool(speaking))
