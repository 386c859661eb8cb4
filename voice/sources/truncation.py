"""Whether a recording stops before its own format says that it should. FFmpeg reads such a file without a word."""

import io
import re
import struct

KEPT = 1 << 20
UNKNOWN_SIZE = 0x7FFF0000
"""A program that writes a WAV to a pipe cannot go back to its header, and puts at least this there."""
MP3_LENGTH = re.compile(rb"(?:Xing|Info)\0\0\0[\x03\x07\x0b\x0f].{4}(.{4})", re.DOTALL)
SLACK_S = 0.15


class WatchedFile(io.FileIO):
    """Remembers the two ends of what was read, since a pipe cannot be read again."""

    head = tail = b""
    size = 0

    def read(self, size: int | None = -1, /) -> bytes:
        at = self.tell() if self.seekable() else self.size
        data = super().read(size)
        if at == len(self.head) < KEPT:
            self.head += data
        if data and at + len(data) > self.size:
            self.tail = (self.tail[-(1 << 16) :] if at == self.size else b"") + data
            self.size = at + len(data)
        return data

    def is_cut_short(self, kind: str, missing_s: float) -> bool:
        """`missing_s` is how much less was decoded than FFmpeg expected, which for some formats is only its guess."""
        if kind == "wav":
            return self.size < _end_of_wav(self.head)
        if kind == "ogg":
            return not _ends_with_last_page(self.tail)
        if kind == "mp3" and (tag := MP3_LENGTH.search(self.head)):
            return self.size < int.from_bytes(tag[1]) or missing_s > SLACK_S
        return kind in ("flac", "aiff") and missing_s > SLACK_S


def _end_of_wav(head: bytes) -> int:
    at = 12
    while head.startswith(b"RIFF") and at + 8 <= len(head):
        name, size = struct.unpack_from("<4sI", head, at)
        if name == b"data":
            return at + 8 + size if size < UNKNOWN_SIZE else 0
        at += 8 + size + size % 2
    return 0


def _ends_with_last_page(tail: bytes) -> bool:
    page = tail[tail.rfind(b"OggS\0") :]
    return len(page) > 27 and bool(page[5] & 4) and len(page) >= 27 + page[26] + sum(page[27 : 27 + page[26]])
