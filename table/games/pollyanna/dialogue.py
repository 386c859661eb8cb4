"""Leading a game of Pollyanna and the goblins. This wires the parts to the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game import Outcome, Refusal
from game.pollyanna import Orphanage, Phase
from game.pollyanna import moves as m
from game.seating import Join
from language import load_english
from language import pollyanna as speech
from language.pollyanna import Ending, Reader, load_meanings
from table.basics import timings
from table.games.pollyanna import (
    answers,
    buttons,
    cues,
    guidance,
    opening,
    rulings,
    sending,
    troubles,
    unfinished,
    wording,
)
from table.games.pollyanna.awaited import Awaited, Held
from table.games.pollyanna.context import PollyannaContext
from table.games.pollyanna.enquiries import Enquiries
from table.games.pollyanna.follow_ups import passed_over
from table.games.pollyanna.narration import announce_result, announce_round
from table.games.pollyanna.routing import route
from table.games.pollyanna.steps import REREAD, TAKE_BACK, Steps, anew, with_more
from table.output.lines import listed, several, words
from table.session.dialogue import Controls, Dialogue, Status
from table.session.host import Host
from table.session.permissions import could_be
from table.session.referee import Referee
from table.session.requests import ASIDE, INPUT_ENDED, WORDS, Handler, Request
from table.session.second_look.utterance import Pieces, intent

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
SECONDS_A_PLAYER = 40.0
"""Of a round, until one has been timed."""
SITUATIONS = {
    Phase.FRAMING: "scene",
    Phase.STAKES: "stake",
    Phase.TROUBLE: "trouble",
    Phase.GLADNESS: "glad",
    Phase.COUNTER: "counter",
    Phase.OVER: "glad",
}


class PollyannaDialogue(Dialogue):
    def __init__(self, host: Host, referee: Referee[Orphanage]) -> None:
        super().__init__(host)
        self.referee = referee
        self.context = context = PollyannaContext(host, referee, Reader(load_english(), load_meanings()), self._prompt)
        self.enquiries = Enquiries(context)
        self._offered_sending = False
        self._began = referee.state.round, host.clock.now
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
    def handlers(self) -> dict[str, Handler]:  # type: ignore[override]
        return self._handlers | ({"undo": self._strike} if self.context.awaited.held else {})

    def open(self) -> None:
        context, state = self.context, self.context.state
        key = "practice_opening" if context.referee.practice else "opening"
        context.say(key, chief=state.chief, pollyanna=listed(state.pollyannas), tokens=state.tokens(state.chief))
        self.host.notice = context.reader.english.warning or self.host.notice
        self._prompt()

    def take_up(self) -> None:
        context, state = self.context, self.context.state
        context.awaited = Awaited()
        self.host.close()
        if state.phase is Phase.OVER:
            announce_result(context.say, state)
        elif state.phase in (Phase.STAKES, Phase.TROUBLE) and state.round > 1 and not state.fresh_troubles:
            announce_round(context.say, state)
        self._prompt()

    def reseated(self, outcome: Outcome[Orphanage]) -> None:
        context, before = self.context, self.context.referee.history.steps[-2:-1]
        was = before[0].state if before else context.referee.history.opening
        context.awaited = Awaited(context.awaited.draft) if was.turn == context.state.turn else Awaited()
        self.host.close()
        if isinstance(context.last_move, Join):
            longer = "_round" if context.state.rounds > was.rounds else ""
            context.say(f"joined{longer}", pollyanna=listed(context.state.pollyannas))
        if not self.host.paused:
            if (was.pollyanna, was.chief) != (context.state.pollyanna, context.state.chief):
                context.say("roles", pollyanna=context.state.pollyanna, chief=context.state.chief)
            self._prompt()

    def second_look(self, said: Request, pieces: Pieces) -> Pieces | None:
        own = cues.second_look(self.context, said, set(map(intent, pieces)))
        return (own,) if own else None

    def seconds_to_close(self) -> float:
        """Half of this round, on average, and the whole of the next."""
        state = self.context.state
        expected = SECONDS_A_PLAYER * len(state.seating.present)
        measured = (self.host.clock.now - self._began[1]) / max(state.round - self._began[0] + 0.5, 0.5)
        return 1.5 * (measured if state.round > self._began[0] else expected)

    def _prompt(self) -> None:
        """Ask for whatever comes next. In a practice round the coach does."""
        context, phase = self.context, self.context.state.phase
        if context.referee.practice:
            return
        if phase in (Phase.FRAMING, Phase.STAKES):
            opening.ask(context)
        elif phase is Phase.TROUBLE:
            troubles.ask(context)
        elif phase is Phase.GLADNESS:
            if not self._offered_sending and sending.is_worth_offering(context.state):
                self._offered_sending = True
                context.say("may_send")
            answers.ask(context)
        elif phase is Phase.COUNTER:
            sending.await_counter(context, "ask_counter")

    def _perform(self, steps: Steps) -> None:
        for step in steps:
            if isinstance(following := self._handlers[step.intent](step), Request):
                self._perform((following,))

    def _hear(self, said: Request) -> None:
        context, held = self.context, self.context.awaited.held
        turn = context.state.turn
        if turn and self.host.settings[turn].types_only and not said.origin.typed and said.act != "yes_but":
            return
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
            self._prompt()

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

    def status(self) -> Status:
        context, state = self.context, self.context.state
        places = wording.where_trouble_can_go(state) if state.phase is Phase.TROUBLE else ""
        return Status(
            words(f"pollyanna.status_{state.phase}", player=state.turn, places=places),
            tuple(buttons.sayable(state, context.awaited.draft.wanted(state), rulings.counted(context) is not None)),
            state.turn,
            (*several("pollyanna.names"), *(card.name for card in state.places), *(card.name for card in state.stakes)),
            situation=self._situation(),
        )

    def _situation(self) -> str:
        context = self.context
        judged = isinstance(context.last_move, m.Declare | m.YesBut | m.SendAway) or context.awaited.refused
        if judged and context.state.phase in (Phase.TROUBLE, Phase.GLADNESS) and rulings.counted(context) is not None:
            return "judged"
        return SITUATIONS[context.state.phase]

    def controls(self, seat: str | None) -> Controls:
        context, state = self.context, self.context.state
        offered = tuple(buttons.options(state, seat, opening.question(context), rulings.counted(context)))
        if seat is None:
            return Controls(offered)
        return Controls(offered, (), *buttons.pieces(context.reader, state, seat, context.awaited.draft.wanted(state)))
