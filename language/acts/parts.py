"""What an utterance is made of, once it has been read."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Command:
    intent: str
    slots: Mapping[str, str] = field(default_factory=dict, hash=False)
    word: int = field(default=0, compare=False)
    """Where it begins among the utterance's whitespace-separated words."""
    guessed: bool = field(default=False, compare=False, repr=False)
    """Whether the words only sounded like it."""


@dataclass(frozen=True)
class Story:
    """Words that are no command, as they were written."""

    text: str


@dataclass(frozen=True)
class Choice:
    """A near tie between two or three commands, likeliest first."""

    commands: tuple[Command, ...]


@dataclass(frozen=True)
class Unclear:
    """Plainly meant for the host, but not understood."""

    intent: str | None
    words: str


Part = Command | Story | Choice | Unclear


@dataclass(frozen=True)
class Meaning:
    """What the learned reader took words to be for."""

    act: str
    intent: str
    text: str
    confidence: float
    sure: bool = True
    """Whether to act on it without checking first."""
    slots: Mapping[str, str] = field(default_factory=dict, hash=False)
    own_words: float = 0.0
    """The chance that it is the player's own words after all."""


@dataclass(frozen=True)
class Occasion:
    """What the host is waiting for, and what was just said. None of it may depend on a hidden hand."""

    situations: tuple[str, ...] = ()
    """As in `acts.toml`: that of a passing question, if one is open, and then the game's."""
    intents: frozenset[str] = frozenset()
    mentioned: frozenset[str] = frozenset()
    """The cards that have just come up in the story."""
    offered: bool = False
    """Whether a hint has just been given aloud, so that a plain yes takes it up."""
    paper: bool = False
    """Whether anyone holds real cards, which need not be in the deck."""
    typed: bool = False
    own_turn: bool | None = None
    """Whether it is the speaker's turn, if the speaker is known."""
    chatter: int = 0
    """How many of the last few utterances were table talk. Amid that, the next is likelier to be too."""
    pointless: frozenset[str] = frozenset()
    """Intents that would only be refused now, so that free words are unlikely to mean them."""
