"""Keeping a game that its own folder would not take: in another folder, or else as text to copy off the screen."""

import base64
import tempfile
import textwrap
import zlib
from contextlib import suppress
from pathlib import Path

from decks.text import decode
from table.basics.errors import TableError, plain
from table.storage.home import write_private
from table.storage.journal.format import OPENING, SUFFIX

PACKED = "hearthside-packed-journal:"
OPEN_IT = 'Keep that file somewhere safe, and give its name to "hearthside resume" or "hearthside story".'
COPY_IT = f"The game is not saved: no folder would take it. Copy the lines below into a file, on any disk. {OPEN_IT}"


def rescue(name: str, data: bytes) -> str:
    """Keep a whole journal. Returns what tells the table how to open it."""
    for folder in (Path.cwd, tempfile.gettempdir):
        with suppress(OSError):
            path = Path(folder(), f"{name}-{zlib.crc32(data):08x}{SUFFIX}")
            write_private(path, data)
            return f"The game could not be saved in its usual place, so it is in {plain(str(path))}. {OPEN_IT}"
    # Packed, it is shorter, outlasts a terminal's wrapping, and shows nobody's hand.
    letters = base64.b64encode(zlib.compress(data, 9)).decode()
    return "\n".join([COPY_IT, PACKED, *textwrap.wrap(f"{letters}.", 76)])


def unpacked(data: bytes, name: str, limit: int) -> bytes:
    """The journal in copied text, whatever was copied before or after it. Other data comes back as it is."""
    decoded = None if data.startswith(OPENING) else decode(data)
    if decoded is None or PACKED not in decoded.text:
        return data
    stream = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        data = stream.decompress(base64.b64decode(decoded.text.partition(PACKED)[2].partition(".")[0]), limit)
    if not stream.eof:
        raise TableError(f"Some of the game in {name} is missing. Copy it again, down to the full stop.")
    return data
