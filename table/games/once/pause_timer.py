"""The pause timer. It counts silence as the voice activity detector reports it."""

from game.once import Phase, moves
from table.basics import timings
from table.games.once.context import OnceContext
from table.games.once.ideas import Ideas
from table.games.once.reading_out import ReadingOut
from table.output.lines import words
from table.output.scene import Countdown
from table.session.requests import Request


class PauseTimer:
    def __init__(self, context: OnceContext, ideas: Ideas, reading: ReadingOut) -> None:
        self.reading = reading
        self.ideas = ideas
        self.context = context
        self.host = context.host
        self._rung = False
        self._rang_at: tuple[int, int] | None = None
        self._spoke_at: tuple[int, int] | None = None
        self._to_say = False
        """It has run out, and the host will say so once the whole table is quiet."""
        self._chatted_at: tuple[int, int] | None = None

    def note_chat(self) -> None:
        """Talk that is not story. Nobody is stuck who has turned to something else."""
        self._chatted_at = self._place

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
            self._rung = self._to_say = False
        elif not self._rung:
            self._ring()
        if self._to_say and clock.silent_for(limit):
            self._to_say = False
            self._nudge()

    def _ring(self) -> None:
        tale = self.context.tale
        self._rung, self._rang_at, self._to_say = True, self._place, not tale.stuck_ends_turn
        self.host.log.write("stuck", player=tale.storyteller)
        if tale.stuck_ends_turn:
            self.host.announcer.new_reply()
            self.context.make(moves.TimeOut(tale.storyteller))

    def _nudge(self) -> None:
        tale, again, self._spoke_at = self.context.tale, self._spoke_at == self._place, self._place
        player, seat = tale.storyteller, tale.seat(tale.storyteller)
        last_card = max((played.sentence for played in tale.played_this_turn), default=0)
        self.host.announcer.new_reply()
        if again:
            self.host.announcer.chime("stuck")
            return
        if seat.paper == 0 and tale.told and tale.told[-1].number > last_card:
            self.host.check(Request("ending"), "ending")
        elif not seat.count:
            self.host.say("once.only_the_ending", player=player)
        elif self._chatted_at == self._place and not self.host.settings[player].child:
            self.host.say("once.when_ready", player=player)
        else:
            self.host.say("once.stuck", player=player)
            if self.host.settings[player].assist != "off":
                self.ideas.offer()
        if not seat.count and seat.ending and self.reading.reaches(player):
            self.reading.ending(player)
        else:
            self.reading.remind(player)
