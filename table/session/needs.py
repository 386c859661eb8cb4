"""What the table has said about itself. It lasts for one sitting."""

from dataclasses import dataclass, field


@dataclass
class Needs:
    new: bool | None = None
    """Whether they are new to the game, if they have said."""
    lesson: bool = False
    """They have asked for a practice round before the game."""
    paper: bool = False
    """They have real cards, and said so before they were asked."""
    _noted: set[tuple[str | None, str]] = field(default_factory=set)

    def note(self, player: str | None, need: str) -> bool:
        """With no player, it holds for everyone until somebody is named. Returns whether it is news."""
        news = (player, need) not in self._noted and (player is not None or not self.anyone(need))
        if news:
            self._noted = (self._noted - {(None, need)}) | {(player, need)}
        return news

    def drop(self, player: str, need: str) -> None:
        self._noted.discard((player, need))

    def has(self, player: str, need: str) -> bool:
        """`need` is "blind", "cannot_read", "deaf", "no_hands", "types_only" or "young"."""
        return not self._noted.isdisjoint({(player, need), (None, need)})

    def anyone(self, need: str) -> bool:
        return any(noted == need for _, noted in self._noted)
