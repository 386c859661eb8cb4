"""The seats' own microphones: devices on this computer, and phones."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from voice.audio.samples import Resampler, Samples, from_pcm16
from voice.sources.microphone import Microphone

RETRY_S = 5.0


@dataclass(frozen=True)
class SeatBlock:
    seat: str
    sound: Samples
    arrived: float
    held: bool = False
    """Whether its player was holding a button to talk."""


class SeatMicrophones:
    """One that stops is no emergency, since the table's microphone hears everyone."""

    def __init__(self, devices: Mapping[str, str], deliver: Callable[[SeatBlock], None]) -> None:
        self._devices, self._deliver = devices, deliver
        self._open: dict[str, Microphone] = {}
        self._resamplers: dict[str, tuple[int, Resampler]] = {}
        self._retry_at = 0.0

    def open(self) -> None:
        """Raises `VoiceError`."""
        self._open = {seat: self._capture(seat) for seat in self._devices}
        for microphone in self._open.values():
            microphone.wait_until_open()

    def _capture(self, seat: str, lost: str = "") -> Microphone:
        return Microphone(self._devices[seat], lambda one: self._deliver(SeatBlock(seat, one.sound, one.arrived)), lost)

    def reopen_any_that_stopped(self) -> None:
        if time.monotonic() >= self._retry_at:
            self._retry_at = time.monotonic() + RETRY_S
            for seat, microphone in self._open.items():
                if not microphone.running:
                    microphone.close()
                    self._open[seat] = self._capture(seat, microphone.source)

    def hear_phone(self, seat: str, pcm: bytes, rate: int, held: bool) -> None:
        """Mono, 16-bit, little-endian sound that has just arrived. Call it from one thread."""
        if self._resamplers.get(seat, (0,))[0] != rate:
            self._resamplers[seat] = rate, Resampler(rate)
        sound = from_pcm16(pcm[: len(pcm) // 2 * 2])
        self._deliver(SeatBlock(seat, self._resamplers[seat][1].convert(sound), time.monotonic(), held))

    def close(self) -> None:
        for microphone in self._open.values():
            microphone.close()
