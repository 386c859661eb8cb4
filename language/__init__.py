"""Text to meaning: sentences, the cards that they mention, endings, commands and Pollyanna's facts."""

from language.english import English, load_english, simple_english
from language.mentions import Matcher, Mention, Role, Sentence, guess_category

__all__ = [
    "English",
    "Matcher",
    "Mention",
    "Role",
    "Sentence",
    "guess_category",
    "load_english",
    "simple_english",
]
