"""From a deck file's name to its bytes and its text, or to the reason why it has none."""

import codecs
import re
from pathlib import Path

from decks.deck import DeckError
from decks.entries import Found
from decks.limits import MAX_BYTES
from decks.text import decode
from decks.words import quoted, tidy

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
ODD_IN_WINDOWS = re.compile(r"[^\x00-\x7f\xa0‘’“”–—…£€°ßà-öø-üÀ-ÖØ-Ü]|[à-üÀ-Ü]{3}|(?<=[a-z])[À-Ü‘“]")
"""Excel's plain CSV is Windows-1252, and reads as Western words and punctuation. Another encoding read so does not."""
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


def text_of(data: bytes, found: Found) -> str:
    start = data[:16].removeprefix(codecs.BOM_UTF8).lower()
    for magic, kind in OTHER_FORMATS.items():
        if start.startswith(magic.lower()):
            raise DeckError(f"{found.file} is {kind}, which cannot be read as a deck. {SAVE_AS}")
    decoded = decode(data)
    if decoded is None:
        raise DeckError(f"{found.file} is cut short, or is not text. {SAVE_AS}")
    text = decoded.text
    if binary := BINARY.search(text):
        line = text.count("\n", 0, binary.start()) + 1
        raise DeckError(f"{found.at(line)}: this is not text. {SAVE_AS}")
    if decoded.encoding == "cp1252" and (accent := ODD_IN_WINDOWS.search(text)):
        line_start = text.rfind("\n", 0, accent.start()) + 1
        sample = quoted(tidy(text[max(line_start, accent.start() - 25) : accent.end() + 19].partition("\n")[0]))
        found.warn(
            found.at(text.count("\n", 0, accent.start()) + 1),
            f"this is not UTF-8, so it is read as Windows-1252. If {sample} looks wrong, save it as UTF-8.",
        )
    return FENCE.sub("", text)
