"""What a sentence says, as a row of terms that can be compared with another sentence's."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache

from language.locales import load
from language.text.tokens import keys
from language.text.wordnet import Subject, wordnet

SYNONYM = 0.9
RELATED = 0.7
COMMON_SENSE = 0.08  # A meaning with a smaller share of a word's uses is not what a storyteller means by it.
LONGEST_PHRASE = 6


@dataclass(frozen=True, eq=False)
class Term:
    word: str
    roots: frozenset[str]
    meanings: frozenset[int]
    neighbours: frozenset[int]
    """Its kinds, and meanings that are close to its own."""
    slight: bool
    being: bool
    """It can stand for a character: a pronoun, a name, a person or an animal."""


class WordLore:
    def __init__(self) -> None:
        data = load("gist")
        self.slight, self.fillers, self.sign_offs, self.pronouns, self.negations, self.doubts = (
            frozenset(data[name].split())
            for name in ("slight", "fillers", "sign_offs", "pronouns", "negations", "doubts")
        )
        self.phrases: dict[tuple[str, ...], str] = {}
        self.rows: dict[str, set[int]] = defaultdict(set)
        for number, row in enumerate(data["alike"], 1):
            entries = [keys(entry) for entry in row.split(",")]
            self.phrases |= {entry: entries[0][0] for entry in entries if len(entry) > 1}
            for entry in entries:
                if len(entry) == 1:
                    self.rows[entry[0]].add(-number)  # Below zero, where WordNet has no meanings.
        self.opposites: dict[str, set[str]] = defaultdict(set)
        for row in data["opposites"]:
            left, right = (side.split() for side in row.split("/"))
            for word in left + right:
                self.opposites[word].update(right if word in left else left)


@cache
def lore() -> WordLore:
    return WordLore()


def terms(said: tuple[str, ...]) -> tuple[Term, ...]:
    """The terms of a sentence's words, with each known phrase as one and no fillers."""
    known, found, at = lore(), [], 0
    while at < len(said):
        length = next((n for n in range(LONGEST_PHRASE + 1, 1, -1) if said[at : at + n] in known.phrases), 1)
        word = known.phrases.get(said[at : at + length], said[at])
        if word not in known.fillers:
            found.append(term(word))
        at += length
    return tuple(found)


@lru_cache(maxsize=8192)
def term(word: str) -> Term:
    known, net = lore(), wordnet()
    if word in known.slight or word in known.negations:
        root = "not" if word in known.negations else word
        rows = frozenset(known.rows.get(word, ()))
        return Term(word, frozenset({root}), rows, frozenset(), word in known.slight, word in known.pronouns)
    bases = [(base, part) for part in "nvar" for base in net.bases(word, part)]
    senses = [
        net.meaning(number)
        for base, part in bases
        for rank, (number, share) in enumerate(net.senses(base, part).items())
        if rank == 0 or share >= COMMON_SENSE
    ]
    roots = {word, *(base for base, _ in bases), *_unsuffixed(word, is_name=not bases)}
    derived = {other for sense in senses for own, other, _ in sense.derived if own in roots}
    nouns = [sense.subject for sense in senses if sense.part == "n"]
    return Term(
        word,
        frozenset(roots),
        frozenset({sense.number for sense in senses}.union(*(known.rows.get(root, ()) for root in roots)))
        | {number for sense in senses for _, other, number in sense.derived if other in derived},
        frozenset(number for sense in senses for number in (*sense.narrower, *sense.similar)),
        slight=False,
        being=not bases or word in known.pronouns or bool({Subject.PERSON, Subject.ANIMAL} & set(nouns[:2])),
    )


def _unsuffixed(word: str, is_name: bool) -> list[str]:
    """Adverbs, and the plurals and possessives of names, which WordNet does not take apart."""
    if word.endswith("ly") and len(word) > 5:
        return [word[:-3] + "y" if word.endswith("ily") else word[:-2]]
    return [word[:-1]] if word.endswith("s") and is_name else []


def kinship(one: Term, other: Term) -> float:
    """1 for forms of one word, less for words of like meaning, and 0 for the rest."""
    if not one.roots.isdisjoint(other.roots):
        return 1.0
    if not one.meanings.isdisjoint(other.meanings):
        return SYNONYM
    return 0.0 if one.meanings.isdisjoint(other.neighbours) and other.meanings.isdisjoint(one.neighbours) else RELATED


def are_opposite(one: Term, other: Term) -> bool:
    opposites = lore().opposites
    negated = any(f"un{a.word}" == b.word for a, b in ((one, other), (other, one)))
    return negated or any(not other.roots.isdisjoint(opposites.get(root, ())) for root in one.roots)
