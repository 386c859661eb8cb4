"""Every word that the code relies on, in a folder for each language."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("en")


@cache
def load(name: str) -> dict[str, Any]:
    """One file, such as "elements/places". Its readers share the result, so none may change it."""
    return tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8"))


@cache
def patterns(name: str) -> dict[str, re.Pattern[str]]:
    """The regular expressions in one file."""
    return {key: re.compile(pattern) for key, pattern in load(name)["patterns"].items()}


def load_all(folder: str) -> list[dict[str, Any]]:
    return [load(f"{folder}/{file.stem}") for file in sorted((FOLDER / folder).glob("*.toml"))]
