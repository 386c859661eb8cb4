"""What an utterance is for. A documented phrase is certain; for anything else the learned reader is asked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from language.acts.details import SMALL, slots_for
from language.acts.inventory import ACCEPT, ACTS, ASIDE, PASSING, STORY, WORDS
from language.acts.network import Network, load_network, spellings
from language.acts.parts import Choice, Command, Meaning, Occasion, Part, Story, Unclear
from language.acts.phrasebook import phrasebook
from language.acts.phrases import PhraseReader
from language.acts.weighing import CHATTING, weigh
from language.text.disfluency import fluent
from language.text.tokens import Tokens, keys

PLAINLY = 0.9
BEYOND_DOUBT = 0.98
PROBABLY = 0.75
SHORT_ANSWER = 5
A_SENTENCE = 4
MOST_SENTENCES = 6

Piece = Part | Meaning


class ConversationReader:
    """Reads for one table. It keeps no state."""

    def __init__(self, cards: Sequence[str] = (), players: Sequence[str] = ()) -> None:
        self.phrases = PhraseReader(cards, players)
        self.network: Network | None = load_network()
        self._names = spellings(cards, players)

    def read(self, text: str, occasion: Occasion) -> tuple[Piece, ...]:
        """The pieces of an utterance, in spoken order. Without the model, whatever is no phrase is `Story`."""
        text, parts = self._phrases(text, occasion)
        if occasion.offered and self._takes_up_the_offer(text, parts):
            return (Command(ACCEPT),)
        phrases = all(isinstance(part, Command | Choice) for part in parts)
        doubted = occasion.chatter >= CHATTING and any(getattr(part, "guessed", False) for part in parts)
        if not (self.network and occasion.situations) or (phrases and not doubted):
            return parts
        whole = self._meaning(text, occasion)
        if phrases:
            return (whole,) if whole.intent == ASIDE and whole.confidence >= PLAINLY else parts
        if all(isinstance(part, Story) for part in parts):
            return self._by_sentence(whole, occasion)
        return self._around_phrases(whole, parts, occasion)

    def _phrases(self, text: str, occasion: Occasion) -> tuple[str, tuple[Part, ...]]:
        tidy = fluent(text)
        parts = self.phrases.read(tidy, occasion.intents, occasion.typed)
        if tidy != text and any(isinstance(part, Command) and part.intent == "pronounce" for part in parts):
            return text, self.phrases.read(text, occasion.intents, occasion.typed)  # "Ah" may be part of a name.
        return tidy, parts

    def _takes_up_the_offer(self, text: str, parts: Sequence[Part]) -> bool:
        said = keys(text)
        if len(said) > SHORT_ANSWER or SMALL["backchannels"].issuperset(said):
            return False
        if not (self.network and all(isinstance(part, Story) for part in parts)):
            return tuple(parts) == (Command("yes"),)
        return self.network.read(text, "check", self._names).chances["yes"] >= PROBABLY

    def _meaning(self, text: str, occasion: Occasion) -> Meaning:
        """What is no answer to a passing question is read as if that had not been asked."""
        *passing, base = (self._in_situation(text, situation, occasion) for situation in occasion.situations)
        goes_on = base.intent == WORDS and base.confidence >= PLAINLY and len(keys(text)) > SHORT_ANSWER
        return next((answer for answer in passing if answer.intent != ASIDE and not goes_on), base)

    def _in_situation(self, text: str, situation: str, occasion: Occasion) -> Meaning:
        assert self.network
        reading = self.network.read(text, situation, self._names)

        def slots(act: str) -> dict[str, str]:
            return slots_for(act, text, reading.details, self.phrases.rosters, occasion)

        meaning = weigh(text, reading.chances, situation, occasion, slots, _calls_the_host(text))
        if situation in PASSING and meaning.act == "claim" and not meaning.slots.keys() & {"card", "player"}:
            return replace(meaning, act=ASIDE, intent=ASIDE)  # It does not say which card.
        return meaning

    def _by_sentence(self, whole: Meaning, occasion: Occasion) -> tuple[Meaning, ...]:
        """A player may turn to the table, or to the host, without taking a breath."""
        sentences, telling = list(_sentences(whole.text)), occasion.situations == ("telling",)
        if not 1 < len(sentences) <= MOST_SENTENCES or (whole.act == STORY and whole.confidence >= BEYOND_DOUBT):
            return (whole,)
        each = [self._meaning(sentence, occasion) for sentence in sentences]

        def stands_apart(one: Meaning) -> bool:
            long_enough = len(keys(one.text)) >= A_SENTENCE if telling else one.intent == ASIDE
            return one.intent != WORDS and one.confidence >= BEYOND_DOUBT and long_enough

        if whole.act == "names" or not any(map(_is_told, each)) or not any(map(stands_apart, each)):
            return (whole,)
        pieces: list[Meaning] = []
        for apart, group in groupby(each, stands_apart):
            run = list(group)
            pieces += run if apart else [self._meaning(" ".join(one.text for one in run), occasion)]
        return tuple(pieces)

    def _around_phrases(self, whole: Meaning, parts: Sequence[Part], occasion: Occasion) -> tuple[Piece, ...]:
        """A phrase among other words may be a command, a piece of one, or only talk about one."""
        pieces = [self._meaning(part.text, occasion) if isinstance(part, Story) else part for part in parts]
        phrases = [part for part in parts if not isinstance(part, Story)]
        exact = any(isinstance(part, Choice) or (isinstance(part, Command) and part.slots) for part in phrases)
        if self._only_talks_of_it(whole, phrases, exact, occasion):
            return (whole,)
        if whole.intent not in (WORDS, ASIDE) and not exact and not any(map(_is_told, pieces)):
            same = [part for part in phrases if not isinstance(part, Choice) and part.intent == whole.intent]
            if not any(isinstance(part, Unclear) for part in same) or whole.slots.keys() & {"card", "reason"}:
                return (replace(whole, sure=True) if same else whole,)
        return tuple(_beside_a_phrase(piece) if isinstance(piece, Meaning) else piece for piece in pieces)

    @staticmethod
    def _only_talks_of_it(whole: Meaning, phrases: Sequence[Part], exact: bool, occasion: Occasion) -> bool:
        if _calls_the_host(whole.text) or whole.confidence < (BEYOND_DOUBT if exact else PLAINLY):
            return False
        if all(isinstance(part, Unclear) for part in phrases):
            return whole.intent in (WORDS, ASIDE) and not occasion.typed
        return whole.intent == ASIDE or ACTS[whole.act].kin == "asking"


def _is_told(piece: Piece) -> bool:
    told = isinstance(piece, Meaning) and piece.intent == WORDS and piece.confidence >= PLAINLY
    return told and isinstance(piece, Meaning) and len(keys(piece.text)) >= A_SENTENCE


def _beside_a_phrase(piece: Meaning) -> Meaning:
    """The phrase has said what was wanted of the host."""
    return piece if piece.intent == WORDS else Meaning(ASIDE, ASIDE, piece.text, 1.0)


def _calls_the_host(text: str) -> bool:
    said = keys(text)
    return any(said[at : at + len(name)] == name for name in phrasebook().small("wake") for at in range(len(said)))


def _sentences(text: str) -> Iterator[str]:
    """What a character says stays with the sentence that says so."""
    said, start, book = Tokens(text), 0, phrasebook()
    if any(token.quoted or book.is_a("speaking", token.key) for token in said.tokens):
        return
    while start < len(said):
        end = said.sentence_end(start)
        yield said.passage(start, end)
        start = end
