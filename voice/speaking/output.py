"""One output device, held open so that a sound starts at once, and a record of everything sent to it."""

import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import soxr

from voice.audio.playback import Playback
from voice.audio.samples import RATE, Samples
from voice.audio.signals import VoiceError
from voice.devices.lookup import Device, portaudio, routed

BLOCK_S = 0.02
FADE_S = 0.012  # Stopping dead makes a click.
STALLED_S = 3.0


@dataclass(eq=False)
class Playing:
    text: str
    samples: Samples
    reference: Samples
    """The same sound at the record's rate."""
    rate: int
    sent: int = 0
    number: int | None = None
    """Its number in the record, which holds it from sample `recorded_from` on."""
    recorded_from: int = 0

    @property
    def done(self) -> bool:
        return self.sent >= len(self.samples)

    @property
    def seconds(self) -> float:
        return self.sent / self.rate


class AudioOutput:
    def __init__(self, device: Device, record: Playback, buffer: float) -> None:
        self._record, self._rate, self._buffer = record, device.rate, buffer
        self._lock = threading.Lock()
        self._playing: list[Playing] = []
        self._frames = 0
        self._origins: deque[float] = deque(maxlen=50)
        self._called = time.monotonic()
        self.silent_from = 0.0
        """When the last sample so far will have left the device."""
        self.stutters = 0
        """How often the device ran dry in the middle of a sound."""
        sounddevice = portaudio()
        try:
            with routed(device):
                self._stream = sounddevice.OutputStream(
                    device=device.index,
                    samplerate=device.rate,
                    channels=min(2, device.channels),  # Some devices put a mono stream in one ear only.
                    dtype="float32",
                    blocksize=round(BLOCK_S * device.rate),
                    latency=buffer,
                    callback=self._fill,
                )
                self._stream.start()
        except sounddevice.PortAudioError as error:
            raise VoiceError(
                f'The speaker "{device.name}" would not open ({error.args[0]}). '
                'Close other programs that use it, or choose another from "hearthside doctor".'
            ) from error

    @property
    def stalled(self) -> bool:
        return time.monotonic() - self._called > STALLED_S

    @property
    def idle(self) -> bool:
        return not self._playing and time.monotonic() > self.silent_from

    def play(self, text: str, samples: Samples, rate: int) -> Playing:
        """Start a sound, on top of any other."""
        playing = Playing(
            text, soxr.resample(samples, rate, self._rate), soxr.resample(samples, rate, RATE), self._rate
        )
        with self._lock:
            self._playing.append(playing)
        return playing

    def stop(self, playing: Playing) -> None:
        with self._lock:
            tail = playing.samples[playing.sent : playing.sent + (round(FADE_S * self._rate) if playing.sent else 0)]
            tail *= np.linspace(1, 0, len(tail), dtype=np.float32)
            playing.samples = playing.samples[: playing.sent + len(tail)]
            playing.reference = playing.reference[: len(playing.samples) * RATE // self._rate]
            if playing.number is not None:
                self._record.cut(playing.number, (len(playing.samples) - playing.recorded_from) / self._rate)

    def close(self) -> None:
        with self._lock:
            sounds = list(self._playing)
        for playing in sounds:
            self.stop(playing)
        # Closing a device that has been unplugged can hang.
        closer = threading.Thread(target=self._close_stream, daemon=True)
        closer.start()
        closer.join(1)

    def _close_stream(self) -> None:
        with suppress(portaudio().PortAudioError):
            self._stream.close()

    def _fill(self, out: Samples, frames: int, times: Any, status: Any) -> None:
        leaves = self._leaving_time(frames, times, status.output_underflow)
        out.fill(0)
        with self._lock:
            self.stutters += status.output_underflow and any(playing.sent for playing in self._playing)
            for playing in self._playing:
                if playing.number is None or status.output_underflow:
                    self._enter(playing, leaves)
                block = playing.samples[playing.sent : playing.sent + frames]
                out[: len(block)] += block[:, None]
                playing.sent += len(block)
                self.silent_from = max(self.silent_from, leaves + len(block) / self._rate)
            self._playing = [playing for playing in self._playing if not playing.done]

    def _leaving_time(self, frames: int, times: Any, underflow: bool) -> float:
        """When this block will be heard, counted in samples so that the echo's delay holds steady between lines."""
        self._called = time.monotonic()
        ahead = times.outputBufferDacTime - times.currentTime
        if underflow:
            self._origins.clear()
        elapsed = self._frames / self._rate
        self._origins.append(self._called + (ahead if 0 < ahead < 1 else self._buffer) - elapsed)
        self._frames += frames
        return min(self._origins) + elapsed  # A callback can be late but never early, so the earliest is truest.

    def _enter(self, playing: Playing, leaves: float) -> None:
        """Put a sound in the record as it starts, or the rest of it again if the device ran dry and delayed it."""
        if playing.number is not None:
            self._record.cut(playing.number, (playing.sent - playing.recorded_from) / self._rate)
        rest = playing.reference[playing.sent * RATE // self._rate :]
        playing.number, playing.recorded_from = self._record.begin(playing.text, leaves, rest), playing.sent
