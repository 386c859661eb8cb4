"""Starting, reading and stopping the process that captures sound."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass
from typing import IO

import numpy as np

from voice.audio.samples import Resampler, Samples
from voice.audio.signals import VoiceError
from voice.devices.pulseaudio import RemovalWatch
from voice.sources.capture import HEADER

OPENING_S = 20.0
NO_ANSWER = 'The microphone did not answer. Plug it in again, then check it with "hearthside doctor".'


@dataclass(frozen=True)
class CapturedBlock:
    sound: Samples
    arrived: float
    """When its last sample was captured, by `time.monotonic()`."""


class Microphone:
    """One attempt at capture. It begins at once, and delivers blocks from a thread of its own."""

    def __init__(self, device: str | None, deliver: Callable[[CapturedBlock], None], lost: str = "") -> None:
        self.source = lost
        """The sound server's name for the device, if it is behind one."""
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "voice.sources.capture", device or "", lost],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._problem: Future[str | None] = Future()
        self._reader = threading.Thread(target=self._read, args=(self._process.stdout, deliver), daemon=True)
        self._reader.start()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._reader.is_alive()

    def wait_until_open(self) -> None:
        try:
            problem = self._problem.result(OPENING_S)
        except TimeoutError:
            problem = NO_ANSWER
        if problem:
            self.close()
            raise VoiceError(problem)

    def close(self) -> None:
        with self._process:
            self._process.kill()
            self._reader.join(2)

    def _read(self, pipe: IO[bytes], deliver: Callable[[CapturedBlock], None]) -> None:
        try:
            greeting = json.loads(pipe.readline())
        except ValueError:
            greeting = {"problem": NO_ANSWER}
        self._problem.set_result(greeting.get("problem"))
        if "rate" not in greeting:
            return
        with ExitStack() as watching:
            if source := greeting["source"]:
                self.source = source["name"]
                watching.callback(RemovalWatch("source", source["number"], self._process.kill).close)
            self._pass_on(pipe, Resampler(greeting["rate"]), greeting["channels"], deliver)

    @staticmethod
    def _pass_on(
        pipe: IO[bytes], resampler: Resampler, channels: int, deliver: Callable[[CapturedBlock], None]
    ) -> None:
        while len(header := pipe.read(HEADER.size)) == HEADER.size:
            arrived, size = HEADER.unpack(header)
            if len(data := pipe.read(size)) == size:
                block = np.frombuffer(data, np.float32).reshape(-1, channels)
                deliver(CapturedBlock(resampler.convert(block), arrived))
