"""Sounds, words and phrases that were begun more than once. Each finder gives the stretches of text to cut."""

import re
from collections.abc import Iterator

from language.locales import load, patterns
from language.text.sounds import sound
from language.text.tokens import Gap, Tokens, clitic_apart

Cut = tuple[int, int]

PATTERNS = patterns("disfluency")
WORDS = {name: frozenset(words.split()) for name, words in load("disfluency")["words"].items()}
KINDS = ("determiners", "prepositions", "subjects", "auxiliaries", "joiners")
LEANING = frozenset(word for kind in KINDS for word in WORDS[kind])
DOUBLED = WORDS["never_doubled"] | WORDS["seldom_doubled"] | WORDS["often_doubled"]
SPEAKING = frozenset(load("small_words")["speaking"])
BROKEN_OFF = re.compile(r"[-–—]+,? | ?(?:\.{2,}|…) ?")
DASH = re.compile(r" ?[-–—]+ ?")
LONGEST_PHRASE = 6


def leans(key: str) -> bool:
    """Whether a word needs another after it."""
    return key in LEANING


def cut(said: Tokens, start: int, end: int) -> Cut:
    """From one word up to another, which stays."""
    return said.tokens[start].start, said.tokens[end].start


def drawn_out(said: Tokens) -> Iterator[Cut]:
    for token in said.tokens:
        if found := PATTERNS["drawn_out"].match(said.text, token.start, token.end):
            yield token.start + 1, found.end()


def fragments(said: Tokens) -> Iterator[Cut]:
    """The "p-p-" of "p-p-pass"."""
    cuts = []
    word = len(said) - 1
    while word > 0:
        first = word
        while first > 0 and _begins(said.keys[first - 1], said.keys[word]) and _runs_on(said, first):
            first -= 1
        start = next((at for at in range(first, word) if _is_fragment(said, at, word)), word)
        if start < word:
            cuts.append(cut(said, start, word))
        word = min(first, word - 1)
    return reversed(cuts)


def _begins(part: str, word: str) -> bool:
    if len(part) >= len(word) or not part.isalpha():
        return False
    if word.startswith(part):
        return True
    if len(part) > 4:
        return False
    part = PATTERNS["breath"].sub("", part)
    return len(set(part)) == 1 and (word[0] == part[0] or (part == "k" and sound(word).startswith(part)))


def _runs_on(said: Tokens, at: int) -> bool:
    return not said.between(at).strip(" ,.…-–—")


def _is_fragment(said: Tokens, at: int, word: int) -> bool:
    part, after, again = said.keys[at], said.between(at + 1), word - at > 1
    if not said.words(at, at + 1).isalpha():
        return False
    if after == "-":
        return again or part not in WORDS["prefixes"]
    if BROKEN_OFF.fullmatch(after):
        return "-" in after or part not in WORDS["never_fragments"]
    if "." in after:  # Initials: "J. Jones", "J.J. Jones".
        return again and after != "." and not said.words(word, word + 1).istitle() and _is_no_word(part)
    if again and part not in WORDS["never_fragments"]:
        return len(part) <= 3 or after == " "
    is_a_letter = said.words(at, at + 1).isupper() and said.gap(at) is Gap.NONE and not leans(said.key(at - 1))
    return _is_no_word(part) and not is_a_letter


def _is_no_word(part: str) -> bool:
    bare = PATTERNS["breath"].sub("", part)
    return part not in WORDS["short"] and (len(bare) <= 2 or not PATTERNS["vowel"].search(bare))


def repeats(said: Tokens) -> Iterator[Cut]:
    """The first tries of "I I I've" and "I want to I want to pass"."""
    keys = said.keys
    at = 0
    while at < len(keys) - 1:
        length = 1 if _is_doubled(said, at) else 0
        if not length and keys[at] in keys[at + 2 : at + LONGEST_PHRASE + 1]:
            length = next((n for n in range(2, LONGEST_PHRASE + 1) if _is_restarted(said, at, n)), 0)
        if length:
            yield cut(said, at, at + length)
        at += length or 1


def _is_doubled(said: Tokens, at: int) -> bool:
    key = said.keys[at]
    if not said.keys[at + 1].startswith(key):
        return False
    if said.keys[at + 1] != key and clitic_apart(said.words(at + 1, at + 2).lower())[0] != key:
        return False
    between = said.between(at + 1)
    if BROKEN_OFF.fullmatch(between) and (key in DOUBLED or between == "- "):
        return True
    if key in WORDS["commands"]:
        return between in (" ", "-")
    if key not in DOUBLED or not (between in (" ", ", ") or DASH.fullmatch(between)):
        return False
    if between == "-" or said.gap(at) is Gap.STOP or key in (said.key(at - 1), said.key(at + 2)):
        return True
    if between == " ":
        return key not in WORDS["often_doubled"]
    # "So am I, I think" and "said he, he must go" have two clauses.
    ends_a_clause = said.key(at - 1) in WORDS["auxiliaries"] or said.key(at - 1) in SPEAKING
    return key in WORDS["never_doubled"] and not (key in WORDS["subjects"] and ends_a_clause)


def _is_restarted(said: Tokens, at: int, length: int) -> bool:
    again, end = at + length, at + 2 * length
    phrase = said.keys[at:again]
    if phrase != said.keys[again:end] or len(set(phrase)) == 1 or not _runs_on(said, again):
        return False
    if said.widest_gap(at, again) is not Gap.NONE or said.gap(again) is Gap.STOP:
        return False
    if BROKEN_OFF.fullmatch(said.between(again)):
        return True
    opens = phrase[0] in WORDS["subjects"] or phrase[0] in WORDS["commands"]
    if WORDS["chaining"] & {phrase[0], phrase[-1]} and not set(phrase) <= WORDS["joiners"] | WORDS["subjects"]:
        return False
    if said.between(again) == " ":
        return opens or leans(phrase[0]) or leans(phrase[-1])
    # A refrain is whole each time: "let me in, let me in!"
    goes_on = said.gap(end) is Gap.NONE or said.keys[end : end + length] == phrase
    return goes_on and not said.tokens[at].quoted and (opens or leans(phrase[-1]))
