"""One session at the table: set-up, then games and practice rounds, one after another."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from table.basics import timings
from table.games import GAMES
from table.output.lines import listed
from table.session.dialogue import Coach, Dialogue
from table.session.host import Host
from table.session.referee import Referee
from table.session.requests import Question, Request, option
from table.session.setup import SetUp
from table.storage.journal import SavedGame


@dataclass
class Lesson:
    coach: Coach
    interrupted: Dialogue | None
    """The game to go back to."""
    advice: str | None = None


class Session:
    def __init__(self, host: Host, open_phones: Callable[[], None] | None = None) -> None:
        """With `open_phones`, phones are offered during set-up."""
        self.host = host
        self.dialogue: Dialogue = SetUp(host, self.begin, open_phones)
        self.lesson: Lesson | None = None
        self.finished = False
        self._offered_another = False
        self._reminded: Question | None = None
        self._talked_past = 0

    def open(self) -> None:
        self.dialogue.open()
        self.settle()

    def begin(self, teach: bool = False) -> None:
        """The table has chosen its game and its players."""
        self.close()
        self.host.close()
        if teach:
            self._teach(None)
            return
        self._lead(GAMES[self.host.options.game or ""].begin(self.host)).open()

    def resume(self, saved: SavedGame) -> None:
        self.host.clock.origin = saved.t
        referee = Referee(self.host, saved.history, saved.journal)
        dialogue = self._lead(GAMES[referee.rules.name].resume(self.host, referee, saved.deck))
        referee.keep_options()
        self.host.say("welcome_back", players=listed(self.host.players))
        if dialogue.recap():
            self.recap()
        dialogue.take_up()
        self.settle()

    def _lead(self, dialogue: Dialogue) -> Dialogue:
        self.dialogue = dialogue
        self.host.paused = False
        self.host.announcer.prepare(dialogue.frequent_lines())
        return dialogue

    def recap(self) -> None:
        sentences = self.dialogue.recap()
        self.host.say("recap" if sentences else "no_story")
        for sentence in sentences:
            self.host.say("reading", text=sentence)

    def teach(self, request: Request) -> None:
        if self.lesson:
            self.host.say("in_lesson")
        else:
            self._teach(self.dialogue, request.slots.get("game"))

    def _teach(self, interrupted: Dialogue | None, game: str | None = None) -> None:
        self.host.close()
        self.host.say("lesson")
        dialogue, coach = GAMES[game or self.host.options.game or ""].practise(self.host)
        self.lesson = Lesson(coach, interrupted)
        self._lead(dialogue).open()

    def end_lesson(self) -> None:
        if self.lesson is None:
            return
        interrupted, self.lesson = self.lesson.interrupted, None
        self.host.close()
        self.host.say("lesson_over")
        if interrupted is None:
            self.begin()
            return
        self._lead(interrupted)
        if interrupted.referee:
            interrupted.referee.log_state()
        self._offered_another = False
        interrupted.take_up()

    def choose_again(self, game: str | None = None) -> None:
        """The same players, and a new shuffle. The last game can be gone back to until the next is chosen."""
        options = self.host.options
        seed = None if options.seed is None else options.seed + 1

        def start(chosen: str) -> None:
            self.host.choose(replace(options, game=chosen, first=None, deal=None, seed=seed))
            self.close()
            self.lesson = None
            self._lead(SetUp(self.host, self.begin, None, first_game=False)).open()

        if game:
            start(game)
        else:
            self.host.ask(replace(SetUp.which_game(self.host, start), patience=3))

    def settle(self) -> None:
        """After every input: move a lesson on, and offer another game once this one is over."""
        if self.lesson:
            advice = self.lesson.coach()
            if advice is None:
                self.end_lesson()
            elif advice and advice != self.lesson.advice:
                self.lesson.advice = advice
                self.host.say("coaching", text=advice)
            return
        over = self.dialogue.referee is not None and self.dialogue.referee.over
        if over and not self._offered_another:
            answers = {
                "yes": lambda request: self.choose_again(),
                "game": lambda request: self.choose_again(request.slots["game"]),
                "no": lambda request: self.host.say("no_other"),
            }
            options = (option("Another game", "yes"), option("Not now", "no"))
            self.host.ask(Question(self.host.say("another"), answers, options))
        self._offered_another = over

    def tick(self) -> None:
        """Time has passed."""
        host = self.host
        host.keep_peek()
        host.check_saving()
        if host.paused:
            return
        question = host.question
        if question and question.silence and self._is_due(question):
            self._answer_in_silence(question)
        elif question and host.clock.silent_for(host.wait_for(question.players, timings.REMINDER)):
            self._remind(question)
        self.dialogue.tick()

    def talked_past(self) -> None:
        """Somebody spoke without answering. The third time, the open question may have been forgotten."""
        self._talked_past += 1
        if self.host.question and self._talked_past % 3 == 0:
            self._reminded = None
            self._remind(self.host.question)

    def _remind(self, question: Question) -> None:
        if question.remind and question is not self._reminded:
            self._reminded = question
            self.host.say("asking", text=question.text)

    def _is_due(self, question: Question) -> bool:
        clock = self.host.clock
        return clock.story() >= question.not_before and clock.silent_for(self.host.wait_for(question.players))

    def _answer_in_silence(self, question: Question) -> None:
        self.host.announcer.new_reply()
        self.host.close(question)
        if question.silence:
            question.silence()

    def finish(self) -> None:
        """The input has ended, so every open question takes its silent answer."""
        self.dialogue.finish()
        while question := next((question for question in self.host.questions if question.silence), None):
            clock = self.host.clock
            wait = (self.host.wait_for(question.players) or 0.0) - clock.silence
            clock.now += max(wait, question.not_before - clock.story() + 0.001, 0.0)
            self._answer_in_silence(question)
        self.settle()

    def close(self) -> None:
        """Let go of the journal, unless it has yet to catch up."""
        for dialogue in (self.dialogue, self.lesson.interrupted if self.lesson else None):
            if dialogue and dialogue.referee and not dialogue.referee.journal.problem:
                dialogue.referee.journal.close()
