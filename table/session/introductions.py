"""Finding out who is playing: names come all at once or one by one, and are read back to be mended."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from decks import DeckError
from language import Command, sounds_alike
from language.acts import BETWEEN_NAMES, listed_names, read_names
from language.text.sounds import similarity
from table.basics.errors import TableError
from table.output.lines import listed, words
from table.session.dialogue import Game
from table.session.host import Host
from table.session.names import trouble_with_names
from table.session.question import Question
from table.session.requests import WORDS, YES_NO, Button, Handler, Request


def names_in(request: Request) -> tuple[str, ...]:
    if "names" in request.slots:
        return tuple(request.slots["names"].split(BETWEEN_NAMES))
    return read_names(request.slots.get("text", request.text), request.origin.typed or "text" in request.slots)


class Introductions:
    def __init__(self, host: Host, games: Mapping[str, Game], go_on: Callable[[], None], missed: Handler) -> None:
        """`go_on` asks set-up's next question, and `missed` takes words that held no name."""
        self.host, self.games, self.go_on, self.missed = host, games, go_on, missed
        self.unchecked: tuple[str, ...] = ()
        """The names that have been heard, until the table agrees to them."""
        self.handlers: Mapping[str, Handler] = {
            "names_in_order": lambda request: self.seat(names_in(request)),
            "names_given": self.hear_names,
            "names_right": self.agree_names,
            "names_wrong": self.start_names_again,
            "name_mended": self.rename,
            "name_added": lambda request: self.seat([*self.unchecked, *names_in(request)]),
            "name_removed": lambda request: self.seat([n for n in self.unchecked if n != request.slots["player"]]),
            "no_more": self.no_more,
        }

    def ask_names(self, text: str, so_far: Sequence[str] = ()) -> None:
        self.unchecked = tuple(so_far)
        self.host.choose(replace(self.host.options, players=()))
        typing = Button(words("button_names"), group="answer", prompt=words("prompt_names"))
        self.host.ask(Question(text, {WORDS: Command("names_given")}, (typing,), kind="names"))

    def hear_names(self, request: Request) -> None:
        """A list that names someone again starts afresh; any other adds to those seated."""
        seated, names = self.unchecked, names_in(request)
        said = (request.answer or request).text or request.slots.get("text", "")
        if said and not listed_names(said):  # Only in a plain list are two of one name two people.
            names = tuple(dict.fromkeys(names))
        again = any(sounds_alike(name, other) for name in names for other in seated)
        if not names:
            self.ask_names(words("who_plays"), seated) if len(seated) < 2 else self.check_names(aloud=False)
            self.missed(request)
        elif not seated or (again and len(names) > 1):
            self.seat(names)
        else:
            self.seat([*seated, *(name for name in names if name not in seated)])

    def seat(self, names: Sequence[str]) -> None:
        trouble = trouble_with_names(names)
        try:
            if not trouble:
                self.games[self.host.options.game or ""].check(replace(self.host.options, players=tuple(names)))
        except (DeckError, TableError) as error:
            trouble = str(error)
        if trouble and len(names) != 1:
            self.ask_names(self.host.say("bad_names", trouble=trouble))
        elif trouble:  # People often give their names one at a time.
            self.ask_names(self.host.say("who_else", player=names[0]), names)
        else:
            self.unchecked = tuple(names)
            self.host.choose(replace(self.host.options, players=self.unchecked))
            self.go_on()

    def check_names(self, aloud: bool = True) -> None:
        meanings = {
            "yes": "names_right",
            "no_more": "names_right",
            "no": "names_wrong",
            "rename": "name_mended",
            "call_me": "name_mended",
            "add_player": "name_added",
            "remove_player": "name_removed",
            WORDS: "names_given",
        }
        answers = {intent: Command(meaning) for intent, meaning in meanings.items()}
        text = (self.host.say if aloud else words)("check_names", players=listed(self.unchecked))
        self.host.ask(Question(text, answers, YES_NO, kind="names_check"))

    def agree_names(self, request: Request) -> None:
        self.unchecked = ()
        self.go_on()

    def start_names_again(self, request: Request) -> None:
        self.ask_names(self.host.say("names_again"))

    def rename(self, request: Request) -> None:
        new = next(iter(names_in(request)), "")
        nearest = max(self.unchecked, key=lambda name: similarity(name, new))
        old = request.slots.get("player", nearest)
        self.seat([(new or name) if name == old else name for name in self.unchecked])

    def no_more(self, request: Request) -> None:
        self.ask_names(self.host.say("one_more" if self.unchecked else "and_your_names"), self.unchecked)
