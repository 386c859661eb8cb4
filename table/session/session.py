"""One session at the table: set-up, then games and practice rounds, one after another."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from decks import DEFAULT, DeckError, load_deck, shortfall
from game import MAX_PLAYERS, MIN_PLAYERS
from language import Command, guess_category
from language.acts.network import load_network
from table.output.lines import counted, listed, words
from table.session.deck_making import DeckMaking
from table.session.dialogue import Coach, Dialogue, Game
from table.session.host import Host
from table.session.question import Question
from table.session.referee import Referee
from table.session.requests import Request, answer_button
from table.session.setup import SetUp, which_game
from table.storage.journal import SavedGame
from table.storage.own_deck import own_deck


@dataclass
class Lesson:
    coach: Coach
    interrupted: Dialogue | None
    """The game to go back to."""
    advice: str | None = None


class Session:
    def __init__(self, host: Host, games: Mapping[str, Game], open_phones: Callable[[], None] | None = None) -> None:
        """With `open_phones`, phones are offered during set-up."""
        self.host = host
        self.games = games
        self.open_phones = open_phones
        self.dialogue: Dialogue = SetUp(host, games, self.begin, open_phones)
        self.lesson: Lesson | None = None
        self.finished = False
        self.on_game_over: Callable[[], None] = lambda: None
        self._offered_another = False

    @property
    def over(self) -> bool:
        return self.dialogue.referee is not None and self.dialogue.referee.over

    def sentences(self) -> Sequence[str]:
        """The story so far."""
        referee = self.dialogue.referee
        return self.games[referee.rules.name].sentences(referee.history) if referee else ()

    def _admit_what_is_missing(self) -> None:
        if load_network() is None:
            self.host.notice = self.host.say("no_reader")

    def open(self) -> None:
        self._admit_what_is_missing()
        self.dialogue.open()
        self.settle()

    def begin(self, teach: bool = False) -> None:
        """The table has chosen its game and its players."""
        self.close()
        self.host.close()
        if teach:
            self._teach(None)
            return
        self._lead(self.games[self.host.options.game or ""].begin(self.host)).open()

    def resume(self, saved: SavedGame) -> None:
        self._admit_what_is_missing()
        self.host.clock.origin = saved.t
        referee = Referee(self.host, saved.history, saved.journal)
        dialogue = self._lead(self.games[referee.rules.name].resume(self.host, referee, saved.deck))
        referee.keep_options()
        self.host.say("welcome_back", players=listed(self.host.players))
        if self.sentences():
            self.recap()
        dialogue.take_up()
        self.settle()

    def _lead(self, dialogue: Dialogue) -> Dialogue:
        self.dialogue = dialogue
        self.host.paused = False
        return dialogue

    def recap(self) -> None:
        referee = self.dialogue.referee
        sentences = self.games[referee.rules.name].recap(referee.history) if referee else ()
        self.host.say("recap" if sentences else "no_story")
        for sentence in sentences:
            self.host.say("reading", text=sentence)

    def teach(self, request: Request) -> None:
        if self.lesson:
            self.host.say("in_lesson")
        elif len(self.host.players) < MIN_PLAYERS:
            self.host.say("too_few")
        else:
            self._teach(self.dialogue, request.slots.get("game"))

    def _teach(self, interrupted: Dialogue | None, game: str | None = None) -> None:
        self.host.close()
        self.host.say("lesson")
        dialogue, coach = self.games[game or self.host.options.game or ""].practise(self.host)
        self.lesson = Lesson(coach, interrupted)
        self._lead(dialogue).open()

    def end_lesson(self) -> None:
        if self.lesson is None:
            return
        interrupted, self.lesson = self.lesson.interrupted, None
        self.host.close()
        self.host.say("lesson_over")
        if interrupted is None:
            self.begin()
            return
        self._lead(interrupted)
        if interrupted.referee:
            interrupted.referee.log_state()
        self._offered_another = False
        interrupted.take_up()

    def choose_again(self, game: str | None = None) -> None:
        """The same players, and a new shuffle. The last game can be gone back to until the next is chosen."""
        host, options = self.host, self.host.options
        if game is None:
            host.ask(replace(which_game(host, self.games, "next_game"), patience=3))
            return
        seed = None if options.seed is None else options.seed + 1
        players = host.players if len(host.players) >= MIN_PLAYERS else ()
        paper = tuple(name for name in self.dialogue.status().paper or options.paper if name in players)
        host.choose(replace(options, game=game, players=players, paper=paper, first=None, deal=None, seed=seed))
        host.choose(replace(host.options, taught_with=()))
        host.away = ()
        if players:
            host.say("same_table", players=listed(players))
        self.close()
        self.lesson = None
        self._lead(SetUp(host, self.games, self.begin, None, first_game=False)).open()

    def make_a_deck(self) -> None:
        if self._is_between_games():
            making = DeckMaking(self.host, self.use_own_deck)
            try:
                making.open()
            except DeckError as error:
                self.host.say("refused", reason=error)
            else:
                self.close()
                self._lead(making)

    def use_own_deck(self) -> None:
        """One that is too small to deal to a full table is mixed with ours."""
        if not self._is_between_games():
            return
        host, sources = self.host, (str(own_deck()),)
        try:
            deck = load_deck(sources, guess_category) if own_deck().exists() else None
        except DeckError as error:
            deck, host.notice = None, str(error)
        if deck:
            mixed = shortfall(deck, len(host.players) or MAX_PLAYERS)
            host.say("deck_mixed" if mixed else "deck_chosen", cards=counted(len(deck.cards), "card"))
            game = next(name for name, game in self.games.items() if game.has_hands)
            host.choose(replace(host.options, game=game, decks=sources + (DEFAULT,) * bool(mixed), deal=None))
        else:
            host.say("no_own_deck")
        if deck or isinstance(self.dialogue, DeckMaking):
            self.close()
            host.choose(replace(host.options, first=None, taught_with=()))
            self._lead(SetUp(host, self.games, self.begin, self.open_phones, first_game=False)).open()

    def _is_between_games(self) -> bool:
        if playing := self.dialogue.referee and not self.over:
            self.host.say("deck_later")
        return not playing

    def settle(self) -> None:
        """After every input: move a lesson on, and offer another game once this one is over."""
        if self.lesson:
            advice = self.lesson.coach()
            if advice is None:
                self.end_lesson()
            elif advice and advice != self.lesson.advice:
                self.lesson.advice = advice
                self.host.say("coaching", text=advice)
            return
        if self.over and not self._offered_another:
            self.on_game_over()
            answers = {"yes": Command("next_game"), "game": Command("next_game"), "no": Command("no_other")}
            buttons = (answer_button(words("button_another"), "yes"), answer_button(words("button_not_now"), "no"))
            self.host.ask(Question(self.host.say("another"), answers, buttons))
        self._offered_another = self.over

    def close(self) -> None:
        """Let go of the journal, unless it has yet to catch up."""
        for dialogue in (self.dialogue, self.lesson.interrupted if self.lesson else None):
            if dialogue and dialogue.referee and not dialogue.referee.journal.problem:
                dialogue.referee.journal.close()
