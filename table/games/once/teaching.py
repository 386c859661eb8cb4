"""What cards mean. The table teaches the host ("a rocket is a Spaceship"), and asks it ("what's a moat?")."""

from table.games.once.context import OnceContext
from table.games.once.listening import Listening
from table.output.lines import listed, several, words
from table.session.requests import WORDS, Handler, Request

MOST_LISTED = 8


class Teaching:
    def __init__(self, context: OnceContext, listening: Listening) -> None:
        self.context, self.host, self.listening = context, context.host, listening
        self._last = ""
        context.on_allowed = self._learn_from_a_claim
        self.handlers: dict[str, Handler] = {
            "counts_as": self.teach,
            "learnt": self.list,
            "unlearn": self.forget,
            "define": self.define,
        }

    def define(self, request: Request) -> None:
        """It goes by the deck, so the answer is the same whoever holds the card."""
        card = request.slots["card"]
        own = self.context.deck.meanings.get(card, "").rstrip(".")
        text = own or self.listening.matcher.define(card)
        key = "once.means" if own else "once.defined" if text else "once.no_meaning"
        self.host.whisper(request.origin.seat, key, card=card, text=text)
        self.host.clock.stir()

    def teach(self, request: Request) -> None:
        card, story = request.slots["card"], " ".join(told.text for told in self.context.tale.told[-1:])
        said = request.slots.get("text", "")
        if cue := ("" if said.lower() in several("once.pointers") else said) or self.listening.matcher.nearest_words(
            story, card
        ):
            self._learn(card, cue)
            if (latest := self.context.latest) and latest.request.intent == WORDS:
                self.listening.retell(latest.request, card)  # So that it can be played on, or claimed.
        else:
            self.host.say("once.what_counts", card=card)

    def _learn_from_a_claim(self, card: str, story: str) -> None:
        if card in self.context.cards and (cue := self.listening.matcher.nearest_words(story, card)):
            self._learn(card, cue)

    def _learn(self, card: str, cue: str) -> None:
        self._last = cue.lower()
        self.context.learnt.keep_cue(self.host.options.lessons_from, card, self._last)
        self._take_effect()
        self.host.say("once.taught", words=cue[:1].upper() + cue[1:], card=card)

    def _take_effect(self) -> None:
        self.listening.matcher.listen_for(self.context.deck)
        self.host.notice = self.context.learnt.problem or self.host.notice

    def list(self, request: Request) -> None:
        cues = self.context.learnt.cues(self.host.options.lessons_from)
        pairs = [words("once.lesson", words=cue, card=card) for card in cues for cue in cues[card]]
        self.host.say("once.learnt" if pairs else "once.nothing_learnt", lessons=listed(pairs[-MOST_LISTED:]))

    def forget(self, request: Request) -> None:
        what = request.slots.get("text") or self._last
        gone = self.context.learnt.forget(self.host.options.lessons_from, what)
        self._take_effect()
        pairs = (words("once.lesson", words=cue, card=card) for card, cue in gone)
        self.host.say("once.unlearnt" if gone else "once.not_learnt", lessons=listed(pairs))
