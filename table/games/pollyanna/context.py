"""What every part of this game's dialogue shares: the host, the referee, the reader, and what was last judged."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from game import Move, Outcome, Refusal
from game.pollyanna import Orphanage, Phase
from language.pollyanna import Reader, Words, asks_leave, in_earnest, joined, places_in
from table.games.pollyanna import wording
from table.games.pollyanna.narration import narrate
from table.output.lines import words
from table.session.host import Host
from table.session.referee import Referee
from table.session.requests import Option, Question, Request

AFTERTHOUGHT_S = 6.0
"""How soon after a fact more words can still be the rest of it."""


@dataclass(frozen=True)
class Said:
    """A player's line, without the table talk around it."""

    text: str
    words: Words
    seat: str | None
    start: float
    """On the story's clock."""


@dataclass(frozen=True)
class Waiting:
    """What to do about an open question when the next line comes."""

    answered_by: Callable[[Said], bool]
    passed_over: Callable[[], object]


@dataclass(frozen=True)
class Latest:
    """The newest move that was made of a player's words."""

    move: Move
    said: Said
    steps: int
    at: float


class PollyannaContext:
    def __init__(self, host: Host, referee: Referee[Orphanage], reader: Reader) -> None:
        self.host = host
        self.referee = referee
        self.reader = reader
        self.prompt: Callable[[], object] = lambda: None
        """Asks for whatever comes next."""
        self.refused: tuple[Move, Said] | None = None
        """A move that only the host's judgement stopped, as it would stand if the table allowed it."""
        self.waiting: Waiting | None = None
        self._latest: Latest | None = None

    @property
    def state(self) -> Orphanage:
        return self.referee.state

    @property
    def last_move(self) -> Move | None:
        steps = self.referee.history.steps
        return steps[-1].move if steps else None

    def say(self, key: str, /, **slots: object) -> str:
        return self.host.say(f"pollyanna.{key}", **slots)

    def read(self, text: str, seat: str | None = None, start: float | None = None) -> Said:
        whole = self.reader.words(text)
        kept = in_earnest(whole) or self._asked_for(whole)
        if len(kept) < len(whole):
            text = "".join(word.text + word.after for word in kept).strip()
        return Said(text, kept, seat, self.host.clock.story(start))

    def _asked_for(self, line: Words) -> Words:
        """A goblin who asks leave to do something to what is on the cards means to do it."""
        deed, state = asks_leave(line), self.state
        on_the_cards = places_in(self.reader, state, deed) or self.reader.stakes_in(state.stakes, deed)
        return deed if state.phase is Phase.TROUBLE and on_the_cards else ()

    def said_with(self, request: Request) -> Said:
        """The words that came with a button. They are meant, whatever they are, and are read aloud."""
        text = request.slots.get("text", "")
        if text:
            self.host.announcer.show(text, request.seat, typed=True)
        return Said(text, self.reader.words(text), request.seat, self.host.clock.story())

    def join(self, first: Said, second: Said) -> Said:
        text = joined(first.text, second.text)
        return replace(first, text=text, words=self.reader.words(text))

    def make(self, move: Move, said: Said | None = None, allowed: Move | None = None) -> bool:
        """Make a move and announce it, or say why not. `allowed` is the move without the host's judgement."""
        result = self.referee.make(move)
        if isinstance(result, Refusal):
            passes = allowed and isinstance(self.referee.rules.apply(self.state, allowed), Outcome)
            self.refused = (allowed, said) if allowed and said and passes else None
            self.refuse(result)
            return False
        self.forget()
        if said:
            self._latest = Latest(move, said, len(self.referee.history.steps), self.host.clock.story())
        narrate(self.say, self.reader, self.state, move, result.facts)
        self.prompt()
        return True

    def refuse(self, refusal: Refusal) -> None:
        """Why not, and what would do."""
        state = self.state
        free = any(state.is_free(trouble) for trouble in state.troubles)
        slots = {
            "places": wording.the_places(state.open_places),
            "note": state.troubles[-1].note if state.troubles else "",
            "instead": words("pollyanna.instead_free" if free else "pollyanna.instead_finish"),
        }
        self.say(refusal.reason, **slots, **refusal.details)
        self.host.changed()

    @property
    def latest(self) -> Latest | None:
        """None once anything else has happened."""
        latest = self._latest
        stands = latest and latest.steps == len(self.referee.history.steps) and latest.move is self.last_move
        return latest if stands else None

    def just_before(self, said: Said) -> Latest | None:
        """The move that this line could be the rest of."""
        latest = self.latest
        if latest is None or latest.said.seat != said.seat:
            return None
        patience = self.host.wait_for([latest.move.player], AFTERTHOUGHT_S)
        return latest if patience is None or said.start - latest.at <= patience else None

    def take_back(self, because: str | None = None) -> None:
        """Strike the last move, which is about to be made again or has been ruled out."""
        move = self.last_move
        entry = {"move": because, "player": move.player} if because and move else None
        self.host.announcer.hush()
        self.referee.rewind(len(self.referee.history.steps) - 1, entry)
        self.forget()

    def ask(
        self,
        text: str,
        player: str,
        options: tuple[Option, ...],
        answers: Mapping[str, Callable[[Request], object]],
        answered_by: Callable[[Said], bool] = lambda said: False,
        passed_over: Callable[[], object] = lambda: None,
    ) -> None:
        """A question that nobody has to answer: play can always move on past it."""

        def closing(answer: Callable[[Request], object]) -> Callable[[Request], None]:
            def take(request: Request) -> None:
                self.waiting = None
                answer(request)

            return take

        self.waiting = Waiting(answered_by, passed_over)
        self.host.ask(
            Question(text, {name: closing(then) for name, then in answers.items()}, options, players=(player,))
        )

    def settle(self, said: Said | None = None) -> bool:
        """Close the open question. Returns whether this line answered it."""
        waiting, self.waiting = self.waiting, None
        if waiting is None:
            return False
        self.host.close()
        if said and waiting.answered_by(said):
            return True
        waiting.passed_over()
        return False

    def forget(self) -> None:
        self.refused = self.waiting = None
        self.host.close()
