"""A named output that may be unplugged and come back. While it is away, nothing goes to any other device."""

import threading
import time

from voice.audio.playback import Playback
from voice.audio.signals import VoiceError
from voice.devices.lookup import Device, find_again, find_device
from voice.devices.pulseaudio import RemovalWatch
from voice.speaking.output import AudioOutput

RETRY_S = 2.0
BUFFERS_S = (0.04, 0.08, 0.14, 0.24)  # A buffer is heard as delay, so use the least that this machine keeps filled.
STUTTERS = 2


class Loudspeaker:
    def __init__(self, name: str | None, record: Playback) -> None:
        self.output: AudioOutput | None = None
        """None while the device is away."""
        self._name, self._record = name, record
        self._watch: RemovalWatch | None = None
        self._lock = threading.Lock()
        self._retry_at = 0.0
        self._buffers = list(BUFFERS_S)
        self._open(find_device("speaker", name))

    @property
    def problem(self) -> str | None:
        stopped = f'The speaker "{self._device.name}" has stopped. Plug it back in, or reconnect it.'
        return None if self.output else stopped

    def tend(self) -> None:
        """Let go of a device that has stalled, and take it up again once it is back. This can be slow."""
        if (output := self.output) and output.stalled:
            self.close()
        if not self.output and time.monotonic() >= self._retry_at:
            try:
                self._open(find_again(self._device) if self._name else find_device("speaker", None))
            except VoiceError:
                self._retry_at = time.monotonic() + RETRY_S

    def steady(self) -> None:
        """Between sounds, give a device that has been stuttering a longer buffer."""
        if (output := self.output) and output.idle and output.stutters >= STUTTERS and len(self._buffers) > 1:
            del self._buffers[0]
            with self._lock:
                output.close()
                try:
                    self.output = self.output and AudioOutput(self._device, self._record, self._buffers[0])
                except VoiceError:
                    self.output = None

    def close(self) -> None:
        with self._lock:
            output, watch, self.output, self._watch = self.output, self._watch, None, None
            self._retry_at = time.monotonic() + RETRY_S
        if output:
            output.close()
        if watch:
            watch.close()

    def _open(self, device: Device) -> None:
        self._device = device
        self.output = AudioOutput(device, self._record, self._buffers[0])
        if device.endpoint:
            self._watch = RemovalWatch("sink", device.endpoint.number, self.close)
