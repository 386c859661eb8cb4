"""Cards that she has named and that are not in the line: why not, and those that wait for a sentence."""

from game import Refusal
from game.once import moves, sentence_for
from language import Mention, Role, Sentence
from language.once import CardTalk
from table.games.once.context import OnceContext
from table.output.lines import listed
from table.session.requests import Request

NOT_STORY = (Role.ASIDE, Role.CORRECTED)


def is_one_word(sentence: Sentence) -> bool:
    return len(sentence.text.split()) == 1


class Unplayed:
    def __init__(self, context: OnceContext) -> None:
        self.context = context
        self.host = context.host
        self._waiting: list[tuple[int, str]] = []
        """Each card that is to go down with a coming sentence, and the turn in which she asked."""
        self._explained: set[tuple[int, str]] = set()

    @property
    def waiting(self) -> list[str]:
        tale = self.context.tale
        gone = {played.card.name for played in tale.played_this_turn}
        cards = [card for turn, card in self._waiting if turn == tale.turn and card not in gone]
        return cards if self.context.has_paper(tale.storyteller) else [card for card in cards if card in self._hand()]

    def forget(self) -> None:
        self._waiting = []

    def _hand(self) -> list[str]:
        return [card.name for card in self.context.view(self.context.tale.storyteller).hand]

    def hold_over(self, card: str) -> bool:
        """Keep a card of hers for the next sentence, if there is none to lay it on now. She has owned to it aloud."""
        tale = self.context.tale
        hers = card in self._hand() or tale.seat(tale.storyteller).paper
        if not (hers and isinstance(sentence_for(tale, card), Refusal)):
            return False
        self._waiting = [(tale.turn, one) for one in dict.fromkeys((*self.waiting, card))]
        self.host.say("once.waits" if tale.told else "once.waits_to_begin", card=card)
        return True

    def lay(self, card: str, request: Request | None = None) -> bool:
        """A real card is down whether or not the rules allow it, so the host counts it and leaves that to the table."""
        context, tale = self.context, self.context.tale
        together = [card, *(one.card.name for one in tale.played_this_turn if one.sentence == tale.told[-1].number)]
        named = CardTalk(tale.told[-1].text).named(together)
        crowded = card in named and len(named) > 1
        move = moves.Play(tale.storyteller, card, context.now, context.paper_card(tale.storyteller, card), laid=True)
        if (made := context.make(move, request)) and crowded:
            self.host.say("once.two_on_a_sentence")
        return made

    def play_on(self, sentence: Sentence) -> bool:
        """Lay the one card that the sentence just told can carry. Returns whether one was laid."""
        context, player = self.context, self.context.tale.storyteller
        hand = self._hand() if self.host.options.auto_play else []
        named = sentence.plainly_named(hand)
        if context.has_paper(player):
            waiting, self._waiting = self.waiting, []
            return sum(map(self.lay, waiting)) > 0
        chosen = sentence.playable(self.waiting) or sentence.playable(hand)
        if not chosen and self.host.settings[player].child:
            chosen = next((m for m in named if m.role not in NOT_STORY or is_one_word(sentence)), None)
        if card := chosen.card if chosen else next(iter(self.waiting), None):
            self._waiting = [pair for pair in self._waiting if pair[1] != card]
            context.make(moves.Play(player, card, context.now), unasked=True)
        self._explain([m for m in named if m.card != card and m.card not in self.waiting], sentence, bool(card))
        return bool(card)

    def _explain(self, left: list[Mention], sentence: Sentence, spent: bool) -> None:
        """Once a turn for each card, and never in the table's hearing if her hand is secret."""
        tale, short = self.context.tale, is_one_word(sentence)
        left = [m for m in left if (tale.turn, m.card) not in self._explained and m.role != Role.CORRECTED]
        if left:
            self._explained |= {(tale.turn, mention.card) for mention in left}
            why = "one_a_sentence" if spent else "too_short" if short else "passing"
            self.context.tell(tale.storyteller, f"once.unplayed_{why}", card=listed(m.card for m in left))
