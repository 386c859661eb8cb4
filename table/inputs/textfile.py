"""Reading a script or a deal file."""

from pathlib import Path

from decks.text import decode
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
    return as_text(data, str(path), what)


def as_text(data: bytes, where: str, what: str) -> str:
    decoded = decode(data)
    if decoded is None or "\0" in decoded.text:
        raise TableError(f"{where} is not text, so it is no {what}. Save it as plain UTF-8 text.")
    return decoded.text
