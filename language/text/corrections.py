"""Slips that the speaker mends in the same breath: "Wolf, no, I mean Forest". In doubt, the words stay."""

from collections.abc import Iterator

from language.locales import load
from language.text.numbers import number_at
from language.text.stammers import SPEAKING, WORDS, Cut, cut, leans
from language.text.tokens import Gap, Tokens

MARKERS = [tuple(marker.split()) for marker in load("disfluency")["markers"]]
OPENINGS = frozenset(marker[0] for marker in MARKERS)
REACH = 7
"""How many words a correction can take back."""
NAME = 3
"""The most words in a card's or player's name."""


def corrections(said: Tokens) -> Iterator[Cut]:
    at = floor = 0
    while at < len(said):
        end = _marker_end(said, at)
        if floor < at < end < len(said):
            first = next((word for word in range(at - 1, floor, -1) if said.gap(word) is Gap.STOP), floor)
            if _may_correct(said, first, at, end) and (slip := _slip(said, max(first, at - REACH), at, end)):
                yield cut(said, *slip)
                end = slip[1]
        if floor == at < end:
            floor = end
        at = max(end, at + 1)


def _marker_end(said: Tokens, at: int) -> int:
    while said.key(at) in OPENINGS:
        marker = next((marker for marker in MARKERS if said.keys[at : at + len(marker)] == marker), None)
        if not marker:
            break
        at += len(marker)
    return at


def _may_correct(said: Tokens, first: int, at: int, end: int) -> bool:
    before, marker = said.keys[first:at], set(said.keys[at:end])
    if marker <= WORDS["stalling"] or set(before) <= WORDS["lead_ins"]:
        return False
    if "?" in said.between(at) or "-" in (said.between(at), said.between(end)):
        return False
    if said.tokens[at].quoted or said.tokens[at - 1].quoted or WORDS["denials"].intersection(before[-NAME - 1 :]):
        return False
    nearby = (*range(max(first, at - REACH), at), *range(end, min(end + NAME, len(said))))
    if any(said.keys[word] in SPEAKING and said.key(word - 1) != "i" for word in nearby):
        return False
    return said.gap(at) is not Gap.NONE or not (before[-1] in WORDS["before_plain_use"] or before[-1] in SPEAKING)


def _slip(said: Tokens, first: int, at: int, end: int) -> tuple[int, int] | None:
    """The first word to go, and the first of those that replace it."""
    if said.keys[end] == "not":
        return _named_slip(said, first, at, end + 1)
    marker = said.keys[at:end]
    sure = len(set(marker) - WORDS["meaning"] - {"i"}) + bool(WORDS["meaning"].intersection(marker)) > 1
    if said.keys[end] in WORDS["after_plain_use"]:
        return None
    leads_on = len(marker) == 1 and said.gap(at) is not Gap.NONE and said.gap(end) is Gap.NONE
    if leads_on and not (said.keys[end] in WORDS["determiners"] and said.gap(at) is Gap.COMMA):
        return None  # "No bread, no water" and "Wolf, sorry Ben".
    plain = not sure and not WORDS["meaning"].intersection(marker)
    start = _echo(said, first, at, end, plain)
    if start is None:
        start = _like_part(said, first, at, end)
    if start is None and (sure or _is_short_mend(said, first, at, end)):
        start = _last_part(said, first, at, end)
    if start is None or (plain and said.gap(at) is Gap.STOP and said.sentence_end(end) - end > NAME):
        return None
    return start, end


def _named_slip(said: Tokens, first: int, at: int, named: int) -> tuple[int, int] | None:
    """As in "Key, no, not Key, Boat"."""
    for start in range(first, at):
        end = named + at - start
        if said.keys[start:at] == said.keys[named:end]:
            end = _marker_end(said, end + (said.key(end) == "but"))
            return (start, end) if end < len(said) and said.keys[end] not in WORDS["subjects"] else None
    return None


def _echo(said: Tokens, first: int, at: int, end: int, plain: bool) -> int | None:
    """Where the speaker went back to: the same word, or else one of its kind."""
    opening = said.keys[end]
    if plain and (opening in WORDS["subjects"] or opening in WORDS["joiners"]):
        same = (word for word in range(first, at - 1) if said.keys[word : word + 2] == said.keys[end : end + 2])
        return next(same, None) if at - first <= 2 * NAME else None
    back = range(at - 1, max(first, at - NAME - 1 if plain else first) - 1, -1)
    kinds = ("determiners", "prepositions", "commands", "subjects")
    kind = next((WORDS[kind] for kind in kinds if opening in WORDS[kind]), frozenset())
    if opening in WORDS["determiners"]:  # It replaces the last thing named, and none before.
        back = range(at - 1, next((word for word in back if said.keys[word] in WORDS["prepositions"]), back.stop), -1)
    same = (word for word in back if said.keys[word] == opening)
    if plain and said.gap(end) is Gap.NONE:
        return next(same, None) if kind else None
    if opening in WORDS["subjects"]:
        return next((word for word in back if said.keys[word] in kind and _same_verb(said, word, at, end)), None)
    return next(same, next((word for word in back if said.keys[word] in kind), None))


def _same_verb(said: Tokens, subject: int, at: int, end: int) -> bool:
    return subject == at - 1 or said.keys[subject] == said.keys[end] or said.key(subject + 1) == said.key(end + 1)


def _like_part(said: Tokens, first: int, at: int, end: int) -> int | None:
    """A number for a number, or a name for a name."""
    if mend := number_at(said, end):
        for start in range(max(first, at - NAME), at):
            slip = number_at(said, start)
            if slip and (slip[1] == at or said.keys[slip[1] : at] == said.keys[mend[1] : mend[1] + at - slip[1]]):
                return start
    if not (_is_name(said, end) and _is_name(said, at - 1)) or said.gap(end) is Gap.STOP:
        return None
    start = at - 1
    while start > first and said.gap(start) is Gap.NONE and _is_name(said, start - 1):
        start -= 1
    return start


def _is_name(said: Tokens, at: int) -> bool:
    return said.words(at, at + 1).istitle() and not leans(said.keys[at]) and said.keys[at] not in WORDS["commands"]


def _is_short_mend(said: Tokens, first: int, at: int, end: int) -> bool:
    if said.sentence_end(end) - end > NAME:
        return False
    if WORDS["meaning"].intersection(said.keys[at:end]):
        return True
    return said.keys[first] in WORDS["commands"] and at - first > 1 and said.keys[at] == "no"


def _last_part(said: Tokens, first: int, at: int, end: int) -> int | None:
    """With nothing to go by, as many words as the mend has, within the last phrase."""
    opening = said.keys[end]
    if (leans(opening) and opening not in WORDS["determiners"]) or opening in WORDS["commands"]:
        return None
    start = at - 1
    while start > first and said.gap(start) is Gap.NONE and not _bounds(said.keys[start - 1]):
        start -= 1
    if start > first and (said.keys[start - 1] in WORDS["links"] or said.keys[start - 1] in WORDS["commands"]):
        return start
    mend = said.sentence_end(end) - end - (opening in WORDS["determiners"])
    return max(start, at - (mend if 0 < mend < NAME and opening not in WORDS["determiners"] else 1))


def _bounds(key: str) -> bool:
    return leans(key) or key in WORDS["commands"]
