"""Speech as it was meant: without its hesitations, stammers and slips."""

from language.locales import load
from language.text.corrections import corrections
from language.text.numbers import number_at
from language.text.stammers import PATTERNS, WORDS, Cut, drawn_out, fragments, leans, repeats
from language.text.tokens import Gap, Tokens

MEANINGFUL = frozenset(tuple(pair.split()) for pair in load("disfluency")["meaningful"])
TRAILING = " ,.…-–—"


def fluent(text: str) -> str:
    """The text with all else as it was written. With nothing to resolve, it is the same string."""
    said = Tokens(text)
    for find in (_hesitations, drawn_out, fragments, repeats, corrections):
        if cuts := list(find(said)):
            said = Tokens(_without(said.text, cuts))
    return said.text


def is_hesitation(key: str) -> bool:
    """For a reader that must skip one where it stands."""
    return bool(PATTERNS["hesitation"].fullmatch(key))


def _without(text: str, cuts: list[Cut]) -> str:
    kept, at = [], 0
    for start, end in cuts:
        kept.append(text[at:start])
        at = max(at, end)
    return "".join([*kept, text[at:]]).strip()


def _hesitations(said: Tokens) -> list[Cut]:
    cuts, first = [], 0
    for at in range(len(said) + 1):
        if not _hesitates(said, at):
            if first < at:
                cuts.append(_with_its_pause(said, first, at))
            first = at + 1
    return cuts


def _hesitates(said: Tokens, at: int) -> bool:
    key = said.key(at)
    if not is_hesitation(key) or not said.words(at, at + 1).isalpha():
        return False
    if PATTERNS["cry"].fullmatch(key) and (said.tokens[at].quoted or not _is_mid_phrase(said, at)):
        return False
    if any(said.keys[pair : pair + 2] in MEANINGFUL and said.gap(pair + 1) is Gap.NONE for pair in (at - 1, at)):
        # Between other words, "uh uh" is only a long hesitation.
        return key == "uh" and "uh" in (said.key(at - 1), said.key(at + 1)) and _is_mid_phrase(said, at)
    is_a_length = key == "mm" and at > 0 and number_at(said, at - 1) is not None
    is_joined = any(said.between(edge) == "-" and not is_hesitation(said.key(other)) for edge, other in _sides(at))
    return not (is_a_length or is_joined or (said.words(at, at + 1) == "ER" and not said.text.isupper()))


def _sides(at: int) -> tuple[tuple[int, int], ...]:
    return (at, at - 1), (at + 1, at + 1)


def _is_mid_phrase(said: Tokens, at: int) -> bool:
    before = next((key for key in reversed(said.keys[max(0, at - 4) : at]) if key != "uh"), "")
    return leans(before) and said.gap(at) is not Gap.STOP


def _with_its_pause(said: Tokens, first: int, end: int) -> Cut:
    """What goes with a run of hesitations. One comma stays, if the words on each side could need it."""
    before, after = said.between(first), said.between(end)
    start, stop = said.tokens[first].start, said.tokens[end - 1].end
    pause_before = len(before) - len(before.rstrip(" ,"))
    pause_after = len(after) - len(after.lstrip(TRAILING))
    if said.gap(first) is Gap.STOP or before.strip(TRAILING):
        return start, stop + len(after) - len(after.lstrip(TRAILING + "?!"))
    if end == len(said) or (said.gap(end) is Gap.STOP and not leans(said.key(first - 1))):
        return start - pause_before, stop + (0 if said.gap(end) is Gap.STOP and after.strip(", ") else pause_after)
    if before == ", " and (leans(said.key(first - 1)) or said.key(first - 2) in WORDS["determiners"]) and after != " ":
        return (start - 2, stop + pause_after - 1) if after[pause_after - 1] == " " else (start, stop + pause_after)
    return start, stop + pause_after
