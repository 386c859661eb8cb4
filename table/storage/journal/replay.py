"""From a journal's records back to a game. Only the rules are needed: no model, and no deck file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from decks import Deck
from game import History, Refusal, Rules
from table.storage.journal.format import Contents, Damaged, TooNew
from table.storage.journal.writer import Journal

Rulebook = Mapping[str, Rules[Any]]


@dataclass
class SavedGame:
    path: Path
    started: datetime
    history: History[Any]
    sitting: dict[str, Any]
    deck: Deck | None
    torn: bool
    """Whether a half-written last line was dropped."""
    t: float = 0.0
    """The game's clock at the last record."""
    journal: Journal = field(default_factory=Journal.unsaved)
    """Where further moves go, if the game was opened for writing."""

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def over(self) -> bool:
        return self.history.rules.is_over(self.history.state)


def replay(path: Path, contents: Contents, rulebook: Rulebook) -> SavedGame:
    header, *records = contents.records
    line = 1
    try:
        game = _begin(path, header, rulebook, contents.torn)
        for record in records:
            line += 1
            _follow(game, record)
    except (LookupError, TypeError, ValueError):
        raise Damaged(path.stem, line) from None
    return game


def _begin(path: Path, header: dict[str, Any], rulebook: Rulebook, torn: bool) -> SavedGame:
    rules = rulebook.get(header["game"])
    if rules is None:
        raise TooNew(path.stem)
    history = History(rules, _built(rules.state_type, header["opening"]))
    deck = _built(Deck, header["deck"]) if header["deck"] else None
    return SavedGame(path, datetime.fromisoformat(header["started"]), history, dict(header["sitting"]), deck, torn)


def _follow(game: SavedGame, record: dict[str, Any]) -> None:
    history = game.history
    match record["type"]:
        case "move":
            kind = next((move for move in history.rules.moves if move.kind == record["kind"]), None)
            if kind is None:
                raise TooNew(game.id)
            if isinstance(history.make(_built(kind, record["move"])), Refusal):
                raise ValueError("the rules refuse this move")
        case "undo":
            history.undo()
        case "rewind":
            history.rewind(record["length"])
        case "sitting":
            game.sitting.update(record["changes"])
        case _:
            raise TooNew(game.id)
    game.t = float(record["t"])


def _built(kind: Any, fields: object) -> Any:
    return _adapter(kind).validate_python(fields)


@cache
def _adapter(kind: Any) -> Any:
    from pydantic import TypeAdapter  # Slow to import, and a new game does without it.

    return TypeAdapter(kind)
