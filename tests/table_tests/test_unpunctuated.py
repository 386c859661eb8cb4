"""Both games, from text as Vosk writes it: lower case, with no punctuation."""

import re

from table.basics.options import Hands
from table.cli.demo import DEMOS
from tests.seating import Table


def as_vosk_writes(demo):
    lines = (DEMOS / f"{demo}.txt").read_text(encoding="utf-8").splitlines()
    parts = (line.partition(": ") for line in lines)
    said = [f"[{who}] " + re.sub(r"[^\w' ]", "", text.lower()) if who.isalpha() else who for who, _, text in parts]
    return [line for line in said if line and not line.startswith(("@voice", "#"))]


def test_once_upon_a_time_reaches_its_winner():
    table = Table(
        game="once", players=("Ada", "Ben", "Cy"), first="Ada", hands=Hands.OPEN, deal=DEMOS / "once-deal.json"
    )
    table.say(*as_vosk_writes("once"), "@pause 15")
    assert [move[1] for move in table.moves if move[0] == "interrupt"] == ["Ben", "Cy"]
    assert table.state["winner"] == "Ada"


def test_pollyanna_reaches_its_winner():
    table = Table(game="pollyanna", players=("Ada", "Ben", "Cy"), first="Ada")
    table.say(*as_vosk_writes("pollyanna"))
    assert [place["name"] for place in table.state["places"]] == ["library", "attic", "kitchen"]
    assert table.state["winner"] == "pollyanna"
