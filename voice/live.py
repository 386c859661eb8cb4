"""Listening to a microphone, and carrying on when it fails."""

import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from queue import Empty, SimpleQueue

from voice.audio.playback import Playback
from voice.audio.samples import RATE, Samples, silence
from voice.audio.signals import Expectation, MicrophoneState, Signal, VoiceError
from voice.cleaning.canceller import installed_canceller
from voice.cleaning.echo import EchoControl
from voice.recognisers.interface import Recogniser
from voice.segmenting.jobs import JobQueue
from voice.segmenting.listener import Listener
from voice.segmenting.room import Room
from voice.segmenting.transcriber import Transcriber
from voice.sources.microphone import CapturedBlock, Microphone
from voice.sources.seats import SeatBlock, SeatMicrophones
from voice.voices import Voices

STALLED_S = 2.0
FIRST_SOUND_S = 5.0
"""A sleeping device, or a newly started capture, gets longer."""
RETRY_S = 1.5
MUTED_AT_FIRST_S, MUTED_LATER_S = 6.0, 45.0
WAIT_S = 0.1

LOST = MicrophoneState("The microphone has stopped. Check its cable; play goes on when it is back.", lost=True)
MUTED = MicrophoneState("The microphone hears nothing at all. Unmute it, and allow this terminal to use it.")
WORKING = MicrophoneState(None)


class LiveListener:
    """Calls `emit`, from a thread of its own, with each signal."""

    def __init__(
        self,
        recogniser: Recogniser,
        expecting: Callable[[], Expectation],
        emit: Callable[[Signal], None],
        device: str | None = None,
        playback: Playback | None = None,
        voices: Voices | None = None,
        seat_devices: Mapping[str, str] | None = None,
    ) -> None:
        self._emit, self._device = emit, device
        self._inbox: SimpleQueue[CapturedBlock | SeatBlock | None] = SimpleQueue()
        self._seats = SeatMicrophones(seat_devices or {}, self._inbox.put)
        self.hear_seat = self._seats.hear_phone
        self._jobs = JobQueue(wake=lambda: self._inbox.put(None))
        echo = EchoControl(playback, lambda: self.origin, installed_canceller()) if playback else None
        transcriber = Transcriber(recogniser, self._jobs, echo, sampler=voices.sampler if voices else None)

        def for_a_seat(frames_passed: int) -> Listener:
            return Listener(Transcriber(recogniser, self._jobs), expecting, None, frames_passed)

        self._room = Room(Listener(transcriber, expecting, echo), for_a_seat)
        self._thread = threading.Thread(target=self._run, name="listener", daemon=True)
        self._closing = threading.Event()
        self._state = WORKING
        self._heard_s = 0.0
        self._muted_at = MUTED_AT_FIRST_S
        self._stalled_at = 0.0
        self._origins: deque[float] = deque(maxlen=100)
        self.microphone: Microphone | None = None

    @property
    def origin(self) -> float:
        """When the signals' clock began, by `time.monotonic()`. Blocks come late, never early, so take the least."""
        return min(self._origins)

    def start(self) -> None:
        self.microphone = Microphone(self._device, self._inbox.put)
        self.microphone.wait_until_open()
        self._origins.append(time.monotonic())
        try:
            self._seats.open()
        except VoiceError:
            self.close()
            raise
        self._stalled_at = time.monotonic() + FIRST_SOUND_S
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._inbox.put(None)
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join()
        if self.microphone:
            self.microphone.close()
        self._seats.close()
        self._jobs.close()

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                block = self._inbox.get(timeout=WAIT_S)
            except Empty:
                self._wait_for_sound()
                continue
            if isinstance(block, SeatBlock):
                self._room.channels.add_seat(block.seat, block.sound, block.arrived - self.origin, block.held)
            elif block:
                self._take(block)
                self._seats.reopen_any_that_stopped()
            else:
                for signal in self._room.results():
                    self._emit(signal)

    def _take(self, block: CapturedBlock) -> None:
        self._stalled_at = time.monotonic() + STALLED_S
        self._origins.append(block.arrived - self._heard_s - len(block.sound) / RATE)
        if block.sound.any():
            self._muted_at = self._heard_s + MUTED_LATER_S
        self._report(MUTED if self._heard_s > self._muted_at else WORKING)
        self._hear(block.sound)

    def _wait_for_sound(self) -> None:
        """No sound has come. If that lasts, keep the clock going with silence, and try the microphone again."""
        now = time.monotonic()
        if self.microphone and not self.microphone.running:
            self._stalled_at = min(self._stalled_at, now + (RETRY_S if self._state is LOST else 0))
        if now >= self._stalled_at and self.microphone:
            self._report(LOST)
            self.microphone.close()
            self.microphone = Microphone(self._device, self._inbox.put, self.microphone.source)
            self._stalled_at = now + FIRST_SOUND_S
        if self._state is LOST:
            self._hear(silence(min(max(now - self.origin - self._heard_s, 0), 1)))
            self._muted_at = self._heard_s + MUTED_AT_FIRST_S

    def _hear(self, sound: Samples) -> None:
        self._heard_s += len(sound) / RATE
        for signal in self._room.hear(sound):
            self._emit(signal)

    def _report(self, state: MicrophoneState) -> None:
        if state is not self._state:
            self._state = state
            self._emit(state)
