"""Leading a game of Pollyanna and the goblins. This wires the parts to the table."""

from game import Outcome
from game.pollyanna import Orphanage, Phase
from game.pollyanna import moves as m
from game.seating import Join
from language import load_english
from language.pollyanna import Reader, load_meanings
from table.games.pollyanna import (
    answers,
    buttons,
    cues,
    opening,
    rulings,
    sending,
    troubles,
    wording,
)
from table.games.pollyanna.awaited import Awaited
from table.games.pollyanna.context import PollyannaContext
from table.games.pollyanna.handling import Handling
from table.games.pollyanna.narration import announce_result, announce_round
from table.output.lines import listed, several, words
from table.session.dialogue import Controls, Dialogue, Status
from table.session.host import Host
from table.session.referee import Referee
from table.session.requests import Handler, Request
from table.session.second_look.utterance import Pieces, intent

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
        self._offered_sending = False
        self._began = referee.state.round, host.clock.now
        self.handling = Handling(context, self.take_up)

    @property
    def handlers(self) -> dict[str, Handler]:  # type: ignore[override]
        return self.handling.handlers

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

    def tick(self) -> None:
        self.handling.tick()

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
