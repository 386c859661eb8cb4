"""spaCy's small English model, which is not a package that pip can be asked for by name."""

import os
import shutil
import subprocess
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from models.download import unzipped
from models.store import ModelError, fetch, find

NAME = "en_core_web_sm"
RELEASE = f"{NAME}-3.8.0"
WHEEL_URL = f"https://github.com/explosion/spacy-models/releases/download/{RELEASE}/{RELEASE}-py3-none-any.whl"
WHEEL_SHA256 = "1932429db727d4bff3deed6b34cfc05df17794f4a52eeb26cf8928f7c1a0fb85"
CONDA_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"


def spacy_english() -> Path:
    """A folder for `spacy.load`: the one in HEARTHSIDE_SPACY, an installed model, or a fetched one."""
    return find_spacy_english() or fetch(RELEASE, _download)


def find_spacy_english() -> Path | None:
    if chosen := os.environ.get("HEARTHSIDE_SPACY"):
        if folder := _pipeline_in(Path(chosen).expanduser()):
            return folder
        raise ModelError(f"HEARTHSIDE_SPACY is {chosen}, which holds no spaCy model. Name a folder with a config.cfg.")
    installed = find_spec(NAME)
    if installed and installed.origin and (folder := _pipeline_in(Path(installed.origin).parent)):
        return folder
    return find(RELEASE)


def _pipeline_in(folder: Path) -> Path | None:
    configs = [*folder.glob("config.cfg"), *folder.glob(f"{NAME}-*/config.cfg")]
    return configs[0].parent if configs else None


def _download(out: Path, scratch: Path) -> None:
    # Whoever has micromamba may be on a network that allows only package caches, where GitHub would just time out.
    for source in (_from_conda_forge, _from_makers):
        with suppress(ModelError, subprocess.SubprocessError):
            if config := next(source(scratch).rglob(f"{NAME}-3.8.*/config.cfg"), None):
                shutil.copytree(config.parent, out, dirs_exist_ok=True)
                return
    raise ModelError(
        f'Could not fetch spaCy\'s English model. Run "hearthside models fetch" when online, '
        f"or set HEARTHSIDE_SPACY to a folder that holds {NAME}."
    )


def _from_makers(scratch: Path) -> Path:
    return unzipped(WHEEL_URL, WHEEL_SHA256, scratch)


def _from_conda_forge(scratch: Path) -> Path:
    if micromamba := shutil.which("micromamba"):
        command = [micromamba, "create", "--yes", "--quiet", "--prefix", str(scratch / "conda")]
        command += ["--root-prefix", str(scratch / "mamba"), "--channel", "conda-forge", "--no-deps"]
        package = f"spacy-model-{NAME}==3.8.0[sha256={CONDA_SHA256}]"
        subprocess.run([*command, package], check=True, capture_output=True, timeout=600)
    return scratch / "conda"
