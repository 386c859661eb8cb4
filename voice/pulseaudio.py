"""Devices behind PulseAudio or PipeWire. PortAudio shows them all as one, though each earbud is one of them."""

import os
import re
import shutil
import subprocess
import threading
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Endpoint:
    number: int
    name: str
    description: str


def _english() -> dict[str, str]:
    return {**os.environ, "LC_ALL": "C"}


def endpoints(kind: str) -> list[Endpoint]:
    """The server's "sinks" or "sources"; none if there is no server."""
    if not shutil.which("pactl"):
        return []
    try:
        listed = subprocess.run(["pactl", "list", kind], capture_output=True, timeout=3, env=_english()).stdout
    except (OSError, subprocess.SubprocessError):
        return []
    found = re.findall(
        r"^\w+ #(\d+)$.*?^\tName: (.*?)$\n\tDescription: (.*?)$", listed.decode(errors="replace"), re.M | re.S
    )
    return [Endpoint(int(number), name, description) for number, name, description in found]


class SinkWatch:
    """Calls `on_lost` the moment that a sink goes.

    The server moves a lost sink's sound to another, which would read an earbud's secrets out to the room.
    """

    def __init__(self, number: int, on_lost: Callable[[], None]) -> None:
        self._events = subprocess.Popen(
            ["pactl", "subscribe"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=_english(),
        )
        threading.Thread(target=self._watch, args=(number, on_lost), daemon=True).start()

    def _watch(self, number: int, on_lost: Callable[[], None]) -> None:
        assert self._events.stdout
        with self._events.stdout as events:
            if any(event.strip() == f"Event 'remove' on sink #{number}".encode() for event in events):
                on_lost()

    def close(self) -> None:
        self._events.kill()
        self._events.wait()
