"""Text to meaning: sentences, the cards that they mention, endings, commands and Pollyanna's facts."""

from language.acts import Choice, Command, Part, Story, Unclear, card_named, read_names
from language.mentions import Matcher, Mention, Role, Sentence, guess_category
from language.mentions.endings import ending_match, says_ending
from language.mentions.recap import recap, sentences_about
from language.released import CommandReader, is_remark, is_table_talk, opening_answer
from language.released import commands as commands
from language.text.english import English, load_english, simple_english
from language.text.sounds import sounds_alike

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
