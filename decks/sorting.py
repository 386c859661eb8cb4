"""Putting cards in the five categories, where the file gives none or gives its author's own."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from decks import words
from decks.bundled import bundled_deck
from decks.entries import Entry, Found
from decks.limits import MAX_NAME
from decks.words import ENDING, counted, quoted, same
from game import Category

Guess = Callable[[str], Category | None]
CATEGORIES = tuple(category.value for category in Category)
ONE_BY_ONE = 2
"""More cards than this with the same fault share one warning."""
SHOWN = 6


def sort_cards(cards: Sequence[Entry], found: Found, guess: Guess | None) -> None:
    known = {same(card.name): card.category.value for card in bundled_deck().cards}
    known |= {same(card.name): card.category for card in cards if card.category and card.category in CATEGORIES}

    def likely(name: str) -> str | None:
        bare = re.sub(f"^{words.one_of('articles')} ", "", same(name))
        guessed = known.get(same(name)) or known.get(bare) or (guess(name) if guess else None)
        return str(guessed) if guessed else None

    cards = [card for card in cards if len(card.name) <= MAX_NAME]
    _adopt([card for card in cards if card.category and card.category not in CATEGORIES], found, likely)
    _guess([card for card in cards if card.category is None], found, likely)


def played_as(card: Entry) -> str:
    return card.category if card.category and card.category in CATEGORIES else card.played_as or Category.THING.value


def misspelt(category: str) -> str | None:
    """The one of ours that it is a slip or two away from."""
    from rapidfuzz.distance import OSA

    spellings = {**{name: name for name in (*CATEGORIES, ENDING)}, "Item": "Thing"}
    typed = category[:30].casefold().removesuffix("s")
    slips, nearest = min((OSA.distance(typed, spelling.casefold()), name) for spelling, name in spellings.items())
    return nearest if slips <= (2 if len(typed) > 5 else 1) else None


def _adopt(cards: Sequence[Entry], found: Found, likely: Callable[[str], str | None]) -> None:
    """An author's own category is played as one of ours: by its name, or else by most of its cards."""
    groups: defaultdict[str, list[Entry]] = defaultdict(list)
    for card in cards:
        groups[same(card.category or "")].append(card)
    adopted = []
    for group in groups.values():
        own = group[0].category or ""
        if not (ours := words.kind_of(own)):
            if misspelt(own) and not likely(own):
                continue
            votes = Counter(filter(None, (likely(card.name) for card in group)))
            ours = votes.most_common(1)[0][0] if votes else likely(own) or Category.THING.value
        adopted.append((group[0].where, f"{quoted(own)} as {ours}"))
        for card in group:
            card.played_as = ours
    if adopted:
        how = _some([how for _, how in adopted])
        found.warn(adopted[0][0], f"your own categories are kept. The game has five, and plays {how}.")


def _guess(cards: Sequence[Entry], found: Found, likely: Callable[[str], str | None]) -> None:
    for card in cards:
        card.category = likely(card.name)
    if len(cards) > ONE_BY_ONE:
        unknown = [quoted(card.name) for card in cards if not card.category]
        rest = f" With nothing to go on, Thing is used for {_some(unknown)}." if unknown else ""
        found.warn(cards[0].where, f"{counted(len(cards), 'card')} have no category, so each is guessed.{rest}")
        return
    for card in cards:
        outcome = f"guessed to be {card.category}" if card.category else "played as a Thing"
        found.warn(card.where, f"{quoted(card.name)} has no category. It is {outcome}.")


def _some(items: Sequence[str]) -> str:
    return ", ".join(items[:SHOWN]) + (" and others" if len(items) > SHOWN else "")
