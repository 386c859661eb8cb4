"""A short utterance heard as one stream of sound.

A recogniser often gets a command's sounds right and cuts them into the wrong words: "Place knees" for "play Sneeze".
"""

from collections.abc import Collection, Iterator

from language.acts.matching import Fitter, Match
from language.acts.phrasebook import Phrasing, Reach
from language.acts.roster import Roster
from language.acts.wordings import filled, fixed_slots, open_slots
from language.text.sounds import closeness_within, sound

MOST_WORDS = 6
LONG_PHRASE = 7
"""With this many sounds, a phrase is unlikely to be matched by chance."""
SHIFT = 3
NAME_DOUBT = 0.25


def heard_by_ear(fitter: Fitter, cards: Roster, expected: Collection[str]) -> list[Match]:
    said = fitter.said
    if fitter.typed or not 0 < len(said) <= MOST_WORDS or any(token.quoted for token in said.tokens):
        return []
    if any(fitter.book.is_a("denials", word) for word in said.keys):
        return []
    heard = sound(said.text)
    return [
        Match(Phrasing(name, (), Reach.MISHEARD), 0, len(said), fixed_slots(wording) | slots, doubt, guess, 1.0)
        for name, intent in fitter.book.intents.items()
        if intent.by_ear and name in expected
        for wording in intent.wordings
        for slots, doubt, guess in _fits(wording, heard, cards, intent.by_ear)
    ]


def _fits(wording: str, heard: str, cards: Roster, leeway: float) -> Iterator[tuple[dict[str, str], float, float]]:
    """Each reading's slots and doubt, and the part of the doubt that lies in the card's name."""
    words = sound(filled(wording, {}))
    if not open_slots(wording):
        doubt = 1 - closeness_within(heard, words, leeway)
        if doubt <= min(leeway, 0.22 if len(words) >= LONG_PHRASE else 0.12):
            yield {}, doubt, doubt / 2
    elif open_slots(wording) == ["card"] and wording.endswith("{card}"):
        for cut in range(max(2, len(words) - SHIFT), min(len(heard) - 1, len(words) + SHIFT + 1)):
            opening = 1 - closeness_within(heard[:cut], words, leeway)
            # One sound can end the command and begin the name, as in "discard Death".
            for rest in (heard[cut:], heard[cut - 1 :]) if opening <= leeway else ():
                for card, score in cards.sounding_like(rest, 1 - NAME_DOUBT):
                    if opening + 2 * (1 - score) <= leeway + NAME_DOUBT / 2:
                        yield {"card": card}, opening / 2 + 1 - score, 1 - score
