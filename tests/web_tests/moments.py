"""Scenes from the middle of both games, with boards made by the real rules."""

from dataclasses import asdict, replace

from decks import bundled_deck
from game import Card, Category, History, Outcome, once, pollyanna
from game.once import moves as telling
from game.pollyanna import moves as raiding
from table.output.scene import Caption, Countdown, Mark, Offer, Scene
from table.storage.settings import SeatSettings

THREE = ("Ada", "Ben", "Cy")
EIGHT = (*THREE, "Dilys", "Émile", "Wolfeschlegelsteinhausen", "Grandpa Joe", "Hu")
CARDS = {card.name: card for card in bundled_deck().cards}
SETTINGS = {**asdict(SeatSettings()), "paper": False}
TABLE_OFFERS = tuple(Offer(word.lower(), word, "table") for word in ("Undo", "Repeat", "Help", "Pause the game"))
ANSWERS = (Offer("yes", "Yes", "answer"), Offer("no", "No", "answer"))
HANDS = {
    "Ada": "Queen, Lantern, Frozen, Mountain, Wolf, Riddle, Door, Tiny",
    "Ben": "Forest, Dragon, Pumpkin, Transformation, Stepmother, Invisible, Key, Falling in Love",
    "Cy": "Ring, Giant, Tower, Lost, Wedding, Boat, Witch, Sneeze",
}
STORY = (
    Caption(1, "host", "Ada tells first."),
    Caption(2, "heard", "At the top of the mountain waited a wolf.", "Ada", (Mark("wolf", "Wolf", "Character"),)),
    Caption(3, "chime", "Character"),
    Caption(
        4,
        "heard",
        "He would not let her into the woods until she had answered his riddle.",
        "Ada",
        (Mark("woods", "Forest", "Place"), Mark("riddle", "Riddle", "Event")),
    ),
)


def played(rules, state, moves):
    history = History(rules, state)
    for move in moves:
        assert isinstance(history.make(move), Outcome), move
    return history.state


def tale(players=THREE, then=()):
    hands = {name: tuple(CARDS[card] for card in hand.split(", ")) for name, hand in HANDS.items()}
    deck = bundled_deck()
    dealt = once.deal(players, deck.cards, deck.endings, 3, first="Ada", fixed=once.FixedDeal(hands))
    moves = []
    for card in hands["Ada"][:6]:
        moves += [telling.Tell("Ada", card.name, 0, (once.Element(card.name, card.name),))]
        moves += [telling.Play("Ada", card.name)]
    return played(once.RULES, dealt, [*moves, *then])


def with_seats(table, view, **private):
    seats = {
        name: replace(table, seat=name, board=asdict(view(name)), open_hands={}, settings=SETTINGS, **private)
        for name in table.players
    }
    return table, seats


def setting_up():
    games = (Offer("once", "Once Upon a Time", "answer"), Offer("pollyanna", "Pollyanna and the goblins", "answer"))
    return Scene(status="Setting up", question="Which game shall we play?", offers=games, sayable=("teach us",)), {}


def storytelling(players=THREE, state=None, **changes):
    state = state or tale(players)
    table = Scene(
        number=7,
        game="once",
        players=players,
        turn="Ada",
        status="Ada is telling",
        board=asdict(once.view(state, None)),
        timer=Countdown("Pause", 2, 7, True),
        sayable=("interrupt with a card", "pass", "challenge rambling", "undo", "help"),
        offers=TABLE_OFFERS,
        captions=STORY,
    )
    words = {"openers": ("Then there was…", "Suddenly…"), "phrases": ("the door", "something tiny")}
    table, seats = with_seats(replace(table, **changes), lambda name: once.view(state, name), **words)
    for name, scene in seats.items():
        verb, kind = ("Play", "play") if name == "Ada" else ("Interrupt with", "interrupt")
        offers = [Offer(f"card:{c.name}", f"{verb} {c.name}", card=c.name, kind=kind) for c in state.seat(name).hand]
        offers.append(Offer("pass", "Pass") if name == "Ada" else Offer("rambling", "Rambling", "challenge"))
        seats[name] = replace(scene, offers=(*offers, *table.offers))
    hint = "Forest: Ada said woods."
    seats["Ben"] = replace(seats["Ben"], hints=(hint,), hinted=("Forest",), whispers=(Caption(1, "host", hint),))
    return table, seats


def voting():
    challenge = telling.Challenge("Ben", once.Reason.RAMBLING)
    state = tale(EIGHT, [challenge, telling.Object("Ada"), telling.Vote("Cy", True), telling.Vote("Dilys", False)])
    return storytelling(EIGHT, state, status="The table votes", question="Émile, was Ada rambling?", offers=ANSWERS)


def crowded():
    players = ("Ada", "Ben", "Cy", "Bartholomew", "Wilhelmina", "Maximiliana", "Oluwatimilehin", "Grandmother Rosamund")
    state = tale(players)
    wide = tuple(Card(name, Category.PLACE) for name in ("Workshop", "Mammoth", "Windmill", "Transformation"))
    line = (*state.line[:3], *(replace(state.line[0], card=card, player="Oluwatimilehin") for card in wide))
    return storytelling(players, replace(state.with_seat(replace(state.seat("Ada"), hand=wide)), line=line))


def open_hands():
    state = tale()
    shown = {name: asdict(once.view(state, name)) for name in THREE}
    return storytelling(open_hands=shown, notice="The microphone is unplugged. Plug it in to go on.", paused=True)


def peeking():
    return storytelling(open_hands={"Ben": asdict(once.view(tale(), "Ben"))})


def won():
    state = replace(tale(), phase=once.Phase.OVER, winner="Ada")
    offers = (Offer("story", "Read us the story"),)
    return storytelling(state=state, over=True, status="Ada wins", offers=offers, timer=None)


def raid():
    state = played(
        pollyanna.RULES,
        pollyanna.set_up(THREE, "Ada"),
        [
            raiding.Frame("Ben", "I am darning socks.", "winter", "evening", "dormitory", "darning socks"),
            raiding.NameStake("Ada", "Her kite.", "paper kite", "attic", ("along the landing", "up the ladder")),
            raiding.NameStake("Cy", "Her tadpoles.", "tadpoles", "laundry", ("down the stairs",)),
            raiding.MakeTrouble("Ada", "attic", "I throw the skylight open.", "skylight thrown open"),
            raiding.MakeTrouble("Cy", "laundry", "I pour out the soap.", "soap flakes all over the floor"),
            raiding.YesBut("Ben", 1, "Yes, but only half a box.", "only half a box"),
            raiding.Declare("Ben", 0, "The wind lifts my kite.", "wind lifts kite out of reach", True, True),
        ],
    )
    table = Scene(
        number=9,
        game="pollyanna",
        players=THREE,
        turn="Ben",
        status="Ben finds the bright side",
        board=asdict(pollyanna.RULES.view(state, None)),
        sayable=("I'm glad, because…", "and also…", "done"),
        offers=TABLE_OFFERS,
        captions=(
            Caption(1, "typed", "I'm glad, because the wind lifts my kite out of your reach.", "Ben"),
            Caption(2, "bright", "The paper kite is safe, and the token is yours."),
        ),
    )
    words = {"openers": ("I'm glad, because…",), "phrases": ("the tadpoles", "the soap")}
    table, seats = with_seats(table, lambda name: pollyanna.RULES.view(state, name), **words)
    glad = Offer("glad", "Be glad about the soap", prompt="What is good about the soap?")
    seats["Ben"] = replace(seats["Ben"], offers=(glad, Offer("done", "Done"), *TABLE_OFFERS))
    return table, seats


MOMENTS = (setting_up, storytelling, voting, open_hands, peeking, won, raid)
