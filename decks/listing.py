"""Every row of some deck files, with what had to be guessed and what stands in the way of play."""

import re
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from decks import words
from decks.bundled import DEFAULT, bundled_deck
from decks.entries import Entry, Found
from decks.formats import read_file
from decks.limits import MAX_CARDS, MAX_ENDING, MAX_NAME, too_many_cards
from decks.sorting import CATEGORIES, Guess, misspelt, sort_cards
from decks.words import ENDING, counted, quoted, same

HTML = re.compile(r"</\w+>|<br ?/?>|&\w+;")


@dataclass
class Listing:
    cards: list[Entry] = field(default_factory=list)
    """Repeats too, and cards whose category is the author's own, misspelt or None."""
    endings: list[Entry] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """Those of the warnings that must be mended before the deck can be played."""

    def object_to(self, entry: Entry, message: str) -> None:
        self.problems.append(f"{entry.where}: {message}")
        self.warnings.append(self.problems[-1])


def list_deck(sources: Sequence[str | Path], guess: Guess | None = None) -> Listing:
    """Read whatever can be parsed. Raises DeckError only for a file that cannot."""
    listing = Listing()
    # Ours goes last, so that a player's own version of a card is the one that counts.
    for source in sorted(dict.fromkeys(sources or [DEFAULT]), key=lambda source: source == DEFAULT):
        found = _bundled() if source == DEFAULT else _read(source, guess)
        listing.warnings += found.warnings
        listing.cards += [entry for entry in found.entries if entry.category != ENDING]
        listing.endings += [entry for entry in found.entries if entry.category == ENDING]
        own = [sum(entry.where != DEFAULT for entry in entries) for entries in (listing.cards, listing.endings)]
        if max(own) > MAX_CARDS:
            raise too_many_cards(found.file)
    _find_problems(listing)
    _find_repeats(listing.cards, listing)
    _find_repeats(listing.endings, listing)
    return listing


def distinct(entries: Sequence[Entry]) -> list[Entry]:
    """The first entry of each name."""
    firsts: dict[str, Entry] = {}
    for entry in entries:
        firsts.setdefault(same(entry.name), entry)
    return list(firsts.values())


def _bundled() -> Found:
    deck = bundled_deck()
    cards = [Entry(DEFAULT, card.name, card.category.value, card.interrupt) for card in deck.cards]
    return Found(DEFAULT, cards + [Entry(DEFAULT, ending, ENDING) for ending in deck.endings])


def _read(source: str | Path, guess: Guess | None) -> Found:
    found = read_file(source)
    if marked := next((entry for entry in found.entries if HTML.search(entry.name[:MAX_ENDING])), None):
        found.warn(marked.where, f'{quoted(marked.name)} is read as written. If Anki made it, begin it "#html:true".')
    _find_endings(found)
    _mark_listed_interrupts(found)
    cards = [entry for entry in found.entries if entry.category != ENDING]
    if len(cards) > MAX_CARDS:
        raise too_many_cards(found.file)
    _capitalise(cards)
    sort_cards(cards, found, guess)
    if all(card.interrupt is None for card in cards):
        _choose_interrupts(cards, found)
    for card in cards:
        card.interrupt = bool(card.interrupt)
    return found


def _find_endings(found: Found) -> None:
    of_cards = {entry.category for entry in found.entries if not words.is_sentence(entry.name)}
    for entry in found.entries:  # A category of the author's own, such as "Moral", that holds only sentences.
        if entry.category and entry.category not in of_cards and entry.category not in CATEGORIES:
            entry.category = ENDING
    unsorted = [entry for entry in found.entries if entry.category is None]
    sentences = [entry for entry in unsorted if words.is_sentence(entry.name)]
    if 3 * len(sentences) >= 2 * len(unsorted):
        sentences = [entry for entry in unsorted if " " in entry.name or words.is_sentence(entry.name)]
    for entry in sentences:
        entry.category = ENDING
    if sentences:
        what = "is read as an ending" if len(sentences) == 1 else "are read as endings"
        found.warn(sentences[0].where, f"{counted(len(sentences), 'sentence')} with no category {what}.")


def _mark_listed_interrupts(found: Found) -> None:
    """A list headed "Interrupts" may name cards that stand under their categories as well."""
    sorted_cards = {same(entry.name): entry for entry in reversed(found.entries) if entry.category}
    kept = []
    for entry in found.entries:
        if entry.interrupt and entry.category is None and same(entry.name) in sorted_cards:
            sorted_cards[same(entry.name)].interrupt = True
        else:
            kept.append(entry)
    found.entries = kept


def _capitalise(cards: Sequence[Entry]) -> None:
    """KING and king are King. A short name in capitals among others that are not, such as UFO, is meant so."""
    ours = {card.name.casefold(): card.name for card in bundled_deck().cards}
    shouted = 2 * sum(card.name.isupper() for card in cards) > len(cards)
    for card in cards:
        if card.name.islower() or (card.name.isupper() and (shouted or re.search(r"[^\W\d]{5}| ", card.name))):
            parts = card.name.lower().split(" ")
            card.name = " ".join(map(_in_title, parts, ["", *parts]))
        card.name = ours.get(card.name.casefold(), card.name)


def _in_title(word: str, before: str) -> str:
    unit = before[-1:].isdigit() and word.casefold() in words.word_list("units")
    return word if unit or (before and word in words.word_list("small")) else words.capital(word)


def _choose_interrupts(cards: Sequence[Entry], found: Found) -> None:
    """A fifth of the cards, spread over the categories. The choice rests on the names alone, not on their order."""
    groups = defaultdict(list)
    for card in distinct(cards):
        groups[card.category or ""].append(same(card.name))
    in_order = [name for _, names in sorted(groups.items()) for name in sorted(names, key=_scrambled)]
    chosen = set(in_order[4::5])
    for card in cards:
        card.interrupt = same(card.name) in chosen
    if cards:
        names = [card.name for card in distinct(cards) if card.interrupt]
        shown = ", ".join(map(quoted, names[:8])) + (" and others" if len(names) > 8 else "")
        choice = f"one in five is chosen: {shown}" if names else "none is"
        found.warn(found.file, f'nothing says which cards interrupt, so {choice}. Add an "interrupt" column to choose.')


def _scrambled(name: str) -> tuple[int, str]:
    return zlib.crc32(name.encode()), name


def _find_problems(listing: Listing) -> None:
    for card in listing.cards:
        if len(card.name) > MAX_NAME:
            listing.object_to(card, f"{quoted(card.name)} is too long for a card. Keep it to {MAX_NAME} letters.")
        elif card.category and card.category not in CATEGORIES and not card.played_as:
            meant = misspelt(card.category)
            listing.object_to(card, f'{quoted(card.category)} is not a category. Did you mean "{meant}"?')
    for ending in listing.endings:
        if len(ending.name) > MAX_ENDING:
            listing.object_to(ending, f"this ending is too long to say. Keep it to {MAX_ENDING} letters.")


def _find_repeats(entries: Sequence[Entry], listing: Listing) -> None:
    firsts = {same(entry.name): entry for entry in distinct(entries)}
    for entry in entries:
        first = firsts[same(entry.name)]
        if entry is first:
            continue
        if entry.where == DEFAULT:
            listing.warnings.append(f"{first.where}: {quoted(first.name)} takes the place of the bundled one.")
            continue
        differs = f", where its category is {first.category}" if first.category != entry.category else ""
        listing.warnings.append(
            f"{entry.where}: {quoted(entry.name)} repeats {first.where}{differs}. Only the first is dealt."
        )
