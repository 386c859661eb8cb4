"""Cards as people say or type them when they make a deck: "a rocket, Mars, and Grandpa is a character"."""

from collections.abc import Iterator

from game import Category
from language.locales import load, patterns
from language.mentions.categories import guess_category
from language.text.tokens import keys

WORDS, PATTERNS = load("dictation"), patterns("dictation")
CATEGORIES = {word: Category(name) for name, words in WORDS["categories"].items() for word in words.split()}
LONGEST_SPOKEN = 4


def ending_in(text: str) -> str:
    """What follows "the ending is", as a sentence. Empty if it is no ending."""
    said = found[1].strip() if (found := PATTERNS["ending"].match(text)) else ""
    return said[:1].upper() + said[1:] + "." * (said[-1:] not in ("", *".!?"))


def cards_in(text: str, typed: bool) -> Iterator[tuple[str, Category]]:
    """What is typed is kept as it is spelt."""
    for item in map(str.strip, PATTERNS["between_typed" if typed else "between"].split(text)):
        stated = PATTERNS["with_a_category"].match(item)
        category = CATEGORIES.get(stated[2].lower()) if stated else None
        name = stated[1] if stated and category else item
        name = name if typed else PATTERNS["lead_in"].sub("", name)
        said = keys(name)
        if said and (typed or (len(said) <= LONGEST_SPOKEN and set(WORDS["talk"].split()).isdisjoint(said))):
            name = name if typed and not name.islower() else " ".join(w[:1].upper() + w[1:] for w in name.split())
            yield name, category or guess_category(name) or Category.THING
