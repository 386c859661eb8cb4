"""The story: the cards and endings in it, whether they matter, and its recap."""

from language.mentions.categories import guess_category
from language.mentions.matcher import Matcher
from language.mentions.mention import Mention, Role, Sentence

__all__ = ["Matcher", "Mention", "Role", "Sentence", "guess_category"]
