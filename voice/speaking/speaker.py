"""The host's voice on one device. No method waits for sound, but `drain`."""

import threading
import time
from collections import deque
from collections.abc import Iterable

from voice.audio.playback import Playback
from voice.audio.samples import Samples
from voice.audio.signals import Speech
from voice.speaking import chimes
from voice.speaking.engines import open_engine
from voice.speaking.loudspeaker import Loudspeaker
from voice.speaking.output import AudioOutput, Playing
from voice.speaking.renderer import Renderer, SpokenSentence
from voice.speaking.sentences import sentences
from voice.speaking.speech_queue import QueuedSpeech, SpeechQueue

BREATH_S = 0.22  # Between sentences, at the usual pace.
CHIMES_WAITING = 4  # A longer peal would fall behind the story.
BUSY_TICK_S, IDLE_TICK_S = 0.01, 0.5


class Speaker:
    """Raises VoiceError if the device cannot be opened. With no speech engine it still chimes: see `problem`.

    `voice` is "system", "piper", or the name or file of a Piper voice.
    """

    def __init__(self, device: str | None = None, voice: str = "system", playback: Playback | None = None) -> None:
        self._device = Loudspeaker(device, playback or Playback())
        self._lock = threading.RLock()
        self._wake = threading.Event()
        self._queue = SpeechQueue()
        self._chimes: deque[str] = deque(maxlen=CHIMES_WAITING)
        self._chime: Playing | None = None
        self._words: Playing | None = None
        self._breath_until = 0.0
        self._closed = False
        engine, self._engine_problem = open_engine(voice)
        self._renderer = Renderer(engine, self._wake.set) if engine else None
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._thread.start()

    @property
    def problem(self) -> str | None:
        """One line for the table, if words are not being said as asked. It can come and go during a game."""
        return self._device.problem or (self._renderer and self._renderer.problem) or self._engine_problem

    @property
    def speaking(self) -> bool:
        """Whether words are sounding, or the host is drawing breath between two sentences."""
        with self._lock:
            return self._words is not None or time.monotonic() < self._breath_until

    @property
    def busy(self) -> bool:
        """Whether anything is sounding or waiting to."""
        with self._lock:
            output = self._device.output
            in_device = output is not None and time.monotonic() < output.silent_from
            return bool(self._queue.lines or self._chimes or self._chime or in_device)

    def say(self, speech: Speech) -> None:
        with self._lock:
            if speech.chime:
                (self._chimes.appendleft if speech.urgent else self._chimes.append)(speech.chime)
            if self._renderer:
                self._queue.add(speech, time.monotonic())
            self._advance()
        self._wake.set()

    def prepare(self, speeches: Iterable[Speech]) -> None:
        """Render lines ahead of need, in the background."""
        if self._renderer:
            self._renderer.prepare(
                [SpokenSentence.of(each, text) for each in speeches for text in sentences(each.text)]
            )

    def play_recording(self, samples: Samples, rate: int) -> None:
        """Play somebody else's voice, at once. It is not the host's: nothing queues it, and nothing stops it."""
        with self._lock:
            if output := self._device.output:
                output.play("", samples, rate)

    def hush(self) -> None:
        """Stop, and drop all that was waiting."""
        with self._lock:
            for playing in (self._words, self._chime):
                if playing and (output := self._device.output):
                    output.stop(playing)
            self._words = self._chime = None
            self._breath_until = 0.0
            self._chimes.clear()
            self._queue.clear()

    def floor(self, taken: bool) -> None:
        """Whether a player is talking. Words then stop, or wait for a gap; chimes and urgent words go ahead."""
        with self._lock:
            self._queue.floor(taken, time.monotonic())
            self._advance()

    def heard_words(self) -> None:
        """The voice that stopped the host had words in it. Without this it was a cough, and the host goes on."""
        with self._lock:
            self._queue.heard_words()

    def drain(self, timeout: float = 30.0) -> bool:
        """Wait until all has been said, and return whether it was. Nobody reports the floor now, so it is free."""
        self.floor(False)
        deadline = time.monotonic() + timeout
        while self.busy and time.monotonic() < deadline:
            time.sleep(BUSY_TICK_S)
        return not self.busy

    def close(self) -> None:
        self.hush()
        self._closed = True
        self._wake.set()
        self._thread.join(5)
        self._device.close()
        if self._renderer:
            self._renderer.close()

    def _run(self) -> None:
        while not self._closed:
            self._wake.clear()
            self._device.tend()
            with self._lock:
                if not (self._words or self._chime):
                    self._device.steady()
                self._advance()
            self._wake.wait(BUSY_TICK_S if self.busy else IDLE_TICK_S)

    def _advance(self) -> None:
        if not (output := self._device.output):
            self.hush()  # It would all be stale by the time that the device is back, and the game must not wait.
            return
        if self._chime is None or self._chime.done:
            self._chime = output.play("", chimes.chime(self._chimes.popleft()), chimes.RATE) if self._chimes else None
        if self._renderer:
            self._advance_words(output, self._renderer, time.monotonic())

    def _advance_words(self, output: AudioOutput, renderer: Renderer, now: float) -> None:
        queue = self._queue
        if self._words and self._words.done and queue.sounding:
            self._breath_until = now + BREATH_S / _sentence(queue.sounding).rate
            queue.finish(self._words.seconds, now)
            self._words = None
        line = queue.due(now)
        if self._words and line is not queue.sounding:
            queue.cut(self._words.seconds, self._words.sent / len(self._words.samples), now)
            output.stop(self._words)
            self._words = None
        renderer.want(
            SpokenSentence.of(each.speech, text) for each in queue.lines for text in each.sentences[each.next :]
        )
        if line is None or self._words or self._chime or now < self._breath_until:
            return
        if clip := renderer.clip(_sentence(line)):
            queue.begin(line, now)
            if len(clip.samples):
                self._words = output.play(line.sentence, clip.samples, clip.rate)
            else:
                queue.finish(0, now)


def _sentence(line: QueuedSpeech) -> SpokenSentence:
    return SpokenSentence.of(line.speech, line.sentence)
