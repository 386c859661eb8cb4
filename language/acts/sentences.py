"""Where an utterance can be cut: between its sentences, and where one turns from the story to the table."""

from collections.abc import Iterator

from language.acts.details import SMALL
from language.acts.phrasebook import phrasebook
from language.text.tokens import Gap, Tokens, keys

A_CLAUSE = 2
LONGEST_TURN = 10
"""What is said to the table in mid-sentence is no longer than this many words."""


def sentences(text: str) -> list[str]:
    """What a character says in quotation marks stays whole, and with the words that say who spoke."""
    said = Tokens(text)
    cuts = [at for at in range(1, len(said)) if said.gap(at) is Gap.STOP and not _within_speech(said, at)]
    return [said.passage(start, end) for start, end in zip((0, *cuts), (*cuts, len(said)), strict=True)]


def _within_speech(said: Tokens, at: int) -> bool:
    before, after = said.tokens[at - 1], said.tokens[at]
    goes_on = said.text[after.start].islower() or phrasebook().is_a("speaking", after.key)
    return (before.quoted and after.quoted) or (goes_on and (before.quoted or _says_who(said, at)))


def _says_who(said: Tokens, at: int) -> bool:
    return "." not in said.between(at) and any(phrasebook().is_a("speaking", key) for key in said.keys[at : at + 4])


def has_speech(text: str) -> bool:
    """Whether a character may be speaking, here or in the words that follow."""
    return any(token.quoted or phrasebook().is_a("speaking", token.key) for token in Tokens(text).tokens)


def is_personal(text: str) -> bool:
    return not SMALL["at_the_table"].isdisjoint(keys(text))


def heads(sentence: str) -> Iterator[tuple[str, str]]:
    """Each opening that could be said to the table, longest first, with the rest: "my turn, so the frog woke"."""
    said = Tokens(sentence)
    for at in range(min(LONGEST_TURN, len(said) - A_CLAUSE), A_CLAUSE - 1, -1):
        if said.gap(at) is Gap.COMMA or (_is_bare(said) and said.key(at) in SMALL["resuming"]):
            yield said.passage(0, at), said.passage(at, len(said))


def tails(sentence: str) -> Iterator[tuple[str, str]]:
    """The same for its close: "the frog woke, that's my Frog"."""
    said = Tokens(sentence)
    for at in range(max(A_CLAUSE, len(said) - LONGEST_TURN), len(said) - A_CLAUSE + 1):
        turns = said.key(at) in SMALL["turning"] and (_is_bare(said) or said.key(at - 1) in SMALL["resuming"])
        if turns or said.gap(at) is Gap.COMMA:
            cut = at - (said.key(at - 1) in SMALL["resuming"])
            yield said.passage(cut, len(said)), said.passage(0, cut)


def _is_bare(said: Tokens) -> bool:
    """Some recognisers write no punctuation."""
    return said.text.islower() and said.widest_gap(0, len(said)) is Gap.NONE
