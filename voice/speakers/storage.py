"""Voiceprints on disk, in a file that only its owner can read. Each model has prints of its own."""

import tempfile
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from voice.audio.signals import VoiceError

VERSION = 1


class StoredVoiceprint(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    name: str
    model: str
    seconds: float = Field(gt=0)
    features: list[Annotated[float, Field(gt=-1000, lt=1000)]]


class Versioned(BaseModel):
    version: int = Field(ge=1)


class VoiceprintFile(Versioned):
    voices: list[StoredVoiceprint]


def read_voiceprints(path: Path) -> list[StoredVoiceprint]:
    try:
        contents = path.read_bytes()
        if Versioned.model_validate_json(contents).version > VERSION:
            raise VoiceError(f"{path} is from a newer Hearthside. Update this one, or delete that file.")
        return VoiceprintFile.model_validate_json(contents).voices
    except FileNotFoundError:
        return []
    except OSError as error:
        raise VoiceError(f"Cannot read the voices in {path}: {error.strerror}. Check its permissions.") from error
    except ValueError as error:
        raise damaged(path) from error


def damaged(path: Path) -> VoiceError:
    return VoiceError(f"{path} is damaged. Delete it, and the voices will be learnt again.")


def write_voiceprints(path: Path, prints: list[StoredVoiceprint]) -> None:
    try:
        if not prints:
            return path.unlink(missing_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as private:
            draft = Path(private) / path.name
            draft.touch(0o600)
            draft.write_bytes(VoiceprintFile(version=VERSION, voices=prints).model_dump_json().encode())
            draft.replace(path)
    except OSError as error:
        raise VoiceError(
            f"Cannot write {path}: {error.strerror}. Free some space, or check its permissions."
        ) from error


def erase_voiceprint(path: Path, name: str) -> bool:
    """Delete all that a file holds of one person, and return whether it held anything. It needs no model."""
    stored = read_voiceprints(path)
    kept = [one for one in stored if one.name.casefold() != name.casefold()]
    if len(kept) < len(stored):
        write_voiceprints(path, kept)
    return len(kept) < len(stored)
