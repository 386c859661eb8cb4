"""The process that holds the microphone open: `python -m voice.sources.capture NAME [LOST]`.

PortAudio can hang or crash when a device is unplugged, and never sees a new one, so it lives where it can be
restarted. It writes one line of JSON (the format and source, or a problem), then blocks of floats, each after
a header. LOST names the source that was in use before. There is one for each microphone, so it does without numpy.
"""

import json
import os
import struct
import sys
import threading
import time
from dataclasses import asdict
from queue import SimpleQueue
from typing import Any, BinaryIO

from voice.audio.signals import VoiceError
from voice.devices.lookup import Device, find_device, portaudio, routed
from voice.devices.pulseaudio import Endpoint, default_source

HEADER = struct.Struct("<dI")
"""When the block arrived, by `time.monotonic()`, and its size in bytes."""
BLOCK_S = 0.02
BUFFER_S = 0.06


def source_of(device: Device, lost: str) -> Endpoint | None:
    """With its microphone gone, a sound server offers a speaker's monitor, which is no replacement."""
    source = device.endpoint or (default_source() if device.name in ("default", "pulse", "pipewire") else None)
    if source and lost and source.name != lost and source.name.endswith(".monitor"):
        raise VoiceError("The microphone is still unplugged.")
    return source


def open_stream(device: Device, blocks: SimpleQueue[bytes]) -> Any:
    def arrived(block: Any, *_: object) -> None:
        blocks.put(HEADER.pack(time.monotonic(), len(block)) + bytes(block))

    sounddevice = portaudio()
    try:
        with routed(device):
            stream = sounddevice.RawInputStream(
                samplerate=device.rate,
                blocksize=round(device.rate * BLOCK_S),
                device=device.index,
                channels=2 if device.channels == 2 else 1,  # A stereo interface may have its microphone on either.
                dtype="float32",
                latency=BUFFER_S,
                callback=arrived,
            )
            stream.start()
    except sounddevice.PortAudioError as error:
        raise VoiceError(
            f'The microphone "{device.name}" would not open. Close any program using it, or choose another with --mic.'
        ) from error
    return stream


def leave_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def capture(out: BinaryIO, name: str, lost: str = "") -> None:
    blocks: SimpleQueue[bytes] = SimpleQueue()
    try:
        device = find_device("microphone", name)
        source = source_of(device, lost)
        stream = open_stream(device, blocks)
    except VoiceError as error:
        out.write(json.dumps({"problem": str(error)}).encode() + b"\n")
        out.flush()
        return
    # Not sooner: on Windows, loading a library hangs while a thread waits on standard input.
    threading.Thread(target=leave_with_parent, daemon=True).start()
    greeting = {"rate": stream.samplerate, "channels": stream.channels, "source": source and asdict(source)}
    out.write(json.dumps(greeting).encode() + b"\n")
    while True:
        out.flush()
        out.write(blocks.get())


if __name__ == "__main__":
    with os.fdopen(os.dup(1), "wb") as pipe:
        os.dup2(2, 1)  # Sound drivers print, and that must not land among the samples.
        capture(pipe, *sys.argv[1:])
