"""Once Upon a Time's rules with no host: cards by name, and a clock that the test moves."""

from game import Card, Category, History, Outcome, Refusal
from game.once import RULES, Element, FixedDeal, deal, moves

CATEGORIES = {
    Category.CHARACTER: "King Wolf Giant Frog Witch",
    Category.THING: "Ring Key Treasure Sword Door",
    Category.PLACE: "Forest Palace Cave Tower Well",
    Category.ASPECT: "Wise Hidden Happy Poor Tiny",
    Category.EVENT: "Wedding Fight Journey Escape Rescue",
}
INTERRUPTS = {"Witch", "Door", "Well", "Wise", "Rescue"}
CARDS = {name: Card(name, kind, name in INTERRUPTS) for kind, names in CATEGORIES.items() for name in names.split()}
ENDINGS = [f"Ending {number}." for number in range(10)]


def big_deck(size=70):
    return [Card(f"Card {n}", list(Category)[n % 5], n % 4 == 0) for n in range(size)]


class Game:
    """`Game(ada=["King"], ben=["Wolf"])`: the first player named is telling."""

    def __init__(self, deck=None, endings=ENDINGS, stuck_ends_turn=False, **hands):
        players = [name.title() for name in hands]
        fixed = FixedDeal({name.title(): tuple(CARDS[card] for card in hand) for name, hand in hands.items()})
        cards = list(CARDS.values()) if deck is None else [CARDS[name] for name in deck]
        opening = deal(players, cards, endings, 1, first=players[0], fixed=fixed, stuck_ends_turn=stuck_ends_turn)
        self.history = History(RULES, opening)
        self.now = 0.0

    @property
    def tale(self):
        return self.history.state

    @property
    def storyteller(self):
        return self.tale.storyteller

    @property
    def line(self):
        return [played.card.name for played in self.tale.line]

    def hand(self, player):
        return [card.name for card in self.tale.seat(player).hand]

    def make(self, move):
        result = self.history.make(move)
        assert isinstance(result, Outcome), result
        return result.facts

    def refuses(self, move):
        """The reason, once it is certain that nothing changed."""
        before = self.tale
        result = self.history.make(move)
        assert isinstance(result, Refusal)
        assert self.tale is before
        return result.reason

    def tell(self, *cards, seconds=3, important=True, playing=None):
        """A sentence that takes so long, and mentions these cards."""
        self.now += seconds
        mentioned = (*cards, playing) if playing else cards
        elements = tuple(Element(card, card.lower(), important) for card in mentioned)
        self.make(moves.Tell(self.storyteller, "A sentence.", self.now, elements))
        if playing:
            self.make(moves.Play(self.storyteller, playing, self.now))

    def claim(self, player, card, after=0, grace=0):
        return moves.Interrupt(player, card, self.now + after, grace)

    def silence(self, seconds=4):
        self.now += seconds
        return moves.Settle("", None, self.now)

    def vote(self, **votes):
        for player, yes in votes.items():
            self.make(moves.Vote(player.title(), yes))
