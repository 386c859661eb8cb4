"""Devices behind PulseAudio or PipeWire. PortAudio shows them all as one, though each earbud is one of them."""

import os
import re
import subprocess
import threading
from collections.abc import Callable
from dataclasses import dataclass

UNTRANSLATED = {"LC_ALL": "C"}


@dataclass(frozen=True)
class Endpoint:
    number: int
    name: str
    description: str


def _ask(*arguments: str) -> str:
    """Nothing if there is no server."""
    try:
        answer = subprocess.run(["pactl", *arguments], capture_output=True, timeout=3, env=os.environ | UNTRANSLATED)
    except (OSError, subprocess.SubprocessError):
        return ""
    return answer.stdout.decode(errors="replace")


def endpoints(kind: str) -> list[Endpoint]:
    """The server's "sinks" or "sources"."""
    found = re.findall(r"^\w+ #(\d+)$.*?^\tName: (.*?)$\n\tDescription: (.*?)$", _ask("list", kind), re.M | re.S)
    return [Endpoint(int(number), name, description) for number, name, description in found]


def default_source() -> Endpoint | None:
    name = os.environ.get("PULSE_SOURCE") or _ask("get-default-source").strip()
    return next((source for source in endpoints("sources") if source.name == name), None)


class RemovalWatch:
    """Calls `on_lost` the moment that a "sink" or a "source" goes.

    The server quietly puts another in its place. That would read an earbud's secrets out to the room, or leave the
    host listening to its own speaker.
    """

    def __init__(self, kind: str, number: int, on_lost: Callable[[], None]) -> None:
        self._events = subprocess.Popen(
            ["pactl", "subscribe"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | UNTRANSLATED,
        )
        threading.Thread(target=self._watch, args=(f"{kind} #{number}", on_lost), daemon=True).start()

    def _watch(self, what: str, on_lost: Callable[[], None]) -> None:
        assert self._events.stdout
        with self._events.stdout as events:
            if any(event.strip() == f"Event 'remove' on {what}".encode() for event in events):
                on_lost()

    def close(self) -> None:
        self._events.kill()
        self._events.wait()
