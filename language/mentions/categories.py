"""Guessing a card's category from its name."""

from collections.abc import Sequence

from game import Category
from language.mentions import thesaurus
from language.mentions.library import PADDING, name_words, standard_library
from language.mentions.signs import REMARK
from language.mentions.vocabulary import key_set


def guess_category(name: str) -> Category | None:
    """The category that a card of this name probably has. Needs no spaCy."""
    name = REMARK.sub("", name)
    words = PADDING.sub("", " ".join(name_words(name))).split()
    if not words:
        return None
    if tells_of_an_action(name_words(name)):
        return Category.EVENT
    if len(words) == 1 and words[0] in key_set("first_names") and not standard_library().find(name):
        return thesaurus.usual_category(words[0]) if words[0] in key_set("also_things") else Category.CHARACTER
    head = words[words.index("of") - 1] if "of" in words[1:] else words[-1]
    for choice in dict.fromkeys([name, " ".join(words), head]):
        element = standard_library().find(choice)
        if category := element.category if element else thesaurus.usual_category(choice.lower()):
            return category
    return None


def tells_of_an_action(words: Sequence[str]) -> bool:
    """As "Someone Is Hurt" and "Losing a Tooth" do."""
    if len(words) < 2:
        return False
    with_object = words[0].endswith("ing") and words[1] in key_set("articles")
    return with_object or words[0] in key_set("indefinite_subjects") or "is" in words[1:-1]
