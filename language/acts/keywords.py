"""The answer to a closed question, somewhere inside a longer sentence: "um, we want the fairy tale one, don't we"."""

from language.acts.matching import Fitter, Match
from language.acts.phrasebook import Reach
from language.text.tokens import Gap

MOST_WORDS = 16
DENIAL_REACH = 4


def answer_within(fitter: Fitter) -> list[Match]:
    """The one answer that the utterance names and does not deny, if there is just one."""
    said = fitter.said
    if len(said) > MOST_WORDS or said.text.rstrip().endswith("?"):
        return []
    named = [
        match
        for at in range(len(said))
        for match in fitter.matches(at, Reach.KEYWORDS)
        if match.guess < 0.1 and not said.tokens[at].quoted and not _is_denied(fitter, match)
    ]
    return named if len({match.meaning for match in named}) == 1 else []


def _is_denied(fitter: Fitter, match: Match) -> bool:
    said = fitter.said
    before = range(max(0, match.start - DENIAL_REACH), match.start)
    clause = [at for at in before if said.widest_gap(at, match.start + 1) is Gap.NONE]
    after = [match.end] if said.gap(match.end) is Gap.NONE else []
    return any(fitter.book.is_a("denials", said.key(at)) for at in clause + after)
