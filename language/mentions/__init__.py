"""Which cards a sentence mentions, and whether they matter to it."""

from language.mentions.matcher import Matcher, guess_category
from language.mentions.mention import Mention, Role, Sentence

__all__ = ["Matcher", "Mention", "Role", "Sentence", "guess_category"]
