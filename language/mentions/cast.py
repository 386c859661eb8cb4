"""The people, things and places of a story, in its own words, for questions that help it along."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from language.locales import load
from language.mentions.thesaurus import usual_category
from language.mentions.vocabulary import look_up
from language.text.english import English
from language.text.tagging import plain_marks

WORDS = {name: frozenset(words.split()) for name, words in load("cast").items()}
RECENT = 6


@dataclass(frozen=True)
class Cast:
    """Each is newest first, and can stand in a sentence: "the miller", "Tilly", "the boat", "in the forest"."""

    people: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    places: tuple[str, ...] = ()


def cast_of(english: English, sentences: Sequence[str]) -> Cast:
    found: dict[str, dict[str, str]] = {"people": {}, "things": {}, "places": {}}
    for sentence in reversed(sentences[-RECENT:] if english.parses else ()):
        for kind, noun, words in _members(english.nlp(plain_marks(sentence))):
            found[kind].setdefault(noun, words)
    return Cast(**{kind: tuple(members.values()) for kind, members in found.items()})


def _members(doc: Any) -> Iterator[tuple[str, str, str]]:
    for noun in (token for token in doc if token.pos_ in ("NOUN", "PROPN") and _is_really_there(token)):
        kind, is_named = look_up(noun.lower_).kind, noun.pos_ == "PROPN" and noun.is_title
        parts = [word for word in noun.lefts if word.dep_ == "compound" and word.i == noun.i - 1]
        determined = any(word.dep_ in ("det", "poss", "nummod") for word in noun.lefts)
        name = " ".join(word.text for word in (*parts, noun))
        if is_named and not determined:
            if noun.dep_ in ("nsubj", "oprd", "appos") and (kind in (None, "@person", "@animal") or noun.i):
                yield "people", noun.lower_, name
        elif kind in ("@person", "@animal"):
            yield "people", noun.lower_, f"the {name}"
        elif noun.dep_ == "pobj" and usual_category(noun.lower_) == "Place":
            at = noun.head.lower_ if noun.head.lower_ in WORDS["where"] else "near"
            yield "places", noun.lower_, f"{at} the {name}"
        elif kind == "@thing" and determined and noun.dep_ in ("dobj", "nsubj", "attr", "pobj"):
            yield "things", noun.lower_, f"the {name}"


def _is_really_there(noun: Any) -> bool:
    """Not a likeness, a wish or something denied, and not a mere part of another name."""
    if noun.dep_ in ("compound", "npadvmod", "poss") or noun.lower_ in WORDS["vague"] or not noun.is_alpha:
        return False
    above = [noun, *noun.ancestors]
    denied = any(
        child.dep_ == "neg" or child.lower_ in WORDS["denying"] for word in above[:3] for child in word.children
    )
    quantity = any(child.lower_ == "of" for child in noun.rights)
    return not (denied or quantity or any(word.lower_ in WORDS["unreal"] for word in above[1:3]))
