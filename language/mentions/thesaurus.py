"""Other words for a card, from WordNet. Only a word that usually has the wanted meaning is taken."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from game import Category
from language.locales import load
from language.mentions.vocabulary import is_grammatical, look_up
from language.text.wordnet import Meaning, Subject, wordnet

SUBJECTS = {
    Category.CHARACTER: (Subject.PERSON, Subject.ANIMAL),
    Category.PLACE: (Subject.LOCATION, Subject.NATURAL_OBJECT, Subject.ARTIFACT),
    Category.THING: (
        Subject.ARTIFACT, Subject.FOOD, Subject.PLANT, Subject.NATURAL_OBJECT, Subject.SUBSTANCE, Subject.BODY,
        Subject.POSSESSION, Subject.COMMUNICATION,
    ),
    Category.ASPECT: (Subject.ATTRIBUTE, Subject.FEELING, Subject.STATE),
    Category.EVENT: (Subject.ACT, Subject.EVENT, Subject.PROCESS, Subject.PHENOMENON, Subject.COMMUNICATION),
}  # fmt: skip
PLACES = load("mentions")["wordnet"]["places"]
SAME_WORD, SAME_ROOT, SYNONYM, SIMILAR = 0.9, 0.8, 0.75, 0.6
"""WordNet may have the wrong sense of a card, so its other words flag the card but never play it."""
USUAL = 0.55
MOST_KINDS = 1500

Related = tuple[str, str, float]
"""A word, its part of speech, and how sure a mention it is."""


def meaning_named(name: str) -> int:
    """ "dish#2" is the second meaning of the noun."""
    word, _, rank = name.partition("#")
    return list(wordnet().senses(word, "n"))[int(rank or 1) - 1]


def kinds_of(number: int, depth: int = 12) -> Iterator[Related]:
    for meaning in islice(wordnet().family(number, depth), MOST_KINDS):
        # A meaning's later names are slang, such as "tin can" for a warship.
        for related in usual_words(replace(meaning, words=meaning.words[:2]), SYNONYM):
            if meaning.subject != Subject.PLANT or not is_also_food(related[0]):
                yield related


def is_also_food(word: str) -> bool:
    """WordNet has a peach as a tree first."""
    return any(wordnet().meaning(number).subject == Subject.FOOD for number in wordnet().senses(word, "n"))


def usual_words(meaning: Meaning, score: float) -> Iterator[Related]:
    for word in meaning.words:
        share = wordnet().senses(word, meaning.part).get(meaning.number, 0)
        common_as_this = wordnet().parts(word).get(meaning.part, 0) >= 0.4
        if share >= USUAL and common_as_this and len(word) > 2 and not is_grammatical(word):
            yield word, meaning.part, score


def related_words(name: str, category: Category) -> Iterator[Related]:
    """Synonyms and kinds; for a description or an event, also words of the same root, with their synonyms."""
    for word, meaning in meanings_of(name, category):
        yield word, meaning.part, SAME_WORD
        if meaning.part == "v" and category == Category.ASPECT and wordnet().bases(name, "a"):
            continue  # "Stunning" has drifted from "stun", and further still from its synonyms.
        yield from neighbours(meaning)
        if category not in (Category.ASPECT, Category.EVENT):
            continue
        for own, other, number in meaning.derived:
            cousin = wordnet().meaning(number)
            concrete = cousin.part == "n" and cousin.subject not in SUBJECTS[category]
            if own == word and not concrete and wordnet().senses(other, cousin.part).get(number, 0) >= 0.3:
                yield other, cousin.part, SAME_ROOT
                yield from neighbours(cousin)


def neighbours(meaning: Meaning) -> Iterator[Related]:
    yield from usual_words(meaning, SYNONYM)
    yield from kinds_of(meaning.number, depth=12 if meaning.part == "n" else 1)
    for number in meaning.similar:
        yield from usual_words(wordnet().meaning(number), SIMILAR)


def meanings_of(name: str, category: Category) -> Iterator[tuple[str, Meaning]]:
    """The likeliest meaning of a card's name for each part of speech that suits its category."""
    parts = {Category.ASPECT: "av", Category.EVENT: "nv"}.get(category, "n")
    if category == Category.ASPECT and not name.endswith(("ed", "en", "ing")):
        parts = "a" if wordnet().bases(name, "a") else "n"
    for part in parts:
        bases = wordnet().bases(name, part)
        word = bases[0] if bases and part == "a" else bases[-1] if bases else ""
        ranked = sorted(weighed_meanings(word, part, category), key=lambda pair: -pair[0])
        for rank, (weight, meaning) in enumerate(ranked[:2]):
            if rank == 0 or (weight >= 0.6 * ranked[0][0] and meaning.words[0] == word):
                yield word, meaning


def weighed_meanings(word: str, part: str, category: Category | None) -> Iterator[tuple[float, Meaning]]:
    for number, share in wordnet().senses(word, part).items():
        meaning = wordnet().meaning(number)
        suits = part != "n" or category is None or meaning.subject in SUBJECTS[category]
        # WordNet counted newspapers, where a whale is more often a big man than an animal.
        its_own = 3 if meaning.words[0] == word else 1
        creature = 3 if meaning.subject == Subject.ANIMAL and category == Category.CHARACTER else 1
        yield (share + 0.01) * its_own * creature * (1 if suits else 0.05), meaning


def has_meaning_as(name: str, category: Category) -> bool:
    if category == Category.ASPECT:
        return bool(wordnet().bases(name, "a"))
    if category == Category.EVENT:
        return name.endswith("ing") and bool(wordnet().bases(name, "v"))
    nouns = (meaning for _, meaning in meanings_of(name, category) if meaning.part == "n")
    return any(meaning.subject in SUBJECTS[category] for meaning in nouns)


def usual_category(name: str) -> Category | None:
    entry = look_up(name)
    if not entry.shares:
        return None
    if entry.kind == "@animal":
        return Category.CHARACTER
    part = max(entry.shares, key=lambda part: entry.shares[part] + (0.3 if part == "n" else 0))
    if part in "ar" or (part == "v" and name.endswith(("ed", "en"))):
        return Category.ASPECT
    if part == "v":
        return Category.EVENT
    if entry.kind == "@person":
        return Category.CHARACTER
    _, meaning = max(weighed_meanings(entry.bases["n"][-1], "n", None), key=lambda pair: pair[0])
    if meaning.subject == Subject.LOCATION or meaning.number in places():
        return Category.PLACE
    if meaning.subject in (Subject.STATE, Subject.TIME):
        return Category.EVENT
    others = (Category.CHARACTER, Category.THING, Category.EVENT, Category.ASPECT)
    return next((category for category in others if meaning.subject in SUBJECTS[category]), None)


@cache
def places() -> frozenset[int]:
    return frozenset(meaning.number for name in PLACES for meaning in wordnet().family(meaning_named(name)))
