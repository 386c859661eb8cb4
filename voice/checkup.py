"""Measurements for `hearthside doctor`: how loud, how much echo, how fast."""

import time
import timeit
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voice.audio.playback import Playback
from voice.audio.samples import RATE, Samples, decibels
from voice.audio.signals import Expectation, Heard, Pulse, Signal, Speech
from voice.live import LiveListener
from voice.locales import ENGLISH
from voice.recognisers.interface import Recogniser
from voice.sources.microphone import CapturedBlock, Microphone
from voice.sources.recording import read_recording
from voice.speaking.speaker import Speaker

FRAME = RATE // 20
LONGEST_DELAY_S = 0.6
LIKENESS = 0.15  # An unrelated sound correlates with the host's at well under this.
SAMPLE_S = 5


@dataclass(frozen=True)
class InputLevel:
    """In decibels below the loudest that can be recorded."""

    room: float
    voice: float
    clipped: bool
    muted: bool


@dataclass(frozen=True)
class MeasuredEcho:
    loudness: float
    delay: float


def record(device: str | None, meanwhile: Callable[[], object]) -> tuple[Samples, float]:
    """What the microphone hears while something happens, and the `time.monotonic()` at which that begins."""
    blocks: list[CapturedBlock] = []
    microphone = Microphone(device, blocks.append)
    microphone.wait_until_open()
    try:
        meanwhile()
    finally:
        microphone.close()
    ends = np.cumsum([len(block.sound) for block in blocks]) / RATE
    start = min((block.arrived - end for block, end in zip(blocks, ends, strict=True)), default=0.0)
    return np.concatenate([np.zeros(0, np.float32), *(block.sound for block in blocks)]), start


def level(sound: Samples) -> InputLevel:
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    room, voice = np.percentile([decibels(frame - frame.mean()) for frame in frames] or [0], [10, 90])
    return InputLevel(
        room, voice, clipped=bool(np.sum(np.abs(sound) > 0.98) > 0.002 * len(sound)), muted=not frames.any()
    )


def find_echo(heard: Samples, played: Samples) -> MeasuredEcho | None:
    """How loud and how late the one is in the other, if it is there at all."""
    size = 2 * len(heard)
    if not (heard.any() and played.any()):
        return None
    correlation = np.abs(np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(played, size).conj(), size))
    lags = np.arange(-RATE // 10, min(round(LONGEST_DELAY_S * RATE), len(heard)))  # Devices misjudge their delays.
    lag = lags[correlation[lags].argmax()]
    if correlation[lag] < LIKENESS * np.linalg.norm(heard) * np.linalg.norm(played):
        return None
    return MeasuredEcho(level(heard).voice, max(0, int(lag)) / RATE)


def _say_sentence(speaker: Speaker, after: float) -> None:
    speaker.say(Speech(ENGLISH["speaking"]["echo_test"]))
    speaker.drain()
    time.sleep(after)


def measure_echo(microphone: str | None, speaker: Speaker, playback: Playback) -> MeasuredEcho | None:
    heard, start = record(microphone, lambda: _say_sentence(speaker, LONGEST_DELAY_S))
    return find_echo(heard, playback.reference(start, len(heard)))


def heard_over_own_voice(microphone: str | None, speaker: Speaker, playback: Playback, recogniser: Recogniser) -> str:
    """What the game's own listener takes for a player's words while the host speaks. It should be nothing."""
    signals: list[Signal] = []
    listener = LiveListener(recogniser, Expectation, signals.append, microphone, playback)
    listener.start()
    try:
        _say_sentence(speaker, LONGEST_DELAY_S)
        # However slow the machine, the listener must have caught up before its silence means anything.
        finished, deadline = time.monotonic() - listener.origin, time.monotonic() + 60
        while time.monotonic() < deadline:
            if any(isinstance(one, Pulse) and one.t > finished and not one.pending for one in signals[-5:]):
                break
            time.sleep(0.05)
    finally:
        listener.close()
    return " ".join(signal.text for signal in signals if isinstance(signal, Heard))


def time_recogniser(recogniser: Recogniser, recording: Path) -> float:
    """Seconds to recognise the first five of a recording, at best of three."""
    sound = np.concatenate(list(read_recording(recording)))[: SAMPLE_S * RATE]
    return min(timeit.repeat(lambda: recogniser.follow().finish(sound, Expectation(), False), number=1, repeat=3))


# What each size of Whisper costs, against base, and the longest wait for a sentence that still feels prompt.
COSTS = {"small": 3.0, "base": 1.0, "tiny": 0.5}
PROMPT_S = 1.3


def recommend(timed: str, seconds: float) -> Sequence[str]:
    """The options for a lighter recogniser, if base would not keep up, from the time that one size of Whisper took."""
    base = seconds / COSTS[timed]
    if base <= PROMPT_S:
        return ()
    return ("--model", "tiny") if base * COSTS["tiny"] <= PROMPT_S else ("--engine", "vosk")
