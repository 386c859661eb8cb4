"""How a deck will fare at the table: its balance, whom it serves, and what the microphone will make of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from unicodedata import name as unicode_name

from decks import Entry, Listing, as_deck, most_players, shortfall
from decks.limits import MAX_NAME
from decks.listing import distinct
from decks.sorting import CATEGORIES, played_as
from decks.words import quoted
from game import MIN_PLAYERS
from language import CommandReader, Matcher, simple_english, sounds_alike
from language.acts.phrasebook import phrasebook
from language.text.sounds import BROAD, sound

NEIGHBOURS = 3  # Each name is compared with a few of those that sound nearest, so that time grows with the deck.
ENOUGH_TO_WEIGH = 25


@dataclass(frozen=True)
class Report:
    balance: dict[str, int]
    interrupts: dict[str, int]
    players: int
    """The most that can be dealt in; 0 if not even two."""
    sound_alike: list[tuple[str, str]]
    unhearable: list[str]
    matches: dict[str, tuple[str, ...]]
    warnings: list[str]


def report_on(listing: Listing) -> Report:
    cards = distinct(listing.cards)
    deck = as_deck(listing)
    balance = dict.fromkeys(CATEGORIES, 0) | Counter(map(played_as, cards))
    interrupts = dict.fromkeys(balance, 0) | Counter(played_as(card) for card in cards if card.interrupt)
    unhearable = [card for card in cards if not can_be_heard(card.name)]
    alike = list(_alike([card for card in cards if can_be_heard(card.name) and len(card.name) <= MAX_NAME]))
    warnings = [
        *listing.warnings,
        *(f"{card.where}: {_unheard(card)}" for card in unhearable),
        *(
            f"{e.where}: English recognition cannot hear this ending."
            for e in listing.endings
            if not can_be_heard(e.name)
        ),
        *(
            f"{b.where}: {quoted(b.name)} sounds like {quoted(a.name)}. Rename one, or expect to be asked."
            for a, b in alike
        ),
        *_commands(cards),
        *filter(None, (shortfall(deck, MIN_PLAYERS), _lopsided(balance))),
    ]
    matcher = Matcher(deck, simple_english(warning=""))  # What a card matches needs no model, so none is fetched.
    return Report(
        balance,
        interrupts,
        most_players(deck),
        [(a.name, b.name) for a, b in alike],
        [card.name for card in unhearable],
        {card.name: matcher.describe(card.name) for card in deck.cards},
        warnings,
    )


def can_be_heard(text: str) -> bool:
    """An English recogniser writes down Latin letters and digits, and nothing else."""
    letters = [letter for letter in text if letter.isalnum()]
    return bool(letters) and all(c.isascii() or unicode_name(c, "").startswith(("LATIN", "MODIFIER")) for c in letters)


def _unheard(card: Entry) -> str:
    if any(map(can_be_heard, card.cues)):
        return f"English recognition cannot hear {quoted(card.name)}, only its cues. Type or tap to name the card."
    return f"English recognition cannot hear {quoted(card.name)}. Give it English cues, or type or tap it."


def _alike(cards: Sequence[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Names that sound alike have the same rough consonants, give or take the last."""
    groups: dict[str, list[int]] = defaultdict(list)
    for index in sorted(range(len(cards)), key=lambda index: sound(cards[index].name)):
        name = cards[index].name
        consonants = re.sub(r"[arhwy\d]", "", sound(name).translate(BROAD))
        numbers = "".join(re.findall(r"\d", name))
        for key in {consonants, consonants[:-1]}:
            groups[key + numbers].append(index)
    pairs = {
        (min(index, other), max(index, other))
        for group in groups.values()
        for at, index in enumerate(group)
        for other in group[at + 1 : at + 1 + NEIGHBOURS]
    }
    return ((cards[a], cards[b]) for a, b in sorted(pairs) if sounds_alike(cards[a].name, cards[b].name))


def _commands(cards: Sequence[Entry]) -> Iterator[str]:
    commands = {sound(wording): wording for wording in CommandReader().wordings(phrasebook().intents)}
    for card in cards:
        if command := commands.get(sound(card.name[:MAX_NAME])):
            yield f"{card.where}: {quoted(card.name)} sounds like the command {quoted(command)}. Never say it alone."


def _lopsided(balance: dict[str, int]) -> str | None:
    total = sum(balance[category] for category in CATEGORIES)
    scarce = [f"{balance[category]} {category}" for category in CATEGORIES if balance[category] < total / 15]
    if total < ENOUGH_TO_WEIGH or not scarce:
        return None
    return f"The deck is lopsided: of {total} story cards it has only {', '.join(scarce)}. Aim for a fifth of each."
