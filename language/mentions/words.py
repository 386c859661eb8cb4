"""A parsed utterance as a list of words, each with the keys that a cue can ask for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from language.mentions.vocabulary import WordEntry, key_set, look_up
from language.text.disfluency import is_hesitation
from language.text.tagging import TaggedWord, spelling, tagged_words

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

PART_OF_TAG = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}
CLASS_OF_PART = {"n": "@noun", "v": "@verb", "a": "@adj", "r": "@adv"}
FINITE_TAGS = ("VBD", "VBZ", "VBP", "MD")


@dataclass
class CueWord(TaggedWord):
    keys: set[str] = field(default_factory=set)
    """Its spelling ("=wolves"), its base forms ("wolf", "wolf/n") and its classes ("@animal")."""

    def is_(self, *keys: str) -> bool:
        return not self.keys.isdisjoint(keys)

    def among(self, name: str) -> bool:
        return not self.keys.isdisjoint(key_set(name))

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


def words_of(doc: Doc) -> list[CueWord]:
    words = [CueWord(**vars(word)) for word in tagged_words(doc, is_filler)]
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


def is_present_tense(words: Sequence[CueWord], place: int) -> bool:
    """People tell stories in the present, and the tagger takes "the giant steps over it" to be about steps."""
    word, subject = words[place], look_up(words[place - 1].text)
    if word.tag not in ("NNS", "") or word.pause or not word.text.endswith("s"):
        return False
    if "v" not in look_up(word.text).shares or subject.kind not in ("@person", "@animal") or subject.grammatical:
        return False
    start = place - 2
    while start and not words[start].pause and "a" in look_up(words[start].text).shares:
        start -= 1
    opens_clause = start == 0 or bool(words[start].pause) or words[start - 1].text in key_set("clause_openers")
    goes_on = any(after.tag in FINITE_TAGS for after in words[place + 1 : place + 2])
    return opens_clause and not goes_on and "@the" in look_up(words[start].text).classes


def is_filler(token: Token) -> bool:
    """A hesitation, or the "like" of "he was, like, huge"."""
    inside = 0 < token.i < len(token.doc) - 1
    like = inside and token.lower_ == "like" and token.nbor(-1).text == token.nbor().text == ","
    return like or is_hesitation(spelling(token))


def add_keys(word: CueWord, before: CueWord | None, after: CueWord | None) -> None:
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
        word.tag, word.keys = "VBZ", set(key_set("keys_of_is"))


def is_possessive(word: CueWord, before: CueWord | None, after: CueWord | None) -> bool:
    if word.tag.startswith("VB") or (before and look_up(before.text).grammatical):
        return False
    return not (after and (after.text in key_set("after_is") or "@article" in look_up(after.text).classes))


def parts_of_speech(word: CueWord, entry: WordEntry, before: CueWord | None, after: CueWord | None) -> set[str]:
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


def stands_as_noun(entry: WordEntry, before: CueWord | None, after: CueWord | None) -> bool:
    if before is None or before.is_("@he", "@modal", "=to", "@not"):
        return False
    if before.is_("@article"):
        return after is None or look_up(after.text).grammatical or entry.shares["n"] >= 0.6
    return entry.shares["n"] >= 0.6 and entry.shares.get("v", 0) < 0.3 and before.is_("@adj", "@preposition")


def likeliest_part(entry: WordEntry, before: CueWord | None, after: CueWord | None) -> str:
    shares = dict(entry.shares)
    if before and before.is_("@the", "@adj"):
        noun_follows = after is not None and look_up(after.text).shares.get("n", 0) > 0.7
        favoured = "a" if noun_follows and "a" in shares and after and not look_up(after.text).grammatical else "n"
    elif before and before.is_("@he", "@modal", "=not"):
        favoured = "v"
    else:
        favoured = "a" if before and before.is_("be", "@very") else ""
    return favoured if favoured in shares else max(shares, key=lambda part: shares[part])


def mark_head(noun: CueWord, following: CueWord | None) -> None:
    """In "kitchen door" the door is the head and the kitchen only a modifier."""
    if following and not following.pause and modifies(noun, following):
        noun.keys.add("@modifier")
    else:
        noun.keys.update([key[:-1] + "h" for key in noun.keys if key.endswith("/n")])


def modifies(noun: CueWord, following: CueWord) -> bool:
    if following.is_("@noun"):
        # The tagger takes "the wolf hides" and "the giant burst" for compounds; the dictionary knows better.
        more_often_a_verb = look_up(following.text).shares.get("v", 0) > 0.5
        return noun.relation in ("compound", "amod", "nmod", "") and not more_often_a_verb
    return noun.relation == "amod" and following.is_("@adj") and not following.is_("@verb")


def phrase_start(words: Sequence[CueWord], noun: int) -> int:
    """Where a noun's phrase begins: at "the", for "the king's old horse"."""
    while noun and words[noun - 1].describes:
        noun -= 1
    return noun
