"""What an utterance is for: a command and its details, or story."""

from language.acts.parts import Choice, Command, Part, Story, Unclear
from language.acts.reader import CommandReader

__all__ = ["Choice", "Command", "CommandReader", "Part", "Story", "Unclear"]
