"""Answering questions about the cards, without betraying a hand."""

from collections.abc import Callable
from functools import partial

from table.basics import timings
from table.basics.options import Hands
from table.games.once.account import account
from table.games.once.context import OnceContext
from table.games.once.hints import Hints
from table.games.once.reading_out import ReadingOut
from table.output.lines import counted, listed, words
from table.session.permissions import speaker
from table.session.requests import BRIEF, Handler, Request


class Enquiries:
    def __init__(self, context: OnceContext, hints: Hints, reading: ReadingOut) -> None:
        self.context = context
        self.host = context.host
        self.hints = hints
        self.reading = reading
        self._peeked = ("", 0.0)
        """Who last had a peek, and until when."""
        self.handlers: dict[str, Handler] = {
            "my_cards": partial(self.about_a_hand, reading.hand),
            "peek": partial(self.about_a_hand, reading.hand),
            "my_ending": partial(self.about_a_hand, reading.ending),
            "read_aloud": self.read_aloud,
            "hint": partial(self.about_a_hand, self.read_hints),
            BRIEF: lambda request: self.brief(request.origin.seat or ""),
            "hide": self.hide,
            "hand_sizes": self.hand_sizes,
            "own_count": partial(self.own_count, "once.recounted"),
            "cards_to_go": partial(self.own_count, "once.cards_to_go"),
            "last_played": self.last_played,
            "the_line": self.the_line,
            "who_holds": self.who_holds,
            "what_happened": lambda request: self.host.whisper(request.origin.seat, "plain", text=account(context)),
        }

    def about_a_hand(self, read: Callable[[str], None], request: Request) -> None:
        player = request.player or self.host.who(request, self.context.tale.players, "once.whose_cards")
        if player is None:
            return
        by_ear = self.reading.is_needed_by(player)
        if self.context.has_paper(player):
            self.host.say(
                "once.holds_paper", player=player, cards=counted(self.context.tale.seat(player).count, "card")
            )
        elif self.host.options.hands is not Hands.PEEK or request.tapped or (by_ear and self.reading.reaches(player)):
            read(player)
        elif by_ear and not self.host.settings[player].child:
            self.reading.read_aloud(player)
        else:
            self.peek(player)
            if by_ear:
                self.reading.offer(player)

    def read_aloud(self, request: Request) -> None:
        """Where a hand has a private place, only its holder's own voice can have it read to the room."""
        player = request.player or self.peeking
        if player and player not in self.context.tale.players:
            return
        if self.host.has_private_seats and not (player and player == speaker(request.origin)):
            self.about_a_hand(self.reading.hand, request)
        elif player := player or self.host.who(request, self.context.tale.players, "once.whose_cards"):
            self.host.hide_hand()
            paper = self.context.has_paper(player)
            self.about_a_hand(self.reading.hand, request) if paper else self.reading.read_aloud(player)

    @property
    def peeking(self) -> str | None:
        player, until = self._peeked
        return player if self.host.clock.now < until else None

    def brief(self, seat: str) -> None:
        if self.host.has_private_seats and not self.context.has_paper(seat):
            self.reading.hand(seat)

    def read_hints(self, player: str) -> None:
        hints = [self.hints.wording(*chance) for chance in self.hints.chances(player)]
        self.host.confide(player, "plain", text=" ".join(hints) or words("once.no_chance"))

    def peek(self, player: str) -> None:
        """The hand appears once the others have had a moment to look away."""
        self.host.say("once.look_away", player=player)
        start = self.host.clock.now + timings.LOOK_AWAY
        length = self.host.settings[player].stretched(timings.PEEK) or timings.PEEK * timings.LONGEST_STRETCH
        self.host.show_hand(player, start, start + length)
        self._peeked = (player, start + length)

    def hide(self, request: Request) -> None:
        self.host.hide_hand()

    def hand_sizes(self, request: Request) -> None:
        self.context.counted_at = self.context.now
        sizes = (
            words("once.hand_size", player=s.name, cards=counted(s.cards, "card"))
            for s in self.context.view(None).seats
        )
        self.host.whisper(request.origin.seat, "plain", text=f"{listed(sizes)}.")

    def own_count(self, key: str, request: Request) -> None:
        if (player := request.player) not in self.context.tale.players or player is None:
            self.hand_sizes(request)
            return
        self.context.counted_at = self.context.now
        cards = counted(self.context.tale.seat(player).count, "card")
        self.host.whisper(request.origin.seat, key, player=player, cards=cards)

    def last_played(self, request: Request) -> None:
        if line := self.context.tale.line:
            self.host.whisper(request.origin.seat, "once.last_played", card=line[-1].card.name, player=line[-1].player)
        else:
            self.the_line(request)

    def the_line(self, request: Request) -> None:
        names = [card.name for card in self.context.view(None).line]
        self.host.whisper(request.origin.seat, "once.the_line" if names else "once.no_line", cards=listed(names))

    def who_holds(self, request: Request) -> None:
        card = request.slots["card"]
        if any(played.name == card for played in self.context.view(None).line):
            self.host.say("once.already_played", card=card)
        elif self.host.options.hands is not Hands.OPEN or any(map(self.context.has_paper, self.context.tale.players)):
            self.host.say("once.hands_are_secret")
        else:
            holder = self.hints.holder(card)
            self.host.say("once.holds" if holder else "once.nobody_holds", player=holder, card=card)
