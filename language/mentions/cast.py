"""The people, things and places of a story, in its own words, for questions that help it along."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from language.locales import load
from language.mentions.thesaurus import usual_category
from language.mentions.vocabulary import look_up
from language.text.english import English
from language.text.tagging import plain_marks
from language.text.wordnet import Subject, wordnet

WORDS = {name: frozenset(words.split()) for name, words in load("cast").items()}
RECENT, SHORT_WORD = 6, 6


@dataclass(frozen=True)
class Cast:
    """Each is newest first, and can stand in a sentence: "the miller", "Tilly", "the boat", "in the forest"."""

    people: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    places: tuple[str, ...] = ()


def cast_of(english: English, sentences: Sequence[str], doers: bool = True) -> Cast:
    """With `doers`, a person is someone who has done something, and whoever has done most comes first."""
    found: dict[str, dict[str, str]] = {"people": {}, "things": {}, "places": {}}
    deeds, dead = Counter[str](), set()
    for sentence in reversed(sentences[-RECENT:] if english.parses else ()):
        doc = english.nlp(plain_marks(sentence))
        dead |= {token.lower_ for token in doc if _has_died(token)}
        for kind, noun, words in _members(doc):
            if kind != "people" or not doers or noun.dep_ in ("nsubj", "oprd", "attr"):
                found[kind].setdefault(noun.lower_, words)
                deeds[noun.lower_] += 1
    people = sorted((noun for noun in found["people"] if noun not in dead), key=lambda noun: -deeds[noun])
    return Cast(
        tuple(map(found["people"].__getitem__, people)), *(tuple(found[k].values()) for k in ("things", "places"))
    )


def _members(doc: Any) -> Iterator[tuple[str, Any, str]]:
    for noun in (token for token in doc if token.pos_ in ("NOUN", "PROPN") and _is_really_there(token)):
        kind, is_named = look_up(noun.lower_).kind, noun.pos_ == "PROPN" and noun.is_title
        parts = [word for word in noun.lefts if word.dep_ == "compound" and word.i == noun.i - 1]
        determined = any(word.dep_ in ("det", "poss", "nummod") for word in noun.lefts)
        name = " ".join(word.text for word in (*parts, noun))
        if is_named and not determined:
            if noun.dep_ in ("nsubj", "oprd") and (kind in (None, "@person", "@animal") or noun.i):
                yield "people", noun, name
        elif kind in ("@person", "@animal"):
            yield "people", noun, f"the {name}"
        elif usual_category(noun.lower_) == "Place":
            if noun.dep_ == "pobj" and determined and noun.tag_ == "NN" and noun.head.lower_ in WORDS["where"]:
                yield "places", noun, f"{noun.head.lower_} the {name}"
        elif noun.dep_ in ("dobj", "nsubj", "attr", "pobj") and (determined or noun.dep_ != "pobj") and _is_handy(noun):
            yield "things", noun, f"the {name}"


def _is_handy(noun: Any) -> bool:
    """Something made, or something to eat. Nobody does anything with the sky."""
    bases = look_up(noun.lower_).bases.get("n", ())
    usual = next((number for base in bases[-1:] for number in wordnet().senses(base, "n")), None)
    made = usual is not None and wordnet().meaning(usual).subject in (Subject.ARTIFACT, Subject.FOOD)
    return made and not (noun.lower_.endswith("ing") and len(noun) > SHORT_WORD)


def _has_died(noun: Any) -> bool:
    lemma, suffers = noun.head.lemma_, noun.dep_ in ("dobj", "nsubjpass")
    return bool(lemma in WORDS["killing"] if suffers else noun.dep_ == "nsubj" and lemma in WORDS["dying"])


def _is_really_there(noun: Any) -> bool:
    """Not a likeness, a wish or something denied, and not a mere part of another name."""
    if noun.dep_ in ("compound", "npadvmod", "poss") or noun.lower_ in WORDS["vague"] or not noun.is_alpha:
        return False
    if noun.i and noun.nbor(-1).text == "-":
        return False
    above = [noun, *noun.ancestors]
    denied = any(
        child.dep_ == "neg" or child.lower_ in WORDS["denying"] for word in above[:3] for child in word.children
    )
    quantity = any(child.lower_ == "of" for child in noun.rights)
    return not (denied or quantity or any(word.lower_ in WORDS["unreal"] for word in above[1:3]))
