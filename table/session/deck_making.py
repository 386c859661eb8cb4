"""Making a deck by talking, or by typing on the table's screen."""

from collections.abc import Callable

from decks import DeckError
from decks.limits import MAX_CARDS, MAX_ENDING, MAX_NAME
from game import Category
from language import Command
from language.mentions.dictation import cards_in, ending_in
from table.basics.errors import TableError
from table.output.lines import counted, listed, several, words
from table.session.dialogue import Dialogue, Status
from table.session.host import Host
from table.session.question import Question
from table.session.requests import WORDS, Button, Request, answer_button
from table.storage.own_deck import Row, read_rows, write_rows

MOST_SHOWN = 10
INTERRUPTS_EVERY = 5


class DeckMaking(Dialogue):
    def __init__(self, host: Host, finish: Callable[[], None]) -> None:
        super().__init__(host)
        self._versions: list[list[Row]] = []
        self.handlers = {
            WORDS: self.add,
            "category_given": lambda request: self._change([self._as(self.rows[-1], request.slots["category"])]),
            "drop_card": self.drop,
            "undo": self.undo,
            "the_line": lambda request: host.say("deck_so_far", cards=listed(row[0] for row in self.rows)),
            "done": lambda request: finish(),
        }

    @property
    def rows(self) -> list[Row]:
        return self._versions[-1]

    def open(self) -> None:
        """Raises `DeckError`."""
        self._versions = [read_rows()]
        self.host.say("deck_more" if self.rows else "deck_begin", cards=counted(len(self.rows), "card"))
        self.take_up()

    def take_up(self) -> None:
        last = self.rows[-1] if self.rows and self.rows[-1][1] in list(Category) else None
        buttons = [Button(words("button_add_cards"), group="answer", prompt=words("prompt_cards"))]
        for category in (other for other in Category if last and other != last[1]):
            label = words("button_category", card=last and last[0], category=category)
            buttons.append(answer_button(label, "category_given", category=category))
        buttons += [answer_button(words("button_take_back"), "undo")] * (len(self._versions) > 1)
        buttons.append(Button(words("button_deck_done"), Command("done"), "answer"))
        shown = listed(row[0] for row in self.rows[-MOST_SHOWN:] if row[1] != "Ending")
        text = words("deck_question" if shown else "deck_begin", count=len(self.rows), cards=shown)
        self.host.ask(Question(text, buttons=tuple(buttons)))

    @staticmethod
    def _as(row: Row, category: str) -> Row:
        return [row[0], category, *row[2:]]

    def add(self, said: Request) -> None:
        if ending := ending_in(said.text):
            self._change([[ending, "Ending", "", ""]])
            return
        old, new = {row[0].casefold(): row for row in self.rows}, []
        for count, (name, category) in enumerate(cards_in(said.text, said.origin.typed), len(self.rows) + 1):
            row = old.get(name.casefold(), [name, "", "no" if count % INTERRUPTS_EVERY else "yes", ""])
            new.append(self._as(row, category))
        self._change(list({row[0].casefold(): row for row in new}.values()))

    def _change(self, new: list[Row]) -> None:
        names = {row[0].casefold() for row in new}
        rows = [*(row for row in self.rows if row[0].casefold() not in names), *new]
        if len(rows) > MAX_CARDS or any(len(row[0]) > (MAX_ENDING if row[1] == "Ending" else MAX_NAME) for row in new):
            self.host.say("deck_too_much", cards=MAX_CARDS, name=MAX_NAME, ending=MAX_ENDING)
        elif new and self._keep([*self._versions, rows]):
            self.host.say("plain", text=" ".join(words(f"deck_{row[1].lower()}", card=row[0]) for row in new))

    def drop(self, request: Request) -> None:
        name = request.slots["card"]
        if self._keep([*self._versions, [row for row in self.rows if row[0] != name]]):
            self.host.say("deck_dropped", card=name)

    def undo(self, request: Request) -> None:
        if len(self._versions) == 1:
            self.host.say("nothing_to_undo")
        elif self._keep(self._versions[:-1]):
            self.host.say("deck_undone")

    def _keep(self, versions: list[list[Row]]) -> bool:
        try:
            write_rows(versions[-1])
        except (TableError, DeckError) as error:
            self.host.say("refused", reason=error)
            return False
        self._versions = versions
        self.take_up()
        return True

    def status(self) -> Status:
        names = tuple(row[0] for row in self.rows if row[1] != "Ending")
        return Status(words("making_a_deck"), several("say_deck"), names=names)
