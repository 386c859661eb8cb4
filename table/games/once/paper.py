"""Keeping company with real cards."""

from game import Category, Outcome
from game.once import Phase, facts, moves
from language import Command, card_named
from table.games.once.context import OnceContext
from table.games.once.listening import Listening
from table.output.lines import counted, listed, words
from table.session.question import DROP, Question
from table.session.requests import WORDS, Handler, Request

LONGEST_NAME = 3
TURNS_OWED = 1
"""A draw that the host asked for is taken to have been made once this many more turns have begun."""


class Paper:
    def __init__(self, context: OnceContext, listening: Listening) -> None:
        self.listening = listening
        self.context = context
        self.host = context.host
        self.handlers: dict[str, Handler] = {
            "count": self.recount,
            "drew": self.drew,
            "must_draw": self.must_draw,
            "miscounted": self.miscounted,
            "misread": self.misread,
            "play_that": self.play_that,
            "play_named": self.play_named,
        }

    def recount(self, request: Request) -> None:
        """A count that is right already, or of a hand that the host holds, is only talk."""
        own = request.player if "own" in request.slots else None
        player = request.slots.get("player") or own or self.context.tale.storyteller
        self._set(player, int(request.slots["number"]), request)

    def _set(self, player: str, count: int, request: Request) -> None:
        context = self.context
        wrong = context.has_paper(player) and context.tale.seat(player).count != count
        if wrong and context.make(moves.Recount(player, count), request):
            out = not count and player == context.tale.storyteller
            self.host.say("once.last_card" if out else "once.recounted", player=player, cards=counted(count, "card"))

    def _last_draw(self, player: str | None) -> facts.Drew | None:
        """The draw that the host has lately asked of this player, or of anyone."""
        tale = self.context.tale
        steps = (
            step for step in reversed(self.context.referee.history.steps) if step.state.turn >= tale.turn - TURNS_OWED
        )
        drawn = (fact for step in steps for fact in step.facts if isinstance(fact, facts.Drew))
        return next((fact for fact in drawn if player in (None, fact.player) and fact.player in tale.players), None)

    def drew(self, request: Request) -> None:
        """A draw that the host asked for is counted already."""
        asked, number = self._last_draw(request.player), int(request.slots["number"])
        player = request.player or (asked.player if asked else self.context.tale.storyteller)
        if more := number - asked.count if asked and number else 0 if asked else number:
            self._set(player, self.context.tale.seat(player).count + more, request)

    def must_draw(self, request: Request) -> None:
        if asked := self._last_draw(request.player):
            self.host.say("once.draw_owed", player=asked.player, cards=counted(asked.count, "card"))
        else:
            self.host.say("once.no_draw_owed")

    def miscounted(self, request: Request) -> None:
        self.context.counted_at = self.context.now
        seats = (seat for seat in self.context.tale.seats if seat.paper is not None)
        sizes = (words("once.hand_size", player=seat.name, cards=counted(seat.count, "card")) for seat in seats)
        self.host.say("once.my_count", sizes=listed(sizes))

    def misread(self, request: Request) -> None:
        """The card that is down gets its right name."""
        context, player, card = self.context, self.context.tale.storyteller, request.slots["card"]
        if isinstance(context.referee.make(moves.TakeBack(player, request.slots["wrong"], context.now)), Outcome):
            self.host.say("once.misread", card=request.slots["wrong"])
            context.make(moves.Play(player, card, context.now, context.paper_card(player, card), laid=True), request)

    def play_that(self, request: Request) -> Request | None:
        """ "That's a card." Her last sentence tells which, if it has only one that it could be."""
        tale = self.context.tale
        if tale.phase is not Phase.TELLING:
            return None
        hand = {card.name for card in self.context.view(tale.storyteller).hand}
        cards = [one.card for told in tale.told[-1:] for one in told.elements]
        if self.context.has_paper(tale.storyteller):
            named = [one for told in tale.told[-1:] for one in told.elements if one.words.title() == one.card]
            cards = [one.card for one in named if self.context.cards[one.card].category is not Category.EVENT]
        else:
            cards = [card for card in cards if card in hand]
        if len(cards) == 1:
            return request.taken_as("play", card=cards[0])
        if not cards and any(one.sentence == tale.sentences for one in tale.played_this_turn):
            return None  # She means the one that has just gone down.
        answers = dict.fromkeys(("card", "play", "interrupt", WORDS), Command("play_named")) | {"no": DROP}
        self.host.ask(Question(self.host.say("once.which_card"), answers, (), request, "which_card", patience=1))
        return None

    def play_named(self, request: Request) -> Request | None:
        """A whole sentence is no card's name: she has gone on with the story."""
        answer = request.answer or request
        if answer.intent == WORDS and len(answer.text.split()) > LONGEST_NAME:
            self.listening.hear(answer)
            return None
        card = request.slots.get("card") or card_named(answer.text)
        return request.taken_as("play", card=card) if card else None
