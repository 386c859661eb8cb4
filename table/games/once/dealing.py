"""From the table's choices to a dealt game: the deck, the `--deal` file and the shuffle."""

import json
import secrets
import sys
from functools import cache
from pathlib import Path
from typing import Any

from rapidfuzz import process, utils

from decks import Deck, load_deck, require_enough
from game import Card
from game.once import FixedDeal, Tale, deal
from language import guess_category
from table.basics.errors import TableError, plain
from table.basics.options import Options, named
from table.inputs.textfile import read_text
from table.storage.own_deck import own_deck

WARNINGS_SHOWN = 3
EXAMPLE = '{"hands": {"Ada": ["King"]}, "endings": {"Ada": "…"}, "draw": ["Frog"]}'


def chosen_deck(sources: tuple[str, ...]) -> Deck:
    """Files are read once, since one may be a pipe. Only the table's own deck changes during a sitting."""
    own = own_deck()
    return _read(sources, own.stat().st_mtime_ns if str(own) in sources and own.exists() else 0)


@cache
def _read(sources: tuple[str, ...], changed: int) -> Deck:
    deck = load_deck(sources, guess_category)
    for warning in deck.warnings[:WARNINGS_SHOWN]:
        print(f"hearthside: {plain(warning)}", file=sys.stderr)
    if len(deck.warnings) > WARNINGS_SHOWN:
        print(f'hearthside: "hearthside deck check" lists all {len(deck.warnings)} warnings.', file=sys.stderr)
    return deck


class DealFile:
    def __init__(self, path: Path, deck: Deck, players: tuple[str, ...]) -> None:
        self.path = path
        self.players = players
        self.cards = {card.name.casefold(): card for card in deck.cards}
        self.dealt: set[Card] = set()

    def fault(self, problem: str) -> TableError:
        return TableError(f"{self.path}: {problem}")

    def read(self) -> FixedDeal:
        try:
            content = json.loads(read_text(self.path, "deal file"), object_pairs_hook=self.unrepeated)
        except json.JSONDecodeError as error:
            raise self.fault(f"line {error.lineno} is not JSON ({error.msg}). Write it like {EXAMPLE}") from None
        except (RecursionError, ValueError):
            content = None
        if not isinstance(content, dict):
            raise self.fault(f"this is not a deal. Write it like {EXAMPLE}")
        if unknown := sorted(set(content) - {"hands", "endings", "draw"}):
            raise self.fault(f'"{unknown[0]}" is not part of a deal. Use "hands", "endings" and "draw".')
        hands = {player: self.pile(names, f"{player}'s hand") for player, names in self.by_player(content, "hands")}
        endings = dict(self.by_player(content, "endings"))
        if not all(isinstance(ending, str) and plain(ending) for ending in endings.values()):
            raise self.fault("each ending must be a sentence in quotation marks.")
        endings = {player: plain(ending) for player, ending in endings.items()}
        if len(set(endings.values())) < len(endings):
            raise self.fault("two players have the same ending. Give each their own.")
        return FixedDeal(hands, endings, self.pile(content.get("draw", []), '"draw"'))

    def unrepeated(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key.strip().casefold() in found:
                raise self.fault(f'"{key}" is there twice. Keep one.')
            found[key.strip().casefold()] = value
        return found

    def by_player(self, content: dict[str, Any], part: str) -> list[tuple[str, Any]]:
        entries = content.get(part, {})
        if not isinstance(entries, dict):
            raise self.fault(f'"{part}" must go by player, as in {EXAMPLE}')
        for name in entries:
            if self.players and not named(self.players, name):
                raise self.fault(f"{name.title()} is not playing. The players are {', '.join(self.players)}.")
        return [(named(self.players, name) or name, value) for name, value in entries.items()]

    def pile(self, names: Any, what: str) -> tuple[Card, ...]:
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            raise self.fault(f'{what} must be a list of card names, like ["King", "Ring"].')
        return tuple(map(self.card, names))

    def card(self, name: str) -> Card:
        card = self.cards.get(name.strip().casefold())
        if card is None:
            names = [card.name for card in self.cards.values()]
            near = process.extractOne(name, names, processor=utils.default_process, score_cutoff=75)
            advice = f'Did you mean "{near[0]}"?' if near else '"hearthside deck check default" lists our cards.'
            raise self.fault(f'"{name}" is not in the deck. {advice}')
        if card in self.dealt:
            raise self.fault(f'"{card.name}" is dealt twice, and there is only one. Take one out.')
        self.dealt.add(card)
        return card


def check(options: Options) -> tuple[Deck, FixedDeal | None]:
    """Raises an error if these choices cannot be dealt. The players may not be known yet."""
    deck = chosen_deck(options.decks)
    fixed = DealFile(options.deal, deck, options.players).read() if options.deal else None
    if fixed is None:
        if len(options.paper) < len(options.players):
            require_enough(deck, len(options.players))
        return deck, None
    if lacking := fixed.shortfall(options.players, deck.cards, deck.endings, options.paper):
        raise TableError(f"{options.deal}: the deck is short of {lacking} for the other players. Add some to the deck.")
    return deck, fixed


def dealt(options: Options) -> tuple[Tale, Deck]:
    deck, fixed = check(options)
    tale = deal(
        options.players,
        deck.cards,
        deck.endings,
        secrets.randbits(48) if options.seed is None else options.seed,
        first=options.first,
        fixed=fixed,
        paper=options.paper,
        stuck_ends_turn=options.stuck_ends_turn,
    )
    return tale, deck
