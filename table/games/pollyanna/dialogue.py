"""Leading a game of Pollyanna and the goblins. This only wires the parts to the table."""

from collections.abc import Callable, Iterable, Sequence

from game import Move
from game.pollyanna import Orphanage, Phase
from game.pollyanna import moves as m
from language import load_english
from language.pollyanna import Reader, load_meanings
from table.games.pollyanna import buttons
from table.games.pollyanna.book import book
from table.games.pollyanna.context import PollyannaContext, Said
from table.games.pollyanna.enquiries import Enquiries
from table.games.pollyanna.narration import announce_result, announce_round
from table.games.pollyanna.routing import Router
from table.games.pollyanna.unfinished import Floor
from table.output.lines import words
from table.session.dialogue import Dialogue
from table.session.host import Host
from table.session.referee import Referee
from table.session.requests import Option, Request, Utterance

Handler = Callable[[Request], object]


class PollyannaDialogue(Dialogue):
    def __init__(self, host: Host, referee: Referee[Orphanage]) -> None:
        super().__init__(host)
        self.referee = referee
        self.context = context = PollyannaContext(host, referee, Reader(load_english(), load_meanings()))
        self.router = router = Router(context)
        self.floor = Floor(context, router.ending, router.route)
        self.enquiries = Enquiries(context, router.opening)
        context.prompt = router.prompt
        rulings, enquiries = router.rulings, self.enquiries
        after_her_words: dict[str, Handler] = {
            "whats_in": enquiries.whats_in,
            "tokens": enquiries.tokens,
            "in_danger": enquiries.in_danger,
            "troubles": enquiries.troubles,
            "places": enquiries.places,
            "idea": enquiries.idea,
            "allow": lambda request: rulings.overrule(request, counts=True),
            "disallow": lambda request: rulings.overrule(request, counts=False),
            "overrule": rulings.overrule,
            "other_trouble": router.answers.other_trouble,
            "go_quietly": lambda request: router.sending.leave(request.seat),
            "as_it_is": lambda request: context.settle(),
        }
        self._commands = {name: self._after_held_words(handler) for name, handler in after_her_words.items()}
        self._commands |= {"done": self._done, "yes": self._answer, "no": self._answer, "not_me": self._strike}
        self._commands["verdict"] = self._verdict
        self._commands |= {
            f"tap_{kind}": self._tap
            for kind in ("change", "trouble", "yes_but", "declare", "send_away", "counter", "correct")
        }

    @property
    def commands(self) -> dict[str, Handler]:  # type: ignore[override]
        return self._commands | ({"undo": self._strike} if self.floor.held else {})

    @property
    def names(self) -> Sequence[str]:  # type: ignore[override]
        state = self.context.state
        return (
            "Pollyanna",
            "goblins",
            *(place.name for place in state.places),
            *(stake.name for stake in state.stakes),
        )

    def open(self) -> None:
        context, state = self.context, self.context.state
        key = "practice_opening" if context.referee.practice else "opening"
        context.say(key, chief=state.chief, pollyanna=state.pollyanna, tokens=len(state.players))
        if context.reader.english.warning:
            self.host.notice = context.reader.english.warning
        self.router.prompt()

    def take_up(self) -> None:
        state = self.context.state
        self.floor.drop()
        self.context.forget()
        self.router.opening.forget()
        if state.phase is Phase.OVER:
            announce_result(self.context.say, state)
        elif state.phase is Phase.TROUBLE and state.round > 1 and not state.fresh_troubles:
            announce_round(self.context.say, state)
        self.router.prompt()

    def hear(self, utterance: Utterance) -> None:
        seat = utterance.seat if utterance.seat in self.context.state.players else None
        said = self.context.read(utterance.text, seat, utterance.start)
        if said.words:
            self.floor.take(said)

    def _after_held_words(self, handler: Handler) -> Handler:
        def handle(request: Request) -> None:
            if not self.floor.open:
                self.floor.release()
            handler(request)

        return handle

    def _done(self, request: Request) -> None:
        """It ends Pollyanna's turn. From anyone else it only ends a sentence, or passes up a chance to speak."""
        context = self.context
        ends_a_goblins_sentence = self.floor.held and self.floor.open and context.state.phase is not Phase.GLADNESS
        idle = not (
            self.floor.held or context.waiting or context.just_before(context.read("", request.seat, request.start))
        )
        self.floor.release()
        if request.seat in (None, context.state.turn, context.state.pollyanna):
            while context.waiting:
                context.settle()
        hers = request.seat in (None, context.state.pollyanna) or request.seat not in context.state.players
        if context.state.phase is Phase.GLADNESS and hers and not ends_a_goblins_sentence:
            context.make(m.Done(context.state.pollyanna))
        elif idle and context.state.phase is Phase.TROUBLE and not isinstance(context.last_move, m.Done):
            self.router.prompt()

    def _verdict(self, request: Request) -> None:
        """Held words are judged now. Otherwise the last judgement is given again."""
        if self.floor.held and not self.floor.open:
            self.floor.release()
        else:
            self.router.rulings.explain()

    def _answer(self, request: Request) -> None:
        """A yes or no that came before its question, because her words were still being held."""
        if self.floor.held and not self.floor.open:
            self.floor.release()
            question = self.host.question
            if question and request.intent in question.answers:
                self.host.close(question)
                question.answers[request.intent](request)
                return
        if request.intent == "no":
            self.router.rulings.doubt(request)

    def _strike(self, request: Request) -> None:
        context = self.context
        if not self.floor.drop() and not context.waiting:
            if context.latest is None:
                return
            context.take_back("undo")
        context.say("dropped")
        self.take_up()

    def _tap(self, request: Request) -> None:
        """A button says which move and about what, so only the words are left to judge."""
        context, router, slots = self.context, self.router, request.slots
        self.floor.drop()
        said: Said = context.said_with(request)
        if not said.words:
            context.say("no_words")
        elif request.intent == "tap_change":
            router.opening.change(said, context.state.stake(slots["stake"]))
        elif request.intent == "tap_trouble":
            router.troubles.make(said, slots["place"])
        elif request.intent == "tap_yes_but":
            router.answers.soften(said, context.state.troubles[int(slots["trouble"])])
        elif request.intent == "tap_declare":
            router.answers.declare(said, context.state.troubles[int(slots["trouble"])], paid=True)
        elif request.intent == "tap_send_away":
            router.sending.send(said, slots["goblin"])
        elif request.intent == "tap_counter":
            router.sending.counter(said)
        else:
            router.rulings.rewrite_note(request.seat or context.state.pollyanna, said.text)

    def tick(self) -> None:
        if self.floor.held:
            self.floor.tick()
        else:
            self.enquiries.nudge_if_stuck()

    def finish(self) -> None:
        self.floor.release()

    def turn(self) -> str | None:
        return self.context.state.turn

    def status(self) -> str:
        state = self.context.state
        places = self.router.troubles.where_now() if state.phase is Phase.TROUBLE else ""
        return words(f"pollyanna.status_{state.phase}", player=state.turn, places=places)

    def sayable(self) -> Sequence[str]:
        return tuple(
            buttons.sayable(self.context.state, self.router.opening.wanted, self.router.rulings.counted is not None)
        )

    def describe(self, move: Move) -> str:
        return words(f"pollyanna.undo_{move.kind}", player=move.player)

    def options(self, seat: str | None) -> Iterable[Option]:
        return buttons.options(self.context.state, seat, self.router.opening.question, self.router.rulings.counted)

    def openers(self, seat: str) -> Sequence[str]:
        return buttons.pieces(self.context.reader, self.context.state, seat, self.router.opening.wanted)[0]

    def phrases(self, seat: str) -> Sequence[str]:
        return buttons.pieces(self.context.reader, self.context.state, seat, self.router.opening.wanted)[1]

    def sentences(self) -> Sequence[str]:
        moves = (step.move for step in self.context.referee.history.steps if not isinstance(step.move, m.CorrectNote))
        return [text for move in moves if (text := getattr(move, "text", ""))]

    def story(self) -> Sequence[str]:
        return book(self.context.referee.history).spoken()
