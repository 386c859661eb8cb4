"""Set-up by voice: which game, who is playing, and how they will see their cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from decks import DeckError
from language import opening_answer, read_names
from table.basics.errors import TableError
from table.basics.options import Hands, trouble_with_names
from table.games import GAMES
from table.output.lines import listed, words
from table.session.dialogue import Dialogue
from table.session.host import Host
from table.session.requests import YES_NO, Option, Question, Request, Utterance, option

WAYS_TO_SEE = {"private": "On our phones", "open": "Open hands", "peek": "A quick peek", "paper": "Paper cards"}


class SetUp(Dialogue):
    """Asks for whatever the command line left open."""

    def __init__(
        self, host: Host, begin: Callable[[bool], None], open_phones: Callable[[], None] | None, first_game: bool = True
    ) -> None:
        super().__init__(host)
        self.begin = begin
        self.open_phones = open_phones
        self.newcomers = first_game and not (host.players and host.options.first)
        self.unchecked = False
        self.wants_lesson = False
        self.misses = 0
        self.commands = {"teach": self.teach, "undo": self.go_back, "new_game": self.go_back}

    @staticmethod
    def which_game(host: Host, then: Callable[[str], object]) -> Question:
        titles = {name: words(f"{name}.title") for name in GAMES}
        text = host.say("which_game", games=", or ".join(titles.values()))
        answers: dict[str, Callable[[Request], object]] = {
            "game": lambda request: then(request.slots["game"]),
            "number": lambda request: then(list(titles)[(int(request.slots["number"]) - 1) % len(titles)]),
        }
        return Question(text, answers, tuple(option(title, "game", game=name) for name, title in titles.items()))

    def open(self) -> None:
        if self.newcomers:
            self.host.say("welcome")
        self.take_up()

    def take_up(self) -> None:
        host, options = self.host, self.host.options
        self.misses = 0
        if options.game is None:
            host.ask(self.which_game(host, lambda game: self.choose(game=game)))
        elif not host.players:
            self.ask_names(host.say("who_plays"))
        elif self.unchecked:
            self.check_names()
        elif GAMES[options.game].has_hands and options.hands is None:
            ways = tuple(option(label, "hands", hands=way) for way, label in WAYS_TO_SEE.items())
            host.ask(Question(host.say("ask_hands"), {"hands": self.choose_hands}, ways))
        elif self.open_phones and options.hands is None and options.first is None:
            answers = {"yes": lambda request: self.use_phones(), "no": lambda request: self.decline_phones()}
            host.ask(Question(host.say("ask_phones"), answers, YES_NO))
        else:
            if self.newcomers and not self.wants_lesson:
                host.say("teach_offer")
            self.begin(self.wants_lesson)

    def choose(self, **choices: object) -> None:
        self.host.choose(replace(self.host.options, **choices))  # type: ignore[arg-type]
        self.take_up()

    def ask_names(self, text: str) -> None:
        typing = Option("Our names", group="answer", prompt="Everyone's names, in the order you sit")
        self.host.ask(Question(text, options=(typing,), words=partial(self.hear_names, text)))

    def hear_names(self, question: str, heard: Utterance) -> None:
        if names := read_names(heard.text):
            self.seat(names)
        else:
            self.ask_names(question)
            self.hear(heard)

    def seat(self, names: Sequence[str]) -> None:
        options = replace(self.host.options, players=tuple(names))
        trouble = trouble_with_names(names)
        try:
            if not trouble:
                GAMES[options.game or ""].check(options)
        except (DeckError, TableError) as error:
            trouble = str(error)
        if trouble and len(names) != 1:
            self.host.choose(replace(options, players=()))
            self.ask_names(self.host.say("bad_names", trouble=trouble))
        elif trouble:
            # People often give their names one at a time.
            self.host.choose(replace(options, players=()))
            text = self.host.say("who_else", player=names[0])
            self.host.ask(Question(text, words=lambda heard: self.seat_more(names, read_names(heard.text))))
        else:
            self.unchecked = True
            self.choose(players=tuple(names))

    def seat_more(self, seated: Sequence[str], names: Sequence[str]) -> None:
        """A list that names someone again starts afresh; any other adds to those seated."""
        again = len(names) >= len(seated) > 1 or any(name in seated for name in names)
        self.seat(names if again and len(names) > 1 else [*seated, *(name for name in names if name not in seated)])

    def check_names(self) -> None:
        players = self.host.players

        def confirm(request: Request) -> None:
            self.unchecked = False
            self.take_up()

        def start_again(request: Request) -> None:
            self.host.choose(replace(self.host.options, players=()))
            self.ask_names(self.host.say("names_again"))

        def rename(request: Request) -> None:
            new = (*read_names(request.slots["text"]), request.slots["player"])[0]
            self.seat([new if name == request.slots["player"] else name for name in players])

        answers: dict[str, Callable[[Request], object]] = {
            "yes": confirm,
            "no": start_again,
            "rename": rename,
            "add_player": lambda request: self.seat([*players, *read_names(request.slots["text"])]),
            "remove_player": lambda request: self.seat([name for name in players if name != request.slots["player"]]),
        }
        text = self.host.say("check_names", players=listed(players))
        self.host.ask(Question(text, answers, YES_NO, lambda heard: self.seat_more(players, read_names(heard.text))))

    def choose_hands(self, request: Request) -> None:
        way = request.slots["hands"]
        if way == "paper":
            self.choose(hands=Hands.PEEK, paper=self.host.players)
        elif way == Hands.PRIVATE:
            self.use_phones()
        else:
            self.choose(hands=Hands(way))

    def use_phones(self) -> None:
        try:
            if self.open_phones:
                self.open_phones()
                self.host.say("phones_open")
        except TableError as error:
            self.host.say("plain", text=error)
            self.take_up()
            return
        self.choose(hands=Hands.PRIVATE)

    def decline_phones(self) -> None:
        self.open_phones = None
        self.take_up()

    def teach(self, request: Request) -> None:
        self.wants_lesson = True
        self.host.say("teach_later")
        self.choose(game=request.slots.get("game") or self.host.options.game)

    def go_back(self, request: Request) -> None:
        self.unchecked = False
        self.choose(**({"players": ()} if self.host.players and request.intent == "undo" else {"game": None}))

    def hear(self, utterance: Utterance) -> None:
        """A table that is settling down chats, so the question is put again only now and then."""
        question, answer = self.host.question, opening_answer(utterance.text)
        self.misses += 1
        if question and answer in question.answers:
            self.host.close(question)
            question.answers[answer](Request(answer, {}, utterance.seat, utterance.start))
        elif question and (utterance.typed or self.misses % 3 == 1):
            self.host.say("not_an_answer", question=question.text)

    def status(self) -> str:
        return words("setting_up")

    def sayable(self) -> Sequence[str]:
        naming = self.host.options.game and not self.host.players
        return (words("example_names"), "teach us") if naming else ("teach us",)
