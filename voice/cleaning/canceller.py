"""Cancelling the host's echo: our own filter, and then WebRTC's canceller, from the livekit package.

WebRTC's turns down any sound in which echo is the greater part, a player's voice too. The filter makes that rarer.
"""

from voice.audio.samples import RATE, Samples, from_pcm16, pcm
from voice.cleaning.subtraction import EchoFilter

STEP = RATE // 100
"""It takes exactly 10 ms at a time, and aborts the process on anything else."""


class Canceller:
    def __init__(self) -> None:
        from livekit import rtc

        self._filter = EchoFilter(STEP)
        self._frame = rtc.AudioFrame
        self._module = rtc.AudioProcessingModule(echo_cancellation=True)

    def cancel(self, heard: Samples, played: Samples) -> Samples:
        if not len(heard) == len(played) == STEP:
            raise ValueError("The canceller takes 10 ms at a time.")
        left = self._filter.subtract(heard, played)
        near, far = (self._frame(bytearray(pcm(sound)), RATE, 1, STEP) for sound in (left, played))
        self._module.process_reverse_stream(far)
        self._module.set_stream_delay_ms(0)  # It finds the delay for itself.
        self._module.process_stream(near)
        return from_pcm16(near.data)


def installed_canceller() -> Canceller | None:
    try:
        return Canceller()
    except (ImportError, OSError):
        return None
