"""Listening to a recording as though it were the microphone."""

import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from voice.audio.samples import RATE, Samples, Slicer
from voice.audio.signals import Expectation, Heard, Signal, VoiceError
from voice.recognisers.interface import Recogniser
from voice.segmenting.jobs import JobQueue
from voice.segmenting.listener import Listener
from voice.segmenting.transcriber import Transcriber
from voice.sources.recording import read_recording
from voice.voices import Voices

PACED_BLOCK = 256


def listen_to_recording(
    source: str | Path,
    recogniser: Recogniser,
    expecting: Callable[[], Expectation],
    realtime: bool = False,
    warn: Callable[[str], None] = warnings.warn,
    voices: Voices | None = None,
) -> Iterator[Signal]:
    """The signals in a file, or in standard input for "-".

    Unless `realtime`, no sound is read until the signal before it has been taken, so every run is the same.
    """
    blocks = read_recording(source, warn)
    jobs = JobQueue(wake=(lambda: None) if realtime else None)
    transcriber = Transcriber(recogniser, jobs, sampler=voices.sampler if voices else None)
    return listen(paced(blocks) if realtime else blocks, Listener(transcriber, expecting))


def utterances_in(blocks: Iterable[Samples], recogniser: Recogniser, voices: Voices | None = None) -> list[Heard]:
    transcriber = Transcriber(recogniser, JobQueue(), provisional=False, sampler=voices.sampler if voices else None)
    return [signal for signal in listen(blocks, Listener(transcriber, Expectation)) if isinstance(signal, Heard)]


def transcribe(source: str | Path, recogniser: Recogniser, warn: Callable[[str], None] = warnings.warn) -> str:
    return " ".join(heard.text for heard in utterances_in(read_recording(source, warn), recogniser))


def listen(blocks: Iterable[Samples], listener: Listener) -> Iterator[Signal]:
    try:
        for block in blocks:
            yield from listener.hear(block)
    except VoiceError:
        yield from listener.flush()  # What was said before the damage still counts.
        raise
    yield from listener.flush()


def paced(blocks: Iterable[Samples]) -> Iterator[Samples]:
    due, slicer = time.monotonic(), Slicer(PACED_BLOCK)
    for block in blocks:
        for piece in slicer.slice(block):
            due += len(piece) / RATE
            time.sleep(max(0.0, due - time.monotonic()))
            yield piece
