"""The tale in play, as every part of the dialogue shares it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

from decks import Deck
from game import Card, Category, Move, Outcome, Refusal
from game.once import WINDOW_S, Matter, Phase, Tale, View, facts, moves, open_sentences, view
from language import guess_category
from table.basics import timings
from table.basics.options import Hands
from table.games.once import narration
from table.output.lines import words
from table.session.host import Host
from table.session.referee import Referee
from table.session.requests import Request
from table.storage.learnt import Learnt

HELPED = ("young", "cannot_read")
SCAN_CHOICES = 12
"""A seat that uses one switch has time for its scan to come round again, at this many choices."""


@dataclass(frozen=True)
class Latest:
    """The thing just done: the request, and how many steps the game had before it."""

    request: Request
    steps_before: int


class OnceContext:
    def __init__(self, host: Host, referee: Referee[Tale], deck: Deck) -> None:
        self.host = host
        self.referee = referee
        self.learnt = Learnt(host.options.save and not referee.practice)
        self._deck = deck
        named = [*self.learnt.paper_cards(), *(played.card for played in self.tale.line)]
        on_paper = {card.name: card for card in named if any(map(self.has_paper, self.tale.players))}
        self.cards = {card.name: card for card in deck.cards}
        self.cards |= {name: card for name, card in on_paper.items() if name not in self.cards and not card.interrupt}
        """All that can be named: the deck's, and real ones that the table has named before."""
        self.turn_from = 0.0
        """When this turn was claimed, on the game's clock. Speech that began earlier is the last storyteller's."""
        self.moved_from = 0.0
        """When the latest command began. Speech that began earlier is no reply to it."""
        self.counted_at = -inf
        """When the host last gave its count of the hands, which a bare number may then put right."""
        self.latest: Latest | None = None
        self.aside: tuple[int, int, str] | None = None
        """The storyteller's last words that were taken for talk, after their turn and the count of sentences."""
        self.after_move: Callable[[], None] = lambda: None
        self.on_allowed: Callable[[str, str], None] = lambda card, story: None
        """The table has allowed a claim that the host doubted."""

    @property
    def tale(self) -> Tale:
        return self.referee.state

    @property
    def deck(self) -> Deck:
        """The deck to listen for."""
        return self.learnt.taught(replace(self._deck, cards=tuple(self.cards.values())), self.host.options.lessons_from)

    def is_on_trust(self, card: str) -> bool:
        """A real card that is not in the host's deck, whose holder's word is taken."""
        return all(own.name != card for own in self._deck.cards)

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

    def is_helped(self, player: str) -> bool:
        """Whether others may make this player's moves, as for a small child."""
        return self.host.settings[player].child or any(self.host.needs.has(player, need) for need in HELPED)

    def paper_card(self, player: str, name: str) -> Card | None:
        """The real card that a player names, which need not be in the host's deck."""
        if not self.has_paper(player):
            return None
        return self.cards.get(name) or Card(name, guess_category(name) or Category.THING)

    def grace(self, player: str) -> float:
        """How much longer than others this seat has to claim."""
        settings = self.host.settings[player]
        stretch = timings.LONGEST_STRETCH if self.referee.practice else settings.stretch or timings.LONGEST_STRETCH
        scanning = SCAN_CHOICES * settings.scan_pace if player in self.host.scanning else 0.0
        return settings.grace + WINDOW_S * (stretch - 1) + scanning

    def tell(self, player: str, key: str, /, **slots: object) -> None:
        """Say something that depends on a hand: to its holder alone, unless the hand is no secret from the table."""
        public = self.host.options.hands is Hands.OPEN or self.has_paper(player)
        self.host.announcer.say(key, None if public else player, **slots)

    def make(self, move: Move, request: Request | None = None, unasked: bool = False) -> bool:
        """Make a move and announce it, or say why not. `unasked` is a card that the host plays for her."""
        turn, told, steps_before = self.tale.turn, self.tale.told[-2:], len(self.referee.history.steps)
        result = self.referee.make(move)
        if isinstance(result, Refusal):
            self.refuse(result, move, request)
        else:
            if request:
                self.moved_from, self.latest = request.start, Latest(request, steps_before)
            if (card := getattr(move, "paper", None)) and card.name not in self.cards and not card.interrupt:
                self.cards[card.name] = card
                self.learnt.keep_paper_card(card)
            if self.tale.turn != turn:
                self.turn_from = request.start if request else self.host.clock.now
            narration.announce(self.host, result, unasked, self.referee.practice, self._in_sight(move))
            for fact in result.facts:
                if isinstance(fact, facts.Decided) and fact.stands and fact.dispute.matter is Matter.DOUBT:
                    self.on_allowed(getattr(fact.dispute.card, "name", ""), " ".join(one.text for one in told))
        self.after_move()
        return isinstance(result, Outcome)

    def _in_sight(self, move: Move) -> str:
        """The card of a discard from an open hand."""
        shown = isinstance(move, moves.Discard) and self.host.options.hands is Hands.OPEN
        return getattr(move, "card", "") if shown and not self.has_paper(move.player) else ""

    def refuse(self, refusal: Refusal, move: Move, request: Request | None) -> None:
        if request and self._was_only_talk(refusal, request):
            return
        if isinstance(move, moves.Interrupt) and self.host.options.hands is Hands.PEEK and self._is_past(move.card):
            self.host.say("refused", reason=words("once.claim_past", card=move.card, storyteller=self.tale.storyteller))
        else:
            narration.refuse(self.host, refusal, move, request.origin.seat if request else None)

    def _was_only_talk(self, refusal: Refusal, request: Request) -> bool:
        """Amid chatter, free words that ask for what everyone can see to be impossible were not for the host."""
        in_sight = self.host.options.hands is Hands.OPEN and refusal.reason in ("nobody_holds", "not_held")
        return in_sight and request.amid_chatter and request.reading is not None and request.answer is None

    def _is_past(self, card: str) -> bool:
        """Whether it is too late for that card, whoever holds it. With only peeks, no seat can be told so alone."""
        still_open = open_sentences(self.tale, self.now, 0.0)
        mentions = [told for told in self.tale.told if told.element(card)]
        return bool(mentions) and not any(told in still_open for told in mentions)
