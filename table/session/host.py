"""What a dialogue works with: the players, the clock, a voice, and the open question."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from table.basics import timings
from table.basics.options import Hands, Options
from table.inputs.clock import Clock
from table.output.announcer import Announcer
from table.output.events import EventLog
from table.output.lines import listed, words
from table.session.requests import Question, Request, option
from table.storage.journal.watch import JournalWatch
from table.storage.settings import Settings


class Host:
    def __init__(self, options: Options, clock: Clock, log: EventLog, settings: Settings, announcer: Announcer) -> None:
        self.options = options
        self.clock = clock
        self.log = log
        self.settings = settings
        self.announcer = announcer
        self.choose()
        self.paused = False
        self.notice: str | None = None
        self.saving = JournalWatch()
        self._unsaved: str | None = None
        self.number = 0
        """Goes up with every action and question, so that a tap on an older screen can be told."""
        self.peeking: str | None = None
        """Whose hand the table's screen shows."""
        self._peek: tuple[str, float, float] | None = None
        self.asked_at = 0.0
        self._question: Question | None = None
        self._aside: Question | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return self.options.players

    @property
    def has_private_seats(self) -> bool:
        return self.options.hands is Hands.PRIVATE

    def choose(self, options: Options | None = None) -> None:
        """Take the table's new choices."""
        self.options = options or self.options
        self.announcer.players = self.players

    def say(self, key: str, /, **slots: object) -> str:
        """Say a line to the table, and return its words."""
        return self.announcer.say(key, None, **slots)

    def whisper(self, seat: str | None, key: str, /, **slots: object) -> None:
        """Say a line to one seat alone. With no seat, or at a table with no private channel, say it to all."""
        self.announcer.say(key, seat if self.has_private_seats else None, **slots)

    def confide(self, player: str, key: str, /, **slots: object) -> None:
        """Tell a player a secret: aloud when hands are open, and otherwise to their seat alone."""
        if self.options.hands is Hands.OPEN:
            self.say("aloud", player=player, text=words(key, **slots))
        else:
            self.announcer.say(key, player, **slots)

    def check_saving(self) -> None:
        """Tell the table when saving stops, and when it has caught up."""
        self.saving.catch_up(self.clock.now)
        if self.saving.problem != self._unsaved:
            self._unsaved = self.notice = self.saving.problem
            self.say("not_saving" if self._unsaved else "saving_again")

    def show_hand(self, player: str, start: float, end: float) -> None:
        self.peeking, self._peek = None, (player, start, end)

    def hide_hand(self) -> None:
        self._peek = None
        self.keep_peek()

    def keep_peek(self) -> None:
        """Show or hide the hand as time passes. Nobody is stuck while the table looks away."""
        player, start, end = self._peek or ("", 0.0, 0.0)
        if self.clock.now < end:
            self.clock.stir()
        peeking = player if start <= self.clock.now < end else None
        if peeking != self.peeking:
            self.peeking = peeking
            self.changed()

    @property
    def question(self) -> Question | None:
        return self._aside or self._question

    @property
    def questions(self) -> tuple[Question, ...]:
        """The aside, then the question beneath it."""
        return tuple(question for question in (self._aside, self._question) if question)

    def ask(self, question: Question) -> None:
        """Open a question, in place of any other. This says nothing: pass it the words that `say` returns."""
        if question.patience is None:
            self._question, self._aside = question, None
        else:
            self._aside = question
        self.asked_at = self.clock.now
        self.changed()

    def close(self, question: Question | None = None) -> None:
        """Close that question, or every one."""
        if question in (None, self._question):
            self._question = None
        self._aside = None
        self.changed()

    def close_aside(self) -> None:
        if self._aside:
            self.close(self._aside)

    def changed(self) -> None:
        self.number += 1
        self.clock.stir()

    def wear_patience(self, since: float) -> None:
        """Something that began at `since` was no answer to the aside."""
        if self._aside and self._aside.patience is not None and since >= self.asked_at:
            self._aside = replace(self._aside, patience=self._aside.patience - 1)
            if not self._aside.patience:
                self.close(self._aside)

    def ask_who(self, request: Request, among: Sequence[str], then: Callable[[str], object], key: str = "who") -> None:
        """Find out who gave a command. The table is asked only if it could have been more than one of them."""
        if request.player or len(among) == 1:
            then(request.player or among[0])
            return

        def named(answer: Request) -> None:
            player = answer.slots["player"]
            then(player) if player in among else self.ask_who(request, among, then, key)

        answers = {"player": named}
        options = tuple(option(player, "player", player=player) for player in among)
        self.ask(Question(self.say(key, players=listed(among, "or")), answers, options, patience=2))

    def wait_for(self, players: Sequence[str] = (), seconds: float = timings.SILENT_ANSWER) -> float | None:
        """A timer's length for the slowest of these players, or of all. None if one of them has timers off."""
        lengths = [self.settings[player].stretched(seconds) for player in players or self.players]
        return None if None in lengths else max((length for length in lengths if length), default=seconds)
