"""The acts, the situations in which each makes sense, and what a mistake about it costs. They are in `acts.toml`."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from pathlib import Path

ASIDE = "aside"
STORY = "story"
WORDS = "words"
"""The intent of every act whose words are themselves what is wanted."""
ACCEPT = "accept"
"""The intent of a yes to a hint."""
DETAILS = ("card", "who", "name", "place", "stake")
"""What the reader can point at in the words. `who` is a seated player, and `name` a new one."""
PASSING = ("check", "who", "which_card", "why")


@dataclass(frozen=True)
class Cost:
    act: float
    check: float = inf
    unasked: bool = False


@dataclass(frozen=True)
class Act:
    intent: str
    cost: Cost
    kin: str
    slots: Mapping[str, str] = field(default_factory=dict)
    needs: str = ""
    own_turn: bool | None = None
    answers: Sequence[str] = ()
    otherwise: str = ""


_FILE = tomllib.loads(Path(__file__).with_name("acts.toml").read_text("utf-8"))


def group(names: str) -> tuple[str, ...]:
    """The acts that these names stand for, whether they are groups or acts."""
    return tuple(act for name in names.split() for act in _FILE["groups"].get(name, name).split())


def _act(name: str) -> Act:
    listed = dict(_FILE["acts"].get(name, {}))
    intent = WORDS if listed.pop("words", False) else listed.pop("intent", name)
    kin = next((kin for kin, names in _FILE["kin"].items() if name in group(names)), name)
    return Act(intent, COSTS[listed.pop("cost", "reply")], kin, **listed)


COSTS = {name: Cost(**cost) for name, cost in _FILE["costs"].items()}
SITUATIONS = {situation: (ASIDE, *group(names)) for situation, names in _FILE["situations"].items()}
ACTS = {name: _act(name) for name in sorted({act for acts in SITUATIONS.values() for act in acts})}


def _costly_intents() -> frozenset[str]:
    echo = _FILE["echo"]
    costs = [COSTS[name] for name in echo["costs"]]
    return frozenset(act.intent for act in ACTS.values() if act.cost in costs).union(echo["also"]) - {*echo["never"]}


COSTLY_INTENTS = _costly_intents()
