"""Life around the table: people come and go, children play, and time runs short."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game import MIN_PLAYERS, Outcome, Refusal
from game.seating import ChangePlaces, ComeBack, Depart, Join, SeatingMove, SitOut, TakeName, TimeUp, reseated
from language import Command
from table.output.lines import counted, has_line, listed, words
from table.session.introductions import names_in
from table.session.names import trouble_with_a_name
from table.session.question import DROP, Question
from table.session.requests import CHILDREN, WORDS, Button, Handler, Request, answer_button
from table.session.session import Session


class Company:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.host = session.host
        self._deadline: tuple[object, float] | None = None
        """The game that is to end, and when."""
        self._short_handed = False
        self.handlers: Mapping[str, Handler] = {
            "join": self.join,
            "leave": lambda request: self._for_a_player(request, Depart, "who_leaves"),
            "sit_out": lambda request: self._for_a_player(request, SitOut, "who_sits_out"),
            "come_back": self.come_back,
            "swap_seats": self.change_places,
            "call_me": self.rename,
            "who_plays": self.who_plays,
            "time_limit": self.limit_time,
            "children": self.children,
        }

    @property
    def short_handed(self) -> bool:
        return self._is_playing and len(self.host.seating.present) < MIN_PLAYERS

    @property
    def _is_playing(self) -> bool:
        return self.session.dialogue.referee is not None and not self.session.over

    def buttons(self, seat: str | None) -> Iterator[Button]:
        if self.session.lesson or not self.session.dialogue.referee:
            return
        yield Button(words("button_join"), Command("join"), "seats", words("prompt_join"))
        yield Button(
            words("button_call_me" if seat else "button_rename"), Command("call_me"), "seats", words("prompt_name")
        )
        intents = ["come_back"] if self.host.away and seat in (None, *self.host.away) else []
        intents += ["sit_out"] if self._is_playing and seat not in self.host.away else []
        for intent in (*intents, "swap_seats", "leave"):
            yield Button(words(f"button_{intent}{'' if seat else '_someone'}"), Command(intent), "seats")

    def join(self, request: Request) -> None:
        names = names_in(request) if request.slots.keys() & {"names", "text"} else ()
        if request.answer and request.answer.intent == WORDS:
            names = names_in(request.answer)
        if not names and request.slots.get("player") in self.host.away:
            self.come_back(request)
        elif not names:
            buttons: tuple[Button, ...] = (
                Button(words("button_their_name"), group="answer", prompt=words("prompt_join")),
            )
            buttons += (answer_button(words("button_never_mind"), "neither"),)
            answers = {WORDS: Command("join"), "no": DROP, "neither": DROP}
            self.host.ask(Question(self.host.say("who_joins"), answers, buttons, request, "names", patience=2))
        for name in names:
            if name in self.host.away:
                self._make(ComeBack(name))
            elif self._is_a_name(name):
                self._make(Join(name, request.slots.get("after", "")))

    def _is_a_name(self, name: str) -> bool:
        if trouble := trouble_with_a_name(name):
            self.host.say("refused", reason=trouble)
        return not trouble

    def _whose(self, request: Request, among: tuple[str, ...], key: str) -> str | None:
        """Anyone may say that another has gone, so here a name outranks even a seat."""
        return request.slots.get("player") or request.player or self.host.who(request, among, key)

    def _for_a_player(self, request: Request, move: type[Depart | SitOut], key: str) -> None:
        if player := self._whose(request, self.host.players, key):
            self._make(move(player))

    def come_back(self, request: Request) -> Request | None:
        if not self.host.away:
            return request.taken_as("resume")
        if player := self._whose(request, self.host.away, "who_is_back"):
            self._make(ComeBack(player))
        return None

    def change_places(self, request: Request) -> None:
        host, slots = self.host, request.slots
        mover = slots.get("mover") or (None if "other" in slots else slots.get("player")) or request.origin.player
        if not (mover := mover or host.who(request, host.players, "who_moves", "mover")):
            return
        others = tuple(name for name in host.players if name != mover)
        if not (
            other := slots.get("other")
            or host.who(request.taken_as("swap_seats", mover=mover), others, "with_whom", "other")
        ):
            return
        if slots.get("side") == "before" and other in others:
            other = others[others.index(other) - 1]
        self._make(ChangePlaces(mover, other, after="side" in slots))

    def rename(self, request: Request) -> None:
        name = next(iter(names_in(request)), "")
        if self._is_a_name(name) and (player := self._whose(request, self.host.players, "who_for")):
            self._make(TakeName(player, name))

    def _make(self, move: SeatingMove) -> None:
        """Between games, it only changes who sits down to the next."""
        host, referee = self.host, self.session.dialogue.referee
        lesson = self.session.lesson
        if lesson and not lesson.interrupted and isinstance(move, Join):  # The real game has yet to begin.
            lesson = referee = None
        if lesson or not host.players or (self._is_playing and referee and not referee.rules.seating):
            host.say("seats_later" if host.players else "names_first")
            return
        result = referee.make(move) if referee and self._is_playing else reseated(host.seating, move)
        if isinstance(result, Refusal):
            self._refuse(result)
            return
        if not isinstance(result, Outcome):
            host.seat(replace(result, away=()))
            host.changed()
        host.say(f"did_{move.kind}", player=move.player, name=getattr(move, "name", ""), players=listed(host.players))
        if isinstance(move, Join):
            host.announcer.latecomers.add(move.player)
        if isinstance(result, Outcome):
            self.settle()
            self.session.dialogue.reseated(result)

    def _refuse(self, refusal: Refusal) -> None:
        key = refusal.reason if has_line(refusal.reason) else f"{self.host.options.game}.{refusal.reason}"
        self.host.say("refused", reason=words(key, **refusal.details))

    def settle(self) -> None:
        """With fewer than two players the game pauses, and it goes on when there are two again."""
        if self.short_handed != self._short_handed:
            self._short_handed = self.host.paused = self.short_handed
            self.host.changed()
            if self._short_handed:
                self.host.say("too_few")

    def who_plays(self, request: Request) -> None:
        host, player = self.host, request.slots.get("player")
        if not host.players:
            host.say("names_first")
            return
        if player in host.players:
            host.say("after_whom", player=player, next=host.seating.from_left_of(player)[0])
        host.say("order", players=listed(host.players))
        if host.away:
            host.say("sitting_out", players=listed(host.away))

    def children(self, request: Request) -> None:
        """For one seat it is remembered. For the table it lasts tonight."""
        host, on = self.host, request.slots.get("level") != "off"
        if player := request.slots.get("player"):
            host.settings.change(player, "child", on)
        else:
            host.choose(replace(host.options, children=on))
            host.settings.for_tonight("child", on)
        host.say(f"{'child' if player else 'children'}_{'on' if on else 'off'}", player=player)
        if handler := self.session.dialogue.handlers.get(CHILDREN):
            handler(request)

    def limit_time(self, request: Request) -> None:
        seconds = float(request.slots.get("seconds", 60 * float(request.slots.get("number", 0))))
        if not self._is_playing or self.session.lesson:
            self.host.say("no_game_to_end")
        elif request.slots.get("level") == "off":
            self._deadline = None
            self.host.say("no_time_limit")
        else:
            self._deadline = self.session.dialogue, self.host.clock.now + seconds
            self.host.say(
                "time_limit" if seconds else "wrapping_up", minutes=counted(max(round(seconds / 60), 1), "minute")
            )

    def tick(self) -> None:
        """The game is told that time is up early enough to end on time, and only in a gap."""
        dialogue, clock = self.session.dialogue, self.host.clock
        if not (self._deadline and self._deadline[0] is dialogue and dialogue.referee) or clock.pending:
            return
        referee, due = dialogue.referee, clock.now + dialogue.seconds_to_close() >= self._deadline[1]
        result = referee.make(TimeUp("")) if due and referee.rules.seating and not self.host.question else None
        if isinstance(result, Outcome):
            self._deadline = None
            self.host.announcer.new_reply()
            self.host.say(f"{referee.rules.name}.time_up", round=getattr(result.state, "rounds", 0))
