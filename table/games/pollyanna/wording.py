"""Places, stakes and counts as they are said."""

from collections.abc import Iterable

from game.pollyanna import Orphanage, Place, Stake
from table.output.lines import counted, listed, words

SURFACES = (
    "roof",
    "rooftop",
    "porch",
    "veranda",
    "balcony",
    "terrace",
    "landing",
    "patio",
    "lawn",
    "stairs",
    "staircase",
)


def where(place: str) -> str:
    return f"{'on' if place.endswith(SURFACES) else 'in'} the {place}"


def wherever(places: Iterable[Place]) -> str:
    return listed((where(place.name) for place in places), "or")


def the_places(places: Iterable[Place], joint: str = "or") -> str:
    return listed((f"the {place.name}" for place in places), joint)


def the_stakes(stakes: Iterable[Stake]) -> str:
    return listed(f"the {stake.name}" for stake in stakes)


def distance(place: Place) -> str:
    return words("pollyanna.away", steps=counted(place.distance, "step")) if place.path else words("pollyanna.with_her")


def verb(stake: str) -> str:
    """ "Is" or "are"."""
    noun = stake.split(" of ")[0].split(" from ")[0]
    plural = noun.endswith(("s", "mice", "children", "geese")) and not noun.endswith(
        ("ss", "us", "is", "canvas", "atlas")
    )
    return "are" if plural else "is"


def tokens(state: Orphanage) -> str:
    return ", ".join(f"{player} {state.tokens(player)}" for player in state.players)


def several(key: str, /, **slots: object) -> list[str]:
    """A line that is a list."""
    return words(f"pollyanna.{key}", **slots).split("|")
