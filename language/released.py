"""Names that programs written for the first release import."""

import sys

import language.acts as commands

__all__ = ["commands"]

sys.modules["language.commands"] = commands
