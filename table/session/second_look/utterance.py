"""One utterance: what the reader made of it, its clauses, and the question that it fell under."""

from collections.abc import Sequence

from language.acts import BETWEEN_NAMES, Choice, Command, Meaning, Piece, Story, read_names
from language.remarks import Remark
from table.session.permissions import speaker
from table.session.requests import ASIDE, WORDS, Request
from table.session.session import Session

PLAINLY, IDLE = 0.9, 0.92
NAMING = ("names", "names_check")
Pieces = Sequence[Piece]


def intent(piece: Piece) -> str:
    return WORDS if isinstance(piece, Story) else "" if isinstance(piece, Choice) else piece.intent or ""


def is_plain(piece: Piece) -> bool:
    if isinstance(piece, Command):
        return not piece.guessed
    return isinstance(piece, Meaning) and piece.confidence >= PLAINLY


def reply(line: str) -> Pieces:
    """The host says this line, and puts its question again."""
    return (Command("ask_again", {"line": line}),)


class Utterance:
    def __init__(self, session: Session, said: Request, pieces: Pieces) -> None:
        self.session = session
        self.host = host = session.host
        self.said = said
        self.pieces = pieces
        self.intents = set(map(intent, pieces))
        self.speaker = speaker(said.origin)
        self.asked = host.question.kind if host.question else ""
        """The kind of the open question."""
        self.introduces = self._introduces() if self.asked in NAMING else ()
        known = (*host.players, *session.dialogue.status().arriving, *self.introduces)
        self.remark = Remark(said.text, tuple(dict.fromkeys(known)))

    def _introduces(self) -> tuple[str, ...]:
        if names := self.slot("names"):
            return tuple(names.split(BETWEEN_NAMES))
        return read_names(self.slot("text"), True) if self.slot("text") else ()

    @property
    def let_go(self) -> bool:
        return self.intents <= {ASIDE}

    @property
    def plainly_idle(self) -> bool:
        return self.let_go and all(isinstance(piece, Meaning) and piece.confidence >= IDLE for piece in self.pieces)

    @property
    def plainly_told(self) -> bool:
        """Whether it is surely story, or a fact."""
        return any(isinstance(one, Story) or is_plain(one) for one in self.pieces if intent(one) == WORDS)

    @property
    def asks_about_the_question(self) -> bool:
        return self.host.question is not None and self.remark.asks_about(self.host.question.text)

    def slot(self, name: str) -> str:
        slots = (piece.slots for piece in self.pieces if isinstance(piece, Command | Meaning))
        return next((each[name] for each in slots if name in each), "")
