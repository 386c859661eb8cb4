"""Microphones and loudspeakers, found by name."""

import ctypes
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

from voice.audio.signals import VoiceError
from voice.devices.pulseaudio import Endpoint, endpoints

DeviceKind = Literal["microphone", "speaker"]

_opening = threading.Lock()


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    rate: int
    """Its native sample rate."""
    channels: int
    default: bool = False
    endpoint: Endpoint | None = None
    """Where the sound server is to send or take the sound. Open the device within `routed`."""


def portaudio() -> Any:
    """The sounddevice module. It is imported late, since importing it fails on a machine without PortAudio."""
    try:
        import sounddevice
    except OSError as error:
        cure = "sudo apt install libportaudio2" if sys.platform == "linux" else "pip install -U sounddevice"
        raise VoiceError(f'PortAudio is missing, so sound cannot be used. Install it with "{cure}".') from error
    except Exception as error:  # PortAudioError, whose class is lost with the failed import.
        raise VoiceError(f"The sound system did not start ({error}). Restart it, or log in again.") from error
    _silence_alsa()
    return sounddevice


@cache
def _silence_alsa() -> None:
    """ALSA prints every hiccup across the terminal. A handler in Python would wait for the GIL, so use getpid."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


def devices(kind: DeviceKind) -> list[Device]:
    """The devices of a kind, as they were when this process first asked, and those now behind its sound server."""
    sounddevice = portaudio()
    channels = "max_input_channels" if kind == "microphone" else "max_output_channels"
    default = sounddevice.default.device[0 if kind == "microphone" else 1]
    own = [
        Device(index, found["name"], round(found["default_samplerate"]), found[channels], index == default)
        for index, found in enumerate(sounddevice.query_devices())
        if found[channels] > 0
    ]
    servers = [device for name in ("pulse", "pipewire") for device in own if device.name == name]
    if not servers:
        return own
    behind = endpoints("sources" if kind == "microphone" else "sinks")
    return own + [replace(servers[0], name=each.description, default=False, endpoint=each) for each in behind]


@contextmanager
def routed(device: Device) -> Iterator[None]:
    """While a stream opens, point the sound server at the device. Its only way in is the environment."""
    with _opening:
        names = ("PULSE_SINK", "PULSE_SOURCE", "PIPEWIRE_NODE")
        route = dict.fromkeys(names, device.endpoint.name) if device.endpoint else {}
        before = {name: os.environ[name] for name in route if name in os.environ}
        os.environ.update(route)
        try:
            yield
        finally:
            for name in route:
                del os.environ[name]
            os.environ.update(before)


def choose(kind: DeviceKind, name: str | None, among: list[Device]) -> Device:
    """The device with this name, part of a name, or number; with no name, the default."""
    if not among:
        raise VoiceError(f'No {kind} was found. Plug one in, then check it with "hearthside doctor".')
    if not name:
        return next((device for device in among if device.default), among[0])
    wanted = name.strip().casefold()
    exact = [device for device in among if wanted in (device.name.casefold(), _short_name(device))]
    found = exact or [device for device in among if wanted in device.name.casefold()]
    choices = ", ".join(dict.fromkeys(map(label, found or among)))
    if not found:
        raise VoiceError(f'No {kind} is called "{name}". Choose from: {choices}.')
    # Windows lists a device once for each of its sound interfaces, and the oldest cuts names to 31 letters.
    if len({(device.name[:31], device.endpoint) for device in found}) > 1:
        raise VoiceError(f'More than one {kind} matches "{name}". Choose from: {choices}.')
    return found[0]


def _short_name(device: Device) -> str:
    return device.endpoint.name.casefold() if device.endpoint else str(device.index)


def label(device: Device) -> str:
    """How to name a device. Two earbuds of one make differ only in the sound server's names for them."""
    other = device.endpoint.name if device.endpoint else device.name
    return f'"{device.name}"' + (f" ({other})" if other != device.name else "")


def find_device(kind: DeviceKind, name: str | None) -> Device:
    return choose(kind, name, devices(kind))


def find_again(speaker: Device) -> Device:
    """This very speaker, and never another that has taken its number or shares a part of its name."""
    if speaker.endpoint:
        for device in devices("speaker"):
            if device.endpoint and device.endpoint.name == speaker.endpoint.name:
                return device
    elif _name_now(speaker.index) == speaker.name:
        return speaker
    raise VoiceError(f'The speaker "{speaker.name}" is not back yet.')


def _name_now(index: int) -> str:
    """PortAudio lists devices once a process, so only a new process can tell what has this number now."""
    ask = f"import sounddevice; print(sounddevice.query_devices({index})['name'])"
    with suppress(OSError, subprocess.SubprocessError):
        command = [sys.executable, "-P", "-X", "utf8", "-c", ask]
        answer = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=10)
        return answer.stdout.decode(errors="replace").rstrip("\r\n")
    return ""
