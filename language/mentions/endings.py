"""Hearing a player's ending, however she words it.

The ending's terms are lined up with the speech, in order. What comes before is a lead-in and costs nothing. The score
is the share of the ending that was said, less a little for each thing put in, and much less if the sense has changed.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from rapidfuzz import fuzz

from language.mentions.gist import Term, are_opposite, kinship, lore, terms
from language.text.sounds import similarity, sound
from language.text.tokens import Gap, Tokens, keys

THRESHOLD = 0.68
SLIGHT = 0.25
"""The weight of "the" or "was", where a word of substance weighs 1."""
STAND_IN = 0.6
"""The credit for "the wolf" or "he" in place of "the villain"."""
MOVED = 0.7
EXTRA = 0.25
MISHEARD = 0.72
SAME_BY_EAR = 86
CHANGED_SENSE = 0.6
LONGEST_LEAD_IN = 40

Terms = Sequence[Term]
Pairs = dict[int, int]


def says_ending(text: str, ending: str) -> bool:
    return ending_match(text, ending) >= THRESHOLD


def ending_match(text: str, ending: str) -> float:
    """How fully some sentence of the text closes with the ending, from 0 to 1."""
    wanted = keys(ending)
    if not _in_common(_terms_of(text), _terms_of(ending)):
        return 0.0
    scores = (
        _score(said, wanted) * (CHANGED_SENSE if asks and "?" not in ending else 1.0)
        for said, asks in _closings(Tokens(text), len(wanted))
    )
    return max(scores, default=0.0)


@lru_cache(maxsize=256)
def _terms_of(text: str) -> Terms:
    return terms(keys(text))


def _in_common(said: Terms, wanted: Terms) -> bool:
    """A quick look, which spares nearly every sentence the full comparison."""
    weighty = [want for want in wanted if not want.slight] or wanted
    roots, meanings = {root for term in said for root in term.roots}, {n for term in said for n in term.meanings}
    shared = sum(not (roots.isdisjoint(want.roots) and meanings.isdisjoint(want.meanings)) for want in weighty)
    return bool(weighty) and shared >= len(weighty) // 2 - (len(weighty) > 5)


def _closings(said: Tokens, length: int) -> Iterator[tuple[tuple[str, ...], bool]]:
    """The words that lead up to each full stop, and whether they ask. A recogniser may put a stop inside an ending."""
    stops = [at for at in range(len(said) + 1) if said.gap(at) is Gap.STOP]
    for start, end in pairwise(stops):
        begin = min((stop for stop in stops if end - length - 3 <= stop <= start), default=start)
        for first in {start, begin}:
            yield said.keys[max(first, end - length - LONGEST_LEAD_IN) : end], "?" in said.passage(end - 1, end)


def _score(spoken: tuple[str, ...], written: tuple[str, ...]) -> float:
    said, wanted = terms(spoken), terms(written)
    credits = [[_credit(want, heard) for heard in said] for want in wanted]
    pairs = _lined_up(wanted, said, credits)
    if not pairs:
        return 0.0
    earned = {at: credits[at][place] for at, place in pairs.items()}
    used = set(pairs.values())
    first, last = min(used), max(used)
    near = range(max(0, first - 5), len(said))
    for at, want in enumerate(wanted):  # "The scar faded in time" for "In time the scar faded".
        place = max((place for place in near if place not in used), key=credits[at].__getitem__, default=None)
        if not want.slight and at not in pairs and place is not None and credits[at][place] > STAND_IN:
            earned[at] = MOVED * credits[at][place]
            used.add(place)
    unused = [place for place in range(first, len(said)) if place not in used]
    inside = sum(_weight(said[place]) for place in unused if place < last)
    after = sum(_weight(said[place]) for place in unused if place > last and said[place].word not in lore().sign_offs)
    whole = sum(map(_weight, wanted))
    share = sum(credit * _weight(wanted[at]) for at, credit in earned.items()) / (whole + EXTRA * (inside + after))
    if share > THRESHOLD / 2:
        share = max(share, _by_ear(spoken, written))
    missed = [want for at, want in enumerate(wanted) if earned.get(at, 0.0) <= STAND_IN]
    others = [said[place] for place in range(max(0, first - 2), len(said)) if place not in used]
    lead_in = said[max(0, first - 4) : first]
    return share * (CHANGED_SENSE if _sense_changed(missed, others, lead_in) else 1.0)


def _weight(term: Term) -> float:
    return SLIGHT if term.slight else 1.0


@lru_cache(maxsize=32768)
def _credit(want: Term, heard: Term) -> float:
    if are_opposite(want, heard):
        return 0.0
    if credit := kinship(want, heard):
        return credit
    if want.being and heard.being:
        return 1.0 if want.slight else STAND_IN
    if (want.slight and heard.slight) or fuzz.ratio(sound(want.word), sound(heard.word)) < 50:
        return 0.0
    closeness = similarity(want.word, heard.word)
    return closeness if closeness >= MISHEARD else 0.0


def _lined_up(wanted: Terms, said: Terms, credits: list[list[float]]) -> Pairs:
    """Which term of the speech stands for each of the ending's, keeping their order and keeping them close."""
    best: list[tuple[float, Pairs]] = [(0.0, {})] * (len(said) + 1)
    for at, want in enumerate(wanted):
        above, best = best, [(0.0, {})]
        for place, heard in enumerate(said):
            options = [above[place + 1], (best[place][0] - EXTRA * _weight(heard), best[place][1])]
            if credit := credits[at][place]:
                options.append((above[place][0] + credit * _weight(want), {**above[place][1], at: place}))
            best.append(max(options, key=lambda option: option[0]))
    return max(reversed(best), key=lambda option: option[0])[1]


def _by_ear(spoken: tuple[str, ...], written: tuple[str, ...]) -> float:
    """For a recogniser that heard the right sounds, and cut them into the wrong words."""
    target = sound(" ".join(written))
    tails = (sound(" ".join(spoken[-length:])) for length in range(max(1, len(written) - 3), len(written) + 4))
    ratio = max(fuzz.ratio(tail, target) for tail in tails)
    return (ratio / 100) ** 2 if ratio >= SAME_BY_EAR and len(written) > 5 else 0.0


def _sense_changed(missed: Terms, others: Terms, lead_in: Terms) -> bool:
    """Whether the words that differ deny the ending, reverse it, or only wish for it."""
    denials = [sum("not" in term.roots for term in side) for side in (missed, others)]
    return (
        denials[0] % 2 != denials[1] % 2
        or any(are_opposite(want, heard) for want in missed for heard in others)
        or any(term.word in lore().doubts for term in lead_in)
    )
