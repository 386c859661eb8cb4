"""What a card means: the sense of its name that suits its category and the rest of its deck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import log
from typing import Any

from game import Card, Category
from language.mentions.library import NAMED_BY_NOUNS, PADDING, name_words, singular
from language.mentions.signs import is_a_person
from language.mentions.thesaurus import SUBJECTS, weighed_meanings
from language.mentions.vocabulary import is_grammatical, look_up
from language.text.encoder import SentenceEncoder, unit
from language.text.wordnet import glosses, wordnet

MOST_SENSES, MOST_KINDS = 6, 300
THEME = 12.0
"""How far likeness to the deck outweighs how common a sense is: Bug, among spies, is a microphone."""
NEARLY_AS_LIKELY = 0.7


@dataclass(frozen=True)
class Portrait:
    card: Card
    parts: tuple[str, ...]
    """The telling words of its name."""
    proper: bool
    name: Any
    gloss: Any
    """Vectors: of its name, and of its name with its definition."""
    definition: str
    defined_by: frozenset[str]
    senses: frozenset[int]
    kinds: frozenset[int]
    cousins: frozenset[int]
    """Meanings that are similar, or of the same root."""
    broader: frozenset[int]
    siblings: frozenset[int]


def described(word: str, number: int) -> str:
    return f"{word}: {glosses().definition(number)}"


def forms_in(text: str) -> frozenset[str]:
    words = (word for word in name_words(text) if not is_grammatical(word))
    return frozenset(form for word in words for forms in ((word,), *look_up(word).bases.values()) for form in forms)


def portray(card: Card, theme: Any, encoder: SentenceEncoder) -> Portrait:
    net, whole = wordnet(), " ".join(name_words(card.name))
    core = PADDING.sub("", whole) or whole
    parts = tuple(word for word in core.split() if not is_grammatical(word)) or (core,)
    name = encoder.vector(whole)
    senses = () if is_a_person(core.split(), card.category) else _senses(core, card.category, theme, encoder)
    named = [text for subject, text in glosses().named(core) if subject in SUBJECTS[card.category]]
    definition = glosses().definition(senses[0]) if senses else ""
    if proper := not senses and bool(named or not all(look_up(part).bases for part in parts)):
        definition = max(named[:MOST_SENSES], key=lambda text: encoder.vector(text) @ theme, default="")
    meanings = [net.meaning(number) for number in senses]
    broader = {above for number in senses for above in net.broader(number)}
    if not senses and not proper and len(parts) > 1:
        broader = set(_senses(parts[-1], card.category, unit(name + theme), encoder))
    cousins = {other for one in meanings for other in (*one.similar, *(link[2] for link in one.derived))}
    return Portrait(
        card,
        parts,
        proper,
        name,
        encoder.vector(f"{whole}: {definition}") if definition else name,
        definition,
        forms_in(definition),
        frozenset(senses),
        frozenset(kind.number for number in senses for kind in islice(net.family(number, 3), MOST_KINDS)),
        frozenset(cousins.union(*(net.meaning(number).narrower for number in cousins))),
        frozenset(broader.union(*map(net.broader, broader))),
        frozenset(kind for above in broader for kind in net.meaning(above).narrower),
    )


def _senses(name: str, category: Category, theme: Any, encoder: SentenceEncoder) -> Sequence[int]:
    """The likeliest, first, and any that are nearly as likely."""
    usual = sorted(_candidates(name, category), reverse=True)[:MOST_SENSES]
    scores = {n: log(weight) + THEME * float(encoder.vector(described(word, n)) @ theme) for weight, word, n in usual}
    ranked = sorted(scores, key=lambda number: -scores[number])
    return [number for number in ranked if scores[number] >= scores[ranked[0]] - NEARLY_AS_LIKELY]


def _candidates(name: str, category: Category) -> Iterator[tuple[float, str, int]]:
    for part in "n" if category in NAMED_BY_NOUNS else "av" if category == Category.ASPECT else "nv":
        for word in {*wordnet().bases(name, part), *wordnet().bases(singular(name.replace(" ", "")), part)}:
            yield from ((weight + 0.03, word, one.number) for weight, one in weighed_meanings(word, part, category))
