"""Telling commands from story talk. The phrasings are data, in `phrasings/`."""

from language.commands.parts import Choice, Command, Part, Story, Unclear
from language.commands.reader import CommandReader

__all__ = ["Choice", "Command", "CommandReader", "Part", "Story", "Unclear"]
