"""Microphones and loudspeakers, found by name."""

import sys
from dataclasses import dataclass
from typing import Any, Literal

from voice.signals import VoiceError

Kind = Literal["microphone", "speaker"]


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    rate: int
    """Its native sample rate."""
    channels: int
    default: bool = False


def portaudio() -> Any:
    """The sounddevice module. It is imported late, since importing it fails on a machine without PortAudio."""
    try:
        import sounddevice
    except OSError as error:
        cure = "sudo apt install libportaudio2" if sys.platform == "linux" else "pip install -U sounddevice"
        raise VoiceError(f'PortAudio is missing, so sound cannot be used. Install it with "{cure}".') from error
    except Exception as error:  # PortAudioError, whose class is lost with the failed import.
        raise VoiceError(f"The sound system did not start ({error}). Restart it, or log in again.") from error
    return sounddevice


def devices(kind: Kind) -> list[Device]:
    """The devices of a kind, as they were when this process first asked."""
    sounddevice = portaudio()
    channels = "max_input_channels" if kind == "microphone" else "max_output_channels"
    default = sounddevice.default.device[0 if kind == "microphone" else 1]
    return [
        Device(index, found["name"], round(found["default_samplerate"]), found[channels], index == default)
        for index, found in enumerate(sounddevice.query_devices())
        if found[channels] > 0
    ]


def choose(kind: Kind, name: str | None, among: list[Device]) -> Device:
    """The device with this name, part of a name, or number; with no name, the default."""
    if not among:
        raise VoiceError(f'No {kind} was found. Plug one in, then check it with "hearthside doctor".')
    if not name:
        return next((device for device in among if device.default), among[0])
    wanted = name.strip().casefold()
    exact = [device for device in among if wanted in (device.name.casefold(), str(device.index))]
    found = exact or [device for device in among if wanted in device.name.casefold()]
    if not found:
        raise VoiceError(f'No {kind} is called "{name}". Choose from: {_names(among)}.')
    # Windows lists a device once for each of its sound interfaces, and the oldest cuts names to 31 letters.
    if len({device.name[:31] for device in found}) > 1:
        raise VoiceError(f'More than one {kind} matches "{name}". Choose from: {_names(found)}.')
    return found[0]


def _names(among: list[Device]) -> str:
    return ", ".join(dict.fromkeys(f'"{device.name}"' for device in among))


def find_input(name: str | None = None) -> Device:
    return choose("microphone", name, devices("microphone"))


def find_output(name: str | None = None) -> Device:
    return choose("speaker", name, devices("speaker"))
