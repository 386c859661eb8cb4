"""Set-up."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from game.cards import Card, hand_size
from game.once.piles import shuffled
from game.once.state import Phase, Seat, Tale


@dataclass(frozen=True)
class FixedDeal:
    """Hands, endings and the top of the draw pile, chosen ahead. Whatever is left out is dealt as usual."""

    hands: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)
    endings: Mapping[str, str] = field(default_factory=dict)
    draw: tuple[Card, ...] = ()

    def shortfall(
        self, players: Sequence[str], cards: Sequence[Card], endings: Sequence[str], paper: Collection[str] = ()
    ) -> str | None:
        """What a deck lacks to deal whatever is left out."""
        seated = [name for name in players if name in self.hands or name not in paper]
        needed = len(self.draw) + sum(
            len(self.hands[n]) if n in self.hands else hand_size(len(players)) for n in seated
        )
        if needed > len(cards):
            return f"{needed - len(cards)} story cards"
        lacking = len(set(seated) - set(self.endings)) - len(set(endings) - set(self.endings.values()))
        return f"{lacking} endings" if lacking > 0 else None


def deal(
    players: Sequence[str],
    cards: Sequence[Card],
    endings: Sequence[str],
    seed: int,
    *,
    first: str | None = None,
    fixed: FixedDeal | None = None,
    paper: Collection[str] = (),
    stuck_ends_turn: bool = False,
) -> Tale:
    """Everyone gets an ending and a hand. One more card is discarded for the table to choose who starts by."""
    chosen = fixed or FixedDeal()
    taken = {card for hand in (chosen.draw, *chosen.hands.values()) for card in hand}
    pile = shuffled((card for card in cards if card not in taken), seed, 0)
    spare_endings = list(shuffled((text for text in endings if text not in chosen.endings.values()), seed, 0))
    size = hand_size(len(players))
    seats = []
    for name in players:
        if name in chosen.hands:
            hand = chosen.hands[name]
        elif name in paper:
            seats.append(Seat(name, paper=size))
            continue
        else:
            hand, pile = pile[:size], pile[size:]
        seats.append(Seat(name, hand, chosen.endings.get(name) or spare_endings.pop(0)))
    turned_up = 0 if first or fixed else 1
    return Tale(
        seats=tuple(seats),
        storyteller=first or players[0],
        draw_pile=chosen.draw + pile[turned_up:],
        discards=pile[:turned_up],
        ending_pile=tuple(spare_endings),
        seed=seed,
        phase=Phase.TELLING if first else Phase.CHOOSING,
        stuck_ends_turn=stuck_ends_turn,
    )
