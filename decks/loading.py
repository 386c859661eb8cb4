"""From deck files to a deck that can be dealt."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from decks.bundled import bundled_deck
from decks.deck import Deck, DeckError
from decks.limits import MAX_NAME
from decks.listing import Listing, distinct, list_deck
from decks.sorting import Guess, played_as
from decks.words import counted, same
from game import MAX_PLAYERS, MIN_PLAYERS, Card, Category, hand_size


def load_deck(sources: Sequence[str | Path], guess: Guess | None = None) -> Deck:
    """The deck to play with. No sources, or "default" among them, means ours. One with no endings borrows ours."""
    listing = list_deck(sources, guess)
    if listing.problems:
        first, *others = listing.problems
        raise DeckError(f'{first} "hearthside deck check" lists {len(others):,} more.' if others else first)
    if not listing.cards:
        raise DeckError('That deck has endings but no story cards. Add "--deck default" to play them with ours.')
    deck = as_deck(listing)
    return replace(deck, endings=deck.endings or bundled_deck().endings)


def as_deck(listing: Listing) -> Deck:
    """Every name once. A card with no usable category counts as a Thing."""
    cards = tuple(
        Card(card.name, Category(played_as(card)), bool(card.interrupt))
        for card in distinct(listing.cards)
        if len(card.name) <= MAX_NAME
    )
    cues: dict[str, dict[str, None]] = {same(card.name): {} for card in cards}
    for entry in listing.cards:
        cues.get(same(entry.name), {}).update(dict.fromkeys(entry.cues))
    meanings = {same(entry.name): entry.meaning for entry in reversed(listing.cards) if entry.meaning}
    return Deck(
        cards,
        tuple(ending.name for ending in distinct(listing.endings)),
        {card.name: tuple(cues[same(card.name)]) for card in cards if cues[same(card.name)]},
        tuple(listing.warnings),
        {card.name: meanings[same(card.name)] for card in cards if same(card.name) in meanings},
    )


def cards_needed(players: int) -> int:
    """The hands, and the card that is drawn to choose who starts."""
    return players * hand_size(players) + 1


def shortfall(deck: Deck, players: int) -> str | None:
    """What a deck lacks for so many players, if anything."""
    lacks = [
        f"{counted(needed - held, f'more {noun}')} (it has {held} of {needed})"
        for noun, held, needed in (
            ("story card", len(deck.cards), cards_needed(players)),
            ("ending", len(deck.endings or bundled_deck().endings), players),
        )
        if held < needed
    ]
    return f"The deck is too small for {players} players: it needs {' and '.join(lacks)}." if lacks else None


def require_enough(deck: Deck, players: int) -> None:
    if lacking := shortfall(deck, players):
        raise DeckError(f'{lacking} Add some, or mix in ours with "--deck default".')


def most_players(deck: Deck) -> int:
    """How many can be dealt in; 0 if not even two."""
    return max((n for n in range(MIN_PLAYERS, MAX_PLAYERS + 1) if not shortfall(deck, n)), default=0)
