"""Small judgements about what is said around a question."""

import re

WORDS = re.compile(r"[\w']+")
ABOUT_THE_TABLE = frozenset(
    """i i'm i'd i've i'll me my you you're your you've we we're us let's that's it's think reckon guess count counts
    fair unfair cheat cheating card cards turn rule rules challenge rambling hmm hm wait""".split()  # noqa: SIM905
)
COMMAND_WORDS = re.compile(
    r"^(?:.*?\b(?:interrupt\w*|play\w*|discard\w*)\b)?\s*(?:(?:with|my|the|an?|it's)\b\s*)*", re.I
)
REMARK = re.compile(
    r"(?:(?:ok|okay|oh|ooh|um|uh|er|erm|hmm|so|wait|sorry|right|no|yes|yeah|(?:ha)+|and)(?: |$))*"
    r"(?:$|(?:hang|hold) on|let me (?:think|see)|i'm (?:thinking|stuck|not sure)|i (?:don't know|dunno)$|"
    r"give me a (?:sec|second|minute|moment)|where was i|(?:good|nice) one$|who wants|(?:can|could) you pass|"
    r"that (?:makes no|doesn't make) sense|that's (?:not fair|so \w+|brilliant|cheating)$|i've got that one|"
    r"is this thing on|.*\b(?:my|your|whose) (?:turn|cards?)\b)"
)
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
    return len(words) <= LONGEST_REMARK and not re.search(r'["“]', text) and bool(REMARK.match(" ".join(words)))


def opening_answer(text: str) -> str:
    """The "yes" or "no" that a short reply begins with, whatever was made of the rest. Otherwise empty."""
    found = re.match(r"\W*(?:(yes|yeah|yep)|no|nope)\b(?! (?:but|idea|one))(?!, but)", text.lower())
    return "" if not found or len(text.split()) > LONGEST_REMARK else "yes" if found[1] else "no"


def card_named(text: str) -> str:
    """The name in "interrupt with my shepherd card", for a card that no deck of ours has. Empty if there is none."""
    words = WORDS.findall(COMMAND_WORDS.sub("", text.strip(), count=1))
    words = words[:-1] if words[-1:] == ["card"] else words
    return " ".join(word.capitalize() for word in words[:LONGEST_CARD])
