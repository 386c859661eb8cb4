"""A recording played aloud in step with its recognition, and taking turns with the host."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from voice.audio.signals import Pulse, Signal
from voice.speaking.renderer import Clip
from voice.speaking.speaker import Speaker

SILENT = 0.003
BETWEEN_TURNS_S = 0.95
MARGIN_S = 0.05
WAIT_S = 0.05


@dataclass(frozen=True, eq=False)
class RecordedTurn(Clip):
    """What one voice says before the next may speak."""

    start: float


def turns(recording: Path) -> list[RecordedTurn]:
    """The turns in a clean, mono recording, told apart by the silences between them."""
    samples, rate = soundfile.read(recording, dtype="float32")
    loud = np.flatnonzero(np.abs(samples) > SILENT)
    margin = round(MARGIN_S * rate)
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > BETWEEN_TURNS_S * rate) + 1)
    spans = [(max(0, int(run[0]) - margin), int(run[-1]) + margin) for run in runs if len(run)]
    return [RecordedTurn(samples[start:end], rate, start / rate) for start, end in spans]


def play_along(signals: Iterable[Signal], recording: Path, speaker: Speaker | None) -> Iterator[Signal]:
    """Pass on a recording's signals at the pace of its sound. Between turns, the tape stops while the host speaks.

    Each turn is played whole, so a machine that recognises slowly is late to answer, but never stutters.
    """
    waiting = deque(turns(recording))
    origin, turn_end = time.monotonic(), 0.0
    for signal in signals:
        if isinstance(signal, Pulse):
            time.sleep(max(0.0, origin + signal.t - time.monotonic()))
        yield signal
        if not (speaker and isinstance(signal, Pulse)):
            continue
        while signal.t >= turn_end and not signal.pending and speaker.busy:
            time.sleep(WAIT_S)
            origin = time.monotonic() - signal.t
            yield signal
        if waiting and waiting[0].start <= signal.t:
            turn = waiting.popleft()
            origin, turn_end = time.monotonic() - turn.start, turn.start + turn.seconds
            speaker.play_recording(turn.samples, turn.rate)
