"""From what was said, typed or tapped to requests."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from language import Choice, Command, CommandReader, Part, Story, Unclear
from table.basics.errors import plain
from table.inputs import Tap, Typed
from table.inputs.origin import Origin
from table.output.lines import words
from table.session.dispatcher import Dispatcher
from table.session.expectation import expectation
from table.session.question import DROP, Question, numbered
from table.session.requests import UNCLEAR, WORDS, WORDS_SO_FAR, Button, Request, answer_button
from table.session.session import Session
from voice import Expectation, Heard, Partial, Word

LONGEST_LINE = 5000


@lru_cache(maxsize=4)
def reader_for(names: tuple[str, ...], players: tuple[str, ...]) -> CommandReader:
    return CommandReader(names, players)


def spans(parts: Sequence[Part], said: Request, timed: Sequence[Word]) -> Iterator[tuple[float, float]]:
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
        self.dispatcher = Dispatcher(session)
        self.partial = ""
        self._stable = ""

    @property
    def reader(self) -> CommandReader:
        return reader_for(tuple(self.session.dialogue.status().names), self.host.players)

    def expected(self) -> frozenset[str]:
        return self.dispatcher.expected()

    def expectation(self) -> Expectation:
        return expectation(self.session, self.reader, self.expected())

    def overhear(self, partial: Partial) -> None:
        self.partial = plain(partial.text)
        if partial.stable != self._stable and not self.host.paused:
            self._stable = partial.stable
            parts = self.reader.read(plain(partial.stable), self.expected())
            told = parts[0].text if parts and isinstance(parts[0], Story) else ""
            self.dispatcher.handle(Request(WORDS_SO_FAR, start=partial.start, end=partial.end, text=told))

    def forget_partial(self) -> None:
        if self.partial:
            self.overhear(Partial("", "", self.host.clock.now, self.host.clock.now))

    def hear(self, heard: Heard) -> None:
        text, parts = self._best_reading(heard)
        if text:
            self.host.log.write("heard", text=text, start=round(heard.start, 3), end=round(heard.end, 3))
            told = any(isinstance(part, Story) for part in parts)
            self.host.announcer.show(text, self.session.dialogue.status().turn if told else None)
            said = Request(WORDS, start=heard.start, end=heard.end, text=text)
            self._act(parts, said, heard.words if text == heard.text else ())
        self.forget_partial()
        if heard.overlap:
            self.hear(heard.overlap)

    def _best_reading(self, heard: Heard) -> tuple[str, tuple[Part, ...]]:
        """The recogniser's first reading, unless that is no command and a later one answers the open question."""
        reader, expected, text = self.reader, self.expected(), plain(heard.text)[:LONGEST_LINE]
        parts = reader.read(text, expected)
        if not any(isinstance(part, Command | Choice) for part in parts):
            answers = self.dispatcher.answers() | {
                part.intent for part in parts if isinstance(part, Unclear) and part.intent
            }
            for other in heard.alternatives:
                reading = reader.read(other, expected)
                if len(reading) == 1 and isinstance(reading[0], Command) and reading[0].intent in answers:
                    return other, reading
        return text, parts

    def type(self, typed: Typed) -> None:
        text, now = plain(typed.text)[:LONGEST_LINE], self.host.clock.now
        start = now if typed.start is None else typed.start
        said = Request(WORDS, {}, Origin.of_gesture(typed.seat), start, now, text)
        self.host.clock.stir()
        self._act(self.reader.read(text, self.expected(), typed=True), said)

    def buttons(self, seat: str | None) -> list[Button]:
        """Every button for a seat, or for the table's screen."""
        question, reader = next(iter(self.host.answerable), None), self.reader
        asked = question is not None and (seat is None or not question.players or seat in question.players)
        in_sight = ["resume"] if self.host.paused else ["read_story", "new_game"] if self.session.over else []
        in_sight += ["skip"] if self.session.lesson else []
        table = ["help", "repeat", "undo", "recap", *(() if in_sight else ("pause", "teach")), "quit"]
        return [
            *(question.buttons if question and asked else ()),
            *(() if self.host.paused else self.session.dialogue.controls(seat).buttons),
            *(Button(reader.label(intent), Command(intent)) for intent in in_sight),
            *(Button(reader.label(intent), Command(intent), "table") for intent in table),
        ]

    def tap(self, tap: Tap) -> None:
        chosen = next((button for button in self.buttons(tap.seat) if button.id == tap.offer), None)
        text, now = plain(tap.text)[:LONGEST_LINE], self.host.clock.now
        if chosen is None or tap.number != self.host.number:
            self.host.announcer.say("stale", tap.seat)
        elif chosen.command is None:
            self.type(Typed(text, tap.seat))
        else:
            slots = {**chosen.command.slots, **({"text": text} if chosen.prompt and text else {})}
            self.host.clock.stir()
            self._act(
                [Command(chosen.command.intent, slots)], Request(WORDS, {}, Origin.of_gesture(tap.seat), now, now)
            )

    def _act(self, parts: Sequence[Part], said: Request, timed: Sequence[Word] = ()) -> None:
        dispatcher = self.dispatcher
        self.host.announcer.new_reply()
        asked = self.host.question
        for part, (start, end) in zip(parts, spans(parts, said, timed), strict=False):
            request = replace(said, start=start, end=end, text="")
            match part:
                case Command("yes" | "no") if self.host.question is not asked:
                    pass  # This utterance brought the question about, so it cannot be answering it.
                case Story(text):
                    dispatcher.take_words(replace(request, text=text))
                case Command(intent, slots):
                    dispatcher.take(request.taken_as(intent, **slots))
                case Choice(commands):
                    self._offer(commands, request)
                case Unclear() if self.host.paused:
                    self.host.say("is_paused")
                case Unclear(intent, text):
                    form = self.reader.form(intent) if intent else ""
                    dispatcher.handle(replace(request.taken_as(UNCLEAR, intent=intent or "", form=form), text=text))
            self.session.settle()

    def _offer(self, commands: Sequence[Command], request: Request) -> None:
        """A near tie gets numbered choices. Whichever is chosen counts from when it was first said."""
        labels = [words("choice", number=n, wording=self.reader.wording(one)) for n, one in enumerate(commands, 1)]
        buttons = [answer_button(label, "number", number=str(number)) for number, label in enumerate(labels, 1)]
        buttons.append(answer_button(words("button_neither"), "neither"))
        text = self.host.say("which", choices=". ".join(labels))
        answers = {**numbered(commands), "neither": DROP, "no": DROP}
        self.host.ask(Question(text, answers, tuple(buttons), request, patience=2))
