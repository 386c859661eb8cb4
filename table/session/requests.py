"""What the players ask of a dialogue, however it was said, typed or tapped."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from language import Command, acts
from table.inputs.origin import Origin
from table.output.lines import words
from table.session.permissions import actor

# Intents that no phrase gives. A dialogue handles those that it cares about.
WORDS = acts.WORDS
"""The player's own words: story, or a fact, or names."""
ASIDE = acts.ASIDE
"""Talk that is not for the host."""
WORDS_SO_FAR = "words_so_far"
"""The stable start of an utterance that is still going on."""
UNCLEAR = "unclear"
"""A try at the command in the slot `intent`."""
SILENCE = "silence"
BRIEF = "brief"
"""A seat has put in its earbud, and can be told its secrets."""
INPUT_ENDED = "input_ended"
CHILDREN = "children_changed"
"""Who counts as a child has changed."""


@dataclass(frozen=True)
class Request:
    """Times are on the game's clock."""

    intent: str
    slots: Mapping[str, str] = field(default_factory=dict)
    origin: Origin = field(default_factory=Origin)
    start: float = 0.0
    end: float = 0.0
    text: str = ""
    """The player's own words, where they matter."""
    answer: "Request | None" = None
    """The answer that completed it, if the host had to ask."""
    reading: acts.Meaning | None = None
    """What the learned reader made of it. Phrases and buttons need none."""
    tapped: bool = False
    amid_chatter: bool = False
    """Whether much of what was said just before it was table talk."""
    with_word: Callable[[str], str | None] = field(default=lambda word: None, compare=False, repr=False)
    """As `Heard.with_word`."""

    @property
    def act(self) -> str:
        return self.reading.act if self.reading else ""

    @property
    def confidence(self) -> float:
        return self.reading.confidence if self.reading else 1.0

    @property
    def sure(self) -> bool:
        return self.reading is None or self.reading.sure or self.answer is not None

    @property
    def player(self) -> str | None:
        """Who is acting, as far as is known."""
        return actor(self.origin, self.slots.get("player"))

    def taken_as(self, intent: str, /, **slots: str) -> "Request":
        return replace(self, intent=intent, slots={**self.slots, **slots})


Handler = Callable[[Request], object]


@dataclass(frozen=True)
class Button:
    """Pressing it gives its command. One with a prompt and no command gives the words as if typed."""

    label: str
    command: Command | None = None
    group: Literal["answer", "move", "challenge", "table", "seats"] = "move"
    prompt: str | None = None

    @property
    def id(self) -> str:
        if self.command is None:
            return f"words:{self.label}"
        return ":".join((self.command.intent, *self.command.slots.values()))


def answer_button(label: str, intent: str, /, **slots: str) -> Button:
    return Button(label, Command(intent, slots), "answer")


YES_NO = (answer_button(words("button_yes"), "yes"), answer_button(words("button_no"), "no"))
