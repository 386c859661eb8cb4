"""All that the dialogue carries from one line to the next, besides the game and the open question."""

from dataclasses import dataclass, field

from game import Move
from game.pollyanna import Orphanage, Phase
from language.pollyanna import Framing, Reader, Staking, Words, begins_answer, opens_as_trouble
from language.pollyanna.talk import offers
from table.session.permissions import could_be, same_speaker, speaker
from table.session.question import Question
from table.session.requests import Request


@dataclass(frozen=True)
class Draft:
    """A scene or a stake, of which more is wanted."""

    framing: Framing = field(default_factory=Framing)
    staking: Staking = field(default_factory=Staking)
    told: tuple[str, ...] = ()

    def wanted(self, state: Orphanage) -> str:
        """What the host has yet to hear."""
        if state.phase is Phase.STAKES:
            return "stake" if not self.staking.name else "place" if not self.staking.place else "path"
        scene, asked_again = self.framing, len(self.told) > 1
        if not (scene.season or scene.hour or (scene.place and not scene.doing and asked_again)):
            return "time"
        if scene.place:
            return "doing"
        if scene.doing or (scene.season and scene.hour) or asked_again:
            return "room"
        return "hour" if scene.season else "season"


@dataclass(frozen=True)
class Held:
    """Words that sound unfinished."""

    said: Request
    broken_off: bool
    """Whether they cannot stand as they are."""
    invited: bool = False
    """Whether their speaker has been asked to go on."""


@dataclass(frozen=True)
class Latest:
    """The newest move, and the words that it was made of."""

    move: Move
    said: Request
    until: float
    """The story's time up to which more words can be the rest of them."""


@dataclass(frozen=True)
class Refused:
    said: Request
    allowed: Move | None
    """The move as it would stand, if only the host's judgement stopped it."""
    misplaced: bool
    """Whether it is a trouble that needs a different place."""


@dataclass(frozen=True)
class Awaited:
    draft: Draft = Draft()
    held: Held | None = None
    latest: Latest | None = None
    refused: Refused | None = None
    changing: str = ""
    """The stake that she has asked to change, while the next goblin goes ahead."""


@dataclass(frozen=True)
class Moment:
    """A line, and everything that it can be read against."""

    said: Request
    at: float
    """When it began, on the story's clock."""
    state: Orphanage
    last_move: Move | None
    awaited: Awaited
    follow_up: Question | None
    """An open question that nobody has to answer: play can move on past it."""
    reader: Reader

    @property
    def words(self) -> Words:
        return self.reader.words(self.said.text)

    @property
    def is_documented(self) -> bool:
        """Whether it opens as the manual says that a fact does."""
        troubling = self.state.phase is Phase.TROUBLE and opens_as_trouble(self.reader, self.state, self.words)
        staking = self.state.phase is Phase.STAKES and offers(self.words)
        return troubling or staking or begins_answer(self.words)

    @property
    def speaker(self) -> str | None:
        return speaker(self.said.origin)

    @property
    def from_a_seat(self) -> bool:
        """What is typed there is whole, and is meant."""
        return self.said.origin.seat is not None

    def could_be(self, *players: str | None) -> bool:
        return could_be(self.said.origin, *players)

    @property
    def just_before(self) -> Latest | None:
        """The move that this line could be the rest of."""
        latest = self.awaited.latest
        fresh = latest and same_speaker(latest.said.origin, self.said.origin) and self.at <= latest.until
        return latest if fresh and latest and self.could_be(latest.move.player) else None
