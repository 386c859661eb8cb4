"""Numbers and lengths of time, in words or figures."""

import re

from language.locales import load
from language.text.tokens import Gap, Tokens

NUMBERS = {word: int(number) for number, words in load("small_words")["numbers"].items() for word in words}
TIME = load("time")
UNITS = {word: int(seconds) for seconds, words in TIME["seconds"].items() for word in words}
FRACTIONS: dict[str, float] = TIME["fractions"]
FIGURES = re.compile(r"[0-9]{1,9}")
RUN_TOGETHER = re.compile(rf"(?i)(?<=[0-9])(?=(?:{'|'.join(UNITS)})\b)")


def number_at(said: Tokens, at: int) -> tuple[int, int] | None:
    """The whole number that begins at this word, and where it ends. In words, it is under a hundred."""
    key = said.key(at)
    if FIGURES.fullmatch(key):
        return int(key), at + 1
    if key not in NUMBERS:
        return None
    if NUMBERS[key] >= 20 and 0 < NUMBERS.get(said.key(at + 1), 0) < 10 and said.gap(at + 1) is Gap.NONE:
        return NUMBERS[key] + NUMBERS[said.key(at + 1)], at + 2
    return NUMBERS[key], at + 1


def seconds_in(text: str) -> float | None:
    """The first length of time in these words. A number without a unit, as in "take five", is none."""
    said = Tokens(RUN_TOGETHER.sub(" ", text))
    for at in range(len(said)):
        if length := _length(said, at):
            seconds, unit, end = length
            # "One minute and ten seconds".
            while (more := _length(said, end + (said.key(end) == TIME["joiner"]))) and more[1] < unit:
                seconds, unit, end = seconds + more[0], more[1], more[2]
            return seconds
    return None


def _length(said: Tokens, at: int) -> tuple[float, int, int] | None:
    """Its seconds, its unit and its end."""
    if not (found := _amount(said, at)):
        return None
    amount, end = found
    while said.key(end) in TIME["between"]:
        end += 1
    if said.key(end) not in UNITS or said.gap(end) is Gap.STOP:
        return None
    goes_on = said.gap(end + 1) is Gap.NONE and said.key(end + 1) not in TIME["after_a_length"]
    if said.key(end) == TIME["ordinal"] and said.key(at) in TIME["ones"] and end == at + 1 and goes_on:
        return None
    unit = UNITS[said.key(end)]
    part, after = _and_a_half(said, end + 1)
    if said.key(after) in UNITS:
        part, after = 0, end + 1
    return (amount + part) * unit, unit, after


def _amount(said: Tokens, at: int) -> tuple[float, int] | None:
    key = said.key(at)
    if key in FRACTIONS or key in TIME["roughly"]:
        return float(FRACTIONS.get(key) or TIME["roughly"][key]), at + 1
    if not (found := (1, at + 1) if key in TIME["ones"] else number_at(said, at)):
        return None
    whole, end = found
    if said.key(end) == TIME["hundred"]:
        rest, end = number_at(said, end + 1 + (said.key(end + 1) == TIME["joiner"])) or (0, end + 1)
        whole = 100 * whole + rest
    if said.key(end) in FRACTIONS:  # "Three quarters".
        return whole * FRACTIONS[said.key(end)], end + 1
    if said.between(end) == "." and FIGURES.fullmatch(said.key(end)):
        return float(f"{whole}.{said.key(end)}"), end + 1
    if said.key(end) == TIME["point"] and (decimals := number_at(said, end + 1)):
        return float(f"{whole}.{decimals[0]}"), decimals[1]
    part, end = _and_a_half(said, end)
    return whole + part, end


def _and_a_half(said: Tokens, at: int) -> tuple[float, int]:
    end = at + 1 + (said.key(at + 1) in TIME["ones"])
    if said.key(at) == TIME["joiner"] and said.key(end) in FRACTIONS:
        return FRACTIONS[said.key(end)], end + 1
    return 0.0, at
