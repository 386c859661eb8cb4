"""The pause timer. It counts silence as the voice activity detector reports it."""

from game.once import Phase, moves
from table.basics import timings
from table.games.once.context import OnceContext
from table.games.once.ideas import Ideas
from table.output.lines import words
from table.output.scene import Countdown
from table.session.requests import Request


class PauseTimer:
    def __init__(self, context: OnceContext, ideas: Ideas) -> None:
        self.ideas = ideas
        self.context = context
        self.host = context.host
        self._rung = False
        self._rang_at: tuple[int, int] | None = None

    @property
    def _place(self) -> tuple[int, int]:
        return self.context.tale.turn, self.context.tale.sentences

    @property
    def seemed_stuck(self) -> bool:
        """Whether the timer has run out since her last sentence."""
        return self._rang_at == self._place

    @property
    def limit(self) -> float | None:
        tale = self.context.tale
        if tale.phase is not Phase.TELLING or self.context.referee.practice:
            return None
        limit = self.host.settings[tale.storyteller].stretched(self.host.options.stuck)
        return limit if limit is None or tale.told else limit * timings.NEW_STORYTELLER

    def countdown(self) -> Countdown | None:
        if (limit := self.limit) is None:
            return None
        running = not (self.host.paused or self.host.question)
        return Countdown(
            words("once.pause_timer"),
            round(min(self.host.clock.own_silence, limit), 1) if running else 0.0,
            limit,
            running,
        )

    def tick(self) -> None:
        limit, clock = self.limit, self.host.clock
        if limit is None or self.host.question or clock.pending:
            return
        if clock.own_silence < limit - 1e-6:
            self._rung = False
        elif not self._rung:
            self._ring()

    def _ring(self) -> None:
        tale, again = self.context.tale, self.seemed_stuck
        self._rung, self._rang_at = True, self._place
        self.host.announcer.new_reply()
        self.host.log.write("stuck", player=tale.storyteller)
        if tale.stuck_ends_turn:
            self.context.make(moves.TimeOut(tale.storyteller))
        elif again:
            self.host.announcer.chime("stuck")
        elif tale.told and tale.seat(tale.storyteller).paper == 0:
            self.host.check(Request("ending"), "ending")
        else:
            self.host.say("once.stuck", player=tale.storyteller)
            if self.host.settings[tale.storyteller].assist != "off":
                self.ideas.offer()
