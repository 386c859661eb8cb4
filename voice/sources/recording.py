"""Reading a recording a little at a time, whatever its format, rate and channels."""

import sys
import warnings
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import av
import numpy as np

from voice.audio.samples import RATE, Resampler, Samples, silence
from voice.audio.signals import VoiceError
from voice.sources.truncation import WatchedFile

FORMATS = "wav,w64,flac,ogg,mp3,aiff,caf,au,aac,mov,matroska"
"""Left to itself FFmpeg also follows playlists, which can name other files and addresses."""
OPTIONS = {"format_whitelist": FORMATS, "probesize": "8192"}
ANY_TAGS: dict[str, Any] = {"metadata_errors": "ignore"} if int(av.__version__.split(".")[0]) < 19 else {}
"""Before 19, PyAV refuses a file whose title is not UTF-8 unless it is told otherwise. From 19 it cannot be told."""
LOWEST_RATE = 2000
MOST_BAD_PACKETS = 20


def read_recording(source: str | Path, warn: Callable[[str], None] = warnings.warn) -> Iterator[Samples]:
    """The sound of a file, or of standard input for "-". One that cannot be played is refused at once."""
    blocks = _blocks(_open(source), "Standard input" if source == "-" else str(source), warn)
    return chain([next(blocks)], blocks)


def _open(source: str | Path) -> WatchedFile:
    if source == "-":
        if sys.stdin is None or sys.stdin.isatty():
            raise VoiceError("No recording is coming on standard input. Pipe one in, or name a file.")
        return WatchedFile(sys.stdin.fileno(), closefd=False)
    try:
        return WatchedFile(source)
    except OSError as error:
        raise VoiceError(f"Cannot open {source}: {error.strerror}. Name a WAV, FLAC, OGG or MP3 file.") from None


def _blocks(file: WatchedFile, name: str, warn: Callable[[str], None]) -> Iterator[Samples]:
    resampler, rate, length = Resampler(RATE), RATE, 0

    def cut_short() -> None:
        warn(f"{name} is cut short after {length / RATE:.1f} s. Copy it again to have the rest.")

    try:
        with file:
            for block, block_rate in _decode(file, cut_short):
                if block_rate != rate:
                    resampler, rate = Resampler(block_rate), block_rate
                sound = resampler.convert(block)
                length += len(sound)
                yield sound
    except (av.FFmpegError, OSError, ValueError):
        if length:
            raise VoiceError(f"{name} is damaged after {length / RATE:.1f} s. Record or copy it again.") from None
        raise VoiceError(f"{name} is damaged, or is not a recording. Use a WAV, FLAC, OGG or MP3 file.") from None
    yield resampler.convert(silence(0), last=True)


def _decode(file: WatchedFile, cut_short: Callable[[], None]) -> Iterator[tuple[Samples, int]]:
    """Blocks with a column for each channel. A blemish is skipped, as a player would skip it."""
    with av.open(file, "r", options=OPTIONS, **ANY_TAGS) as container:
        if not container.streams.audio:
            raise ValueError("no sound")
        as_floats = av.AudioResampler(format="flt")
        stream, seconds, bad = container.streams.audio[0], 0.0, 0
        for packet in container.demux(stream):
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
                seconds, bad = seconds + frame.samples / frame.sample_rate, 0
                yield np.asarray(frame.to_ndarray(), np.float32).reshape(frame.samples, -1), frame.sample_rate
        if not seconds and (bad or container.format.name != "wav"):
            raise ValueError("nothing decoded")
        if file.is_cut_short(container.format.name, float((stream.duration or 0) * (stream.time_base or 0)) - seconds):
            cut_short()
