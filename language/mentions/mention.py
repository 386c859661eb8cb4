"""What the matcher finds."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from language.text.tokens import keys

CONFIDENT = 0.8
"""From here up, the host trusts a mention enough to play the storyteller's card unasked."""


class Role(StrEnum):
    """Why a mention matters to its sentence, or does not."""

    SUBJECT = "subject"
    OBJECT = "object"
    SETTING = "setting"
    ACTION = "action"
    DESCRIPTION = "description"
    LIST = "list"
    SIMILE = "simile"
    NEGATED = "negated"
    IMAGINED = "imagined"
    QUESTION = "question"
    ASIDE = "aside"
    QUOTED = "quoted"
    MODIFIER = "modifier"
    CORRECTED = "corrected"

    @property
    def important(self) -> bool:
        return self in (Role.SUBJECT, Role.OBJECT, Role.SETTING, Role.ACTION, Role.DESCRIPTION)


@dataclass(frozen=True)
class Mention:
    card: str
    words: str
    score: float
    important: bool
    role: str
    in_the_tale: bool = False
    """It is not what the sentence tells of, but it is there all the same: spoken of, sought, or an owner."""

    @property
    def is_by_name(self) -> bool:
        return self.score == 1 or keys(self.words) == keys(self.card)

    def weight(self) -> tuple[bool, float]:
        """Of two mentions of one card, the weightier is reported."""
        return self.important, self.score


@dataclass(frozen=True)
class Sentence:
    text: str
    mentions: tuple[Mention, ...] = ()
    """One for each card, in the order spoken."""

    def playable(self, hand: Collection[str]) -> Mention | None:
        """The one card of this hand that the host should play for the storyteller: the surest, then the first."""
        held = [m for m in self.plainly_named(hand) if m.important or (m.in_the_tale and m.is_by_name)]
        return max(held, key=Mention.weight, default=None)

    def plainly_named(self, hand: Collection[str]) -> list[Mention]:
        return [m for m in self.mentions if m.card in hand and (m.score >= CONFIDENT or m.is_by_name)]
