"""Piper's voices, by name or from a file."""

import re
import shutil
from pathlib import Path

from models.download import from_hub
from models.store import ModelError, fetch

DEFAULT_VOICE = "en_US-ljspeech-medium"
VOICE_NAME = re.compile(r"(([a-z]{2})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")


def piper(name: str | Path = DEFAULT_VOICE) -> Path:
    """A voice's .onnx file, with its .onnx.json beside it."""
    if parts := VOICE_NAME.fullmatch(str(name)):
        locale, language, speaker, quality = parts.groups()

        def download(out: Path, scratch: Path) -> None:
            for ending in ("onnx.json", "onnx"):
                filename = f"{language}/{locale}/{speaker}/{quality}/{name}.{ending}"
                shutil.move(from_hub("rhasspy/piper-voices", filename, scratch), out)

        return fetch(f"piper-{name}", download) / f"{name}.onnx"
    path = Path(name).expanduser()
    if not (path.is_file() and Path(f"{path}.json").is_file()):
        raise ModelError(
            f'"{name}" is not a voice. Give "system", "piper", a Piper name such as {DEFAULT_VOICE}, '
            "or an .onnx file with its .onnx.json beside it."
        )
    return path
