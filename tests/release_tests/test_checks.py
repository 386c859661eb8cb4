"""The checks themselves: each kind of break is caught, and additions and moves are not."""

import copy
import importlib.util
import sys

import pytest

from tests.release_tests.commands import broken_commands, commands
from tests.release_tests.evenings import vocabulary
from tests.release_tests.exports import broken_exports, exports_under

RELEASED = """
import enum
from dataclasses import dataclass
__all__ = ["Card", "Hand", "Oops", "Suit", "deal"]
def deal(players, seed=0, *, fair=True): ...
class Oops(ValueError): ...
class Suit(enum.Enum):
    PLACE = "place"
@dataclass
class Card:
    name: str
    suit: str = ""
class Hand:
    def __init__(self): self.cards = []
    def play(self, card): ...
"""


@pytest.fixture
def faults_after(tmp_path, monkeypatch):
    def install(name, source):
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").write_text(source)
        spec = importlib.util.spec_from_file_location(name, tmp_path / name / "__init__.py")
        module = importlib.util.module_from_spec(spec)
        for alias in (name, "sample"):
            monkeypatch.setitem(sys.modules, alias, module)
        spec.loader.exec_module(module)

    def faults(old, new):
        assert old in RELEASED
        install("released", RELEASED)
        released = exports_under(["sample"])
        install("moved", RELEASED.replace(old, new))
        return list(broken_exports(released))

    return faults


@pytest.mark.parametrize(
    ("old", "new", "culprit"),
    [
        ("def deal", "def shuffle", "deal is gone"),
        (', "deal"]', "]", "deal has left"),
        ("players, seed=0", "people, seed=0", "deal"),
        ("seed=0", "seed", "deal"),
        ("seed=0", "size=1, seed=0", "deal"),
        ("seed=0, *", "*, seed=0", "deal"),
        ("players,", "players, /,", "deal"),
        (", *, fair=True", "", "deal"),
        ("fair=True", "fair=True, deck", "deal"),
        ("ValueError", "OSError", "Oops"),
        ('"place"', '"where"', "Suit.PLACE"),
        ('    suit: str = ""\n', "", "Card"),
        ("self.cards", "self._cards", "Hand.cards is gone"),
        ("def play", "def lay", "Hand.play is gone"),
        ("self, card)", "self, card, at)", "Hand.play"),
    ],
)
def test_a_break_is_caught(faults_after, old, new, culprit):
    assert faults_after(old, new)[0].startswith(f"sample.{culprit}")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("seed=0, *, fair=True", "seed: int = 0, size=1, fair=True, **more"),
        ('suit: str = ""', 'suit: "Suit" = ""\n    size: int = 0'),
        ("def __init__(self): self.cards = []", "cards = property(list)"),
        ("def play(self, card): ...", "def play(self, card): ...\nHeld = Hand\nclass Hand(Held): ..."),
    ],
)
def test_an_addition_or_a_move_passes(faults_after, old, new):
    assert faults_after(old, new) == []


@pytest.mark.parametrize(
    "change",
    [
        lambda today: today.pop("hearthside deck print"),
        lambda today: today["hearthside games"].pop("--delete"),
        lambda today: today["hearthside play"]["--engine"]["choices"].remove("vosk"),
        lambda today: today["hearthside play"]["--mute"].update(values=None),
        lambda today: today["hearthside play"]["--deck"].update(repeats=False),
        lambda today: today["hearthside play"]["--seed"].update(required=True),
    ],
)
def test_a_lost_command_or_flag_is_caught(change):
    released = commands()
    today = copy.deepcopy(released)
    change(today)
    assert len(list(broken_commands(released, today))) == 1


def test_a_field_that_is_renamed_or_retyped_is_missed():
    released = vocabulary([{"type": "state", "round": 1, "places": [{"name": "attic"}]}])
    today = vocabulary([{"type": "state", "round": "1", "places": [{"title": "attic"}], "new": 0}])
    assert released - today == {"state.round: number", "state.places.name: str"}
