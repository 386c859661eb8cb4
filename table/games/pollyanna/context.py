"""What every part of this game's dialogue shares: the host, the referee, the reader, and what is awaited."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import Any

from game import Move, Outcome, Refusal
from game.pollyanna import Orphanage
from game.pollyanna import moves as m
from language import Command
from language.pollyanna import Reader, Words, places_in
from table.games.pollyanna import wording
from table.games.pollyanna.awaited import Awaited, Latest, Moment, Refused
from table.games.pollyanna.narration import narrate
from table.output.lines import words
from table.session.host import Host
from table.session.question import Question
from table.session.referee import Referee
from table.session.requests import Button, Request

SURELY_HEARD = 0.9
AFTERTHOUGHT_S = 6.0
"""How soon after a fact more words can still be the rest of it."""


class PollyannaContext:
    def __init__(self, host: Host, referee: Referee[Orphanage], reader: Reader, prompt: Callable[[], object]) -> None:
        """`prompt` asks for whatever comes next."""
        self.host = host
        self.referee = referee
        self.reader = reader
        self.prompt = prompt
        self.awaited = Awaited()

    @property
    def state(self) -> Orphanage:
        return self.referee.state

    @property
    def last_move(self) -> Move | None:
        steps = self.referee.history.steps
        return steps[-1].move if steps else None

    @property
    def follow_up(self) -> Question | None:
        questions = () if self.referee.over else self.host.questions
        return next((question for question in questions if question.kind and not question.patience), None)

    def moment(self, said: Request) -> Moment:
        at = self.host.clock.story(said.start)
        return Moment(said, at, self.state, self.last_move, self.awaited, self.follow_up, self.reader)

    def words(self, said: Request) -> Words:
        return self.reader.words(said.text)

    def await_(self, **changes: Any) -> None:
        self.awaited = replace(self.awaited, **changes)

    def say(self, key: str, /, **slots: object) -> str:
        return self.host.say(f"pollyanna.{key}", **slots)

    def make(self, move: Move, said: Request | None = None, allowed: Move | None = None) -> bool:
        """Make a move and announce it, or say why not. `allowed` is the move without the host's judgement."""
        result = self.referee.make(move)
        if isinstance(result, Refusal):
            passes = allowed and isinstance(self.referee.rules.apply(self.state, allowed), Outcome)
            misplaced = isinstance(move, m.MakeTrouble) and self.state.place(move.place) not in self.state.open_places
            self.await_(refused=said and Refused(said, allowed if passes else None, misplaced))
            self.refuse(result)
            return False
        patience = self.host.wait_for([move.player], AFTERTHOUGHT_S) or inf
        self.await_(latest=said and Latest(move, said, self.host.clock.story() + patience), refused=None)
        self.host.close()
        if not (self.referee.practice and isinstance(move, m.Done)):  # A practice has no second round.
            narrate(self.say, self.state, move, result.facts, self._doubt(move, said))
        self.prompt()
        return True

    def _doubt(self, move: Move, said: Request | None) -> str:
        """What to read back of a fact: its `words`, only its `place`, or nothing."""
        if said is None or self.host.announcer.talkative or (not said.origin.typed and said.confidence < SURELY_HEARD):
            return "words"
        named = getattr(move, "place", "") in places_in(self.reader, self.state, self.words(said))
        return "" if named or "place" in said.slots else "place"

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

    def take_back(self, because: str | None = None) -> None:
        """Strike the last move, which is about to be made again or has been ruled out."""
        move = self.last_move
        entry = {"move": because, "player": move.player} if because and move else None
        self.host.announcer.hush()
        self.referee.rewind(len(self.referee.history.steps) - 1, entry)
        self.await_(latest=None, refused=None)
        self.host.close()

    def ask(
        self,
        kind: str,
        text: str,
        about: Request | None,
        answers: Mapping[str, Command],
        buttons: Sequence[Button] = (),
        player: str | None = None,
    ) -> None:
        """Open a follow-up question. `follow_ups.py` reads the words that answer it."""
        players = (player or self.state.pollyanna,)
        self.host.ask(Question(text, answers, tuple(buttons), about, kind, players))


def saying(key: str) -> Command:
    """An answer that only draws this line from the host."""
    return Command("say", {"line": key})
