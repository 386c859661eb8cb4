"""From what was said, typed or tapped to whoever should act on it: the open question, the game, or the host."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from language import Choice, Command, CommandReader, Part, Story, Unclear
from table.basics.errors import plain
from table.inputs import Tap, Typed
from table.output.lines import words
from table.session.anytime import AnyTime, Handler
from table.session.requests import Option, Question, Request, Utterance, option
from table.session.session import Session
from voice import Expectation, Heard, Partial, Word

LONGEST_LINE = 5000
CALLED_OUT = {"interrupt": "interrupt"}
"""By intent, the word that begins a command which is called out over the storyteller."""


@lru_cache(maxsize=4)
def reader_for(names: tuple[str, ...], players: tuple[str, ...]) -> CommandReader:
    return CommandReader(names, players)


@lru_cache(maxsize=32)
def expectation_for(
    reader: CommandReader, names: tuple[str, ...], intents: frozenset[str], answers: frozenset[str], end_silence: float
) -> Expectation:
    return Expectation(
        names=names,
        answers=reader.wordings(answers),
        commands=reader.wordings(intents),
        openers=tuple(word for intent, word in CALLED_OUT.items() if intent in intents),
        is_complete=lambda text: reader.is_complete(text, intents),
        end_silence=end_silence,
    )


def spans(parts: Sequence[Part], said: Utterance, timed: Sequence[Word]) -> Iterator[tuple[float, float]]:
    """When each part began and ended, by the recogniser's word times or else by counting words."""
    count = max(len(said.text.split()), 1)

    def time_of(index: int) -> float:
        if 0 < index < len(timed):
            return timed[index].start
        return said.start + (said.end - said.start) * min(index / count, 1.0)

    starts, after = [], 0
    for part in parts:
        command = part.commands[0] if isinstance(part, Choice) else part
        starts.append(command.word if isinstance(command, Command) else after)
        after = starts[-1] + (len(part.text.split()) if isinstance(part, Story) else 1)
    return zip(map(time_of, starts), map(time_of, (*starts[1:], count)), strict=False)


class Interpreter:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.host = session.host
        self.anytime = AnyTime(session)
        self.partial = ""
        self._stable = ""

    @property
    def reader(self) -> CommandReader:
        return reader_for(tuple(self.session.dialogue.names), self.host.players)

    @property
    def questions(self) -> list[Question]:
        """While the game is paused, only an aside can be answered."""
        return [question for question in self.host.questions if question.patience or not self.host.paused]

    def expected(self) -> frozenset[str]:
        answers = (intent for question in self.questions for intent in question.answers)
        return frozenset((*self.anytime.commands, *self.session.dialogue.commands, *answers))

    def expectation(self) -> Expectation:
        host, dialogue = self.host, self.session.dialogue
        question = next(iter(self.questions), None)
        answers = frozenset(question.answers if question else ())
        speakers = (question.players if question else ()) or tuple(filter(None, [dialogue.turn()])) or host.players
        end_silence = max((host.settings[name].end_silence for name in speakers), default=Expectation.end_silence)
        usual = expectation_for(self.reader, (*host.players, *dialogue.names), self.expected(), answers, end_silence)
        return replace(usual, likely=tuple(map(self.reader.wording, dialogue.likely())))

    def overhear(self, partial: Partial) -> None:
        self.partial = plain(partial.text)
        if partial.stable != self._stable and not self.host.paused:
            self._stable = partial.stable
            parts = self.reader.read(plain(partial.stable), self.expected())
            told = parts[0].text if parts and isinstance(parts[0], Story) else ""
            self.session.dialogue.overhear(Utterance(told, None, partial.start, partial.end))

    def forget_partial(self) -> None:
        if self.partial:
            self.overhear(Partial("", "", self.host.clock.now, self.host.clock.now))

    def hear(self, heard: Heard) -> None:
        text, parts = self._best_reading(heard)
        if text:
            self.host.log.write("heard", text=text, start=round(heard.start, 3), end=round(heard.end, 3))
            told = any(isinstance(part, Story) for part in parts)
            self.host.announcer.show(text, self.session.dialogue.turn() if told else None)
            self._act(parts, Utterance(text, None, heard.start, heard.end), heard.words if text == heard.text else ())
        self.forget_partial()
        if heard.overlap:
            self.hear(heard.overlap)

    def _best_reading(self, heard: Heard) -> tuple[str, tuple[Part, ...]]:
        """The recogniser's first reading, unless that is no command and a later one answers the open question."""
        expected, text = self.expected(), plain(heard.text)[:LONGEST_LINE]
        parts = self.reader.read(text, expected)
        if not any(isinstance(part, Command | Choice) for part in parts):
            answers = {intent for question in self.questions for intent in question.answers}
            answers |= {part.intent for part in parts if isinstance(part, Unclear) and part.intent}
            for other in heard.alternatives:
                reading = self.reader.read(other, expected)
                if len(reading) == 1 and isinstance(reading[0], Command) and reading[0].intent in answers:
                    return other, reading
        return text, parts

    def type(self, typed: Typed) -> None:
        text, now = plain(typed.text)[:LONGEST_LINE], self.host.clock.now
        said = Utterance(text, typed.seat, now if typed.start is None else typed.start, now, typed=True)
        self.host.clock.stir()
        self._act(self.reader.read(text, self.expected(), typed=True), said)

    def options(self, seat: str | None) -> list[Option]:
        """Every button for a seat, or for the table's screen."""
        question = next(iter(self.questions), None)
        asked = question is not None and (seat is None or not question.players or seat in question.players)
        dialogue = self.session.dialogue
        over = dialogue.referee is not None and dialogue.referee.over
        in_sight = ["resume"] if self.host.paused else ["read_story", "new_game"] if over else []
        in_sight += ["skip"] if self.session.lesson else []
        table = ["help", "repeat", "undo", "recap", *(() if in_sight else ("pause", "teach")), "quit"]
        return [
            *(question.options if question and asked else ()),
            *(() if self.host.paused else dialogue.options(seat)),
            *(Option(self.reader.label(intent), Command(intent)) for intent in in_sight),
            *(Option(self.reader.label(intent), Command(intent), "table") for intent in table),
        ]

    def tap(self, tap: Tap) -> None:
        chosen = next((option for option in self.options(tap.seat) if option.id == tap.offer), None)
        text, now = plain(tap.text)[:LONGEST_LINE], self.host.clock.now
        if chosen is None or tap.number != self.host.number:
            self.host.announcer.say("stale", tap.seat)
        elif chosen.command is None:
            self.type(Typed(text, tap.seat))
        else:
            slots = {**chosen.command.slots, **({"text": text} if chosen.prompt and text else {})}
            self.host.clock.stir()
            self._act([Command(chosen.command.intent, slots)], Utterance(text, tap.seat, now, now, typed=True))

    def obey(self, intent: str, seat: str) -> None:
        self._obey(Request(intent, {}, seat, self.host.clock.now))

    def _act(self, parts: Sequence[Part], said: Utterance, timed: Sequence[Word] = ()) -> None:
        self.host.announcer.new_reply()
        asked = self.host.question
        for part, (start, end) in zip(parts, spans(parts, said, timed), strict=False):
            match part:
                case Command("yes" | "no") if self.host.question is not asked:
                    pass  # This utterance brought the question about, so it cannot be answering it.
                case Story(text):
                    self._tell(replace(said, text=text, start=start, end=end))
                case Command(intent, slots):
                    self._obey(Request(intent, slots, said.seat, start))
                case Choice(commands):
                    self._offer([Request(command.intent, command.slots, said.seat, start) for command in commands])
                case Unclear(intent):
                    self._puzzle(part, Request(intent or "", {}, said.seat, start))
            self.session.settle()

    def _tell(self, said: Utterance) -> None:
        if said.typed:
            self.host.announcer.show(said.text, said.seat, typed=True)
        if not (self.host.question and self.host.question.words):
            self.host.wear_patience(said.start)
        question = next((question for question in self.questions if question.words), None)
        if question and question.words:
            self.host.close(question)
            question.words(said)
        elif not self.host.paused:
            self.session.dialogue.hear(said)
            self.session.talked_past()

    def _obey(self, request: Request) -> None:
        intent = request.intent
        if question := next((question for question in self.questions if intent in question.answers), None):
            self.host.close(question)
            question.answers[intent](request)
        elif handler := self.session.dialogue.commands.get(intent):
            if self.host.paused and intent not in self.anytime.commands:
                self.host.say("is_paused")
                return
            self.host.close_aside()
            handler(request)
        elif handler := self.anytime.commands.get(intent):
            handler(request)

    def _offer(self, requests: Sequence[Request]) -> None:
        """A near tie gets numbered choices. Whichever is chosen counts from when it was first said."""
        wordings = [self.reader.wording(Command(request.intent, request.slots)) for request in requests]
        numbered = [words("choice", number=number, wording=wording) for number, wording in enumerate(wordings, 1)]

        def choose(answer: Request) -> None:
            index = int(answer.slots["number"]) - 1
            if 0 <= index < len(requests):
                self._obey(requests[index])
            else:
                self._offer(requests)

        answers: dict[str, Handler] = {"number": choose, "neither": lambda answer: None, "no": lambda answer: None}
        options = [option(text, "number", number=str(number)) for number, text in enumerate(numbered, 1)]
        text = self.host.say("which", choices=". ".join(numbered))
        self.host.ask(Question(text, answers, (*options, option("Neither", "neither")), patience=2))

    def _puzzle(self, attempt: Unclear, request: Request) -> None:
        if self.host.paused:
            self.host.say("is_paused")
        elif not self.session.dialogue.unclear(attempt, request):
            form = self.reader.form(attempt.intent) if attempt.intent else ""
            self.host.whisper(request.seat, "unclear" if form else "unknown", form=form)
