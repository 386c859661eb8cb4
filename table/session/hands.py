"""How the players see their cards: opening the network to phones, and changing the way once cards are dealt."""

from collections.abc import Mapping
from dataclasses import replace

from table.basics.options import Hands
from table.inputs.origin import Origin
from table.session.requests import BRIEF, Handler, Request
from table.session.session import Session
from table.session.setup import phones_opened


class ChangingHands:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.host = session.host
        self.handlers: Mapping[str, Handler] = {"change_hands": self.change}

    def change(self, request: Request) -> None:
        """What opens the network is always confirmed, and so is what lays bare or gives up hands that are in play."""
        host, way, dialogue = self.host, request.slots["hands"], self.session.dialogue
        if way == "paper":
            self._take_paper(request)
        elif way == host.options.hands and not dialogue.status().paper:
            host.say(f"hands_now_{way}")
        elif host.players and set(dialogue.status().paper) >= set(host.players) and not self.session.over:
            host.say("paper_stays")
        elif way == Hands.PEEK or host.confirmed(request, f"confirm_{way}"):
            self._show(Hands(way))

    def _show(self, way: Hands) -> None:
        host, dialogue = self.host, self.session.dialogue
        if way is Hands.PRIVATE and not phones_opened(host, self.session.open_phones):
            return
        host.choose(replace(host.options, hands=way))
        host.hide_hand()
        host.changed()
        if dialogue.referee:
            dialogue.referee.keep_options()
        host.say(f"hands_now_{way}")
        if brief := dialogue.handlers.get(BRIEF):
            for player in host.players:
                brief(Request(BRIEF, {}, Origin.of_gesture(player)))
        self._ask_again()

    def _take_paper(self, request: Request) -> None:
        host, dialogue = self.host, self.session.dialogue
        named = request.slots.get("names", "").splitlines() or host.players
        players = [name for name in named if name not in dialogue.status().paper]
        if not players or (self.session.sentences() and not host.confirmed(request, "confirm_paper")):
            return
        for player in players:
            dialogue.handlers["paper"](Request("paper", {"player": player}, start=request.start))
        self._ask_again()

    def _ask_again(self) -> None:
        if self.host.question and self.host.question.remind:
            self.host.say("asking", text=self.host.question.text)
