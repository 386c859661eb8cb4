"""The moves of one game so far, and undo."""

from dataclasses import dataclass
from typing import Generic

from game.rules import Fact, Move, Outcome, Refusal, Rules, S


@dataclass(frozen=True)
class Step(Generic[S]):
    move: Move
    facts: tuple[Fact, ...]
    state: S
    """The state after the move."""


class History(Generic[S]):
    """The steps that stand. Undone steps are gone, so the story can be read from what is left."""

    def __init__(self, rules: Rules[S], opening: S) -> None:
        self.rules = rules
        self.opening = opening
        self.steps: list[Step[S]] = []

    @property
    def state(self) -> S:
        return self.steps[-1].state if self.steps else self.opening

    def make(self, move: Move) -> Outcome[S] | Refusal:
        result = self.rules.apply(self.state, move)
        if isinstance(result, Outcome):
            self.steps.append(Step(move, result.facts, result.state))
        return result

    def last_action(self) -> int | None:
        """Where the step that `undo` would take back stands."""
        return next((i for i in reversed(range(len(self.steps))) if self.steps[i].move.action), None)

    def rewind(self, length: int) -> list[Step[S]]:
        """Keep only the first `length` steps, and return the others."""
        dropped = self.steps[length:]
        del self.steps[length:]
        return dropped

    def undo(self) -> Move | None:
        """Take back the last action, and return it. What was told since then stays if it still fits."""
        index = self.last_action()
        if index is None:
            return None
        undone, *since = self.rewind(index)
        for step in since:
            if step.move.lasting:
                self.make(step.move)
        return undone.move
