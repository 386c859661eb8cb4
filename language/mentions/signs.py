"""What to listen for, for one card: from the library if it knows the card, else from WordNet and the name's parts."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from game import Card, Category
from language.locales import patterns
from language.mentions import thesaurus
from language.mentions.cues import Cue, literal_cue, parse_cue
from language.mentions.library import NAMED_BY_NOUNS, PADDING, Library, LibraryElement, name_key, name_words, singular
from language.mentions.vocabulary import is_grammatical, key_set, look_up
from language.text.wordnet import wordnet

NAME, SURE, KIND, LIKELY, MISHEARD = 1.0, 0.9, 0.85, 0.65, 0.55
EITHER = patterns("mentions")["either"]
REMARK = re.compile(r"(?<=\S)\s*[(\[].*[)\]]\s*$")

Speller = Callable[[str], list[str]]
"""Splits text into words just as speech will be split."""


@dataclass
class Signs:
    cues: list[tuple[Cue, float]] = field(default_factory=list)
    taught: list[Cue] = field(default_factory=list)
    """The deck's own cues, and the table's."""
    never: list[Cue] = field(default_factory=list)
    elements: set[str] = field(default_factory=set)
    """The library's elements that count as this card when the story implies them."""
    parts: list["Signs"] = field(default_factory=list)
    """For a name such as "Haunted Mill": the card is mentioned when all of these are, close together."""

    def _is_shown(self, cue: Cue) -> bool:
        return not any(f"{other.text}s" == cue.text for other in self.taught)

    def examples(self) -> tuple[str, ...]:
        ranked = sorted(
            [*self.cues, *((cue, SURE + 0.01) for cue in self.taught if self._is_shown(cue))], key=lambda pair: -pair[1]
        )
        texts = [cue.text for cue, score in ranked if cue.plain and score > MISHEARD and is_fit(cue.text)]
        if self.parts:
            texts += map(" ".join, zip(*(part.examples() for part in self.parts), strict=False))
        return tuple(dict.fromkeys(text.replace(" 's", "'s") for text in texts))


def is_a_person(name: Sequence[str], category: Category) -> bool:
    return category == Category.CHARACTER and len(name) == 1 and name[0] in key_set("first_names")


def is_fit(text: str) -> bool:
    return key_set("unfit").isdisjoint(form for word in text.split() for form in (word, singular(word)))


class SignWriter:
    def __init__(self, library: Library, spell: Speller) -> None:
        self._library = library
        self._spell = spell

    def for_card(self, card: Card, own_cues: Sequence[str] = ()) -> Signs:
        signs = Signs()
        name = REMARK.sub("", card.name)
        for choice in [name] if self._library.find(name) else EITHER.split(name):
            self._add_name(signs, choice, card.category)
        for words in filter(None, map(self._spell, own_cues)):
            plurals = [] if look_up(words[-1]).bases else [f"{words[-1]}s"]
            signs.taught += [literal_cue([*words[:-1], last]) for last in (singular(words[-1]), *plurals)]
        return signs

    def _add_name(self, signs: Signs, name: str, category: Category) -> None:
        core = PADDING.sub("", " ".join(self._spell(name))).split()
        element = self._element(name, category)
        if core and not (element and element.guarded and name_key(" ".join(core)) == name_key(element.name)):
            part = "n" if category in NAMED_BY_NOUNS else "a" if category == Category.ASPECT and not element else ""
            signs.cues.append((literal_cue(core, part), NAME))
        if element:
            self._add_element(signs, element, SURE)
            return
        related = [] if is_a_person(core, category) else list(thesaurus.related_words(" ".join(core), category))
        signs.cues += [(literal_cue(word.split(), part), score) for word, part, score in related]
        if len(core) > 1:
            signs.cues.append((literal_cue(["".join(core)]), MISHEARD))
            signs.parts = signs.parts if related else list(self._parts(core, category))

    def _element(self, name: str, category: Category) -> LibraryElement | None:
        """People file Storm under Thing, and mean our Storm. But Well as an aspect is no hole in the ground."""
        element = self._library.find(name, category)
        if element is None or (element.category in NAMED_BY_NOUNS) == (category in NAMED_BY_NOUNS):
            return element
        return None if thesaurus.has_meaning_as(" ".join(name_words(name)), category) else element

    def _add_element(self, signs: Signs, element: LibraryElement, best: float) -> None:
        part = "n" if element.category in NAMED_BY_NOUNS else ""
        tiers = (
            ((*element.spoken_names, *element.sure), best),
            (element.likely, LIKELY),
            (element.misheard, MISHEARD),
        )
        cues = [(parse_cue(text, part), score) for texts, score in tiers for text in texts]
        # Where the library has its own view of a word, with a guard perhaps, WordNet's is not wanted.
        settled = {cue.text.partition(" ~ ")[0] for cue, _ in cues}
        for kind in element.kinds:
            found = thesaurus.kinds_of(thesaurus.meaning_named(kind))
            cues += [(literal_cue(word.split(), part), score) for word, part, score in found if word not in settled]
        signs.cues += cues
        signs.never += map(parse_cue, element.never)
        signs.elements.add(element.name)
        for name in element.includes:
            if name in self._library.elements:
                self._add_element(signs, self._library.elements[name], KIND)

    def _parts(self, words: Sequence[str], category: Category) -> Iterator[Signs]:
        telling = [word for word in words if not is_grammatical(word) or "@number" in look_up(word).classes]
        for place, word in enumerate(telling if len(telling) > 1 else (), 1):
            last = place == len(telling)
            part = Signs()
            self._add_name(part, word, category if last and category in NAMED_BY_NOUNS else self._role_of(word, last))
            forms = () if category in NAMED_BY_NOUNS else look_up(word).bases.get("v", ())
            part.cues += [(literal_cue([form]), NAME) for form in (singular(word), *forms)]
            yield part

    def _role_of(self, word: str, last: bool) -> Category:
        """The category that one word of a long name would have as a card of its own."""
        element = self._library.find(word, Category.ASPECT)
        if element:
            return element.category
        if not last and wordnet().bases(word, "a"):
            return Category.ASPECT
        return thesaurus.usual_category(word) or Category.THING
