"""What an utterance is for: a command and its details, the player's own words, or talk that is not for the host."""

from language.acts.conversation import ConversationReader, Piece
from language.acts.details import BETWEEN_NAMES, card_named, introduces, listed_names
from language.acts.inventory import ACCEPT, ASIDE, PASSING, SITUATIONS, WORDS
from language.acts.names import read_names
from language.acts.parts import Choice, Command, Meaning, Occasion, Part, Story, Unclear
from language.acts.phrases import PhraseReader
from language.acts.restating import meant, restated
from language.acts.several import is_story
from language.acts.topics import topic_of

__all__ = [
    "ACCEPT",
    "ASIDE",
    "BETWEEN_NAMES",
    "PASSING",
    "SITUATIONS",
    "WORDS",
    "Choice",
    "Command",
    "ConversationReader",
    "Meaning",
    "Occasion",
    "Part",
    "PhraseReader",
    "Piece",
    "Story",
    "Unclear",
    "card_named",
    "introduces",
    "is_story",
    "listed_names",
    "meant",
    "read_names",
    "restated",
    "topic_of",
]
