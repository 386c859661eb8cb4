"""The commands that are understood in every game."""

from collections.abc import Callable, Mapping

from language import sentences_about
from table.games import GAMES
from table.output.lines import listed, words
from table.session.adjusting import Adjusting
from table.session.requests import YES_NO, Question, Request
from table.session.session import Session

Handler = Callable[[Request], object]
RATE_STEP = 1.2


class AnyTime:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.host = host = session.host
        self.commands: Mapping[str, Handler] = {
            "undo": self.undo,
            "repeat": self.repeat,
            "help": self.help,
            "rules": self.rules,
            "recap": lambda request: session.recap(),
            "about": self.about,
            "read_story": self.read_story,
            "whose_turn": lambda request: host.say("plain", text=session.dialogue.status()),
            "pause": self.pause,
            "resume": self.resume,
            "quiet": lambda request: host.announcer.hush(),
            "slower": lambda request: self.pace(request, 1 / RATE_STEP),
            "faster": lambda request: self.pace(request, RATE_STEP),
            "quit": self.quit,
            "new_game": self.new_game,
            "teach": session.teach,
            "skip": lambda request: session.end_lesson(),
            "yes": lambda request: None,
            "no": lambda request: None,
            **Adjusting(host).commands,
        }

    def sayable(self) -> tuple[str, ...]:
        """What can be said now. It names forms, never a hand."""
        question = self.host.question
        if self.host.paused and not (question and question.patience):
            return ("resume", "quit the game")
        if question and (answers := [choice.label for choice in question.options if choice.command]):
            return tuple(answers)
        referee = self.session.dialogue.referee
        if referee and referee.over:
            return ("read the story", "new game", "undo", "quit the game")
        return (*self.session.dialogue.sayable(), *(("skip the lesson",) if self.session.lesson else ()))

    def help(self, request: Request) -> None:
        lesson, question = self.session.lesson, self.host.question
        lead = question.text if question else lesson.advice if lesson else self.session.dialogue.status()
        lead = words("is_paused") if self.host.paused else lead
        self.host.whisper(request.seat, "help", lead=lead, forms=listed(self.sayable(), "or"))

    def rules(self, request: Request) -> None:
        for game in (self.host.options.game,) if self.host.options.game else GAMES:
            self.host.whisper(request.seat, f"{game}.rules")

    def undo(self, request: Request) -> None:
        dialogue = self.session.dialogue
        undone = dialogue.referee.undo() if dialogue.referee else None
        if undone is None:
            self.host.say("nothing_to_undo")
            return
        self.host.announcer.hush()
        self.host.close()
        self.host.say("undone", what=dialogue.describe(undone))
        dialogue.take_up()

    def repeat(self, request: Request) -> None:
        if not self.host.announcer.repeat(request.seat):
            self.host.say("nothing_said")

    def about(self, request: Request) -> None:
        subject = request.slots.get("text", "")
        sentences = sentences_about(subject, self.session.dialogue.sentences())
        if not sentences:
            self.host.say("nothing_about", subject=subject)
        for sentence in sentences:
            self.host.say("reading", text=sentence)

    def read_story(self, request: Request) -> None:
        dialogue = self.session.dialogue
        if not dialogue.sentences():
            self.host.say("no_story")
            return
        for passage in dialogue.story():
            self.host.say("reading", text=passage)

    def pause(self, request: Request) -> None:
        self.host.paused = True
        self.host.changed()
        self.host.announcer.hush()
        self.host.say("paused")

    def resume(self, request: Request) -> None:
        if self.host.paused:
            self.host.paused = False
            self.host.changed()
            question = self.host.question
            self.host.say("resumed", status=question.text if question else self.session.dialogue.status())

    def pace(self, request: Request, step: float) -> None:
        """A seat sets the pace of its private speech; the microphone sets the table's."""
        voice = self.host.announcer
        rate = self.host.settings[request.seat].speech_rate if request.seat else voice.rate
        rate = round(min(max(rate * step, 0.5), 2.0), 2)
        if request.seat:
            self.host.settings.change(request.seat, "speech_rate", rate)
        if not request.seat or not self.host.has_private_seats:
            voice.rate = rate
        self.host.whisper(request.seat, request.intent)

    def confirm(self, key: str, then: Callable[[], object]) -> None:
        answers: dict[str, Handler] = {"yes": lambda request: then(), "no": lambda request: self.host.say("never_mind")}
        self.host.ask(Question(self.host.say(key), answers, YES_NO, patience=1))

    def quit(self, request: Request) -> None:
        saving = self.host.saving

        def leave() -> None:
            referee = self.session.dialogue.referee
            saved = referee and self.host.options.save and not referee.practice
            saving.catch_up()
            self.host.say("goodbye_unsaved" if saving.problem else "goodbye_saved" if saved else "goodbye")
            self.session.finished = True

        self.confirm("quit_unsaved" if saving.problem else "quit", leave)

    def new_game(self, request: Request) -> None:
        referee = self.session.dialogue.referee
        if referee and not referee.over:
            self.confirm("leave_game", self.session.choose_again)
        else:
            self.session.choose_again()
