"""Speech engines: the system's own through pyttsx3, and Piper. Each turns one sentence into samples."""

import json
import queue
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO, Protocol

import numpy as np
import soundfile

import models
from voice.audio.native import library, onnx_session
from voice.audio.samples import Samples
from voice.audio.signals import VoiceError
from voice.locales import ENGLISH

CHILD = Path(__file__).with_name("system_child.py")
NO_ENGINE = "No speech engine works, so the host's words are only shown. " + (
    'Install one with "sudo apt install espeak-ng".'
    if sys.platform == "linux"
    else "Add an English voice in the system's speech settings."
)


class SpeechEngine(Protocol):
    def render(self, text: str, rate: float) -> tuple[Samples, int]:
        """Samples and their sample rate, or VoiceError. A `rate` of 1 is the usual pace."""

    def close(self) -> None: ...


class SystemEngine:
    """pyttsx3, in a child process that is replaced if it hangs or dies."""

    def __init__(self, patience: float = 15.0) -> None:
        self._patience = patience
        self._lock = threading.Lock()
        self._closed = False
        self._spawn()
        try:
            self.render(ENGLISH["speaking"]["engine_test"], 1.0)
        except VoiceError:
            self.close()
            raise

    def render(self, text: str, rate: float) -> tuple[Samples, int]:
        for _ in range(2):
            sound = self._ask(text, rate)
            # On Windows only a process's first utterance is spoken, and macOS has been as unreliable.
            if sound is None or sys.platform != "linux":
                self._replace()
            if sound is not None:
                return sound
        raise VoiceError(NO_ENGINE)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._kill()

    def _ask(self, text: str, rate: float) -> tuple[Samples, int] | None:
        assert self._child.stdin
        # The words may be a secret hand, so the file lives for a moment, in a folder that only its owner can read.
        with (
            suppress(OSError, ValueError, queue.Empty, soundfile.SoundFileError),
            tempfile.TemporaryDirectory(prefix="hearthside-", ignore_cleanup_errors=True) as folder,
        ):
            file = Path(folder) / "sentence.wav"
            self._child.stdin.write(json.dumps({"text": text, "rate": rate, "file": str(file)}).encode() + b"\n")
            if self._answers.get(timeout=self._patience):
                samples, sample_rate = soundfile.read(file, dtype="float32", always_2d=True)  # It may be AIFF.
                return samples.mean(axis=1), sample_rate
        return None

    def _spawn(self) -> None:
        # -P keeps the script's own folder, with its modules' everyday names, off the child's import path.
        self._child = subprocess.Popen(
            [sys.executable, "-P", str(CHILD)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
        )
        self._answers: queue.SimpleQueue[bool] = queue.SimpleQueue()
        threading.Thread(target=_relay, args=(self._child.stdout, self._answers), daemon=True).start()

    def _replace(self) -> None:
        with self._lock:
            if not self._closed:
                self._kill()
                self._spawn()

    def _kill(self) -> None:
        assert self._child.stdin
        self._child.kill()
        self._child.wait()
        self._child.stdin.close()


def _relay(pipe: IO[bytes], answers: queue.SimpleQueue[bool]) -> None:
    with pipe:
        for _ in pipe:
            answers.put(True)
    answers.put(False)


class PiperEngine:
    def __init__(self, name: str) -> None:
        library("onnxruntime")
        try:
            from piper import PiperConfig, PiperVoice
        except ImportError as error:
            raise VoiceError('Piper is not installed. Add it with "pip install piper-tts".') from error
        path = models.piper(models.DEFAULT_VOICE if name == "piper" else name)
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_text(encoding="utf-8")))
            session = onnx_session(path, threads=2)
        except Exception as error:  # onnxruntime's errors share no base class.
            raise VoiceError(f'{path} is not a Piper voice. Try the voice "piper" or "system".') from error
        self._voice = PiperVoice(session=session, config=config)

    def render(self, text: str, rate: float) -> tuple[Samples, int]:
        from piper import SynthesisConfig

        pace = SynthesisConfig(length_scale=self._voice.config.length_scale / rate)
        try:
            chunks = [chunk.audio_float_array for chunk in self._voice.synthesize(text, pace)]
        except Exception as error:
            raise VoiceError('Piper could not say a line. Try the voice "system".') from error
        return np.concatenate([np.zeros(0, np.float32), *chunks]), self._voice.config.sample_rate

    def close(self) -> None:
        pass


def open_engine(voice: str) -> tuple[SpeechEngine | None, str | None]:
    """The best engine that works, if any does, and what to tell the table if it is not the one asked for."""
    problem = None
    if voice != "system":
        try:
            return PiperEngine(voice), None
        except (VoiceError, models.ModelError) as error:
            problem = f"{error} The system's voice is used for now."
    try:
        return SystemEngine(), problem
    except VoiceError as error:
        return None, str(error)
