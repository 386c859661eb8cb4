"""What a dialogue works with: the players, the clock, a voice, and the open question."""

from collections.abc import Sequence
from dataclasses import replace

from game import Seating
from language import Command
from table.basics import timings
from table.basics.options import Hands, Options
from table.inputs.clock import Clock
from table.output.announcer import Announcer
from table.output.events import EventLog
from table.output.lines import can_fill, has_line, listed, words
from table.session.needs import Needs
from table.session.question import AGAIN, DROP, Question
from table.session.requests import SILENCE, YES_NO, Handler, Request, answer_button
from table.storage.journal.watch import JournalWatch
from table.storage.settings import Settings


class Host:
    def __init__(self, options: Options, clock: Clock, log: EventLog, settings: Settings, announcer: Announcer) -> None:
        self.options = options
        self.clock = clock
        self.log = log
        self.settings = settings
        self.announcer = announcer
        self.needs = Needs()
        self.network_open = False
        """Whether the table has had it opened to phones, by voice."""
        self.away: tuple[str, ...] = ()
        self.renames: tuple[tuple[str, str], ...] = ()
        """Each change of name so far, so that phones and voices can follow."""
        self.scanning: set[str] = set()
        """The seats that use one switch."""
        self.writing: dict[str, float] = {}
        """Until when each seat is taken to be typing."""
        self.choose()
        if options.children:
            settings.for_tonight("child", True)
        self.paused = False
        self.notice: str | None = None
        self.saving = JournalWatch()
        self._unsaved: str | None = None
        self.number = 0
        """Goes up with every action and question, so that a tap on an older screen can be told."""
        self.steady_since = 0
        """The number at which the open question's matter came up. Its buttons have meant the same since."""
        self._matter = ""
        self.peeking: str | None = None
        """Whose hand the table's screen shows."""
        self._peek: tuple[str, float, float] | None = None
        self.asked_at = 0.0
        self.question: Question | None = None
        self.reread: Handler = lambda said: None
        """Has words read as if they had just been said."""
        self._puzzled_at = -1

    @property
    def players(self) -> tuple[str, ...]:
        return self.options.players

    @property
    def writers(self) -> tuple[str, ...]:
        return tuple(seat for seat, until in self.writing.items() if self.clock.now < until)

    @property
    def has_private_seats(self) -> bool:
        return self.options.hands is Hands.PRIVATE

    def choose(self, options: Options | None = None) -> None:
        """Take the table's new choices."""
        before, self.options = self.players, options or self.options
        self.announcer.players = self.players
        changes = [pair for pair in zip(before, self.players, strict=False) if pair[0] != pair[1]]
        if len(before) == len(self.players) and len(changes) == 1:
            self.renames += (changes[0],)
            self.settings.rename(*changes[0])
            self.announcer.rename(*changes[0])

    def seat(self, seating: Seating) -> None:
        self.away = seating.away
        if seating.players != self.players:
            self.choose(replace(self.options, players=seating.players))

    @property
    def seating(self) -> Seating:
        return Seating(self.players, self.away)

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
    def questions(self) -> tuple[Question, ...]:
        """The open question, then the one beneath it."""
        return tuple(filter(None, (self.question, self.question and self.question.beneath)))

    @property
    def answerable(self) -> tuple[Question, ...]:
        return tuple(question for question in self.questions if question.patience or not self.paused)

    def ask(self, question: Question) -> None:
        """Open a question, in place of any other. This says nothing: pass it the words that `say` returns."""
        if question.patience:
            question = replace(question, beneath=next((q for q in self.questions if not q.patience), None))
        steady = question.matter and self._matter == question.matter
        self.question, self.asked_at, self._matter = question, self.clock.now, question.matter
        self.changed()
        self.steady_since = self.steady_since if steady else self.number

    def close(self, question: Question | None = None) -> None:
        """Close that question and any over it, or every one."""
        self.question = question.beneath if question else None
        self.changed()

    def close_passing(self) -> None:
        if self.question and self.question.patience:
            self.close(self.question)

    def changed(self) -> None:
        self.number += 1
        self.clock.stir()

    def wear_patience(self, since: float) -> None:
        """Something that began at `since` was no answer to a passing question."""
        if self.question and self.question.patience and since >= self.asked_at:
            if self.question.patience == 1:
                self.close_passing()
            else:
                self.question = replace(self.question, patience=self.question.patience - 1)

    def who(self, request: Request, among: Sequence[str], key: str = "who", slot: str = "player") -> str | None:
        """The one player that it can be. Otherwise the table is asked, and the request comes again with that slot."""
        if len(among) == 1:
            return among[0]
        answers = {"player": AGAIN, **{f"player:{name}": Command(request.intent, {slot: name}) for name in among}}
        buttons = tuple(answer_button(name, "player", player=name) for name in among)
        self.ask(Question(self.say(key, players=listed(among, "or")), answers, buttons, request, "who", patience=2))
        return None

    def check(self, request: Request, about: str = "", /, **slots: object) -> None:
        """Ask whether that was meant. A yes brings the request again. The line is named after its act."""
        name = f"check_{about or request.act}{'_card' if 'card' in request.slots else ''}"
        keys = (f"{self.options.game}.{name}", name) if self.options.game else (name,)
        key, slots = next(filter(has_line, keys), "check"), {**request.slots, **slots}
        text = self.say(key if can_fill(key, slots) else f"{key}_vague", **slots)
        answers = {"yes": Command(request.intent), "no": DROP, SILENCE: DROP}
        until = self.clock.story() + timings.CHECK
        self.ask(Question(text, answers, YES_NO, request, "check", not_before=until, patience=2))

    def confirmed(self, request: Request, key: str) -> bool:
        """If it has not been, the table is asked, and a yes brings the request again."""
        if "confirmed" not in request.slots:
            answers = {"yes": Command(request.intent, {"confirmed": "yes"}), "no": Command("never_mind")}
            self.ask(Question(self.say(key), answers, YES_NO, request, patience=1))
        return "confirmed" in request.slots

    def puzzle(self, request: Request) -> None:
        """Say that a command was not made out. A second failure gets other, shorter help."""
        form, again = request.slots.get("form"), "_again" if self._puzzled_at == self.number else ""
        self._puzzled_at = self.number
        self.whisper(request.origin.seat, f"{'unclear' if form else 'unknown'}{again}", form=form)

    def wait_for(self, players: Sequence[str] = (), seconds: float = timings.SILENT_ANSWER) -> float | None:
        """A timer's length for the slowest of these players, or of all. None if one of them has timers off."""
        lengths = [self.settings[player].stretched(seconds) for player in players or self.seating.present]
        return None if None in lengths else max((length for length in lengths if length), default=seconds)
