"""From the phrasings that fit the same words to one command, a choice, or nothing."""

from collections.abc import Sequence

from language.acts.matching import Fitter, Match
from language.acts.parts import Choice, Command, Unclear
from language.acts.phrasebook import KNOWN_MISHEARING, Reach

NEAR_TIE = 0.06
SURE = 0.2
"""With no more guesswork than this, words are a command even though nothing else marks them as one."""
LIKELY = 0.3
"""The same, for words that begin unmistakably, as "interrupt with" does."""
UNRIVALLED = 0.26
"""With more guesswork than this the host asks, even when only one name comes close."""
CLEAR_LEAD = 0.12
MOST_CHOICES = 3


def is_plausible(match: Match) -> bool:
    """Whether the guesswork in a match is in proportion to the words that were heard plainly."""
    if match.phrasing.reach is Reach.ANYWHERE and match.fit > 1.5:
        return True
    if match.fit > 1.5:
        return match.guess <= (LIKELY if match.phrasing.reach >= Reach.SAY else SURE)
    return match.guess <= (SURE if match.slots or match.phrasing.reach >= Reach.SAY else KNOWN_MISHEARING)


def decide(fitter: Fitter, matches: Sequence[Match], start: int) -> Command | Choice | Unclear:
    """`matches` are rival readings of the same words, and `start` is where their speaker began."""
    said, intents = fitter.said, fitter.book.intents
    ranked = _distinct([match for match in matches if not match.phrasing.attempt])
    ranked.sort(key=lambda match: (round(match.doubt, 6), intents[match.phrasing.intent].general))
    best = ranked[0] if ranked else matches[0]
    unclear = Unclear(best.phrasing.intent, said.words(best.start, best.end))
    if not ranked:
        return unclear
    margin = NEAR_TIE if best.guess <= SURE else CLEAR_LEAD
    if fitter.typed and best.doubt == 0:
        margin = 0.001
    rivals = [match for match in ranked[1:] if match.doubt - best.doubt < margin and not _same_but_words(match, best)]
    rivals = [match for match in rivals if not _only_skips_more(match, best)]
    general = intents[best.phrasing.intent].general
    rivals = [match for match in rivals if intents[match.phrasing.intent].general is general]
    guessed = best.guess > 0 or best.phrasing.reach is Reach.MISHEARD
    commands = tuple(Command(one.phrasing.intent, one.slots, said.position(start), guessed) for one in (best, *rivals))
    if rivals:
        return Choice(commands[:MOST_CHOICES])
    return commands[0] if best.guess <= UNRIVALLED else unclear


def _distinct(matches: Sequence[Match]) -> list[Match]:
    best: dict[object, Match] = {}
    for match in sorted(matches, key=lambda match: (round(match.doubt, 6), -len(match.slots))):
        best.setdefault(match.meaning, match)
    return list(best.values())


def _only_skips_more(match: Match, best: Match) -> bool:
    """Whether a reading was heard as plainly as the best, but takes more of the words for fillers."""
    return match.guess == 0 and match.phrasing.reach is not Reach.MISHEARD and match.doubt > best.doubt + 0.001


def _same_but_words(one: Match, other: Match) -> bool:
    """Whether two readings differ only in where free text begins, or in one's saying more than the other."""
    shared = (one.slots.keys() & other.slots.keys()) - one.free
    return one.phrasing.intent == other.phrasing.intent and all(one.slots[name] == other.slots[name] for name in shared)
