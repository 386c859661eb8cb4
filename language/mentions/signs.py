"""What to listen for, for one card: from the library if it knows the card, else from WordNet and the name's parts."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from game import Card, Category
from language.mentions import thesaurus
from language.mentions.cues import Cue, literal_cue, parse_cue
from language.mentions.library import NAMED_BY_NOUNS, PADDING, Element, Library, name_key, name_words, singular
from language.mentions.vocabulary import is_grammatical, look_up
from language.mentions.wordnet import wordnet

NAME, SURE, KIND, LIKELY, MISHEARD = 1.0, 0.9, 0.85, 0.65, 0.55
EITHER = re.compile(r"\s*/\s*|\s+or\s+", re.IGNORECASE)
REMARK = re.compile(r"(?<=\S)\s*[(\[].*[)\]]\s*$")

Speller = Callable[[str], list[str]]
"""Splits text into words just as speech will be split."""


@dataclass
class Signs:
    cues: list[tuple[Cue, float]] = field(default_factory=list)
    never: list[Cue] = field(default_factory=list)
    elements: set[str] = field(default_factory=set)
    """The library's elements that count as this card when the story implies them."""
    parts: list["Signs"] = field(default_factory=list)
    """For a name such as "Haunted Mill": the card is mentioned when all of these are, close together."""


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
            signs.cues.append((literal_cue([*words[:-1], singular(words[-1])]), SURE))
        return signs

    def _add_name(self, signs: Signs, name: str, category: Category) -> None:
        words = self._spell(name)
        core = PADDING.sub("", " ".join(words)).split()
        element = self._element(name, category)
        if element:
            self._add_element(signs, element, SURE)
        if core and not (element and element.guarded and name_key(" ".join(core)) == name_key(element.name)):
            signs.cues.append((literal_cue(core, "n" if category in NAMED_BY_NOUNS else ""), NAME))
        if element:
            return
        related = list(thesaurus.related_words(" ".join(core), category))
        signs.cues += [(literal_cue(word.split(), part), score) for word, part, score in related]
        if len(core) > 1:
            signs.cues.append((literal_cue(["".join(core)]), SURE))
            signs.parts = signs.parts if related else self._parts(core, category)

    def _element(self, name: str, category: Category) -> Element | None:
        """People file Fire under Event, and mean our Fire. A Fly that is a character is not This Can Fly."""
        element = self._library.find(name, category)
        if element is None or category == Category.EVENT:
            return element
        same_sort = (element.category in NAMED_BY_NOUNS) == (category in NAMED_BY_NOUNS)
        another_meaning = not same_sort and thesaurus.has_meaning_as(" ".join(name_words(name)), category)
        return None if another_meaning else element

    def _add_element(self, signs: Signs, element: Element, best: float) -> None:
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

    def _parts(self, words: Sequence[str], category: Category) -> list[Signs]:
        telling = [word for word in words if not is_grammatical(word)]
        if len(telling) < 2 and category in NAMED_BY_NOUNS:
            return []
        parts = []
        for word, own_category in categories_of_parts(telling, category):
            parts.append(part := Signs())
            self._add_name(part, word, own_category)
            forms = look_up(word).bases.get("v", ()) if own_category == Category.EVENT else ()
            part.cues += [(literal_cue([form]), NAME) for form in (singular(word), *forms)]
        return parts


def categories_of_parts(words: Sequence[str], category: Category) -> Iterator[tuple[str, Category]]:
    for place, word in enumerate(words, 1):
        if place < len(words) and wordnet().bases(word, "a"):
            yield word, Category.ASPECT
        elif place == len(words):
            yield word, category
        else:
            yield word, thesaurus.usual_category(word) or Category.THING
