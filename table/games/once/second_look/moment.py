"""One utterance, and what is publicly known as it is said."""

from itertools import islice

from game.once import moves
from language.acts import Command, Meaning
from language.once import CardTalk
from language.text.disfluency import fluent
from table.games.once.context import OnceContext
from table.session.permissions import speaker
from table.session.requests import ASIDE, WORDS, Request
from table.session.second_look.utterance import PLAINLY, Pieces, intent

SURELY = 0.98
SENTENCES_BACK = 4
TALK = frozenset((WORDS, ASIDE))
ABOUT_CARDS = TALK | {"play", "interrupt", "count", "restate", "card", "who_holds", "hint", ""}
"""What the reader may take words about a card for."""


def meant(act: str, text: str = "", /, **slots: str) -> Meaning:
    """Unlike a documented phrase, it leaves the dialogue to work out whose card it is."""
    return Meaning(act, act, text, 1.0, slots=slots)


class Moment:
    def __init__(
        self,
        context: OnceContext,
        said: Request,
        pieces: Pieces,
        peeking: bool,
        late: bool,
        hinted: tuple[str, str] | None,
    ) -> None:
        self.context, self.host, self.tale = context, context.host, context.tale
        self.said, self.pieces = said, pieces
        self.peeking = peeking
        self.late = late
        """Whether a claim has just been refused."""
        self.hinted = hinted
        """The player and card of a hint that has just been given aloud."""
        self.text = fluent(said.text) if CardTalk(said.text).has("correcting") else said.text
        """A word that is said twice may be a card being laid, so only a change of mind is tidied away."""
        self.talk = CardTalk(self.text, self.tale.players)
        self.speaker = speaker(said.origin)
        self.intents = set(map(intent, pieces))
        self.by_her = self.speaker == self.tale.storyteller
        self.by_a_listener = self.speaker is not None and not self.by_her
        told = (step.move for step in reversed(context.referee.history.steps) if isinstance(step.move, moves.Tell))
        recent = [*islice(told, SENTENCES_BACK)][::-1]
        self.story = " ".join(told.text for told in recent)
        self.mentioned = {element.card for told in recent for element in told.elements}

    @property
    def is_an_answer(self) -> bool:
        question = self.host.question
        return question is not None and not (self.intents - {ASIDE}).isdisjoint(question.intents)

    @property
    def asks(self) -> bool:
        return self.text.rstrip().endswith("?")

    @property
    def is_a_phrase(self) -> bool:
        return all(isinstance(piece, Command) and not piece.guessed for piece in self.pieces)

    @property
    def plainly_told(self) -> bool:
        return all(
            isinstance(one, Meaning) and one.intent == WORDS and one.confidence >= PLAINLY for one in self.pieces
        )

    @property
    def plainly_chat(self) -> bool:
        if self.text.rstrip().endswith("!"):
            return False
        return all(isinstance(one, Meaning) and one.intent == ASIDE and one.confidence >= SURELY for one in self.pieces)

    @property
    def let_go(self) -> Pieces:
        return (meant(ASIDE, self.said.text),)

    def slot(self, name: str) -> str:
        slots = (piece.slots for piece in self.pieces if isinstance(piece, Command | Meaning))
        return next((each[name] for each in slots if name in each), "")

    def cards_that_came_up(self) -> list[str]:
        """Those that it names, which the story has just mentioned."""
        told = {*self.mentioned, *CardTalk(self.story).named(named := self.talk.named(self.context.cards))}
        return [card for card in named if card in told]
