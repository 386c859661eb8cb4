"""Small judgements about what is said around a question."""

import re

from language.locales import load, patterns

PATTERNS = patterns("chatter")
WORDS = re.compile(r"[\w']+")
ABOUT_THE_TABLE = frozenset(load("chatter")["about_the_table"].split())
LONGEST_REMARK = 9
SHORTEST_STORY = 3
LONGEST_CARD = 4


def is_table_talk(text: str) -> bool:
    """Whether words sound like players conferring, and not like the story going on."""
    words = WORDS.findall(re.sub(r'["“].*?["”]', " ", text).lower().replace("’", "'"))
    return len(words) < SHORTEST_STORY or text.rstrip().endswith("?") or not ABOUT_THE_TABLE.isdisjoint(words)


def is_remark(text: str) -> bool:
    """Whether words are so plainly said to the table that the story is better kept without them."""
    words = WORDS.findall(text.lower().replace("’", "'"))
    return (
        len(words) <= LONGEST_REMARK
        and not re.search(r'["“]', text)
        and bool(PATTERNS["remark"].match(" ".join(words)))
    )


def opening_answer(text: str) -> str:
    """The "yes" or "no" that a short reply begins with, whatever was made of the rest. Otherwise empty."""
    found = PATTERNS["opening_answer"].match(text.lower())
    return "" if not found or len(text.split()) > LONGEST_REMARK else "yes" if found[1] else "no"


def card_named(text: str) -> str:
    """The name in "interrupt with my shepherd card", for a card that no deck of ours has. Empty if there is none."""
    words = WORDS.findall(PATTERNS["command_words"].sub("", text.strip(), count=1))
    words = words[:-1] if words[-1:] == ["card"] else words
    return " ".join(word.capitalize() for word in words[:LONGEST_CARD])
