"""Acting on the pieces of one utterance in turn. What the first one does may change how the next is meant."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from language.acts import PASSING, Choice, Command, Meaning, PhraseReader, Piece, Story, Unclear, is_story
from table.inputs.origin import Origin
from table.output.lines import words
from table.session.dispatcher import Dispatcher
from table.session.question import DROP, Question, numbered
from table.session.requests import ASIDE, UNCLEAR, WORDS, Request, answer_button
from voice import Word

LONGEST_WAIT_S = 20.0
"""After this long, a request that was waiting its turn is no longer wanted."""


def is_aside(piece: Piece) -> bool:
    return isinstance(piece, Meaning) and piece.intent == ASIDE


def is_words(piece: Piece) -> bool:
    return isinstance(piece, Story) or (isinstance(piece, Meaning) and piece.intent == WORDS)


def intent_of(piece: Piece) -> str:
    """Empty if it asks nothing of the host."""
    return "" if isinstance(piece, Story | Choice) or piece.intent in (WORDS, ASIDE) else piece.intent or ""


def spans(parts: Sequence[Piece], said: Request, timed: Sequence[Word]) -> Iterator[tuple[float, float]]:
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
        after = starts[-1] + (len(part.text.split()) if isinstance(part, Story | Meaning) else 1)
    return zip(map(time_of, starts), map(time_of, (*starts[1:], count)), strict=False)


class InTurn:
    def __init__(
        self, dispatcher: Dispatcher, read: Callable[[str, Origin], Sequence[Piece]], reader: Callable[[], PhraseReader]
    ) -> None:
        self.dispatcher = dispatcher
        self.host = dispatcher.host
        self.read = read
        self.reader = reader
        self._waiting: tuple[Question, Sequence[Piece], Request] | None = None
        """The rest of an utterance whose beginning drew a passing question."""

    def take(self, parts: Sequence[Piece], said: Request, timed: Sequence[Word]) -> None:
        self._take_up_the_rest(said.start, regardless=any(map(is_story, parts)))
        self._take_each(parts, said, timed)
        self._take_up_the_rest(said.end)

    def _take_up_the_rest(self, now: float, regardless: bool = False) -> None:
        """Once the question is settled. If the story goes on `regardless`, what was told before must come first."""
        if self._waiting and (regardless or self.host.question is not self._waiting[0]):
            (question, parts, said), self._waiting = self._waiting, None
            answered = self.host.question is not question and now - said.end <= LONGEST_WAIT_S
            self._take_each([one for one in parts if answered or is_words(one)], replace(said, start=now, end=now))

    def _take_each(self, parts: Sequence[Piece], said: Request, timed: Sequence[Word] = ()) -> None:
        asked, paused = self.host.question, self.host.paused
        for at, (part, (start, end)) in enumerate(zip(parts, spans(parts, said, timed), strict=False)):
            question, request = self.host.question, replace(said, start=start, end=end, text="")
            if question is not asked and question and question.kind in PASSING and intent_of(parts[at - 1]):
                self._waiting = question, [one for one in parts[at:] if not is_aside(one)], said
                return
            if isinstance(part, Meaning) and is_aside(part) and any(map(intent_of, parts)):
                moved_on = question is not asked or self.host.paused != paused
                told = list(filter(is_story, self.read(part.text, said.origin))) if moved_on else []
                if told or question:  # Under a question, the talk around a request is no try at an answer.
                    self._take_each(told, request)
                    continue
            self._take(part, request, answerable=question is asked)

    def _take(self, part: Piece, request: Request, answerable: bool) -> None:
        dispatcher = self.dispatcher
        match part:
            case Command("yes" | "no") | Meaning(intent="yes" | "no") if not answerable:
                pass  # This utterance brought the question about, so it cannot be answering it.
            case Story(text):
                dispatcher.take_words(replace(request, text=text))
            case Meaning(intent=intent):
                take = dispatcher.take_words if intent in (WORDS, ASIDE) else dispatcher.take
                take(replace(request, intent=intent, slots=part.slots, text=part.text, reading=part))
            case Command(intent, slots):
                dispatcher.take(request.taken_as(intent, **slots))
            case Choice(commands):
                self._offer(commands, request)
            case Unclear() if self.host.paused:
                self.host.say("is_paused")
            case Unclear(intent, text):
                form = self.reader().form(intent) if intent else ""
                dispatcher.handle(replace(request.taken_as(UNCLEAR, intent=intent or "", form=form), text=text))
        dispatcher.settle()

    def _offer(self, commands: Sequence[Command], request: Request) -> None:
        """A near tie gets numbered choices. Whichever is chosen counts from when it was first said."""
        labels = [words("choice", number=n, wording=self.reader().wording(one)) for n, one in enumerate(commands, 1)]
        buttons = [answer_button(label, "number", number=str(number)) for number, label in enumerate(labels, 1)]
        buttons.append(answer_button(words("button_neither"), "neither"))
        text = self.host.say("which", choices=". ".join(labels))
        answers = {**numbered(commands), "neither": DROP, "no": DROP}
        self.host.ask(Question(text, answers, tuple(buttons), request, patience=2))
