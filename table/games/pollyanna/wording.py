"""Places, stakes and counts as they are said."""

from collections.abc import Iterable

from game.pollyanna import Orphanage, Place, Stake
from table.output import lines
from table.output.lines import counted, listed, words


def where(place: str) -> str:
    on = _head(place).endswith(tuple(several("surfaces")))
    return words("pollyanna.on_place" if on else "pollyanna.in_place", place=place)


def _head(name: str) -> str:
    """The "cupboard" of "cupboard under the stairs"."""
    return min((name.split(f" {word} ")[0] for word in several("after_the_noun")), key=len)


def the(name: str) -> str:
    return words("pollyanna.the", name=name)


def where_trouble_can_go(state: Orphanage) -> str:
    anywhere = len(state.open_places) == len(state.places) > 2
    return words("pollyanna.anywhere") if anywhere else wherever(state.open_places)


def wherever(places: Iterable[Place]) -> str:
    return listed((where(place.name) for place in places), "or")


def the_places(places: Iterable[Place], joint: str = "or") -> str:
    return listed((the(place.name) for place in places), joint)


def the_stakes(stakes: Iterable[Stake]) -> str:
    return listed(the(stake.name) for stake in stakes)


def distance(place: Place) -> str:
    return words("pollyanna.away", steps=counted(place.distance, "step")) if place.path else words("pollyanna.with_her")


def verb(stake: str) -> str:
    """ "Is" or "are"."""
    noun = _head(stake)
    plural = noun.endswith(tuple(several("plural_ends"))) and not noun.endswith(tuple(several("singular_ends")))
    return words("pollyanna.are" if plural else "pollyanna.is")


def tokens(state: Orphanage) -> str:
    return ", ".join(f"{player} {state.tokens(player)}" for player in state.players)


def several(key: str, /, **slots: object) -> list[str]:
    """A line that is a list."""
    return list(lines.several(f"pollyanna.{key}", **slots))
