"""Where saved games and settings live. Everything written there is for this user's eyes only."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

PRIVATE_FOLDER = 0o700
PRIVATE_FILE = 0o600


def home() -> Path:
    """The folder of saved games and settings. It may not exist yet."""
    chosen = os.environ.get("HEARTHSIDE_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("hearthside", appauthor=False)


def private_folder(folder: Path) -> Path:
    """Make a folder, and any that lead to it. Those that are there already keep their permissions."""
    for part in (*reversed(folder.parents), folder):
        if not part.is_dir():
            part.mkdir(PRIVATE_FOLDER, exist_ok=True)
            sync_folder(part.parent)
    return folder


def sync_folder(folder: Path) -> None:
    """Make a new name in this folder outlast a power cut, where the system allows it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_private(path: Path, content: str | bytes) -> None:
    """Replace a file whole, or raise OSError and leave it as it was."""
    private_folder(path.parent)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    except BaseException:
        Path(draft).unlink(missing_ok=True)
        raise
    sync_folder(path.parent)
