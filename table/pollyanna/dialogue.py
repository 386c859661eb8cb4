"""Leading a game of Pollyanna and the goblins. This only wires the parts to the table."""

from collections.abc import Callable, Iterable, Sequence

from game import Move
from game.pollyanna import Orphanage, Phase
from game.pollyanna import moves as m
from language import load_english
from language.pollyanna import Reader, load_meanings
from table.dialogue import Dialogue
from table.host import Host
from table.lines import words
from table.pollyanna import buttons
from table.pollyanna.book import book
from table.pollyanna.enquiries import Enquiries
from table.pollyanna.floor import Floor
from table.pollyanna.narration import announce_result, announce_round
from table.pollyanna.raid import Raid, Said
from table.pollyanna.routing import Router
from table.referee import Referee
from table.talk import Option, Request, Utterance

Handler = Callable[[Request], object]


class PollyannaDialogue(Dialogue):
    def __init__(self, host: Host, referee: Referee[Orphanage]) -> None:
        super().__init__(host)
        self.referee = referee
        self.raid = raid = Raid(host, referee, Reader(load_english(), load_meanings()))
        self.router = router = Router(raid)
        self.floor = Floor(raid, router.ending, router.route)
        self.enquiries = Enquiries(raid, router.opening)
        raid.prompt = router.prompt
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
            "go_quietly": lambda request: router.farewell.leave(request.seat),
            "as_it_is": lambda request: raid.settle(),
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
        state = self.raid.state
        return (
            "Pollyanna",
            "goblins",
            *(place.name for place in state.places),
            *(stake.name for stake in state.stakes),
        )

    def open(self) -> None:
        raid, state = self.raid, self.raid.state
        key = "practice_opening" if raid.referee.practice else "opening"
        raid.say(key, chief=state.chief, pollyanna=state.pollyanna, tokens=len(state.players))
        if raid.reader.english.warning:
            self.host.notice = raid.reader.english.warning
        self.router.prompt()

    def take_up(self) -> None:
        state = self.raid.state
        self.floor.drop()
        self.raid.forget()
        self.router.opening.forget()
        if state.phase is Phase.OVER:
            announce_result(self.raid.say, state)
        elif state.phase is Phase.TROUBLE and state.round > 1 and not state.fresh_troubles:
            announce_round(self.raid.say, state)
        self.router.prompt()

    def hear(self, utterance: Utterance) -> None:
        seat = utterance.seat if utterance.seat in self.raid.state.players else None
        said = self.raid.read(utterance.text, seat, utterance.start)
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
        raid = self.raid
        ends_a_goblins_sentence = self.floor.held and self.floor.open and raid.state.phase is not Phase.GLADNESS
        idle = not (self.floor.held or raid.waiting or raid.just_before(raid.read("", request.seat, request.start)))
        self.floor.release()
        if request.seat in (None, raid.state.turn, raid.state.pollyanna):
            while raid.waiting:
                raid.settle()
        hers = request.seat in (None, raid.state.pollyanna) or request.seat not in raid.state.players
        if raid.state.phase is Phase.GLADNESS and hers and not ends_a_goblins_sentence:
            raid.make(m.Done(raid.state.pollyanna))
        elif idle and raid.state.phase is Phase.TROUBLE and not isinstance(raid.last_move, m.Done):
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
        raid = self.raid
        if not self.floor.drop() and not raid.waiting:
            if raid.latest is None:
                return
            raid.take_back("undo")
        raid.say("dropped")
        self.take_up()

    def _tap(self, request: Request) -> None:
        """A button says which move and about what, so only the words are left to judge."""
        raid, router, slots = self.raid, self.router, request.slots
        self.floor.drop()
        said: Said = raid.said_with(request)
        if not said.words:
            raid.say("no_words")
        elif request.intent == "tap_change":
            router.opening.change(said, raid.state.stake(slots["stake"]))
        elif request.intent == "tap_trouble":
            router.mischief.make(said, slots["place"])
        elif request.intent == "tap_yes_but":
            router.answers.soften(said, raid.state.troubles[int(slots["trouble"])])
        elif request.intent == "tap_declare":
            router.answers.declare(said, raid.state.troubles[int(slots["trouble"])], paid=True)
        elif request.intent == "tap_send_away":
            router.farewell.send(said, slots["goblin"])
        elif request.intent == "tap_counter":
            router.farewell.counter(said)
        else:
            router.rulings.rewrite_note(request.seat or raid.state.pollyanna, said.text)

    def tick(self) -> None:
        if self.floor.held:
            self.floor.tick()
        else:
            self.enquiries.nudge_if_stuck()

    def finish(self) -> None:
        self.floor.release()

    def turn(self) -> str | None:
        return self.raid.state.turn

    def status(self) -> str:
        state = self.raid.state
        places = self.router.mischief.where_now() if state.phase is Phase.TROUBLE else ""
        return words(f"pollyanna.status_{state.phase}", player=state.turn, places=places)

    def sayable(self) -> Sequence[str]:
        return tuple(
            buttons.sayable(self.raid.state, self.router.opening.wanted, self.router.rulings.counted is not None)
        )

    def describe(self, move: Move) -> str:
        return words(f"pollyanna.undo_{move.kind}", player=move.player)

    def options(self, seat: str | None) -> Iterable[Option]:
        return buttons.options(self.raid.state, seat, self.router.opening.question, self.router.rulings.counted)

    def openers(self, seat: str) -> Sequence[str]:
        return buttons.pieces(self.raid.reader, self.raid.state, seat, self.router.opening.wanted)[0]

    def phrases(self, seat: str) -> Sequence[str]:
        return buttons.pieces(self.raid.reader, self.raid.state, seat, self.router.opening.wanted)[1]

    def sentences(self) -> Sequence[str]:
        moves = (step.move for step in self.raid.referee.history.steps if not isinstance(step.move, m.CorrectNote))
        return [text for move in moves if (text := getattr(move, "text", ""))]

    def story(self) -> Sequence[str]:
        return book(self.raid.referee.history).spoken()
