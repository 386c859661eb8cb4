"""Reads what the storyteller says: its sentences, the cards that each mentions, and how much they matter."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from decks import Deck
from game import Card
from language.mentions.cues import phrases
from language.mentions.finder import CardFinder, Hit
from language.mentions.importance import Weighing
from language.mentions.inference import Memory, implied, remember
from language.mentions.library import Library, standard_library
from language.mentions.meaning import Meanings
from language.mentions.mention import Mention, Sentence
from language.mentions.sentences import split_sentences
from language.mentions.signs import Signs, SignWriter
from language.mentions.words import CueWord, is_filler, words_of
from language.text.encoder import load_encoder
from language.text.english import English
from language.text.tagging import plain_marks, tagged_words
from language.text.wordnet import glosses, rounded_off, wordnet

UNDO_DEPTH = 50
LONGEST_PIECE = 3000
"""Longer text is parsed a piece at a time, so that time and memory grow only in line with it."""
MOST_DESCRIBED = 12


def _spell(english: English, text: str) -> list[str]:
    return [word.text for word in tagged_words(english.nlp.make_doc(plain_marks(text)), is_filler)]


def _prepared(
    cued: Sequence[tuple[Card, Sequence[str]]], english: English, library: Library | None
) -> tuple[CardFinder, dict[str, Signs], Meanings | None]:
    writer = SignWriter(library or standard_library(), partial(_spell, english))
    signs = {card: writer.for_card(card, cues) for card, cues in cued}
    encoder = load_encoder() if signs and english.nlp.has_pipe("tagger") else None
    known = {card.name for card, own in signs.items() if own.elements}
    meanings = Meanings(list(signs), known, encoder) if encoder else None
    return CardFinder(signs), {card.name: own for card, own in signs.items()}, meanings


_usual = lru_cache(maxsize=2)(_prepared)
"""The next game is most often with the same deck."""


def warm_up() -> None:
    """Load the tables that the first sentence of a story would otherwise wait for. Any thread may call it."""
    wordnet().broader(0)
    glosses()


class Matcher:
    def __init__(
        self, deck: Deck, english: English, players: Sequence[str] = (), *, library: Library | None = None
    ) -> None:
        self._english, self._nlp, self._library = english, english.nlp, library
        self.listen_for(deck)
        self._players = [name for name in (_spell(english, player) for player in players) if name]
        self._memories = deque([Memory()], maxlen=UNDO_DEPTH + 1)

    def read(self, text: str) -> tuple[Sentence, ...]:
        """The sentences of one utterance, which joins the story so far."""
        sentences, memory = self._understand(text)
        self._memories.append(memory)
        return sentences

    def peek(self, text: str) -> tuple[Sentence, ...]:
        """The same, for speech that is not final: nothing is remembered."""
        return self._understand(text)[0]

    def forget_last(self) -> None:
        if len(self._memories) > 1:
            self._memories.pop()

    def new_story(self) -> None:
        self._memories.clear()
        self._memories.append(Memory())

    def describe(self, card_name: str) -> tuple[str, ...]:
        """Some of the words that mention a card, the surest first."""
        return self._signs[card_name].examples()[:MOST_DESCRIBED] if card_name in self._signs else ()

    def define(self, card_name: str) -> str:
        """WordNet's definition of the sense that suits the deck. Empty if it has none."""
        return rounded_off(self._meanings.definition(card_name)) if self._meanings and card_name in self._signs else ""

    def nearest_words(self, text: str, card_name: str) -> str:
        """What in some story is most like a card, whether or not that mentions it. Empty if nothing is much like it."""
        words = words_of(self._nlp(plain_marks(text := next(pieces(text)))))
        known = self._meanings and words and card_name in self._signs
        span = self._meanings.likeliest(text, words, card_name) if self._meanings and known else None
        return text[words[span.start].start : words[span[-1]].end] if span else ""

    def listen_for(self, deck: Deck) -> None:
        """Go on with the same story, and this deck's cards and cues."""
        cued = tuple((card, tuple(deck.cues.get(card.name, ()))) for card in deck.cards)
        prepare = _prepared if self._library else _usual
        self._finder, self._signs, self._meanings = prepare(cued, self._english, self._library)
        self._categories = {card.name: card.category for card in deck.cards}

    def _understand(self, utterance: str) -> tuple[tuple[Sentence, ...], Memory]:
        memory = self._memories[-1]
        sentences = []
        for text in pieces(utterance):
            words = words_of(self._nlp(plain_marks(text)))
            found = list(phrases().find(words))
            openers = {span.start: span.stop for kind, span in sorted(found, key=longest_last) if kind == "openers"}
            spans = split_sentences(words, openers, punctuated=any(mark in text for mark in ".!?"))
            starts = [start_in(text, words, span.start) for span in spans]
            for span, start, end in zip(spans, starts, [*starts[1:], len(text)], strict=False):
                own = words[span.start : span.stop]
                within = [(kind, shifted(at, span.start)) for kind, at in found if at.start in span and at[-1] in span]
                mentions, memory = self._mentions(text, own, text[own[-1].end : end], within, memory)
                sentences.append(Sentence(text[start:end].strip(), mentions))
        return tuple(sentences), memory

    def _mentions(
        self, text: str, words: Sequence[CueWord], ending: str, within: Sequence[tuple[str, range]], memory: Memory
    ) -> tuple[tuple[Mention, ...], Memory]:
        names = set(self._players_in(words))
        figures = [span for kind, span in within if kind == "figures"]
        inferred = list(implied(words, memory))
        hits = self._finder.find(words, memory, inferred)
        hits = self._meanings.review(text, words, hits) if self._meanings else hits
        hits = [hit for hit in hits if not names.issuperset(hit.span) and not is_figurative(hit, figures)]
        named = memory.named.union(hit.card for hit in hits if self._finder.has_parts(hit.card))
        memory = replace(remember(words, memory, inferred), named=named)
        if not hits:
            return (), memory
        weighing = Weighing(words, ending, within, [hit.span for hit in hits])
        best: dict[str, Mention] = {}
        for hit in sorted(surest(hits), key=lambda hit: hit.span.start):
            role = weighing.role(hit.span, self._categories[hit.card])
            said = text[words[hit.span.start].start : words[hit.span[-1]].end]
            mention = Mention(hit.card, said, hit.score, role.important, role, weighing.is_in_the_tale(hit.span, role))
            best[hit.card] = max(best.get(hit.card, mention), mention, key=Mention.weight)
        return tuple(best.values()), memory

    def _players_in(self, words: Sequence[CueWord]) -> Iterator[int]:
        """With a Hunter at the table, "Hunter" is that player, and "the hunter" is in the tale."""
        spellings = [word.text for word in words]
        for name in self._players:
            for start in range(len(words)):
                lead_in = (word for word in reversed(words[:start]) if not word.is_("@adj"))
                if spellings[start : start + len(name)] == name and not next(lead_in, words[start]).is_("@article"):
                    yield from range(start, start + len(name))


def is_figurative(hit: Hit, figures: Sequence[range]) -> bool:
    """Someone who is over the moon is Happy, but there is no Moon."""
    return any(set(hit.span) < set(figure) or (len(figure) == 1 and hit.span == figure) for figure in figures)


def surest(hits: Sequence[Hit]) -> Iterator[Hit]:
    """Drops a hit that lies inside a longer one for the same card, and as sure."""
    for hit in hits:
        inside = (o for o in hits if o.card == hit.card and o.span != hit.span and set(hit.span) <= set(o.span))
        if not any(other.score >= hit.score for other in inside):
            yield hit


def longest_last(phrase: tuple[str, range]) -> int:
    return len(phrase[1])


def shifted(span: range, origin: int) -> range:
    return range(span.start - origin, span.stop - origin)


def start_in(text: str, words: Sequence[CueWord], place: int) -> int:
    """Where the sentence that begins with this word begins in the text, with any opening quotation mark."""
    if place == 0:
        return 0
    space = text.find(" ", words[place - 1].end, words[place].start)
    return space if space >= 0 else words[place].start


def pieces(text: str) -> Iterator[str]:
    text = text.encode("utf-8", "replace").decode()  # spaCy cannot hash half of a surrogate pair.
    start = 0
    while len(text) - start > LONGEST_PIECE:
        limit = start + LONGEST_PIECE
        end = text.rfind(". ", start, limit) + 2 if ". " in text[start:limit] else text.rfind(" ", start, limit) + 1
        yield text[start : end or limit]
        start = end or limit
    yield text[start:]
