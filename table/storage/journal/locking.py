"""One writer a game. The lock is on the journal itself, and the system lets go of it however the program ends."""

import errno
import os
import sys
from pathlib import Path

from table.basics.errors import TableError
from table.storage.home import PRIVATE_FILE

BEYOND_THE_END = 2**30  # A Windows lock also keeps readers out, so it is put on a byte that nobody reads.


def open_locked(path: Path, *, new: bool = False) -> int:
    """A descriptor for reading and writing. Raises TableError if another program has one, or else OSError."""
    flags = os.O_RDWR | getattr(os, "O_BINARY", 0) | (os.O_CREAT | os.O_EXCL if new else 0)
    descriptor = os.open(path, flags, PRIVATE_FILE)
    try:
        _lock(descriptor)
    except OSError as error:
        # Some network drives have no locks at all. Saving without one is better than not saving.
        if error.errno in (errno.EAGAIN, errno.EACCES):
            os.close(descriptor)
            raise TableError(f"{path.stem} is being played in another Hearthside. Quit that one first.") from None
    return descriptor


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        os.lseek(descriptor, BEYOND_THE_END, os.SEEK_SET)
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
