"""Reading a hand to a player who cannot see or read it, at the moments when it is needed."""

from dataclasses import dataclass, replace

from game import Card
from game.once import Phase
from language import Command
from table.basics.options import Hands
from table.games.once.context import OnceContext
from table.output.lines import listed, words
from table.session.question import DROP, Question
from table.session.requests import YES_NO, Request

NEEDS = ("blind", "cannot_read", "young")
STILL_FRESH_S = 10.0
MOST_DRAWN = 2


def spoken(card: Card) -> str:
    return words("once.interrupt_card", card=card.name, category=card.category) if card.interrupt else card.name


@dataclass(frozen=True)
class Known:
    """What a player has been read, and when."""

    cards: frozenset[Card]
    ending: str | None
    at: float
    turn: int
    reminded_of_ending: int = -1


class ReadingOut:
    def __init__(self, context: OnceContext) -> None:
        self.context = context
        self.host = context.host
        self._known: dict[str, Known] = {}
        self._aloud: set[str] = set()
        """Those who have chosen to have a secret hand read in the room."""
        self._offered: set[str] = set()

    def is_needed_by(self, player: str) -> bool:
        settings = self.host.settings
        only_child = settings[player].child and not all(settings[name].child for name in self.host.players)
        needed = only_child or player in self._aloud or any(self.host.needs.has(player, need) for need in NEEDS)
        return needed and not self.context.has_paper(player)

    def reaches(self, player: str) -> bool:
        """Whether there is any way to say a secret to them."""
        earbud = player.casefold() in self.host.announcer.earbuds
        return self.host.options.hands is not Hands.PEEK or earbud or player in self._aloud

    def _say(self, player: str, key: str, **slots: object) -> None:
        if player in self._aloud and self.host.options.hands is not Hands.OPEN:
            self.host.say("aloud", player=player, text=words(key, **slots))
        else:
            self.host.confide(player, key, **slots)

    def _warn(self, player: str) -> None:
        if player in self._aloud and self.host.options.hands is not Hands.OPEN:
            self.host.say("once.cover_ears", player=player)

    def hand(self, player: str, ending: bool = True) -> None:
        view, before = self.context.view(player), self._known.get(player)
        self._warn(player)
        cards = listed(map(spoken, view.hand)) or words("once.no_cards")
        self._say(player, "once.your_hand" if ending else "once.your_cards", cards=cards, ending=view.ending)
        reminded = before.reminded_of_ending if before else -1
        self._known[player] = Known(
            frozenset(view.hand), view.ending, self.context.now, self.context.tale.turn, reminded
        )

    def ending(self, player: str) -> None:
        self._warn(player)
        self._say(player, "once.your_ending", ending=self.context.view(player).ending)

    def read_aloud(self, player: str) -> None:
        """From now on, too."""
        self._aloud.add(player)
        self.hand(player)

    def offer(self, player: str) -> None:
        """A peek is no use to them, but only they can choose to be overheard."""
        self._offered.add(player)
        answers = {"yes": Command("read_aloud"), "no": DROP}
        about = Request("read_aloud", {"player": player}, start=self.host.clock.now)
        text = self.host.say("once.offer_to_read", player=player)
        self.host.ask(Question(text, answers, YES_NO, about, "check", patience=2))

    def remind(self, player: str) -> None:
        """She has fallen silent."""
        if self.is_needed_by(player) and self.reaches(player):
            self.hand(player, ending=False)

    def follow(self) -> None:
        """After any change: a new hand, a new turn, a card drawn, or only the ending left."""
        tale = self.context.tale
        if tale.phase is Phase.OVER or self.context.referee.practice:
            return
        for player in filter(self.is_needed_by, tale.seating.present):
            telling = player == tale.storyteller and tale.phase is Phase.TELLING
            if self.reaches(player):
                self._follow(player, telling)
            elif telling and player not in self._offered and not self.host.question:
                self.offer(player)

    def _follow(self, player: str, telling: bool) -> None:
        view, turn, known = self.context.view(player), self.context.tale.turn, self._known.get(player)
        drawn = [card for card in view.hand if known and card not in known.cards]
        if known is None or known.ending != view.ending or len(drawn) > MOST_DRAWN:
            self.hand(player)
        elif telling and view.hand and known.turn != turn and self.context.now - known.at > STILL_FRESH_S:
            self.hand(player, ending=False)
        elif drawn and (player in self._aloud or not self.host.has_private_seats):  # A private seat is always told.
            self._warn(player)
            self._say(player, "once.you_drew", cards=listed(map(spoken, drawn)))
        known = self._known[player]
        known = replace(known, cards=known.cards | set(drawn), turn=turn if telling else known.turn)
        if telling and not view.hand and known.reminded_of_ending != turn:
            self.ending(player)
            known = replace(known, reminded_of_ending=turn)
        self._known[player] = known
