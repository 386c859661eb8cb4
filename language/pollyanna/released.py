"""Names that programs written for the first release import. The host itself quotes players, and does not retell."""

from collections.abc import Iterator
from dataclasses import replace

from game.pollyanna import Orphanage
from language.locales import load, patterns
from language.pollyanna.judging import chances_of
from language.pollyanna.lexicon import Word, Words, has, skip
from language.pollyanna.notes import clipped
from language.pollyanna.places import places_in
from language.pollyanna.reader import Reader
from language.pollyanna.words import clauses, noun_phrase, written

PATTERNS = patterns("speech")
LONGEST_RETELLING = 45
THIRD_PERSON: dict[str, str] = dict(load("speech")["third_person"])
ADDRESSED: dict[str, str] = load("speech")["addressed"]
AGREEING: dict[str, str] = dict(load("speech")["agreeing"])


def could_be_trouble(reader: Reader, state: Orphanage, words: Words) -> bool:
    return chances_of(reader, state, written(words), "trouble").get("trouble", 1) >= 0.3


def plainly_trouble(reader: Reader, state: Orphanage, words: Words) -> bool:
    return could_be_trouble(reader, state, words) and bool(places_in(reader, state, words))


def is_change(reader: Reader, state: Orphanage, words: Words) -> bool:
    return bool(state.stakes) and chances_of(reader, state, written(words), "stake").get("change", 0) >= 0.5


def retold(words: Words) -> str:
    """What follows "Pollyanna is glad", in the third person: "that her kite is dry", or "because…"."""
    rest = skip(words, "additions", "yes_buts", "conjunctions", "warm_ups")
    rest = skip(rest, "glad_openers", "warm_ups") or rest
    if any(word.key == "glad" for word in rest[:14]):
        at = next(at for at, word in enumerate(rest) if word.key == "glad")
        rest = rest[at + 1 :] if len(rest) > at + 3 else rest
    rest = rest[1:] if rest[1:] and rest[0].among("also") else rest
    text = in_third_person(rest)
    if rest and rest[0].pos != "PROPN":
        text = text[:1].lower() + text[1:]
    if rest and not any(word.is_verb for word in next(clauses(rest))) and rest[0].among("determiners"):
        return f"about {text}"
    linked = rest and rest[0].among("glad_links")
    return text if linked and not (rest[1:] and rest[1].among("after_a_lone_that")) else f"that {text}"


def in_third_person(words: Words) -> str:
    return written(_shifted(clipped(words, LONGEST_RETELLING)))


def _shifted(words: Words) -> Iterator[Word]:
    agree = she = False
    for at, word in enumerate(words):
        text = THIRD_PERSON.get(word.key, word.text)
        following = words[at + 1] if at + 1 < len(words) and not word.pause else None
        if word.among("addressing") and not (at and words[at - 1].key == "thank"):
            named = following is not None and not following.is_verb and has("goblin_words", noun_phrase(words, at + 1))
            apposed = named or (following is not None and following.among("goblin_words"))
            place = "apposed" if apposed else "contracted" if following and following.text[0] == "'" else "alone"
            text = ADDRESSED.get(word.key) or ADDRESSED[place]
        elif agree and word.is_verb:
            text = _agreeing(word)
            she = text != word.text and not word.among("auxiliaries")
        if at and words[at - 1].stop:
            text = text[:1].upper() + text[1:]
        she = she and not word.among("subjects", "modals") and word.key != "to"
        agree = word.key == "i" or (agree and word.pos == "ADV") or (she and word.key == "and")
        yield replace(word, text=text)


def _agreeing(verb: Word) -> str:
    key = verb.text.lower()
    if key in AGREEING:
        return AGREEING[key]
    if verb.among("auxiliaries") or len(verb.forms) > 1:
        return verb.text
    if PATTERNS["takes_ies"].search(key):
        return f"{key[:-1]}ies"
    return key + ("es" if PATTERNS["takes_es"].search(key) else "s")
