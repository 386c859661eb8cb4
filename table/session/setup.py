"""Set-up by voice: which game, who is playing, and how they will see their cards."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from language import Command
from language.remarks import WAYS_TO_SEE
from table.basics.errors import TableError
from table.basics.options import Hands
from table.output.lines import words
from table.session.dialogue import Dialogue, Game, Status
from table.session.host import Host
from table.session.introductions import Introductions
from table.session.question import Question, numbered
from table.session.requests import ASIDE, WORDS, YES_NO, Request, answer_button

LONGEST_ANSWER = 4
MOST_MISSES = 4


def could_be_an_answer(said: Request) -> bool:
    """Whether to own to having missed it. A question, or a longer remark, was heard well enough."""
    return len(said.text.split()) <= LONGEST_ANSWER and not said.text.endswith("?")


def phones_opened(host: Host, open_phones: Callable[[], None] | None) -> bool:
    """Opens the network, if that is still to do."""
    try:
        if open_phones and not host.network_open:
            open_phones()
            host.network_open = True
            host.say("phones_open")
    except TableError as error:
        host.say("plain", text=error)
        return False
    return True


def which_game(host: Host, games: Mapping[str, Game], intent: str) -> Question:
    titles = {name: words(f"{name}.title") for name in games}
    text = host.say("which_game", games=words("between_games").join(titles.values()))
    answers = {"game": Command(intent), **numbered([Command(intent, {"game": name}) for name in games])}
    buttons = tuple(answer_button(title, "game", game=name) for name, title in titles.items())
    return Question(text, answers, buttons, kind="game")


class SetUp(Dialogue):
    """Asks for whatever the command line left open."""

    def __init__(
        self,
        host: Host,
        games: Mapping[str, Game],
        begin: Callable[[bool], None],
        open_phones: Callable[[], None] | None,
        first_game: bool = True,
    ) -> None:
        super().__init__(host)
        self.games = games
        self.begin = begin
        self.open_phones = open_phones
        self.newcomers = first_game and not (host.players and host.options.first)
        self.introductions = Introductions(host, games, self.take_up, self.hear)
        self.misses = 0
        self.extras = {"phones", "lesson", *(game.house_rule for game in games.values() if game.house_rule)}
        self.handlers = {
            "teach": self.teach,
            "undo": self.go_back,
            "new_game": self.go_back,
            "chosen_game": lambda request: self.choose(game=request.slots["game"]),
            "chosen_hands": self.choose_hands,
            "house_rule": self.choose_house_rule,
            "phones_wanted": self.want_phones,
            "lesson_wanted": self.choose_lesson,
            "ask_afresh": lambda request: self.take_up(),
            "phones_declined": lambda request: self.decline_phones(),
            **self.introductions.handlers,
            WORDS: self.hear,
            ASIDE: self.hear,
        }

    def open(self) -> None:
        if self.newcomers:
            self.host.say("welcome")
        self.take_up()

    def take_up(self) -> None:
        host, options = self.host, self.host.options
        self.misses = 0
        if options.game is None:
            host.ask(which_game(host, self.games, "chosen_game"))
        elif not host.players:
            self.introductions.ask_names(host.say("who_plays"))
        elif self.introductions.unchecked:
            self.introductions.check_names()
        elif self.games[options.game].has_hands and options.hands is None and host.needs.paper:
            self.choose(hands=Hands.PEEK, paper=host.players)
        elif self.games[options.game].has_hands and options.hands is None:
            ways = tuple(answer_button(words(f"button_hands_{way}"), "hands", hands=way) for way in WAYS_TO_SEE)
            in_order = numbered([Command("chosen_hands", {"hands": way, "doubt": "yes"}) for way in WAYS_TO_SEE])
            answers = {"hands": Command("chosen_hands"), **in_order}
            need = next((f"_{need}" for need in ("blind", "no_hands") if host.needs.anyone(need)), "")
            host.ask(Question(host.say(f"ask_hands{need}"), answers, ways, kind="hands"))
        elif self.open_phones and options.hands is None and options.first is None:
            answers = {"yes": Command("phones_wanted"), "no": Command("phones_declined")}
            host.ask(Question(host.say("ask_phones"), answers, YES_NO, kind="phones"))
        elif (rule := self.games[options.game].house_rule) and getattr(options, rule) is None:
            answers = {answer: Command("house_rule", {"answer": answer}) for answer in ("yes", "no")}
            host.ask(Question(host.say(f"{options.game}.ask_{rule}"), answers, YES_NO, kind=rule))
        elif host.needs.new and not host.needs.lesson:
            answers = {answer: Command("lesson_wanted", {"answer": answer}) for answer in ("yes", "no", "skip")}
            host.ask(Question(host.say("ask_lesson"), answers, YES_NO, kind="lesson"))
        else:
            offer, lesson = self.newcomers and host.needs.new is None, host.needs.lesson
            host.needs.new = host.needs.lesson = False
            if offer and not lesson:
                host.say("teach_offer")
            self.begin(lesson)

    def choose(self, **choices: object) -> None:
        self.host.choose(replace(self.host.options, **choices))  # type: ignore[arg-type]
        self.take_up()

    def choose_house_rule(self, request: Request) -> None:
        self.choose(**{self.games[self.host.options.game or ""].house_rule: request.slots["answer"] == "yes"})

    def choose_hands(self, request: Request) -> None:
        way = request.slots["hands"]
        if way == "paper":
            self.choose(hands=Hands.PEEK, paper=self.host.players)
        elif way == Hands.PRIVATE:
            self.want_phones(request)
        else:
            self.choose(hands=Hands(way))

    def want_phones(self, request: Request) -> None:
        """The network is never opened on a doubtful reading."""
        if "doubt" in request.slots and self.open_phones:
            declined = "ask_afresh" if "hands" in request.slots else "phones_declined"
            answers = {"yes": Command("phones_wanted"), "no": Command(declined)}
            self.host.ask(Question(self.host.say("confirm_private"), answers, YES_NO, kind="phones"))
        elif phones_opened(self.host, self.open_phones):
            self.choose(hands=Hands.PRIVATE)
        else:
            self.take_up()

    def choose_lesson(self, request: Request) -> None:
        self.host.needs.lesson, self.host.needs.new = request.slots["answer"] == "yes", False
        self.take_up()

    def decline_phones(self) -> None:
        self.open_phones = None
        self.take_up()

    def teach(self, request: Request) -> None:
        self.host.needs.lesson = True
        if not (self.host.question and self.host.question.kind == "lesson"):
            self.host.say("teach_later")
        self.choose(game=request.slots.get("game") or self.host.options.game)

    def go_back(self, request: Request) -> None:
        self.introductions.unchecked = ()
        self.choose(**({"players": ()} if self.host.players and request.intent == "undo" else {"game": None}))

    def hear(self, said: Request) -> Request | None:
        """A table that is settling down chats, so the question is put again only now and then. An extra is dropped."""
        self.misses += 1
        if self.host.question and self.host.question.kind in self.extras and self.misses > MOST_MISSES:
            return Request("no", start=said.end, end=said.end)
        if self.host.question and (said.origin.typed or said.intent != ASIDE or self.misses % 3 == 0):
            text = self.host.question.text
            missed = could_be_an_answer(said)
            self.host.say("not_an_answer" if missed else "asking", question=text, text=text)
        return None

    def status(self) -> Status:
        naming = self.host.options.game and not self.host.players
        sayable = (*([words("example_names")] if naming else []), words("say_teach"))
        return Status(words("setting_up"), sayable, situation="over", arriving=self.introductions.unchecked)
