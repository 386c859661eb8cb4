"""One game's moves: ruled on, then put on disk, then logged. Only then are they announced."""

from dataclasses import asdict
from typing import Any, Generic

from decks import Deck
from game import History, Move, Outcome, Refusal, Rules
from game.rules import S
from table.session.host import Host
from table.storage.journal import Journal
from table.storage.learnt import deck_keys

KEPT_OPTIONS = ("players", "hands", "assist", "stuck", "auto_play", "children")
"""The table's choices that a resumed game keeps."""


def kept_options(host: Host) -> dict[str, Any]:
    kept = {name: value for name, value in asdict(host.options).items() if name in KEPT_OPTIONS}
    return kept | {"decks": deck_keys(host.options.lessons_from)}


class Referee(Generic[S]):
    def __init__(self, host: Host, history: History[S], journal: Journal, practice: bool = False) -> None:
        self.host = host
        self.history = history
        self.rules = history.rules
        self.journal = journal
        self.practice = practice
        self._logged: dict[str, Any] | None = None
        host.saving.journals.append(journal)
        self.log_state()

    @classmethod
    def begin(
        cls, host: Host, rules: Rules[S], opening: S, deck: Deck | None = None, practice: bool = False
    ) -> "Referee[S]":
        saved = host.options.save and not practice
        journal = Journal.create(rules, opening, kept_options(host), deck) if saved else Journal.unsaved()
        return cls(host, History(rules, opening), journal, practice)

    @property
    def state(self) -> S:
        return self.history.state

    @property
    def over(self) -> bool:
        return self.rules.is_over(self.state)

    def make(self, move: Move) -> Outcome[S] | Refusal:
        result = self.history.make(move)
        if isinstance(result, Outcome):
            self.journal.record(move, self._t)
            self._log(self.rules.referee_entry(move, result.facts), changed=not move.lasting)
        return result

    def undo(self) -> Move | None:
        undone = self.history.undo()
        if undone:
            self.journal.record_undo(self._t)
            self._log({"move": "undo", "player": undone.player or None, "undone": undone.kind})
        return undone

    def rewind(self, length: int, entry: dict[str, Any] | None = None) -> None:
        """Strike everything after the first `length` steps. `entry` is logged as the move that did it."""
        self.history.rewind(length)
        self.journal.record_rewind(length, self._t)
        self._log(entry)

    def log_state(self) -> None:
        self._logged = None
        self._log(None)

    def keep_options(self) -> None:
        self.journal.record_sitting(kept_options(self.host), self._t)

    @property
    def _t(self) -> float:
        return round(self.host.clock.origin + self.host.clock.now, 3)

    def _log(self, entry: dict[str, Any] | None, changed: bool = True) -> None:
        if changed:
            self.host.changed()
        if self.rules.seating and not self.practice:
            self.host.seat(self.rules.seating(self.state))
        extra = {"practice": True} if self.practice else {}
        state = self.rules.referee_view(self.state)
        if entry:
            self.host.log.write("move", **entry, **extra)
        if entry or state != self._logged:
            self.host.log.write("state", **state, **extra)
        self._logged = state
        self.host.check_saving()
