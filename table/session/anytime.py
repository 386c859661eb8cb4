"""The commands that are understood in every game."""

from collections.abc import Mapping

from language import sentences_about
from table.output.lines import has_line, listed, several, words
from table.session.adjusting import Adjusting
from table.session.clarifying import Clarifying
from table.session.company import Company
from table.session.requests import UNCLEAR, Handler, Request
from table.session.session import Session
from table.session.topics import topic_asked

RATE_STEP = 1.2


class AnyTime:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.host = host = session.host
        self.company = Company(session)
        self.handlers: Mapping[str, Handler] = {
            "undo": self.undo,
            "repeat": self.repeat,
            "help": self.help,
            "rules": self.rules,
            "explain": self.explain,
            "what_happened": self.repeat,
            "misheard": lambda request: host.check(request.taken_as("undo"), "undo"),
            "recap": lambda request: session.recap(),
            "about": self.about,
            "whose_turn": lambda request: host.say("plain", text=session.dialogue.status().text),
            "pause": self.pause,
            "resume": self.resume,
            "quiet": lambda request: host.announcer.hush(),
            "slower": lambda request: self.pace(request, 1 / RATE_STEP),
            "faster": lambda request: self.pace(request, RATE_STEP),
            "quit": self.quit,
            "new_game": self.new_game,
            "teach": self.teach,
            "again": self.again,
            "make_deck": lambda request: session.make_a_deck(),
            "own_deck": lambda request: session.use_own_deck(),
            "say_more": self.set_talkative,
            "skip": lambda request: session.end_lesson(),
            "yes": lambda request: None,
            "no": lambda request: None,
            **Adjusting(host).handlers,
            **self.company.handlers,
            "next_game": lambda request: session.choose_again(request.slots.get("game")),
            "no_other": self.no_other,
            "goodnight": self.goodnight,
            **Clarifying(session).handlers,
            "never_mind": lambda request: host.say("never_mind"),
            UNCLEAR: host.puzzle,
        }

    def sayable(self) -> tuple[str, ...]:
        """What can be said now. It names forms, never a hand."""
        question = next(iter(self.host.answerable), None)
        if question and (answers := [choice.label for choice in question.buttons if choice.command]):
            return tuple(answers)
        if self.host.paused:
            return several("say_paused")
        if self.session.over:
            return several("say_over")
        return (*self.session.dialogue.status().sayable, *(several("say_lesson") if self.session.lesson else ()))

    def help(self, request: Request) -> None:
        lesson, question = self.session.lesson, self.host.question
        lead = question.text if question else lesson.advice if lesson else self.session.dialogue.status().text
        lead = words("is_paused") if self.host.paused else lead
        self.host.whisper(request.origin.seat, "help", lead=lead, forms=listed(self.sayable(), "or"))

    def rules(self, request: Request) -> None:
        chosen = request.slots.get("game") or self.host.options.game
        for game in (chosen,) if chosen else self.session.games:
            self.host.whisper(request.origin.seat, f"{game}.rules")

    def explain(self, request: Request) -> Request | None:
        topic = topic_asked(self.host.options.game, request.text)
        if topic.answer:
            self.host.whisper(request.origin.seat, "plain", text=topic.answer)
        # Aloud, a question on no topic of ours was most likely about something else.
        intent = topic.intent or ("rules" if request.origin.typed and not topic.answer else "")
        return request.taken_as(intent) if intent else None

    def no_other(self, request: Request) -> None:
        self.host.close()
        self.host.say("no_other")

    def goodnight(self, request: Request) -> None:
        """Screens would lose the storybook, so with them the host stays up."""
        self.host.close()
        if self.host.announcer.has_screen:
            self.host.say("goodbye")
        else:
            self.quit(request.taken_as("quit", **({} if self.host.saving.problem else {"confirmed": "yes"})))

    def undo(self, request: Request) -> None:
        dialogue = self.session.dialogue
        referee = dialogue.referee
        if not (referee and (undone := referee.undo())):
            self.host.say("nothing_to_undo")
            return
        self.host.announcer.hush()
        self.host.close()
        key = next(filter(has_line, (f"{referee.rules.name}.undo_{undone.kind}", f"undo_{undone.kind}")))
        self.host.say("undone", what=words(key, player=undone.player, card=getattr(undone, "card", "")))
        dialogue.take_up()

    def repeat(self, request: Request) -> None:
        if not self.host.announcer.repeat(request.origin.seat):
            self.host.say("nothing_said")

    def about(self, request: Request) -> None:
        subject = request.slots.get("text", "")
        sentences = sentences_about(subject, self.session.sentences())
        if request.reading:
            sentences = sentences[:1] or tuple(self.session.sentences()[-1:])
        if not sentences:
            self.host.say("no_story" if request.reading else "nothing_about", subject=subject)
        for sentence in sentences:
            self.host.say("reading", text=sentence)

    def pause(self, request: Request) -> None:
        self.host.paused = True
        self.host.changed()
        self.host.announcer.hush()
        self.host.say("paused")

    def resume(self, request: Request) -> None:
        if self.company.short_handed:
            self.host.say("too_few")
        elif self.host.paused:
            self.host.paused = False
            self.host.changed()
            question = self.host.question
            self.host.say("resumed", status=question.text if question else self.session.dialogue.status().text)

    def pace(self, request: Request, step: float) -> None:
        """A seat sets the pace of its private speech; the microphone sets the table's."""
        voice = self.host.announcer
        rate = self.host.settings[request.origin.seat].speech_rate if request.origin.seat else voice.rate
        rate = round(min(max(rate * step, 0.5), 2.0), 2)
        if request.origin.seat:
            self.host.settings.change(request.origin.seat, "speech_rate", rate)
        if not request.origin.seat or not self.host.has_private_seats:
            voice.rate = rate
        self.host.whisper(request.origin.seat, request.intent)

    def quit(self, request: Request) -> None:
        saving = self.host.saving
        if self.host.confirmed(request, "quit_unsaved" if saving.problem else "quit"):
            referee = self.session.dialogue.referee
            saved = referee and self.host.options.save and not referee.practice
            saving.catch_up()
            self.host.say("goodbye_unsaved" if saving.problem else "goodbye_saved" if saved else "goodbye")
            self.session.finished = True
            self.host.changed()

    def teach(self, request: Request) -> None:
        """A button is easily brushed, and free words are easily mistaken. The documented phrase is meant."""
        meant = self.session.over or self.session.lesson or not (request.tapped or request.reading)
        if meant or self.host.confirmed(request, "check_teach"):
            self.session.teach(request)

    def set_talkative(self, request: Request) -> None:
        self.host.announcer.talkative = request.slots.get("level") != "off"
        self.host.say("talkative" if self.host.announcer.talkative else "terse")

    def again(self, request: Request) -> None:
        if self.session.over:
            self.session.choose_again(self.host.options.game)

    def new_game(self, request: Request) -> None:
        if self.session.over or not self.session.dialogue.referee or self.host.confirmed(request, "leave_game"):
            self.session.choose_again()
