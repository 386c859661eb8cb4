"""Text to meaning: sentences, the cards that they mention, endings, commands and Pollyanna's facts."""

from language.chatter import card_named, is_remark, is_table_talk, opening_answer
from language.commands import Choice, Command, CommandReader, Part, Story, Unclear
from language.endings import ending_match, says_ending
from language.english import English, load_english, simple_english
from language.memory import recap, sentences_about
from language.mentions import Matcher, Mention, Role, Sentence, guess_category
from language.names import read_names
from language.sounds import sounds_alike

__all__ = [
    "Choice",
    "Command",
    "CommandReader",
    "English",
    "Matcher",
    "Mention",
    "Part",
    "Role",
    "Sentence",
    "Story",
    "Unclear",
    "card_named",
    "ending_match",
    "guess_category",
    "is_remark",
    "is_table_talk",
    "load_english",
    "opening_answer",
    "read_names",
    "recap",
    "says_ending",
    "sentences_about",
    "simple_english",
    "sounds_alike",
]
