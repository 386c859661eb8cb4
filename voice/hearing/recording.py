"""Reading a recording a little at a time, whatever its format, rate and channels."""

import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np

from voice.hearing.sound import RATE, Converter, Samples, silence
from voice.signals import VoiceError

FORMATS = "wav,w64,flac,ogg,mp3,aiff,caf,au,aac,mov,matroska"
"""Left to itself FFmpeg also follows playlists, which can name other files and addresses."""
OPTIONS = {"format_whitelist": FORMATS, "probesize": "8192"}
LOWEST_RATE = 2000
MOST_BAD_PACKETS = 20


def read_recording(source: str | Path) -> Iterator[Samples]:
    """The sound of a file, or of standard input for "-". One that cannot be played is refused at once."""
    blocks = _blocks(_open(source), "Standard input" if source == "-" else str(source))
    return chain([next(blocks)], blocks)


def _open(source: str | Path) -> BinaryIO:
    if source == "-":
        if sys.stdin is None or sys.stdin.isatty():
            raise VoiceError("No recording is coming on standard input. Pipe one in, or name a file.")
        return open(sys.stdin.fileno(), "rb", buffering=0, closefd=False)
    try:
        return Path(source).open("rb", buffering=0)
    except OSError as error:
        raise VoiceError(f"Cannot open {source}: {error.strerror}. Name a WAV, FLAC, OGG or MP3 file.") from None


def _blocks(file: BinaryIO, name: str) -> Iterator[Samples]:
    converter, rate, length = Converter(RATE), RATE, 0
    try:
        with file:
            for block, block_rate in _decode(file):
                if block_rate != rate:
                    converter, rate = Converter(block_rate), block_rate
                sound = converter.convert(block)
                length += len(sound)
                yield sound
    except (av.FFmpegError, OSError, ValueError):
        if length:
            raise VoiceError(f"{name} is damaged after {length / RATE:.1f} s. Record or copy it again.") from None
        raise VoiceError(f"{name} is damaged, or is not a recording. Use a WAV, FLAC, OGG or MP3 file.") from None
    yield converter.convert(silence(0), last=True)


def _decode(file: BinaryIO) -> Iterator[tuple[Samples, int]]:
    """Blocks with a column for each channel. A blemish is skipped, as a player would skip it."""
    with av.open(file, "r", options=OPTIONS, metadata_errors="ignore") as container:
        if not container.streams.audio:
            raise ValueError("no sound")
        as_floats = av.AudioResampler(format="flt")
        good = bad = 0
        for packet in container.demux(container.streams.audio[0]):
            try:
                frames = packet.decode()
            except av.InvalidDataError:
                bad += 1
                if bad > MOST_BAD_PACKETS:
                    raise
                continue
            for frame in chain.from_iterable(as_floats.resample(frame) for frame in frames):
                if frame.sample_rate < LOWEST_RATE:
                    raise ValueError("not sound")
                good, bad = good + 1, 0
                yield np.asarray(frame.to_ndarray(), np.float32).reshape(frame.samples, -1), frame.sample_rate
        if not good and (bad or container.format.name != "wav"):
            raise ValueError("nothing decoded")
