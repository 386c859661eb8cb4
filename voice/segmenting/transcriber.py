"""Setting the recogniser to work on utterances, and turning its readings into signals."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from voice.audio.signals import Expectation, Heard, Partial
from voice.cleaning.echo import EchoControl
from voice.recognisers.interface import Recogniser, Transcript
from voice.recognisers.phrases import is_among, opener_in
from voice.recognisers.rehearing import with_word
from voice.segmenting import timing
from voice.segmenting.jobs import JobQueue
from voice.segmenting.segment import Segment
from voice.speakers.sampler import VoiceSampler

BEHIND = 2
"""With this many jobs waiting, the machine is not keeping up."""
UNHURRIED = 2.5
"""Nobody waits on a recording that is run flat out, so it is glanced at this many times less often."""
VAGUE_OVER_ECHO = 2.1
VOICE_EVERY = 4
"""Frames between looks for a new piece of voice to encode."""
BURST_LEAD_S, BURST_TAIL_S = 0.15, 0.25
BROKEN_INTO_S = 0.4
"""A loud voice that comes sooner than this has broken into no words, so the usual reading hears it whole."""


class Transcriber:
    """When the machine falls behind, provisional readings are dropped and final ones hurried; no sound is lost."""

    def __init__(
        self,
        recogniser: Recogniser,
        jobs: JobQueue,
        echo: EchoControl | None = None,
        provisional: bool = True,
        sampler: VoiceSampler | None = None,
    ) -> None:
        self.recogniser, self._jobs, self._echo, self._provisional = recogniser, jobs, echo, provisional
        self._sampler = sampler
        self._signals: deque[Heard | Partial] = deque()
        self.examining: Segment | None = None
        self.interrupted: Segment | None = None
        """Someone has called out a command within it, which should not wait for the speaker to draw breath."""
        self.unfinished: deque[Segment] = deque()
        """Utterances that have ended, and whose words have not been delivered."""
        self.last_words = 0.0

    def collect(self, wait: bool = False) -> Iterator[Heard | Partial]:
        self._jobs.collect(wait)
        while self._signals:
            yield self._signals.popleft()

    def read_ahead(self, segment: Segment, expected: Expectation) -> None:
        """Put the recogniser's idle time to use on an utterance that is still open."""
        if self._jobs.live and len(segment.frames) % VOICE_EVERY == 0:
            self._encode_voice(segment, paused=segment.pause > 0)
        if self._jobs.backlog or not self._provisional:
            return
        if timing.may_be_command(segment, self._jobs.live):
            self._glance(segment, expected, paused=True)
        elif self._jobs.live and timing.may_be_finished(segment):
            segment.drafted_to = end = segment.end
            hurry = self._jobs.deadline(is_wanted=lambda: segment.end == end)
            job = partial(segment.decoding.finish, segment.sound(), expected, hurry)
            self._jobs.submit(job, partial(self._drafted, segment, end, expected))
        elif timing.has_news(segment, self.recogniser.pace * (1 if self._jobs.live else UNHURRIED)):
            self._glance(segment, expected, paused=False)

    def examine_burst(self, segment: Segment, expected: Expectation) -> None:
        """If a louder voice has just broken in, listen to that stretch by itself for a command."""
        burst, segment.burst = segment.burst, None
        if burst and burst.start >= BROKEN_INTO_S and expected.openers and self._jobs.backlog <= BEHIND:
            start, end = segment.start + burst.start, min(segment.start + burst.end + BURST_TAIL_S, segment.now)
            self.examining = segment
            job = partial(self.recogniser.spot, segment.between(start - BURST_LEAD_S, end), expected)
            self._jobs.submit(job, partial(self._spotted, segment, start - BURST_LEAD_S, end))

    def finish(self, segment: Segment, expected: Expectation) -> None:
        self.unfinished.append(segment)
        self._encode_voice(segment, paused=True)
        if segment.draft or segment.drafted_to == segment.end:
            # The draft is made, or being made; an empty job keeps its place in the queue.
            self._jobs.submit(Transcript, lambda nothing: self._deliver(segment, expected, segment.draft or nothing))
        else:
            job = partial(segment.decoding.finish, segment.sound(), expected, self._jobs.deadline())
            self._jobs.submit(job, partial(self._deliver, segment, expected))

    def _encode_voice(self, segment: Segment, paused: bool) -> None:
        if self._sampler:
            voiced = [at in segment.voiced for at in range(len(segment.frames))]
            segment.encoding = self._sampler.encode(segment.frames, voiced, segment.encoding, paused)

    def _glance(self, segment: Segment, expected: Expectation, paused: bool) -> None:
        segment.glanced_to, segment.glanced_at_pause = segment.end, paused
        job = partial(segment.decoding.glance, segment.sound(), expected, paused)
        self._jobs.submit(job, partial(self._glanced, segment, expected))

    def _glanced(self, segment: Segment, expected: Expectation, transcript: Transcript) -> None:
        heard = self._players_part(segment, transcript, expected)
        segment.has_words = heard is not None
        if heard is None:
            return
        paused = segment.glanced_at_pause and segment.glanced_to == segment.end
        if paused and transcript.sure and expected.is_complete(heard.text):
            segment.complete, segment.draft = True, transcript
        elif paused and transcript.sure and " " in heard.text and is_among(heard.text, expected.phrases):
            segment.draft = transcript  # "I pass" may go on, but needs no other reading if it does not.
        elif segment not in self.unfinished and not _is_leak(heard, expected):
            stable = heard.text.split()[: transcript.stable if heard.text == transcript.text else 0]
            self._signals.append(Partial(heard.text, " ".join(stable), heard.start, round(segment.glanced_to, 3)))
            if not paused and _holds_called_command(stable, expected):
                self.interrupted = segment

    def _drafted(self, segment: Segment, end: float, expected: Expectation, transcript: Transcript) -> None:
        if segment.end == end:
            heard = self._players_part(segment, transcript, expected)
            segment.draft, segment.has_words = transcript, heard is not None
            segment.complete = heard is not None and expected.is_complete(heard.text)

    def _spotted(self, segment: Segment, start: float, end: float, transcript: Transcript) -> None:
        self.examining = None
        if transcript.text and segment not in self.unfinished:
            end = min(start + transcript.words[-1].end, end) if transcript.words else end
            sample = self._sampler.sample_of_two(segment.between(start, end)) if self._sampler else None
            segment.overlap = self._without_host(Heard(transcript.text, round(start, 3), round(end, 3), voice=sample))
            self.interrupted = segment if segment.overlap else self.interrupted

    def _deliver(self, segment: Segment, expected: Expectation, transcript: Transcript) -> None:
        self.unfinished.popleft()
        story = self._players_part(segment, transcript, expected)
        parts = [story] if story and not _is_leak(story, expected) else []
        if parts and self._sampler:
            parts = self._sampler.by_voice(parts[0], segment.encoding, segment.origin, expected.is_complete)
        if len(parts) == 1:
            again = partial(with_word, self.recogniser, segment.sound, parts[0].text, expected)
            parts = [replace(parts[0], with_word=again)]
        if heard := replace(parts.pop(), overlap=segment.overlap) if parts else segment.overlap:
            self.last_words = (heard.overlap or heard).end
            self._signals += [*parts, heard]

    def _players_part(self, segment: Segment, transcript: Transcript, expected: Expectation) -> Heard | None:
        heard = segment.heard(transcript)
        real = segment.believes(transcript) and not self._is_phantom(heard, transcript, expected)
        if not (real and (kept := self._without_host(heard))):
            return None
        return replace(kept, may_be_echo=self._echo is not None and self._echo.could_have_leaked(kept))

    def _is_phantom(self, heard: Heard, transcript: Transcript, expected: Expectation) -> bool:
        """Clatter is loud and the remains of an echo sound like a voice, so together they are read as vague words."""
        vague = transcript.doubt + 2 * transcript.noise > VAGUE_OVER_ECHO
        called = opener_in(transcript.text.split(), expected) is not None
        return vague and not called and self._echo is not None and self._echo.mostly_covers(heard)

    def _without_host(self, heard: Heard) -> Heard | None:
        return self._echo.without_host(heard) if self._echo else heard


def _is_leak(heard: Heard, expected: Expectation) -> bool:
    """What may be only echo is passed on if it is a command. It still stops the host, so a player can go on."""
    if not heard.may_be_echo:
        return False
    awaited = is_among(heard.text, expected.phrases) or expected.is_complete(heard.text)
    return not awaited and opener_in(heard.text.split(), expected) is None


def _holds_called_command(words: list[str], expected: Expectation) -> bool:
    at = opener_in(words, expected)
    return at is not None and any(expected.is_complete(" ".join(words[at:end])) for end in range(at + 2, at + 8))
