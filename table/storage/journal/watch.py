"""Every journal of one run. One that is behind stays open, and is tried again, even after its game has been left."""

from table.storage.journal.writer import Journal

RETRY_S = 2.0


class JournalWatch:
    def __init__(self) -> None:
        self.journals: list[Journal] = []
        self._tried = 0.0

    @property
    def problem(self) -> str | None:
        return next((journal.problem for journal in self.journals if journal.problem), None)

    def catch_up(self, now: float | None = None) -> None:
        """Given the time, it tries only now and then."""
        if now is None or now >= self._tried + RETRY_S:
            self._tried = now or self._tried
            for journal in self.journals:
                journal.catch_up()

    def close(self) -> list[str]:
        """The run is ending. Returns how to open each game that had to be kept some other way."""
        for journal in self.journals:
            journal.close()
        return [journal.rescue() for journal in self.journals if journal.problem]
