"""Putting right the thing just done, and nothing older: "no, I meant Forest", "that's not what I said"."""

from dataclasses import replace

from game import Move
from game.once import moves
from language.acts import meant, restated
from table.basics import timings
from table.games.once.context import Latest, OnceContext
from table.games.once.listening import Listening
from table.session.permissions import could_be, speaker
from table.session.requests import ASIDE, WORDS, Handler, Request

TELLING = (moves.Tell, moves.Play, moves.Name, moves.End)
WITH_A_CARD = (moves.Play, moves.Interrupt, moves.Discard)


class Repairs:
    def __init__(self, context: OnceContext, listening: Listening) -> None:
        self.context = context
        self.host = context.host
        self.listening = listening
        self.handlers: dict[str, Handler] = {"not_me": self.strike, "misheard": self.misheard, "restate": self.restate}

    def _since(self, latest: Latest) -> list[Move]:
        return [step.move for step in self.context.referee.history.steps[latest.steps_before :]]

    def _sentence(self, latest: Latest | None) -> Latest | None:
        """That, if it was story and only its own cards have followed."""
        told = latest and latest.request.intent in (WORDS, ASIDE) and (since := self._since(latest))
        return latest if told and all(isinstance(move, TELLING) for move in since) else None

    def _fresh(self, request: Request) -> Latest | None:
        latest = self.context.latest
        if (
            not latest
            or not self._since(latest)
            or not could_be(latest.request.origin, speaker(request.origin) or speaker(latest.request.origin))
        ):
            return None
        patience = self.host.wait_for((), timings.REPAIR)
        waited = self.context.at(request) - self.host.clock.story(latest.request.end)
        return latest if patience is None or waited <= patience else None

    def strike(self, request: Request, line: str = "once.struck") -> None:
        """The last utterance goes, with its mentions and plays."""
        if not (latest := self._sentence(self.context.latest)):
            self.host.say("once.nothing_to_strike")
            return
        storyteller = self.context.tale.storyteller
        returned = [move.card for move in self._since(latest) if isinstance(move, moves.Play)]
        self._rewind(latest, {"move": "strike", "player": storyteller} if returned else None)
        self.listening.matcher.forget_last()
        self.host.say(line)
        for card in returned:
            self.host.say("once.took_back", player=storyteller, card=card)
        self.context.after_move()

    def _rewind(self, latest: Latest, entry: dict[str, object] | None) -> None:
        self.context.referee.rewind(latest.steps_before, entry)
        self.context.latest = None
        self.host.announcer.hush()

    def misheard(self, request: Request) -> None:
        latest = self._fresh(request)
        if self._sentence(latest):
            self.strike(request, "once.say_it_again")
        elif latest:
            self.host.check(replace(request, intent="undo", slots={}), "undo")
        else:
            self.host.say("once.nothing_to_mend")

    def restate(self, request: Request) -> Request | None:
        latest, card = self._fresh(request), request.slots.get("card")
        carded = next((move for move in (self._since(latest) if latest else ()) if isinstance(move, WITH_A_CARD)), None)
        if latest and not self._sentence(latest):
            if carded and card:
                return self._with_another_card(latest, carded, card)
            self.misheard(request)
        elif carded and card and card != carded.card and card in self.listening.just_mentioned():
            self.context.make(moves.TakeBack(carded.player, carded.card, self.context.at(request)), request)
            return Request("play", {"card": card}, request.origin, request.start, request.end)
        elif latest and (sentence := restated(request.text, latest.request.text)):
            self.strike(request, "once.mended")
            self.host.reread(replace(request, text=sentence))
        else:
            self.host.reread(replace(request, text=meant(request.text)[0]))
        return None

    def _with_another_card(self, latest: Latest, move: Move, card: str) -> Request | None:
        """It counts from when the first card was named."""
        if card == getattr(move, "card", ""):
            self.host.say("once.that_is_what_i_have", card=card)
            return None
        self._rewind(latest, {"move": "undo", "player": move.player, "undone": move.kind})
        self.host.close()
        self.context.turn_from = min(self.context.turn_from, latest.request.start)
        return replace(latest.request, intent=move.kind, slots={"card": card}, reading=None)
