"""Finds a deck's cards in what the storyteller says."""

from collections.abc import Sequence

from decks import Deck
from game import Category
from language.english import English
from language.mentions.mention import Mention, Role, Sentence


class Matcher:
    def __init__(self, deck: Deck, english: English, players: Sequence[str] = ()) -> None:
        self._nlp = english.nlp
        names = {player.lower() for player in players}
        self._cards = {card.name.lower(): card.name for card in deck.cards if card.name.lower() not in names}

    def read(self, text: str) -> tuple[Sentence, ...]:
        return self.peek(text)

    def peek(self, text: str) -> tuple[Sentence, ...]:
        sentences = []
        for span in self._nlp(text).sents:
            found = {self._cards.get(word.lower_) or self._cards.get(word.lemma_.lower()): word.text for word in span}
            mentions = (Mention(card, words, 1.0, True, Role.SUBJECT) for card, words in found.items() if card)
            sentences.append(Sentence(span.text, tuple(mentions)))
        return tuple(sentences)

    def forget_last(self) -> None:
        """Undo the last read."""

    def new_story(self) -> None:
        """Forget the story so far."""

    def describe(self, card_name: str) -> tuple[str, ...]:
        return (card_name.lower(),)


def guess_category(name: str) -> Category | None:
    return None
