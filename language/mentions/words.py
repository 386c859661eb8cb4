"""A parsed utterance as a list of words, each with the keys that a cue can ask for."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from language.mentions.vocabulary import Entry, look_up

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

CONTRACTIONS = {
    "n't": "not", "nt": "not", "ca": "can", "wo": "will", "sha": "shall", "'ll": "will", "'d": "would",
    "'m": "am", "'re": "are", "'ve": "have", "na": "to", "'em": "them",
}  # fmt: skip
PLAIN_MARKS = str.maketrans("’‘“”–—", "''\"\"——")
PART_OF_TAG = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}
CLASS_OF_PART = {"n": "@noun", "v": "@verb", "a": "@adj", "r": "@adv"}
CLAUSE_OPENERS = ("and", "but", "so", "then", "when", "while", "because", "suddenly", "now", "day", "night")
FINITE_TAGS = ("VBD", "VBZ", "VBP", "MD")


@dataclass(slots=True)
class Word:
    text: str
    """In lower case, with no accents."""
    start: int
    end: int
    pause: str
    """The punctuation before it."""
    tag: str
    relation: str
    """Its part in the parse. This and the tag are empty when there is no model."""
    capital: bool
    quoted: bool = False
    bracketed: bool = False
    keys: set[str] = field(default_factory=set)
    """Its spelling ("=wolves"), its base forms ("wolf", "wolf/n") and its classes ("@animal")."""

    def is_(self, *keys: str) -> bool:
        return not self.keys.isdisjoint(keys)

    @property
    def finite(self) -> bool:
        """Whether it is the kind of verb that makes a clause."""
        if self.tag:
            return self.tag in FINITE_TAGS
        return self.is_("@verb", "@modal", "@auxiliary") and not self.text.endswith("ing")

    @property
    def describes(self) -> bool:
        """Whether it can stand between a noun and the start of its phrase."""
        return self.is_("@the", "@adj", "@number", "@very", "@modifier")


def plain_marks(text: str) -> str:
    """Straight quotation marks, which spaCy knows best, and dashes that it can split at. No letter moves."""
    return text.translate(PLAIN_MARKS).replace(",--", ", —")


def fold(text: str) -> str:
    text = plain_marks(text.casefold())
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def spelling(token: Token) -> str:
    text = fold(token.text)
    text = text.rstrip(".") or text  # "Mr." is spoken as "mr".
    return CONTRACTIONS.get(text, text)


def words_of(doc: Doc) -> list[Word]:
    words = list(without_punctuation(doc))
    for place in range(2, len(words)):
        if is_present_tense(words, place):
            words[place - 1].tag, words[place - 1].relation, words[place].tag = "NN", "nsubj", "VBZ"
    for place, word in enumerate(words):
        before = words[place - 1] if place and not word.pause else None
        after = words[place + 1] if place + 1 < len(words) and not words[place + 1].pause else None
        add_keys(word, before, after)
    for word, following in zip(words, [*words[1:], None], strict=False):
        if "@noun" in word.keys:
            mark_head(word, following)
        if word.is_("@utter") and not word.quoted and ('"' in word.pause or (following and following.quoted)):
            word.keys.add("@speaking")
    return words


def is_present_tense(words: Sequence[Word], place: int) -> bool:
    """People tell stories in the present, and the tagger takes "the giant steps over it" to be about steps."""
    word, subject = words[place], look_up(words[place - 1].text)
    if word.tag not in ("NNS", "") or word.pause or not word.text.endswith("s"):
        return False
    if "v" not in look_up(word.text).shares or subject.kind not in ("@person", "@animal") or subject.grammatical:
        return False
    start = place - 2
    while start and not words[start].pause and "a" in look_up(words[start].text).shares:
        start -= 1
    opens_clause = start == 0 or bool(words[start].pause) or words[start - 1].text in CLAUSE_OPENERS
    goes_on = any(after.tag in FINITE_TAGS for after in words[place + 1 : place + 2])
    return opens_clause and not goes_on and "@the" in look_up(words[start].text).classes


def without_punctuation(doc: Doc) -> Iterator[Word]:
    """Hesitations go too, with their commas, so that "an old, um, woman" is an old woman."""
    pause, quoted, bracketed, hesitated = "", False, False, False
    for token in doc:
        text = spelling(token)
        if "@hesitation" in look_up(text).classes or is_filler(token):
            pause, hesitated = pause.replace(",", ""), True
        elif any(map(str.isalnum, text)):
            capital = token.text[0].isupper()
            end = token.idx + len(token)
            yield Word(text, token.idx, end, pause, token.tag_, token.dep_, capital, quoted, bracketed)
            pause, hesitated = "", False
        elif text in ('"', "'"):
            quoted = opens_quotation(token, quoted)
            pause += '"' if text == '"' or token.tag_ != "POS" else ""
        elif not (token.is_space or is_hyphen(token) or (hesitated and text == ",")):
            bracketed = text in "([" or (bracketed and text not in ")]")
            pause += text


def is_filler(token: Token) -> bool:
    """The "like" of "he was, like, huge"."""
    inside = 0 < token.i < len(token.doc) - 1
    return inside and token.lower_ == "like" and token.nbor(-1).text == token.nbor().text == ","


def is_hyphen(token: Token) -> bool:
    return token.text == "-" and not token.whitespace_


def opens_quotation(token: Token, quoted: bool) -> bool:
    if token.i == 0:
        return True
    spaced_before = bool(token.nbor(-1).whitespace_)
    return spaced_before if spaced_before != bool(token.whitespace_) else not quoted


def add_keys(word: Word, before: Word | None, after: Word | None) -> None:
    entry = look_up(word.text)
    parts = parts_of_speech(word, entry, before, after)
    word.keys = {word.text, f"={word.text}", *entry.classes}
    for part in parts:
        word.keys.add(CLASS_OF_PART[part])
        word.keys.update(f"{base}/{part}" for base in (word.text, *entry.bases.get(part, ())))
    # The noun "rose" is no form of "rise", nor is a stranger more strange.
    own_noun = parts == {"n"} and word.text in entry.bases.get("n", ()) and not word.text.endswith(("ing", "ness"))
    word.keys.update(*([entry.bases["n"]] if own_noun else entry.bases.values()))
    if word.tag == "VBN" or (not word.tag and word.text.endswith("ed")):
        word.keys.add("@participle")
    if "n" in parts and entry.kind:
        word.keys.add(entry.kind)
    if word.text == "'s" and not is_possessive(word, before, after):
        word.tag, word.keys = "VBZ", {"be", "=is", "is", "have", "@auxiliary", "@verb"}


def is_possessive(word: Word, before: Word | None, after: Word | None) -> bool:
    if word.tag.startswith("VB") or (before and look_up(before.text).grammatical):
        return False
    return not (after and (after.text in ("like", "not", "got", "so") or "@article" in look_up(after.text).classes))


def parts_of_speech(word: Word, entry: Entry, before: Word | None, after: Word | None) -> set[str]:
    """The tagger's choice, checked against the dictionary and the neighbours: on speech it often slips."""
    tagged = PART_OF_TAG.get(word.tag[:2])
    if entry.grammatical:
        return {"v"} if "@auxiliary" in entry.classes else set()
    if not entry.shares:
        return {tagged or "n"}
    if tagged is None or tagged not in entry.shares:
        parts = {likeliest_part(entry, before, after), *([tagged] if tagged == "a" else [])}
    else:
        parts = {tagged}
    if "n" in entry.shares and stands_as_noun(entry, before, after):
        parts = {"n"} if tagged == "v" and not word.text.endswith("ing") else parts | {"n"}
    if "v" in entry.shares and before and before.is_("@he") and before.text != "who" and tagged == "n":
        parts = {"v"}
    if word.text.endswith(("ing", "ed")) and "v" in entry.shares and parts != {"n"}:
        parts.add("v")
    if "a" in entry.bases and (word.tag == "VBN" or "r" in parts):
        parts.add("a")
    return parts


def stands_as_noun(entry: Entry, before: Word | None, after: Word | None) -> bool:
    if before is None or before.is_("@he", "@modal", "=to", "@not"):
        return False
    if before.is_("@article"):
        return after is None or look_up(after.text).grammatical or entry.shares["n"] >= 0.6
    return entry.shares["n"] >= 0.6 and entry.shares.get("v", 0) < 0.3 and before.is_("@adj", "@preposition")


def likeliest_part(entry: Entry, before: Word | None, after: Word | None) -> str:
    shares = dict(entry.shares)
    if before and before.is_("@the", "@adj"):
        noun_follows = after is not None and look_up(after.text).shares.get("n", 0) > 0.7
        favoured = "a" if noun_follows and "a" in shares and after and not look_up(after.text).grammatical else "n"
    elif before and before.is_("@he", "@modal", "=not"):
        favoured = "v"
    else:
        favoured = "a" if before and before.is_("be", "@very") else ""
    return favoured if favoured in shares else max(shares, key=lambda part: shares[part])


def mark_head(noun: Word, following: Word | None) -> None:
    """In "kitchen door" the door is the head and the kitchen only a modifier."""
    if following and not following.pause and modifies(noun, following):
        noun.keys.add("@modifier")
    else:
        noun.keys.update([key[:-1] + "h" for key in noun.keys if key.endswith("/n")])


def modifies(noun: Word, following: Word) -> bool:
    if following.is_("@noun"):
        # The tagger takes "the wolf hides" and "the giant burst" for compounds; the dictionary knows better.
        more_often_a_verb = look_up(following.text).shares.get("v", 0) > 0.5
        return noun.relation in ("compound", "amod", "nmod", "") and not more_often_a_verb
    return noun.relation == "amod" and following.is_("@adj") and not following.is_("@verb")


def phrase_start(words: Sequence[Word], noun: int) -> int:
    """Where a noun's phrase begins: at "the", for "the king's old horse"."""
    while noun and words[noun - 1].describes:
        noun -= 1
    return noun
