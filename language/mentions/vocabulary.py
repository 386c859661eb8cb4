"""The matcher's data files, and what they and WordNet say about a word on its own."""

from dataclasses import dataclass
from functools import cache, lru_cache

from language.locales import load
from language.text.wordnet import Subject, wordnet

CLASS_OF_SUBJECT: dict[int, str] = {
    Subject.PERSON: "@person",
    Subject.ANIMAL: "@animal",
    Subject.ARTIFACT: "@thing",
    Subject.NATURAL_OBJECT: "@thing",
    Subject.PLANT: "@thing",
    Subject.FOOD: "@thing",
}


@dataclass(frozen=True)
class WordEntry:
    bases: dict[str, tuple[str, ...]]
    """Its base forms, for each part of speech that it can be."""
    shares: dict[str, float]
    """Roughly how often it is each of those."""
    classes: frozenset[str]
    grammatical: bool
    kind: str | None
    """@person, @animal or @thing, if it is usually one as a noun."""


@cache
def members(group: str) -> dict[str, set[str]]:
    classes: dict[str, set[str]] = {}
    for name, words in load("mentions")[group].items():
        for word in words.split():
            classes.setdefault(word, set()).add(f"@{name}")
    return classes


@cache
def key_set(name: str) -> frozenset[str]:
    return frozenset(load("mentions")["keys"][name].split())


def is_grammatical(word: str) -> bool:
    """Whether it is an article, a pronoun, a preposition or the like."""
    return word in members("grammar")


@lru_cache(maxsize=20_000)
def look_up(word: str) -> WordEntry:
    grammar = members("grammar").get(word, set())
    if word.isdigit():
        grammar = {"@number"}
    bases = {part: found for part in "nvar" if (found := wordnet().bases(word, part))}
    if grammar or "@fixed" in members("meaning").get(word, ()):  # "His" is not the plural of "hi".
        bases = {
            part: found if part == "v" else (word,) for part, found in bases.items() if part == "v" or word in found
        }
    shares = {part: max(wordnet().parts(base).get(part, 0) for base in found) for part, found in bases.items()}
    if adjective := adjective_behind(word):
        bases["a"] = (*bases.get("a", ()), adjective)
    forms = {word}.union(*bases.values())
    classes = grammar.union(*(members("meaning").get(form, ()) for form in forms))
    return WordEntry(bases, shares, frozenset(classes), bool(grammar), kind_of(bases.get("n", ()), classes))


def adjective_behind(word: str) -> str | None:
    """Happy, for "happily" and "happiness"."""
    if "@fixed" in members("meaning").get(word, ()) or not word.endswith(("ly", "ness")):
        return None
    if word.endswith("ly") and "r" not in wordnet().parts(word):
        return None
    stem = word.removesuffix("ly").removesuffix("ness")
    stem = stem[:-1] + "y" if stem.endswith("i") else stem
    return stem if len(stem) > 2 and "a" in wordnet().parts(stem) else None


def kind_of(nouns: tuple[str, ...], classes: set[str]) -> str | None:
    if classes & {"@male", "@female", "@royal"}:
        return "@person"
    if "@human" in classes:
        return None
    if "@beast" in classes:
        return "@animal"
    for noun in reversed(nouns):
        subjects = [(wordnet().meaning(n).subject, share) for n, share in wordnet().senses(noun, "n").items()]
        # In a tale a hen is a bird before it is a dinner, and a tiger is seldom a fierce person.
        if any(subject == Subject.ANIMAL and share >= 0.17 for subject, share in subjects):
            return "@animal"
        if any(subject == Subject.PERSON and share >= 0.25 for subject, share in subjects):
            return "@person"
        return CLASS_OF_SUBJECT.get(subjects[0][0])
    return None
