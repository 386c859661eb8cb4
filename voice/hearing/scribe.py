"""Setting the recogniser to work on utterances, and turning its readings into signals."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from voice.hearing import timing
from voice.hearing.echo import EchoControl
from voice.hearing.phrases import is_among, opener_in
from voice.hearing.recogniser import Follower, Reading, Recogniser
from voice.hearing.utterance import Utterance
from voice.hearing.worker import Worker
from voice.signals import Expectation, Heard, Partial

BEHIND = 2
"""With this many jobs waiting, the machine is not keeping up."""
VAGUE_OVER_ECHO = 2.1
BURST_LEAD_S, BURST_TAIL_S = 0.15, 0.25


class Scribe:
    """When the machine falls behind, provisional readings are dropped and final ones hurried; no sound is lost."""

    def __init__(
        self, recogniser: Recogniser, worker: Worker, echo: EchoControl | None = None, provisional: bool = True
    ) -> None:
        self._recogniser, self._worker, self._echo, self._provisional = recogniser, worker, echo, provisional
        self._signals: deque[Heard | Partial] = deque()
        self._examining: Utterance | None = None
        self._interrupted: Utterance | None = None
        self.unfinished: deque[Utterance] = deque()
        """Utterances that have ended, and whose words have not been delivered."""
        self.last_words = 0.0

    def follow(self) -> Follower:
        return self._recogniser.follow()

    def collect(self, wait: bool = False) -> Iterator[Heard | Partial]:
        self._worker.collect(wait)
        while self._signals:
            yield self._signals.popleft()

    def read_ahead(self, utterance: Utterance, expected: Expectation) -> None:
        """Put the recogniser's idle time to use on an utterance that is still open."""
        if self._worker.backlog or not self._provisional:
            return
        if timing.may_be_command(utterance, self._worker.live):
            self._glance(utterance, expected, paused=True)
        elif self._worker.live and timing.may_be_finished(utterance):
            utterance.drafted_to = utterance.end
            job = partial(utterance.follower.finish, utterance.sound(), expected, False)
            self._worker.submit(job, partial(self._drafted, utterance, utterance.end, expected))
        elif timing.has_news(utterance, self._recogniser.pace):
            self._glance(utterance, expected, paused=False)

    def examine_burst(self, utterance: Utterance, expected: Expectation) -> None:
        """If a louder voice has just broken in, listen to that stretch by itself for a command."""
        burst, utterance.burst = utterance.burst, None
        if burst and expected.openers and self._worker.backlog <= BEHIND:
            start, end = utterance.start + burst.start, min(utterance.start + burst.end + BURST_TAIL_S, utterance.now)
            self._examining = utterance
            job = partial(self._recogniser.spot, utterance.between(start - BURST_LEAD_S, end), expected)
            self._worker.submit(job, partial(self._spotted, utterance, start - BURST_LEAD_S, end))

    def is_examining(self, utterance: Utterance) -> bool:
        return self._examining is utterance

    def must_end(self, utterance: Utterance) -> bool:
        """Whether someone has called out a command within it, which should not wait for the speaker to draw breath."""
        return self._interrupted is utterance

    def finish(self, utterance: Utterance, expected: Expectation) -> None:
        self.unfinished.append(utterance)
        if utterance.draft or utterance.drafted_to == utterance.end:
            # The draft is made, or being made; an empty job keeps its place in the queue.
            self._worker.submit(Reading, lambda nothing: self._deliver(utterance, expected, utterance.draft or nothing))
        else:
            job = partial(utterance.follower.finish, utterance.sound(), expected, len(self.unfinished) > BEHIND)
            self._worker.submit(job, partial(self._deliver, utterance, expected))

    def _glance(self, utterance: Utterance, expected: Expectation, paused: bool) -> None:
        utterance.glanced_to, utterance.glanced_at_pause = utterance.end, paused
        job = partial(utterance.follower.glance, utterance.sound(), expected, paused)
        self._worker.submit(job, partial(self._glanced, utterance, expected))

    def _glanced(self, utterance: Utterance, expected: Expectation, reading: Reading) -> None:
        heard = self._players_part(utterance, reading, expected)
        utterance.has_words = heard is not None
        if heard is None:
            return
        paused = utterance.glanced_at_pause and utterance.glanced_to == utterance.end
        if paused and reading.sure and expected.is_complete(heard.text):
            utterance.complete, utterance.draft = True, reading
        elif utterance not in self.unfinished and not self._is_leak(heard, expected):
            stable = heard.text.split()[: reading.stable if heard.text == reading.text else 0]
            self._signals.append(Partial(heard.text, " ".join(stable), heard.start, round(utterance.glanced_to, 3)))
            if not paused and _holds_called_command(stable, expected):
                self._interrupted = utterance

    def _drafted(self, utterance: Utterance, end: float, expected: Expectation, reading: Reading) -> None:
        if utterance.end == end:
            heard = self._players_part(utterance, reading, expected)
            utterance.draft, utterance.has_words = reading, heard is not None
            utterance.complete = heard is not None and expected.is_complete(heard.text)

    def _spotted(self, utterance: Utterance, start: float, end: float, reading: Reading) -> None:
        self._examining = None
        if reading.text and utterance not in self.unfinished:
            end = min(start + reading.words[-1].end, end) if reading.words else end
            utterance.overlap = self._without_host(Heard(reading.text, round(start, 3), round(end, 3)))
            self._interrupted = utterance if utterance.overlap else self._interrupted

    def _deliver(self, utterance: Utterance, expected: Expectation, reading: Reading) -> None:
        self.unfinished.popleft()
        story = self._players_part(utterance, reading, expected)
        story = None if story and self._is_leak(story, expected) else story
        if heard := replace(story, overlap=utterance.overlap) if story else utterance.overlap:
            self.last_words = (heard.overlap or heard).end
            self._signals.append(heard)

    def _players_part(self, utterance: Utterance, reading: Reading, expected: Expectation) -> Heard | None:
        heard = utterance.heard(reading)
        real = utterance.believes(reading) and not self._is_phantom(heard, reading, expected)
        return self._without_host(heard) if real else None

    def _is_phantom(self, heard: Heard, reading: Reading, expected: Expectation) -> bool:
        """Clatter is loud and the remains of an echo sound like a voice, so together they are read as vague words."""
        vague = reading.doubt + 2 * reading.noise > VAGUE_OVER_ECHO
        called = opener_in(reading.text.split(), expected) is not None
        return vague and not called and self._echo is not None and self._echo.mostly_covers(heard)

    def _is_leak(self, heard: Heard, expected: Expectation) -> bool:
        """What may be only echo is believed if it is a command. It still stops the host, so a player can go on."""
        if self._echo is None or not self._echo.could_have_leaked(heard):
            return False
        awaited = is_among(heard.text, expected.phrases) or expected.is_complete(heard.text)
        return not awaited and opener_in(heard.text.split(), expected) is None

    def _without_host(self, heard: Heard) -> Heard | None:
        return self._echo.without_host(heard) if self._echo else heard


def _holds_called_command(words: list[str], expected: Expectation) -> bool:
    at = opener_in(words, expected)
    return at is not None and any(expected.is_complete(" ".join(words[at:end])) for end in range(at + 2, at + 8))
