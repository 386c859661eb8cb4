"""The index cards and tokens on the table, and what can be read off them."""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.rules import MAX_PLAYERS, MIN_PLAYERS, Seating

MAX_STEPS = 3

# The numbers of the house rule, fresh stakes. `bench.pollyanna_wins` shows what they come to.
MOST_ROUNDS = 4
MOST_DECLARATIONS = 2
OPENING_STAKES = 3
KEPT_IN_DANGER = 3
LOST_SHARE = 1 / 4

# A role is a number of seats to the left of the chief. Hands and troubles belong to roles, so they move with them.
CHIEF = 0
POLLYANNA = 1


class Phase(StrEnum):
    FRAMING = "framing"
    STAKES = "stakes"
    TROUBLE = "trouble"
    GLADNESS = "gladness"
    """Pollyanna's turn."""
    COUNTER = "counter"
    """A goblin who is being sent away may answer."""
    OVER = "over"


class Kind(StrEnum):
    CONDITION = "condition"
    DECLARATION = "declaration"
    ADDITION = "addition"
    SENDING = "sending"
    COUNTER = "counter"


@dataclass(frozen=True)
class Setting:
    text: str
    season: str
    hour: str
    place: str
    doing: str


@dataclass(frozen=True)
class Place:
    name: str
    path: tuple[str, ...] = ()

    @property
    def distance(self) -> int:
        return len(self.path)


@dataclass(frozen=True)
class Stake:
    name: str
    place: str
    text: str
    player: str
    change: str = ""
    """Pollyanna's words, if she has made her one change."""
    safe: bool = False
    round: int = 1


@dataclass(frozen=True)
class Answer:
    """Anything that is noted under a trouble."""

    kind: Kind
    text: str
    note: str
    player: str
    round: int
    good: bool = False
    bad: bool = False
    took_token: bool = False
    saved: str = ""


@dataclass(frozen=True)
class Trouble:
    id: int
    place: str
    text: str
    note: str
    goblin: int
    player: str
    """Who spoke it. The goblin has been someone else's since, if a round has passed."""
    round: int
    worsens: bool = False
    token: bool = True
    answers: tuple[Answer, ...] = ()


@dataclass(frozen=True)
class Orphanage:
    players: tuple[str, ...]
    first_chief: str
    hands: tuple[int, ...]
    """Tokens, by role."""
    gentle: bool = False
    phase: Phase = Phase.FRAMING
    round: int = 1
    setting: Setting | None = None
    places: tuple[Place, ...] = ()
    stakes: tuple[Stake, ...] = ()
    troubles: tuple[Trouble, ...] = ()
    waiting: tuple[int, ...] = ()
    """The goblins who have yet to name a stake, make trouble or answer, in order."""
    gone: tuple[int, ...] = ()
    spent: int = 0
    """Tokens that left the game in the last round."""
    answered: int | None = None
    """The trouble that was answered last, this round."""
    fresh: bool = False
    """Whether the house rule, fresh stakes, is in force."""
    cast: tuple[str, ...] = ()
    """Who plays each role, once that no longer follows from the round. A role whose player has left has no name."""
    away: tuple[str, ...] = ()
    last: int = 0
    """The last round, once that is no longer the number of players."""
    partner: str = ""
    """Who shares Pollyanna's part this round, at a table with more players than rounds."""
    round_each: bool = False
    """Whether a latecomer adds a round. A time limit ends that, and the oldest saved games never had it."""
    been: tuple[str, ...] = ()
    """Who has had a round as Pollyanna."""

    @property
    def names(self) -> tuple[str, ...]:
        """By role."""
        if self.cast:
            return self.cast
        chief = (self.players.index(self.first_chief) + self.round - 1) % len(self.players)
        return self.players[chief:] + self.players[:chief]

    @property
    def seating(self) -> Seating:
        return Seating(self.players, self.away)

    @property
    def rounds(self) -> int:
        return self.last or len(self.players)

    def player(self, role: int) -> str:
        return self.names[role]

    def role(self, player: str) -> int:
        return self.names.index(player)

    def tokens(self, player: str) -> int:
        return self.hands[self.role(player)]

    @property
    def chief(self) -> str:
        return self.player(CHIEF)

    @property
    def pollyanna(self) -> str:
        return self.player(POLLYANNA)

    @property
    def goblins(self) -> tuple[int, ...]:
        """Those still present, in the order in which they act."""
        others = ("", *self.pollyannas, *self.away)
        return tuple(role for role, name in enumerate(self.names) if name not in others and role not in self.gone)

    @property
    def pollyannas(self) -> tuple[str, ...]:
        return (self.pollyanna, self.partner) if self.partner else (self.pollyanna,)

    @property
    def on_turn(self) -> tuple[str | None, ...]:
        return self.pollyannas if self.turn == self.pollyanna else (self.turn,)

    @property
    def turn(self) -> str | None:
        if self.phase is Phase.OVER:
            return None
        return self.player(self.waiting[0]) if self.waiting else self.pollyanna

    @property
    def last_round(self) -> bool:
        return self.round >= self.rounds

    @property
    def fresh_troubles(self) -> tuple[Trouble, ...]:
        return tuple(trouble for trouble in self.troubles if trouble.round == self.round)

    def place(self, name: str) -> Place | None:
        return next((place for place in self.places if place.name.casefold() == name.casefold()), None)

    def stake(self, name: str) -> Stake | None:
        return next((stake for stake in self.stakes if stake.name.casefold() == name.casefold()), None)

    def in_danger(self, place: str | None = None) -> tuple[Stake, ...]:
        return tuple(stake for stake in self.stakes if not stake.safe and place in (None, stake.place))

    def tokens_on(self, place: str | None = None) -> int:
        return sum(trouble.token for trouble in self.troubles if place in (None, trouble.place))

    def answers_this_round(self, *kinds: Kind) -> tuple[Answer, ...]:
        return tuple(a for t in self.troubles for a in t.answers if a.round == self.round and a.kind in kinds)

    @property
    def has_declared(self) -> bool:
        return bool(self.answers_this_round(Kind.DECLARATION, Kind.ADDITION))

    @property
    def free_declarations(self) -> int:
        if self.fresh:
            return max(0, MOST_DECLARATIONS - len(self.answers_this_round(Kind.DECLARATION, Kind.ADDITION)))
        return max(0, len(self.goblins) - len(self.answers_this_round(Kind.DECLARATION)))

    @property
    def has_said_all(self) -> bool:
        """Under the house rule no token buys her more."""
        return self.fresh and not self.free_declarations

    def is_free(self, trouble: Trouble) -> bool:
        """Whether a declaration about this trouble would cost nothing."""
        declared = any(a.kind is Kind.DECLARATION and a.round == self.round for a in trouble.answers)
        return self.free_declarations > 0 and not declared

    @property
    def open_places(self) -> tuple[Place, ...]:
        """Where the next goblin may make trouble, farthest first."""
        places = sorted(self.places, key=lambda place: -place.distance)
        if self.fresh_troubles:
            last = next(place for place in places if place.name == self.fresh_troubles[-1].place)
            return tuple(place for place in places if place.distance <= last.distance)
        threatened = [place for place in places if self.in_danger(place.name)]
        if not threatened:
            return tuple(places)
        return tuple(place for place in threatened if place.distance == threatened[0].distance)


def set_up(players: tuple[str, ...], chief: str, gentle: bool = False, fresh: bool = False) -> Orphanage:
    """With N players, everyone gets N tokens."""
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS or len(set(players)) < len(players) or chief not in players:
        raise ValueError(f"The game needs {MIN_PLAYERS} to {MAX_PLAYERS} different players, one of them the chief.")
    state = Orphanage(tuple(players), chief, (len(players),) * len(players), gentle, round_each=True)
    if not fresh:
        return state
    rounds = min(len(players), MOST_ROUNDS)
    return sharing(replace(state, hands=(rounds,) * len(players), fresh=True, cast=state.names, last=rounds))


def sharing(state: Orphanage) -> Orphanage:
    """Her neighbour shares her part, until there are rounds enough for everyone else to have one each."""
    yet_to_be = [name for name in state.seating.from_left_of(state.pollyanna)[:-1] if name not in state.been]
    if state.round_each:
        shared = len(yet_to_be) > state.rounds - state.round
    else:
        shared = state.round <= len(state.seating.present) - MOST_ROUNDS
    return replace(state, partner=yet_to_be[0] if state.fresh and shared and yet_to_be else "")
