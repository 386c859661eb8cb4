"""From a file's name to its bytes, and from bytes to text."""

import codecs
import re
from pathlib import Path

from decks.deck import DeckError
from decks.entries import Found
from decks.limits import MAX_BYTES
from decks.words import quoted, tidy

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"\x1f\x8b": "compressed",
    b"<?xml": "XML",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}
SAVE_AS = "Save it as CSV, xlsx or plain text."
FENCE = re.compile(r"^```\w{0,10} ?$", re.MULTILINE)  # What is copied from a chat comes between these.
BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def read_bytes(path: Path, file: str) -> bytes:
    try:
        if path.is_dir():
            raise DeckError(f"{file} is a folder. Name the deck file in it.")
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise DeckError(f'There is no deck at {tidy(str(path))}. Check the name, or use "default".') from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise DeckError(f"{file} cannot be read: {reason}. Check the name and its permissions.") from None
    if len(data) > MAX_BYTES:
        raise DeckError(
            f"{file} is too large: a deck file may be at most {MAX_BYTES // 2**20} MB. Save the cards alone."
        )
    return data


def decode(data: bytes, found: Found) -> str:
    """The text, with every kind of line ending made a newline."""
    start = data[:16].removeprefix(codecs.BOM_UTF8).lower()
    for magic, kind in OTHER_FORMATS.items():
        if start.startswith(magic.lower()):
            raise DeckError(f"{found.file} is {kind}, which cannot be read as a deck. {SAVE_AS}")
    wide = _wide_encoding(data)
    try:
        text = data.decode(wide) if wide else data.decode()
    except UnicodeDecodeError:
        if wide:
            raise DeckError(f"{found.file} is cut short, or is not text. {SAVE_AS}") from None
        text = _decode_windows(data.removeprefix(codecs.BOM_UTF8), found)
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if binary := BINARY.search(text):
        line = text.count("\n", 0, binary.start()) + 1
        raise DeckError(f"{found.at(line)}: this is not text. {SAVE_AS}")
    return FENCE.sub("", re.sub("\r{1,2}\n|[\r\x85\u2028\u2029]", "\n", text))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows itself by the zero half of each Latin letter, comma and newline.
    even, odd = data[0:4000:2].count(0), data[1:4000:2].count(0)
    if max(even, odd) > max(len(data[:4000]) // 20, 4 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode_windows(data: bytes, found: Found) -> str:
    """Only the bytes that are not UTF-8 are read as Windows-1252, since two files may have been pasted together."""
    text = data.decode(errors="surrogateescape")
    windows = {0xDC00 + byte: bytes([byte]).decode("cp1252", errors="replace") for byte in range(0x80, 0x100)}
    first = next(re.finditer("[\udc80-\udcff]", text)).start()
    sample = text[text.rfind("\n", 0, first) + 1 : first + 20].partition("\n")[0][-45:].translate(windows)
    found.warn(
        found.at(text.count("\n", 0, first) + 1),
        f"this is not UTF-8, so it is read as Windows-1252. If {quoted(tidy(sample))} looks wrong, save it as UTF-8.",
    )
    return text.translate(windows)
