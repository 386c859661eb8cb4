"""The folder of models. A model appears in it whole or not at all, however its fetch ends."""

import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

MANIFEST = "hearthside-manifest.json"


class ModelError(Exception):
    """A model cannot be had. The message is one line that says what to do."""


def root() -> Path:
    if chosen := os.environ.get("HEARTHSIDE_MODELS"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_cache_path

    return user_cache_path("hearthside", appauthor=False) / "models"


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_whole(folder: Path, *, thorough: bool = False) -> bool:
    """Whether every file that was fetched is still there at its size, and if `thorough`, with its checksum."""
    try:
        files = json.loads((folder / MANIFEST).read_text(encoding="utf-8"))
        return bool(files) and all(
            (folder / name).stat().st_size == size and (not thorough or sha256(folder / name) == digest)
            for name, (size, digest) in files.items()
        )
    except (OSError, ValueError, TypeError, AttributeError):
        return False


def find(name: str) -> Path | None:
    """A model that is already here."""
    return root() / name if is_whole(root() / name) else None


def forget_if_damaged(name: str) -> None:
    """Have the next fetch replace a model whose files are the right size but the wrong bytes."""
    if (folder := find(name)) and not is_whole(folder, thorough=True):
        (folder / MANIFEST).unlink()


def fetch(name: str, build: Callable[[Path, Path], None]) -> Path:
    """The folder of a model. If it is missing or damaged, `build(out, scratch)` first puts its files in `out`."""
    if folder := find(name):
        return folder
    from filelock import FileLock, Timeout

    try:
        root().mkdir(parents=True, exist_ok=True)
        lock = FileLock(root() / f".{name}.lock")
        try:
            lock.acquire(timeout=0.5)
        except Timeout:
            tell(f"Waiting for another Hearthside, which is fetching {name}.")
            lock.acquire()
        try:
            return find(name) or _install(name, build)
        finally:
            lock.release()
    except OSError as error:
        raise ModelError(
            f"Cannot save {name} in {root()}: {error.strerror or error}. Set HEARTHSIDE_MODELS to another folder."
        ) from error


def _install(name: str, build: Callable[[Path, Path], None]) -> Path:
    folder, workshop = root() / name, root() / f".{name}.partial"
    out, scratch = workshop / "out", workshop / "scratch"
    shutil.rmtree(workshop, ignore_errors=True)  # What a killed fetch left.
    try:
        out.mkdir(parents=True)
        scratch.mkdir()
        tell(f"Fetching {name} into {root()}. This happens once.")
        build(out, scratch)
        files = sorted(path for path in out.rglob("*") if path.is_file())
        manifest = {path.relative_to(out).as_posix(): (path.stat().st_size, sha256(path)) for path in files}
        (out / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")
        if folder.exists():
            folder.rename(workshop / "damaged")
        return out.rename(folder)
    finally:
        shutil.rmtree(workshop, ignore_errors=True)


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
