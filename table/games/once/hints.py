"""Flagging mentions, and helping the listeners who could interrupt."""

from collections.abc import Iterable

from game import Card
from game.once import WINDOW_S, Ground, How, can_be_claimed, ground_for, moves
from language import Mention
from table.basics import timings
from table.basics.options import Hands
from table.games.once.context import OnceContext
from table.output.lines import words
from table.output.scene import Hint


class Hints:
    def __init__(self, context: OnceContext) -> None:
        self.context = context
        self.host = context.host
        self._hinted: set[tuple[str, int | None]] = set()
        """A card is hinted at once in a turn for its element, and once in a game for its category."""
        self._aloud: tuple[str, str, int, float] | None = None

    @property
    def offer(self) -> tuple[str, str] | None:
        """The player and card of a hint that was given aloud just now, with at most a sentence told since."""
        if self._aloud is None:
            return None
        seat, card, sentence, at = self._aloud
        told_since = self.context.tale.sentences - sentence
        lasts = (WINDOW_S if told_since else timings.WAITING_HINT) + self.context.grace(seat)
        fresh = told_since <= 1 and self.context.now - at <= lasts
        return (seat, card) if fresh and any(held.name == card for held, _ in self.chances(seat)) else None

    def holder(self, card: str) -> str | None:
        players = self.context.tale.players
        return next((name for name in players if any(held.name == card for held in self.context.view(name).hand)), None)

    def chances(self, seat: str, at: float | None = None) -> list[tuple[Card, Ground]]:
        """The cards that a seat could interrupt with, the latest chance first."""
        context = self.context
        if seat == context.tale.storyteller or seat not in context.tale.players or not can_be_claimed(context.tale):
            return []
        at, grace = context.now if at is None else at, context.grace(seat)
        found = [(card, ground_for(context.tale, card, at, grace)) for card in context.view(seat).hand]
        return sorted(((card, ground) for card, ground in found if ground), key=lambda chance: -chance[1].sentence)

    def wording(self, card: Card, ground: Ground) -> str:
        key = "once.hint_element" if ground.how is How.ELEMENT else "once.hint_category"
        storyteller = self.context.tale.storyteller
        return words(key, card=card.name, category=card.category, storyteller=storyteller, words=ground.words)

    def shown(self, seat: str, early: Iterable[Mention]) -> list[Hint]:
        """A seat's hints, with those from the sentence that is still being said."""
        if self.host.settings[seat].assist == "off" or not self._may_claim(seat):
            return []
        hand = {card.name: card for card in self.context.view(seat).hand if seat != self.context.tale.storyteller}
        chances = [(hand[m.card], Ground(How.ELEMENT, 0, m.words)) for m in early if m.card in hand]
        latest = dict([*self.chances(seat), *chances])
        return [Hint(card.name, self.wording(card, ground)) for card, ground in latest.items()]

    def flag(self, mention: Mention) -> None:
        holder = self.holder(mention.card)
        if holder is None:
            return
        self.host.log.write("mention", card=mention.card, player=holder, words=mention.words, score=mention.score)
        if holder != self.context.tale.storyteller:
            self._hint(holder, self.context.cards[mention.card], Ground(How.ELEMENT, 0, mention.words))

    def _may_claim(self, seat: str) -> bool:
        return seat in self.context.tale.listeners and not self.context.tale.last_word

    def _is_worth_saying(self, seat: str) -> bool:
        """Nearly every card played can be answered by category. Aloud, a player is told so once, in a lull."""
        hinted = any((card.name, None) in self._hinted for card in self.context.view(seat).hand)
        return not (hinted or self.offer)

    def _hint(self, seat: str, card: Card, ground: Ground) -> None:
        turn, now = self.context.tale.turn, self.context.now
        chance = (card.name, turn if ground.how is How.ELEMENT else None)
        if self.host.settings[seat].assist != "hint" or chance in self._hinted or not self._may_claim(seat):
            return
        if ground.how is How.CATEGORY and self.host.options.hands is Hands.OPEN and not self._is_worth_saying(seat):
            return
        self._hinted.add(chance)
        if self.host.options.hands is Hands.PRIVATE:
            self.host.confide(seat, "once.hint", hint=self.wording(card, ground))
        elif self.host.options.hands is Hands.OPEN and not self.context.referee.practice:
            # Everyone hears these, so they are as short as can be.
            plain = ground.words.casefold().startswith(card.name.casefold())
            kind = "_category" if ground.how is How.CATEGORY else "" if plain else "_why"
            self.host.say(
                f"once.hint_aloud{kind}", player=seat, card=card.name, words=ground.words, category=card.category
            )
            self._aloud = (seat, card.name, self.context.tale.sentences, now)

    def after(self, sentence: int, auto: bool = True) -> None:
        """Act on the chances that came after that sentence. Of several seats on auto, the nearest on her left goes."""
        tale = self.context.tale
        for seat in tale.seating.from_left_of(tale.storyteller)[:-1]:
            for card, ground in self.chances(seat):
                if ground.sentence <= sentence:
                    break
                if auto and self.host.settings[seat].assist == "auto":
                    self.context.make(moves.Interrupt(seat, card.name, self.context.now, self.context.grace(seat)))
                    return
                if ground.how is How.CATEGORY:
                    self._hint(seat, card, ground)
