"""Handing each request to whoever should act on it: the open question first, then the game, then the host."""

from table.basics import timings
from table.output.lines import listed, words
from table.output.scene import Countdown
from table.session.anytime import AnyTime
from table.session.hands import ChangingHands
from table.session.keepsake import Keepsake
from table.session.question import AGAIN, Question, resolve
from table.session.requests import ASIDE, INPUT_ENDED, SILENCE, Request
from table.session.second_look import SecondLook
from table.session.session import Session
from table.session.setup import could_be_an_answer
from table.session.speakers import Speakers

NEAR_MISS = 0.5
"""Words that are less surely an aside than this were probably a try at answering."""


class Dispatcher:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.host = session.host
        self.anytime = AnyTime(session)
        self.speakers = Speakers(session)
        self.keepsake = Keepsake(session)
        session.on_game_over = self.keepsake.offer_at_the_end
        self.handlers = {**self.anytime.handlers, **self.speakers.handlers, **self.keepsake.handlers}
        self.handlers |= ChangingHands(session).handlers
        self.second_look = SecondLook(session)
        self._reminded: Question | None = None
        self._missed: Question | None = None
        self._talked_past = 0

    def answers(self) -> set[str]:
        return {intent for question in self.host.answerable for intent in question.intents}

    def expected(self) -> frozenset[str]:
        return frozenset((*self.handlers, *self.session.dialogue.handlers, *self.answers()))

    def take(self, request: Request) -> None:
        """A command."""
        host, intent = self.host, request.intent
        if not request.sure and not self._is_insisted_on(request):
            host.check(request)
            return
        if self._answers(request):
            return
        if intent in self.session.dialogue.handlers:
            if host.paused and intent not in self.handlers:
                host.say("is_paused")
                return
            host.close_passing()
        self.handle(request)

    def _is_insisted_on(self, request: Request) -> bool:
        """Saying it again answers the check as well as a yes does."""
        question = self.host.question
        again = question and question.kind == "check" and question.about and question.about.intent == request.intent
        if again:
            self.host.close(question)
        return bool(again)

    def take_words(self, said: Request) -> None:
        """The player's own words, or an aside."""
        host = self.host
        if said.origin.typed:
            host.announcer.show(said.text, said.origin.seat, typed=True)
        if not (host.question and said.intent in host.question.answers):
            host.wear_patience(said.start)
        if self._answers(said) or host.paused:
            return
        number = host.number
        self.handle(said)
        if said.intent == ASIDE and not host.question and host.number == number:
            self.keepsake.keep_aside(said)
        if not (question := host.question) or host.number != number or host.announcer.has_replied:
            return
        self._talked_past += 1
        near_miss = said.intent == ASIDE and said.confidence < NEAR_MISS and question.buttons and not question.patience
        if near_miss and not (said.amid_chatter and question is self._missed):
            self._ask_again(question, said)
        elif self._talked_past % 3 == 0:  # The open question may have been forgotten.
            self._reminded = None
            self._remind(question)

    def _ask_again(self, question: Question, said: Request) -> None:
        if not could_be_an_answer(said):
            self.host.say("asking", text=question.text)
        elif question is self._missed:
            self.host.say("just_say", forms=listed(self.anytime.sayable(), "or"))
        else:
            self.host.say("not_an_answer", question=question.text)
        self._missed = question

    def handle(self, request: Request) -> None:
        """A handler may return a request, which is taken next."""
        handler = self.session.dialogue.handlers.get(request.intent) or self.handlers.get(request.intent)
        if handler and isinstance(following := handler(request), Request):
            self.take(following)

    def _answers(self, request: Request) -> bool:
        """If it answers an open question, close that and act on what the answer means."""
        for question in self.host.answerable:
            if meant := resolve(question, request):
                if meant.intent == AGAIN.intent:
                    self.host.say("plain", text=question.text)
                    return True
                self.host.close(question)
                if not (question.beneath and self._answers(meant)):
                    self.handle(meant)
                return True
        return False

    def tick(self) -> None:
        """Time has passed."""
        host, question = self.host, self.host.question
        if host.paused:
            return
        if question and SILENCE in question.answers and self._is_due(question):
            self._answer_in_silence()
        elif question and host.clock.silent_for(host.wait_for(question.players, timings.REMINDER)):
            self._remind(question)
        self.session.dialogue.tick()
        self.anytime.company.tick()

    def settle(self) -> None:
        self.session.settle()
        self.anytime.company.settle()

    def countdown(self) -> Countdown | None:
        """The time left before silence answers the open question, or else the game's own timer."""
        host, question = self.host, self.host.question
        if not (question and SILENCE in question.answers and (limit := host.wait_for(question.players))):
            return self.session.dialogue.countdown()
        left = max(limit - host.clock.silence, question.not_before - host.clock.story(), 0)
        limit = round(max(limit, question.not_before - host.clock.story(host.asked_at), left), 1)
        return Countdown(words("time_to_answer"), round(max(limit - left, 0), 1), limit, not host.paused, True)

    def _remind(self, question: Question) -> None:
        if question.remind and question is not self._reminded:
            self._reminded = question
            self.host.say("asking", text=question.text)

    def _is_due(self, question: Question) -> bool:
        clock = self.host.clock
        return clock.story() >= question.not_before and clock.silent_for(self.host.wait_for(question.players))

    def _answer_in_silence(self) -> None:
        self.host.announcer.new_reply()
        self._answers(Request(SILENCE, start=self.host.clock.now))

    def finish(self) -> None:
        """The input has ended, so every open question takes its silent answer."""
        host, clock = self.host, self.host.clock
        host.paused = False
        self.handle(Request(INPUT_ENDED))
        while question := next((question for question in host.answerable if SILENCE in question.answers), None):
            wait = (host.wait_for(question.players) or 0.0) - clock.silence
            clock.now += max(wait, question.not_before - clock.story() + 0.001, 0.0)
            self._answer_in_silence()
        self.session.settle()
