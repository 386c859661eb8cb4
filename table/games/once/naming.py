"""A card has been named: whether that is a play or a claim, and which card it is."""

from dataclasses import replace

from game.once import Phase
from language.acts import card_named
from table.basics.options import Hands
from table.games.once.claims import Claims
from table.games.once.context import OnceContext
from table.games.once.disputes import Disputes
from table.games.once.turns import Turns
from table.inputs.origin import Origin
from table.output.lines import words
from table.session.permissions import speaker
from table.session.requests import UNCLEAR, Handler, Request

NAME_A_CARD = ("play", "interrupt", "discard")


class Naming:
    def __init__(self, context: OnceContext, turns: Turns, claims: Claims, disputes: Disputes) -> None:
        self.context, self.host = context, context.host
        self.turns, self.claims, self.disputes = turns, claims, disputes
        self.handlers: dict[str, Handler] = {"play": self.play, "interrupt": self.interrupt, UNCLEAR: self.unclear}

    def _with_card(self, request: Request) -> Request:
        """A button for a real card comes with the card's name as words."""
        if "text" not in request.slots or "card" in request.slots:
            return request
        name = card_named(request.slots["text"])
        known = next((card for card in self.context.cards if card.casefold() == name.casefold()), name)
        return replace(request, slots={**request.slots, "card": known})

    def _by_its_holder(self, request: Request) -> Request:
        """In free words, playing a card and claiming with it sound much alike. Whose it is tells which was meant."""
        tale, card = self.context.tale, request.slots.get("card")
        if request.reading is None or card is None:
            return request
        played = any(one.card.name == card for one in tale.played_this_turn)
        holder = speaker(request.origin) or (tale.storyteller if played else self.claims.hints.holder(card))
        if self._is_said_for_her(card):
            request, holder = replace(request, origin=Origin()), tale.storyteller
        elif owner := self._spoken_for(request, card):
            request, holder = replace(request, origin=Origin()), owner
        if holder is None or (self.context.has_paper(holder) and "player" in request.slots):
            return request
        return replace(request, intent="play" if holder == tale.storyteller else "interrupt", slots={"card": card})

    def _is_said_for_her(self, card: str) -> bool:
        """ "She said frog!" is no claim if the card is hers, and the table can see that or is helping a child."""
        tale = self.context.tale
        helped = self.host.options.hands is Hands.OPEN or self.context.is_helped(tale.storyteller)
        on_paper = any(map(self.context.has_paper, tale.listeners))
        hers = self.claims.hints.holder(card) == tale.storyteller and card in self.claims.listening.just_mentioned()
        return helped and hers and not on_paper

    def _spoken_for(self, request: Request, card: str) -> str | None:
        """The holder of an open card, if the speaker named them, or if it was they who said yes to the check."""
        holder = self.claims.hints.holder(card) if self.host.options.hands is Hands.OPEN else None
        meant = (request.slots.get("player"), request.answer and speaker(request.answer.origin))
        return holder if holder in meant and not request.origin.typed else None

    def play(self, request: Request) -> None:
        """Naming a card that somebody else may hold is a claim, and must sound like any other."""
        request, tale = self._by_its_holder(self._with_card(request)), self.context.tale
        if request.intent == "interrupt":
            self.claims.interrupt(request)
        elif "card" not in request.slots:
            self.host.whisper(request.origin.seat, "unclear", form=words("once.say_play"))
        elif request.player not in (None, tale.storyteller):
            self.claims.interrupt(request)
        else:
            self.turns.play(request)

    def interrupt(self, request: Request) -> None:
        request = self._by_its_holder(self._with_card(request))
        self.turns.play(request) if request.intent == "play" else self.claims.interrupt(request)

    def unclear(self, request: Request) -> None:
        """A player with real cards may name one that is not in the host's deck."""
        tale, intent, player = self.context.tale, request.slots["intent"], speaker(request.origin)
        speakers = [player] if player else tale.listeners if intent == "interrupt" else [tale.storyteller]
        attempt = replace(request, intent=intent, slots={})
        if intent in NAME_A_CARD and card_named(request.text) and any(map(self.context.has_paper, speakers)):
            handler = {"play": self.play, "interrupt": self.interrupt, "discard": self.turns.discard}[intent]
            handler(self._with_card(attempt.taken_as(intent, text=request.text)))
        elif intent == "interrupt" and tale.phase is Phase.TELLING:
            self.claims.ask(attempt, "once.which_card")
        elif intent == "challenge" and tale.phase is Phase.TELLING:
            self.disputes.challenge(attempt)
        else:
            self.host.puzzle(request)
