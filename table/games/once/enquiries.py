"""Answering questions about the cards, without betraying a hand."""

from collections.abc import Callable
from functools import partial

from game import Card
from table.basics import timings
from table.basics.options import Hands
from table.games.once.account import account
from table.games.once.context import OnceContext
from table.games.once.hints import Hints
from table.output.lines import counted, listed, words
from table.session.requests import BRIEF, Handler, Request


def spoken(card: Card) -> str:
    return words("once.interrupt_card", card=card.name, category=card.category) if card.interrupt else card.name


class Enquiries:
    def __init__(self, context: OnceContext, hints: Hints) -> None:
        self.context = context
        self.host = context.host
        self.hints = hints
        self.handlers: dict[str, Handler] = {
            "my_cards": partial(self.about_a_hand, self.read_hand),
            "peek": partial(self.about_a_hand, self.read_hand),
            "my_ending": partial(self.about_a_hand, self.read_ending),
            "hint": partial(self.about_a_hand, self.read_hints),
            BRIEF: lambda request: self.brief(request.origin.seat or ""),
            "hide": self.hide,
            "hand_sizes": self.hand_sizes,
            "the_line": self.the_line,
            "who_holds": self.who_holds,
            "what_happened": lambda request: self.host.whisper(request.origin.seat, "plain", text=account(context)),
        }

    def about_a_hand(self, read: Callable[[str], None], request: Request) -> None:
        player = request.player or self.host.who(request, self.context.tale.players, "once.whose_cards")
        if player is None:
            return
        if self.context.has_paper(player):
            self.host.say("once.holds_paper", player=player)
        elif self.host.options.hands is Hands.PEEK and not request.origin.seat:
            self.peek(player)
        else:
            read(player)

    def brief(self, seat: str) -> None:
        if self.host.has_private_seats and not self.context.has_paper(seat):
            self.read_hand(seat)

    def read_hand(self, player: str) -> None:
        hand = self.context.view(player).hand
        self.host.confide(player, "once.your_cards", cards=listed(map(spoken, hand)) or words("once.no_cards"))
        self.read_ending(player)

    def read_ending(self, player: str) -> None:
        self.host.confide(player, "once.your_ending", ending=self.context.view(player).ending)

    def read_hints(self, player: str) -> None:
        hints = [self.hints.wording(*chance) for chance in self.hints.chances(player)]
        self.host.confide(player, "plain", text=" ".join(hints) or words("once.no_chance"))

    def peek(self, player: str) -> None:
        """The hand appears once the others have had a moment to look away."""
        self.host.say("once.look_away", player=player)
        start = self.host.clock.now + timings.LOOK_AWAY
        length = self.host.settings[player].stretched(timings.PEEK) or timings.PEEK * timings.LONGEST_STRETCH
        self.host.show_hand(player, start, start + length)

    def hide(self, request: Request) -> None:
        self.host.hide_hand()

    def hand_sizes(self, request: Request) -> None:
        sizes = (
            words("once.hand_size", player=s.name, cards=counted(s.cards, "card"))
            for s in self.context.view(None).seats
        )
        self.host.whisper(request.origin.seat, "plain", text=f"{listed(sizes)}.")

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
