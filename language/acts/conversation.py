"""What an utterance is for. A documented phrase is certain; for anything else the learned reader is asked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from language.acts.details import SMALL, names_one, slots_for
from language.acts.inventory import ACCEPT, ACTS, ASIDE, PASSING, WORDS
from language.acts.lists import carried_on, one_by_one
from language.acts.network import Network, Reading, load_network, spellings
from language.acts.parts import Choice, Command, Meaning, Occasion, Part, Story, Unclear
from language.acts.phrasebook import phrasebook
from language.acts.phrases import PhraseReader
from language.acts.several import (
    AMID_STORY,
    BEYOND_DOUBT,
    ENQUIRIES,
    PLAINLY,
    Breath,
    is_request,
    is_told,
    stands_alone,
)
from language.acts.weighing import CHATTING, weigh
from language.text.disfluency import fluent
from language.text.tokens import keys

PROBABLY = 0.75
SHORT_ANSWER = 5

Piece = Part | Meaning


class ConversationReader:
    """Reads for one table. It keeps no state."""

    def __init__(self, cards: Sequence[str] = (), players: Sequence[str] = ()) -> None:
        self.phrases = PhraseReader(cards, players)
        self.network: Network | None = load_network()
        self._names = spellings(cards, players)
        self._reading = lru_cache(maxsize=256)(self._ask_the_network)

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
        free = all(isinstance(part, Story) for part in parts)
        pieces = self._in_one_breath(text, occasion) if free else self._around_phrases(whole, parts, occasion)
        return tuple(carried_on(pieces, self.phrases.rosters))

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
        return self._reading(text, "check").chances["yes"] >= PROBABLY

    def _ask_the_network(self, text: str, situation: str) -> Reading:
        assert self.network
        return self.network.read(text, situation, self._names)

    def _meaning(self, text: str, occasion: Occasion) -> Meaning:
        """What is no answer to a passing question is read as if that had not been asked."""
        *passing, base = (self._in_situation(text, situation, occasion) for situation in occasion.situations)
        goes_on = base.intent == WORDS and base.confidence >= PLAINLY and len(keys(text)) > SHORT_ANSWER
        return next((answer for answer in passing if answer.intent != ASIDE and not goes_on), base)

    def _in_situation(self, text: str, situation: str, occasion: Occasion) -> Meaning:
        reading = self._reading(text, situation)

        def slots(act: str) -> dict[str, str]:
            return slots_for(act, text, reading.details, self.phrases.rosters, occasion)

        meaning = weigh(text, reading.chances, situation, occasion, slots, _calls_the_host(text))
        if situation in PASSING and meaning.act == "claim" and not meaning.slots.keys() & {"card", "player"}:
            return replace(meaning, act=ASIDE, intent=ASIDE)  # It does not say which card.
        own_words = sum(chance for act, chance in reading.chances.items() if ACTS[act].intent == WORDS)
        return replace(meaning, own_words=own_words)

    def _in_one_breath(self, text: str, occasion: Occasion) -> tuple[Meaning, ...]:
        rosters = self.phrases.rosters
        breath = Breath(partial(self._meaning, occasion=occasion), partial(names_one, rosters["player"]))
        return tuple(one for piece in breath.pieces(text) for one in one_by_one(piece, rosters))

    def _around_phrases(self, whole: Meaning, parts: Sequence[Part], occasion: Occasion) -> tuple[Piece, ...]:
        """A phrase among other words may be a command, a piece of one, or only talk about one."""
        pieces: list[Piece] = []
        for part in parts:
            pieces += self._in_one_breath(part.text, occasion) if isinstance(part, Story) else [part]
        phrases = [part for part in parts if not isinstance(part, Story)]
        exact = any(isinstance(part, Choice) or (isinstance(part, Command) and part.slots) for part in phrases)
        told = any(map(is_told, pieces))
        if not told and len(listed := one_by_one(whole, self.phrases.rosters)) > 1:
            return listed
        if self._only_talks_of_it(whole, phrases, exact, occasion):
            return self._in_one_breath(whole.text, occasion)
        pieces = [_beside(phrases, piece) if isinstance(piece, Meaning) else piece for piece in pieces]
        more = any(isinstance(piece, Meaning) and is_request(piece) for piece in pieces)
        if is_request(whole) and not (exact or told or more):
            same = [part for part in phrases if not isinstance(part, Choice) and part.intent == whole.intent]
            if not any(isinstance(part, Unclear) for part in same) or whole.slots.keys() & {"card", "reason"}:
                return (replace(whole, sure=True) if same else whole,)
        return tuple(pieces)

    @staticmethod
    def _only_talks_of_it(whole: Meaning, phrases: Sequence[Part], exact: bool, occasion: Occasion) -> bool:
        if _calls_the_host(whole.text) or whole.confidence < (BEYOND_DOUBT if exact else PLAINLY):
            return False
        if all(isinstance(part, Unclear) for part in phrases):
            return whole.intent in (WORDS, ASIDE) and not occasion.typed
        return whole.intent == ASIDE or ACTS[whole.act].kin == "asking"


def _beside(phrases: Sequence[Part], piece: Meaning) -> Meaning:
    """The phrases have said what was wanted of the host, unless this surely asks for something more."""
    commands = [part for part in phrases if isinstance(part, Command)]
    again = any(
        one.slots.items() >= piece.slots.items() if one.intent == piece.intent else one.intent == "interrupt"
        for one in commands
    )
    more = stands_alone(piece) and piece.act in (*ENQUIRIES, *AMID_STORY) and commands == phrases and not again
    return piece if piece.intent == WORDS or more else Meaning(ASIDE, ASIDE, piece.text, 1.0)


def _calls_the_host(text: str) -> bool:
    said = keys(text)
    return any(said[at : at + len(name)] == name for name in phrasebook().small("wake") for at in range(len(said)))
