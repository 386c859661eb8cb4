"""The handler for each request, and what becomes of held words when another request arrives."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game import Refusal
from game.pollyanna import Phase
from game.pollyanna import moves as m
from language import pollyanna as speech
from language.pollyanna import Ending
from table.basics import timings
from table.games.pollyanna import (
    answers,
    guidance,
    opening,
    rulings,
    sending,
    troubles,
    unfinished,
)
from table.games.pollyanna.awaited import Held
from table.games.pollyanna.context import PollyannaContext
from table.games.pollyanna.enquiries import Enquiries
from table.games.pollyanna.follow_ups import passed_over
from table.games.pollyanna.replies import as_a_reply
from table.games.pollyanna.routing import route
from table.games.pollyanna.steps import REREAD, TAKE_BACK, Steps, anew, with_more
from table.session.permissions import could_be
from table.session.requests import ASIDE, INPUT_ENDED, WORDS, Handler, Request

Step = Callable[[PollyannaContext, Request], object]
FACTS: dict[str, Step] = {
    "change": opening.change,
    "trouble": troubles.make,
    "yes_but": answers.soften,
    "declare": answers.declare,
    "send_away": sending.send,
    "counter": sending.counter,
    "correct": rulings.rewrite_note,
}
"""What a button can give words for."""
STEPS: dict[str, Step] = {
    **FACTS,
    "frame": opening.frame,
    "close_frame": lambda context, said: opening.close_frame(context),
    "skip_question": opening.skip,
    "suggested": lambda context, said: context.host.check(anew(said, "frame"), "suggested", player=context.state.turn),
    "more_scene": opening.more_scene,
    "stake": opening.stake,
    "more_path": opening.more_path,
    "retarget": answers.retarget,
    "await_counter": lambda context, request: sending.await_counter(context, request.slots.get("line")),
    "mend": rulings.mend,
    "reopen": rulings.reopen,
    "end_turn": lambda context, request: context.make(m.Done(context.state.pollyanna)),
    "out_of_turn": lambda context, request: context.refuse(Refusal("not_now", {"turn": context.state.turn or ""})),
    "elaborate": answers.elaborate,
    "pass_over": troubles.pass_over,
    "say": lambda context, said: context.say(said.slots["line"], **{**said.slots, "player": context.state.turn}),
    "check": lambda context, said: context.host.check(anew(said, said.slots["meant"]), said.slots["meant"]),
    "said_again": lambda context, said: context.host.reread(said),
    "prompt": lambda context, request: context.prompt(),
    "close_question": lambda context, request: context.host.close(),
    TAKE_BACK.intent: lambda context, request: context.take_back(),
}
COMMANDS: dict[str, Step] = {
    "allow": partial(rulings.overrule, counts=True),
    "disallow": partial(rulings.overrule, counts=False),
    "overrule": rulings.overrule,
    "vote": rulings.vote,
    "guide": guidance.guide,
    "explain": guidance.explain,
    "cut_short": answers.cut_short,
    "other_trouble": answers.other_trouble,
    "go_quietly": sending.go_quietly,
}


class Handling:
    def __init__(self, context: PollyannaContext, take_up: Callable[[], None]) -> None:
        self.context = context
        self.host = context.host
        self.take_up = take_up
        self.enquiries = Enquiries(context)
        commands: dict[str, Handler] = {name: partial(step, context) for name, step in COMMANDS.items()}
        commands |= {**self.enquiries.handlers, "as_it_is": self._leave_as_it_is}
        self._handlers: dict[str, Handler] = {
            **{name: partial(step, context) for name, step in STEPS.items()},
            **{name: partial(self._after_held_words, handler) for name, handler in commands.items()},
            **{f"tap_{kind}": self._tap for kind in FACTS},
            **dict.fromkeys(("yes", "no"), self._answer),
            "done": self._done,
            "not_me": self._strike,
            "verdict": self._verdict,
            "no_declaration": self.enquiries.how_to_declare,
            **dict.fromkeys((WORDS, ASIDE, "restate"), self._hear),
            "misheard": self._misheard,
            REREAD: lambda said: self._perform(route(context.moment(anew(said, WORDS)))),
            INPUT_ENDED: lambda request: self._release(),
        }

    @property
    def handlers(self) -> dict[str, Handler]:
        return self._handlers | ({"undo": self._strike} if self.context.awaited.held else {})

    def _perform(self, steps: Steps) -> None:
        for step in steps:
            if isinstance(following := self._handlers[step.intent](step), Request):
                self._perform((following,))

    def _hear(self, said: Request) -> None:
        context, held = self.context, self.context.awaited.held
        turn = context.state.turn
        if turn and self.host.settings[turn].types_only and not said.origin.typed and said.act != "yes_but":
            return
        said = as_a_reply(context.moment(said))
        said = replace(said, text=unfinished.meant(context.moment(said)))
        if not context.words(said) or unfinished.is_idle(context.moment(said)):
            return
        if held and unfinished.continues(held, context.moment(said)):
            restarts = speech.restarts(context.words(held.said), context.words(said))
            said = said if restarts else with_more(held.said, said, WORDS)
            context.await_(held=None)
        self._release()
        ending = unfinished.ending(context.moment(said))
        if ending is Ending.CLOSED:
            self._perform((said.taken_as(REREAD),))
        else:
            context.await_(held=Held(said, broken_off=ending is Ending.OPEN))

    def _release(self, only_whole: bool = False) -> bool:
        """Act on whatever is held, if there is enough of it. Returns whether anything was let go."""
        context, held = self.context, self.context.awaited.held
        if held is None or (only_whole and held.broken_off):
            return False
        context.await_(held=None)
        if not (held.broken_off and speech.is_only_a_start(context.reader, context.state, context.words(held.said))):
            self._perform((held.said.taken_as(REREAD),))
        return True

    def _after_held_words(self, handler: Handler, request: Request) -> object:
        self._release(only_whole=True)
        return handler(request)

    def _leave_as_it_is(self, said: Request) -> None:
        if speech.only_wants_change(self.context.words(said)):
            self._hear(anew(said, WORDS))
        else:
            self._pass_over()

    def _pass_over(self) -> None:
        if question := self.context.follow_up:
            self._perform(passed_over(question))

    def _done(self, request: Request) -> None:
        """It ends Pollyanna's turn. From anyone else it only ends a sentence, or passes up a chance to speak."""
        context, held = self.context, self.context.awaited.held
        ends_a_goblins_sentence = held and held.broken_off and context.state.phase is not Phase.GLADNESS
        idle = not (held or context.follow_up or context.moment(request).just_before)
        self._release()
        while context.follow_up and could_be(request.origin, *context.state.on_turn, *context.state.pollyannas):
            self._pass_over()
        phase, hers = context.state.phase, could_be(request.origin, *context.state.pollyannas)
        if phase is Phase.GLADNESS and hers and not ends_a_goblins_sentence:
            context.make(m.Done(context.state.pollyanna))
        elif idle and (request.player or not isinstance(context.last_move, m.Done)):  # Or she has said it twice.
            self.enquiries.out_of_ideas(request)

    def _verdict(self, request: Request) -> None:
        """Held words are judged now. Otherwise the last judgement is given again."""
        if not self._release(only_whole=True):
            rulings.explain(self.context)

    def _answer(self, request: Request) -> Request | None:
        """A yes or no may come before its question, while her words are still being held."""
        if self._release(only_whole=True) and self.host.question and request.intent in self.host.question.answers:
            return request
        if answers.means_done(self.context, request):
            return request.taken_as("done")
        if request.intent == "no":
            rulings.doubt(self.context, request)
        return None

    def _strike(self, request: Request) -> None:
        context = self.context
        if not context.awaited.held and not context.follow_up:
            if context.awaited.latest is None:
                return
            context.take_back("undo")
        context.say("dropped")
        self.take_up()

    def _misheard(self, request: Request) -> None:
        latest = self.context.awaited.latest
        if self.context.awaited.held or (latest and self.context.moment(request).at <= latest.until + timings.REPAIR):
            self._strike(request)
        else:
            self.context.prompt()

    def _tap(self, request: Request) -> None:
        """A button says which move and about what, so only the words are left to judge. They are read aloud."""
        said = replace(request, text=request.slots.get("text", ""))
        self.context.await_(held=None)
        if said.text:
            self.host.announcer.show(said.text, said.origin.seat, typed=True)
        if self.context.words(said):
            self._perform((said.taken_as(request.intent.removeprefix("tap_"), paid="yes"),))
        else:
            self.context.say("no_words")

    def tick(self) -> None:
        context, host, held, player = self.context, self.host, self.context.awaited.held, self.context.state.turn
        if held is None or player is None:
            self.enquiries.nudge_if_stuck()
        elif not held.broken_off:
            if host.clock.silent_for(host.wait_for([player], unfinished.patience(held)) or unfinished.GO_ON_S * 2):
                host.announcer.new_reply()
                self._release()
        elif not held.invited and host.clock.silent_for(host.wait_for([player], unfinished.GO_ON_S)):
            context.await_(held=replace(held, invited=True))
            hers = speech.begins_answer(context.words(held.said))
            context.say("go_on", player=held.said.player or (context.state.pollyanna if hers else player))
