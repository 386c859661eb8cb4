"""The tale in play, as every part of the dialogue shares it."""

from collections.abc import Callable
from dataclasses import dataclass

from decks import Deck
from game import Card, Category, Move, Outcome, Refusal
from game.once import WINDOW_S, Phase, Tale, View, view
from language import guess_category
from table.basics import timings
from table.games.once import narration
from table.session.host import Host
from table.session.referee import Referee
from table.session.requests import Request


@dataclass(frozen=True)
class Latest:
    """The thing just done: the request, and how many steps the game had before it."""

    request: Request
    steps_before: int


class OnceContext:
    def __init__(self, host: Host, referee: Referee[Tale], deck: Deck) -> None:
        self.host = host
        self.referee = referee
        self.deck = deck
        self.cards = {card.name: card for card in deck.cards}
        self.turn_from = 0.0
        """When this turn was claimed, on the game's clock. Speech that began earlier is the last storyteller's."""
        self.moved_from = 0.0
        """When the latest command began. Speech that began earlier is no reply to it."""
        self.latest: Latest | None = None
        self.after_move: Callable[[], None] = lambda: None

    @property
    def tale(self) -> Tale:
        return self.referee.state

    @property
    def is_discarding(self) -> bool:
        return self.tale.phase is Phase.DISCARDING

    def view(self, seat: str | None) -> View:
        return view(self.tale, seat)

    def at(self, request: Request) -> float:
        return round(self.host.clock.story(request.start), 3)

    @property
    def now(self) -> float:
        return round(self.host.clock.story(), 3)

    def has_paper(self, player: str) -> bool:
        return self.tale.seat(player).paper is not None

    def paper_card(self, player: str, name: str) -> Card | None:
        """The real card that a player names, which need not be in the host's deck."""
        if not self.has_paper(player):
            return None
        return self.cards.get(name) or Card(name, guess_category(name) or Category.THING)

    def grace(self, player: str) -> float:
        """How much longer than others this seat has to claim."""
        settings = self.host.settings[player]
        stretch = timings.LONGEST_STRETCH if self.referee.practice else settings.timers or timings.LONGEST_STRETCH
        return settings.grace + WINDOW_S * (stretch - 1)

    def make(self, move: Move, request: Request | None = None, unasked: bool = False) -> bool:
        """Make a move and announce it, or say why not. `unasked` is a card that the host plays for her."""
        turn, steps_before = self.tale.turn, len(self.referee.history.steps)
        result = self.referee.make(move)
        if isinstance(result, Refusal):
            self.refuse(result, move, request)
        else:
            if request:
                self.moved_from, self.latest = request.start, Latest(request, steps_before)
            if self.tale.turn != turn:
                self.turn_from = request.start if request else self.host.clock.now
            narration.announce(self.host, result, unasked)
        self.after_move()
        return isinstance(result, Outcome)

    def refuse(self, refusal: Refusal, move: Move, request: Request | None) -> None:
        narration.refuse(self.host, refusal, move, request.origin.seat if request else None)
