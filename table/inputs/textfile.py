"""Reading a script or a deal file, however an editor saved it."""

import codecs
from pathlib import Path

from table.basics.errors import TableError

LARGEST = 50_000_000


def read_text(path: Path, what: str) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        raise TableError(f"The {what} {path} cannot be read ({error.strerror}). Check its name.") from None
    if len(data) > LARGEST:
        raise TableError(f"{path} is over {LARGEST // 1_000_000} MB, which is too large for a {what}.")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise TableError(f"{path} is not text, so it is no {what}. Save it as plain UTF-8 text.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
