"""What players do, and what comes of it. `text` is a player's full words, and `note` what goes on the index card."""

from dataclasses import dataclass
from typing import ClassVar

from game.rules import Fact, Move


@dataclass(frozen=True)
class Frame(Move):
    kind: ClassVar[str] = "frame"
    text: str = ""
    season: str = ""
    hour: str = ""
    place: str = ""
    doing: str = ""


@dataclass(frozen=True)
class NameStake(Move):
    """The path is ignored when the place already has a card."""

    kind: ClassVar[str] = "stake"
    text: str = ""
    name: str = ""
    place: str = ""
    path: tuple[str, ...] = ()


@dataclass(frozen=True)
class ChangeStake(Move):
    """Pollyanna's one change. Whatever is left empty stays as it was."""

    kind: ClassVar[str] = "change"
    stake: str = ""
    text: str = ""
    name: str = ""
    place: str = ""
    path: tuple[str, ...] = ()


@dataclass(frozen=True)
class MakeTrouble(Move):
    kind: ClassVar[str] = "trouble"
    place: str = ""
    text: str = ""
    note: str = ""
    harms: str = ""
    """Whom or what it was judged to harm outright."""
    meddles: str = ""
    """The safe stake that it was judged not to leave alone."""


@dataclass(frozen=True)
class Pass(Move):
    """A goblin names no stake, or makes no trouble and keeps his token."""

    kind: ClassVar[str] = "pass"


@dataclass(frozen=True)
class YesBut(Move):
    kind: ClassVar[str] = "yes_but"
    trouble: int = 0
    text: str = ""
    note: str = ""
    cancels: bool = False


@dataclass(frozen=True)
class Declare(Move):
    kind: ClassVar[str] = "declare"
    trouble: int = 0
    text: str = ""
    note: str = ""
    good: bool = False
    """Whether it is her gain."""
    bad: bool = False
    """Whether it is the goblins' loss."""
    stake: str = ""
    """The stake to line out, where the place has several."""
    paid: bool = False
    """Whether she has agreed to pay, should it cost a token."""


@dataclass(frozen=True)
class Overrule(Move):
    """The table's own judgement of the latest declaration."""

    kind: ClassVar[str] = "overrule"
    counts: bool = True
    stake: str = ""


@dataclass(frozen=True)
class SendAway(Move):
    kind: ClassVar[str] = "send_away"
    goblin: str = ""
    trouble: int = 0
    """The trouble that the fact is noted under."""
    text: str = ""
    note: str = ""
    builds: bool = True


@dataclass(frozen=True)
class Counter(Move):
    kind: ClassVar[str] = "counter"
    text: str = ""
    note: str = ""


@dataclass(frozen=True)
class Leave(Move):
    kind: ClassVar[str] = "leave"


@dataclass(frozen=True)
class Done(Move):
    kind: ClassVar[str] = "done"


@dataclass(frozen=True)
class CorrectNote(Move):
    """Mend a trouble's note, or that of one of its answers. The full words change only if `text` is given."""

    kind: ClassVar[str] = "correct"
    trouble: int = 0
    answer: int | None = None
    note: str = ""
    text: str = ""


@dataclass(frozen=True)
class Rename(Move):
    """Mend the name of a place or a stake."""

    kind: ClassVar[str] = "rename"
    old: str = ""
    new: str = ""


MOVES = (
    Frame,
    NameStake,
    ChangeStake,
    MakeTrouble,
    Pass,
    YesBut,
    Declare,
    Overrule,
    SendAway,
    Counter,
    Leave,
    Done,
    CorrectNote,
    Rename,
)


@dataclass(frozen=True)
class Paid(Fact):
    goblin: str


@dataclass(frozen=True)
class TokenTaken(Fact):
    place: str
    saved: str
    """The stake that is lined out, if the place had one in danger."""


@dataclass(frozen=True)
class TokenReturned(Fact):
    place: str
    endangered: str


@dataclass(frozen=True)
class SentAway(Fact):
    goblin: str
    tokens: int


@dataclass(frozen=True)
class RoundBegun(Fact):
    round: int


@dataclass(frozen=True)
class Ended(Fact):
    pass
