"""What the table has taught the host about its cards. The user's own deck files are never changed."""

from contextlib import suppress

from pydantic import BaseModel, ValidationError

from game import Card
from table.storage.home import home, write_private

FORMAT = 1
MOST_PAPER_CARDS = 1000


class Lessons(BaseModel):
    format: int = FORMAT
    paper: list[Card] = []
    """Real cards that have been named, and are in no deck of ours."""
    cues: dict[str, dict[str, list[str]]] = {}
    """By deck and card, other words that count as that card."""


class Learnt:
    """A file that cannot be understood is left as it is: `problem` says so, and lessons last for this sitting."""

    def __init__(self, remember: bool = True) -> None:
        self.path = home() / "learnt.json"
        self.remember = remember
        self.problem: str | None = None
        self.lessons = Lessons()
        try:
            with suppress(FileNotFoundError, NotADirectoryError):
                self.lessons = Lessons.model_validate_json(self.path.read_bytes())
        except (OSError, ValidationError):
            self.problem = f"{self.path} cannot be read. Mend or delete it, or what I learn will not be remembered."
        if self.lessons.format > FORMAT:
            self.problem = f"{self.path} is from a newer Hearthside. Update, or what I learn will not be remembered."
        self.remember &= self.problem is None

    def paper_cards(self) -> list[Card]:
        return self.lessons.paper

    def keep_paper_card(self, card: Card) -> None:
        self.lessons.paper = [*(old for old in self.lessons.paper if old.name != card.name), card][-MOST_PAPER_CARDS:]
        self.save()

    def save(self) -> None:
        try:
            if self.remember:
                write_private(self.path, self.lessons.model_dump_json(indent=1))
        except OSError as error:
            self.problem = f"{self.path} cannot be written ({error.strerror}). What I learn lasts for tonight."
