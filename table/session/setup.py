"""Set-up by voice: which game, who is playing, and how they will see their cards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from decks import DeckError
from language import Command, sounds_alike
from language.acts import BETWEEN_NAMES, listed_names, read_names
from language.remarks import WAYS_TO_SEE
from language.text.sounds import similarity
from table.basics.errors import TableError
from table.basics.options import Hands
from table.output.lines import listed, words
from table.session.dialogue import Dialogue, Game, Status
from table.session.host import Host
from table.session.names import trouble_with_names
from table.session.question import Question, numbered
from table.session.requests import ASIDE, WORDS, YES_NO, Button, Request, answer_button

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


def names_in(request: Request) -> tuple[str, ...]:
    if "names" in request.slots:
        return tuple(request.slots["names"].split(BETWEEN_NAMES))
    return read_names(request.slots.get("text", request.text), request.origin.typed or "text" in request.slots)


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
        self.unchecked: tuple[str, ...] = ()
        """The names that have been heard, until the table agrees to them."""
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
            "names_in_order": lambda request: self.seat(names_in(request)),
            "ask_afresh": lambda request: self.take_up(),
            "phones_declined": lambda request: self.decline_phones(),
            "names_given": self.hear_names,
            "names_right": self.agree_names,
            "names_wrong": self.start_names_again,
            "name_mended": self.rename,
            "name_added": lambda request: self.seat([*self.unchecked, *names_in(request)]),
            "name_removed": lambda request: self.seat([n for n in self.unchecked if n != request.slots["player"]]),
            "no_more": self.no_more,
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
            self.ask_names(host.say("who_plays"))
        elif self.unchecked:
            self.check_names()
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
            self.hear(request)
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
            self.choose(players=tuple(names))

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
        self.take_up()

    def start_names_again(self, request: Request) -> None:
        self.ask_names(self.host.say("names_again"))

    def rename(self, request: Request) -> None:
        new = next(iter(names_in(request)), "")
        nearest = max(self.unchecked, key=lambda name: similarity(name, new))
        old = request.slots.get("player", nearest)
        self.seat([(new or name) if name == old else name for name in self.unchecked])

    def no_more(self, request: Request) -> None:
        self.ask_names(self.host.say("one_more" if self.unchecked else "and_your_names"), self.unchecked)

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
        self.unchecked = ()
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
        return Status(words("setting_up"), sayable, situation="over", arriving=self.unchecked)
