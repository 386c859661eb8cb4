"""Whisper and Vosk models, by name or from a folder."""

import hashlib
import shutil
from pathlib import Path

from models.download import from_hub, unzipped
from models.store import ModelError, fetch, find

WHISPER_SIZES = ("tiny", "base", "small", "medium", "tiny.en", "base.en", "small.en", "medium.en")

VOSK_ENGLISH = "vosk-model-small-en-us-0.15"
VOSK_URL = f"https://alphacephei.com/vosk/models/{VOSK_ENGLISH}.zip"
VOSK_SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"


def whisper(name_or_dir: str | Path | None = "base") -> Path:
    """A CTranslate2 Whisper folder, with its tokenizer.json."""
    given = str(name_or_dir or "base")
    size = given.removeprefix("openai/").removeprefix("whisper-")
    if size in WHISPER_SIZES:
        return fetch(f"whisper-{size}", lambda out, scratch: _download_whisper(size, out, scratch))
    folder = Path(given).expanduser()
    if not folder.is_dir():
        raise ModelError(f'"{given}" is not a Whisper model. Give a model\'s folder, or tiny, base or small.')
    if (folder / "model.safetensors").is_file() and not (folder / "model.bin").is_file():
        return _converted(folder)
    # Without tokenizer.json, faster-whisper would go online for one.
    _require(folder, "Whisper", "model.bin", "config.json", "tokenizer.json")
    return folder


def find_whisper(size: str) -> Path | None:
    """The better of that size's two models, of those that are here."""
    return find(f"whisper-{size}.en") or find(f"whisper-{size}")


def english_whisper(size: str) -> Path:
    """The model for English alone makes a fifth fewer errors, but some mirrors of the hub lack it."""
    try:
        return whisper(f"{size}.en")
    except ModelError:
        return whisper(size)


def usual_whisper() -> Path:
    """Once either base model is here, the hub is not asked again."""
    return find_whisper("base") or english_whisper("base")


def _download_whisper(size: str, out: Path, scratch: Path) -> None:
    from models.convert import SOURCES

    for filename in SOURCES:
        from_hub(f"openai/whisper-{size}", filename, scratch)
    _convert(scratch, out)


def _converted(folder: Path) -> Path:
    """A folder of published weights is converted once, into the cache, and again if it changes."""
    from models.convert import SOURCES

    _require(folder, "Whisper", *SOURCES)
    stat = (folder / "model.safetensors").stat()
    mark = hashlib.sha256(repr((str(folder.resolve()), stat.st_size, stat.st_mtime_ns)).encode()).hexdigest()
    return fetch(f"whisper-own-{mark[:10]}", lambda out, _: _convert(folder, out))


def _convert(source: Path, out: Path) -> None:
    from safetensors import SafetensorError

    from models.convert import convert_whisper

    try:
        convert_whisper(source, out)
    except (KeyError, TypeError, ValueError, SafetensorError) as error:
        raise ModelError(f"{source} does not hold a whole Whisper model ({error}). Try --model base.") from error


def vosk(name_or_dir: str | Path | None = None) -> Path:
    """A Vosk folder: the small English model, unless a folder is given."""
    if not name_or_dir or str(name_or_dir) in ("small", "en", VOSK_ENGLISH):
        return fetch(VOSK_ENGLISH, _download_vosk)
    folder = Path(name_or_dir).expanduser()
    if not any((folder / name).is_file() for name in ("am/final.mdl", "final.mdl")):
        raise ModelError(
            f'"{name_or_dir}" is not a Vosk model. Give the folder that holds "am" and "conf", or leave out --model.'
        )
    return folder


def _download_vosk(out: Path, scratch: Path) -> None:
    try:
        folder = unzipped(VOSK_URL, VOSK_SHA256, scratch)
    except ModelError as error:
        raise ModelError(
            f"Could not fetch Vosk's English model. Unzip {VOSK_URL} and give its folder with --model, "
            "or use --engine whisper."
        ) from error
    shutil.copytree(folder / VOSK_ENGLISH, out, dirs_exist_ok=True)


def _require(folder: Path, kind: str, *filenames: str) -> None:
    if missing := [name for name in filenames if not (folder / name).is_file()]:
        raise ModelError(f"{folder} is not a whole {kind} model: it lacks {', '.join(missing)}. Try --model base.")
