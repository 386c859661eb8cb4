"""The English that hearing and speaking rely on."""

import tomllib
from pathlib import Path

ENGLISH = tomllib.loads(Path(__file__).with_name("en.toml").read_text(encoding="utf-8"))
