"""What the host is waiting for, as data, and what an input means in the light of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from language import Command
from table.session.requests import Button, Request

DROP = Command("drop")
"""The answer closes the question, and nothing follows."""
AGAIN = Command("ask_again")
"""The answer is of the right kind, but will not do."""


@dataclass(frozen=True)
class Question:
    text: str
    """A caption for as long as it is open, and what "help" says."""
    answers: Mapping[str, Command] = field(default_factory=dict)
    """What each answer means: by its intent, or by its intent and value, as in "number:2"."""
    buttons: tuple[Button, ...] = ()
    about: Request | None = None
    """The request that an answer completes. It keeps its time and its origin."""
    kind: str = ""
    players: tuple[str, ...] = ()
    """Who is asked: only their seats get its buttons, and their timers set its length. Empty means everyone."""
    not_before: float = 0.0
    """The story's time before which silence does not answer."""
    remind: bool = False
    """Whether to ask once more if the table falls silent, or talks on without answering."""
    patience: int | None = None
    """Set on a passing question: one that is asked over the open one, and dropped after this many other utterances."""
    matter: str = ""
    """Set on a question that is put to several in turn, whose answers do not make each other's stale."""
    beneath: "Question | None" = None
    """What is open again once a passing question has closed."""

    @property
    def intents(self) -> frozenset[str]:
        return frozenset(key.partition(":")[0] for key in self.answers)


def resolve(question: Question, answer: Request) -> Request | None:
    """The request that an input comes to as an answer to this question. None if it is no answer to it."""
    exact = next(
        filter(None, (question.answers.get(f"{answer.intent}:{value}") for value in answer.slots.values())), None
    )
    meaning = exact or question.answers.get(answer.intent)
    if meaning is None:
        return None
    about = question.about
    slots = {**(about.slots if about else {}), **({} if exact else answer.slots), **meaning.slots}
    return replace(about or answer, intent=meaning.intent, slots=slots, answer=answer)


def numbered(choices: Sequence[Command]) -> dict[str, Command]:
    """The answers to a question whose choices are read out with numbers."""
    return {"number": AGAIN, **{f"number:{number}": choice for number, choice in enumerate(choices, 1)}}
