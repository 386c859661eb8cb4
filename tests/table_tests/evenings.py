"""Games played straight on the rules, and journalled, for the tests of saved games and storybooks."""

from decks import bundled_deck
from game import History, Outcome, once, pollyanna
from game.once import Element, FixedDeal
from game.once import moves as tale
from game.pollyanna import moves as raid
from table.storage.journal import Journal

PLAYERS = ("Ada", "Ben", "Cy")
RULEBOOK = {rules.name: rules for rules in (once.RULES, pollyanna.RULES)}
CARDS = {card.name: card for card in bundled_deck().cards}
HANDS = {"Ada": ("Giant", "Ladder", "Volcano"), "Ben": ("Moon", "Lonely"), "Cy": ("Pirate", "Windmill")}
ENDINGS = {"Ada": "The goat was to blame.", "Ben": "And nobody was ever short of cheese again.", "Cy": "They all swam."}


class Evening:
    def __init__(self, rules, opening, deck=None, players=PLAYERS):
        self.history = History(rules, opening)
        self.journal = Journal.create(rules, opening, {"players": list(players)}, deck)
        self.t = 0.0

    def make(self, *moves):
        for move in moves:
            assert isinstance(result := self.history.make(move), Outcome), (move, result)
            self.t += 1
            self.journal.record(move, self.t)
        return self

    def undo(self):
        self.history.undo()
        self.journal.record_undo(self.t)
        return self

    def tell(self, text, *cards, play=None):
        teller = self.history.state.storyteller
        self.make(tale.Tell(teller, text, self.t, tuple(Element(card, card.lower()) for card in cards)))
        return self.make(tale.Play(teller, play, self.t)) if play else self

    def close(self):
        self.journal.close()
        return self


def dealt(deck=None):
    deck = deck or bundled_deck()
    hands = {player: tuple(CARDS[name] for name in names) for player, names in HANDS.items()}
    opening = once.deal(PLAYERS, deck.cards, deck.endings, 1, first="Ada", fixed=FixedDeal(hands, ENDINGS))
    return Evening(once.RULES, opening, deck)


def half_told(deck=None):
    evening = dealt(deck)
    evening.tell("Once there was a giant who was afraid of the dark.", "Giant", play="Giant")
    evening.tell("So he built a ladder out of ninety pine trees.", "Ladder", play="Ladder")
    evening.tell("He meant to fetch down the moon, and keep it by his bed.", "Moon")
    return evening.make(tale.Interrupt("Ben", "Moon", evening.t))


def told_out(said=ENDINGS["Ben"]):
    evening = half_told()
    evening.tell("But the moon was only too pleased, for she was lonely up there.", "Lonely", play="Lonely")
    return evening.make(tale.End("Ben", said, evening.t), tale.Settle("", at=evening.t + 20))


def half_raided():
    return Evening(pollyanna.RULES, pollyanna.set_up(PLAYERS[:2], "Ada"), players=PLAYERS[:2]).make(
        raid.Frame(
            "Ben", "It is a wet autumn evening, and I am in the porch.", "autumn", "evening", "porch", "waiting"
        ),
        raid.NameStake("Ada", "Her jar of newts, in the wash house.", "jar of newts", "wash house", ("over the yard",)),
        raid.MakeTrouble("Ada", "wash house", "I turn on every tap.", "every tap on"),
        raid.YesBut("Ben", 0, "Yes, but the water is warm.", "water is warm"),
        raid.Declare("Ben", 0, "I'm glad, for the newts can swim, and goblins can't.", "newts swim", True, True),
    )


def raided():
    return half_raided().make(
        raid.Done("Ben"),
        raid.MakeTrouble("Ben", "porch", "I fill the wellingtons with porridge.", "porridge in wellingtons"),
        raid.Declare("Ada", 1, "Then breakfast is ready, and you have none.", "breakfast is ready", True, True),
        raid.Done("Ada"),
    )
