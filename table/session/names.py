"""Which names can sit down together."""

from collections.abc import Sequence

from game import MAX_PLAYERS, MIN_PLAYERS
from table.output.lines import words

LONGEST_NAME = 40


def trouble_with_names(names: Sequence[str]) -> str | None:
    """Why these players cannot sit down together, in words that suit both the ear and the terminal."""
    folded = [name.casefold() for name in names]
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        return words("names_count", fewest=MIN_PLAYERS, most=MAX_PLAYERS, number=len(names))
    if repeated := next((name for name in names if folded.count(name.casefold()) > 1), None):
        return words("name_twice", name=repeated)
    return next(filter(None, map(trouble_with_a_name, names)), None)


def trouble_with_a_name(name: str) -> str | None:
    if not any(map(str.isalnum, name)) or ":" in name:
        return words("name_odd", name=name)
    return words("name_long", most=LONGEST_NAME) if len(name) > LONGEST_NAME else None
