"""Pollyanna and the goblins: the seats, then the orphanage's places by distance."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from table.basics.errors import plain
from table.output.lines import counted
from table.output.scene import Scene

Data = Mapping[str, Any]
ROLES = {"pollyanna": ("Pollyanna", "bold yellow"), "chief": ("chief", "green"), "goblin": ("goblin", "green")}
ANSWERS = {"condition": "but", "declaration": "glad", "addition": "also", "sending": "away", "counter": "but"}
RESULTS = {"pollyanna": "Pollyanna wins", "goblins": "The goblins win", "draw": "A draw"}
TOKEN, TAKEN = "●", "○"


@dataclass(frozen=True)
class Board:
    scene: Scene

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        """The most detailed board that fits. The oldest and the settled troubles give way first."""
        board = self.scene.board
        head = [*_heading(board), *_seats(board).wrap(console, options.max_width)]
        troubles = [trouble for place in board["places"] for trouble in place["troubles"]]
        troubles.sort(key=lambda trouble: (trouble["round"] == board["round"], trouble["token"], trouble["id"]))
        room = options.max_height - len(head) - len(board["places"])
        shown = troubles[max(len(troubles) - room, 0) :] if room > 0 else []
        apart = sum(1 + len(trouble["answers"]) for trouble in shown) <= room
        places = [row for place in board["places"] for row in _place(place, shown, apart)]
        for row in (*head, *places):
            row.truncate(options.max_width, overflow="ellipsis")
            yield row


def render(scene: Scene) -> RenderableType:
    return Board(scene)


def describe(scene: Scene) -> Iterator[str]:
    for place in scene.board["places"]:
        stakes = [f"{stake['name']} ({'safe' if stake['safe'] else 'in danger'})" for stake in place["stakes"]]
        if stakes or place["tokens"]:
            parts = [_distance(place), *stakes, counted(place["tokens"], "token")]
            yield f"{place['name'].capitalize()}: {', '.join(parts)}."


def _heading(board: Data) -> Iterator[Text]:
    title = RESULTS.get(board["winner"]) or f"Round {board['round']} of {board['rounds']}"
    scene = board["setting"] or {}
    setting = ", ".join(filter(None, (scene.get(part) for part in ("season", "hour", "doing"))))
    yield Text.assemble((title, "bold"), (f"  {plain(setting)}", "italic dim"))


def _seats(board: Data) -> Text:
    seats = []
    for seat in board["seats"]:
        role, style = ROLES[seat["role"]]
        words = f"{'▶ ' * (seat['name'] == board['turn'])}{plain(seat['name'])} ({'gone' if seat['gone'] else role})"
        seats.append(Text(f"{words} {TOKEN}{seat['tokens']}", "dim" if seat["gone"] else style))
    return Text("  ").join(seats)


def _distance(place: Data) -> str:
    return counted(place["distance"], "step") if place["distance"] else "here"


def _place(place: Data, shown: list[Data], apart: bool) -> Iterator[Text]:
    """With `apart`, each answer has a row of its own."""
    row = Text.assemble((f"{_distance(place):>8} ", "dim"), (plain(place["name"]).capitalize(), "bold"))
    if place["tokens"]:
        row.append(f" {TOKEN * place['tokens'] if place['tokens'] < 6 else TOKEN + str(place['tokens'])}", "green")
    for stake in place["stakes"]:
        row.append("  ").append(plain(stake["name"]), "strike dim" if stake["safe"] else "red")
        row.append(" (safe)" * stake["safe"], "dim")
    if place["path"]:
        row.append(f"  {plain(' → '.join(place['path']))}", "dim")
    yield row
    for trouble in (trouble for trouble in place["troubles"] if trouble in shown):
        mark = Text(TOKEN, "green") if trouble["token"] else Text(TAKEN, "dim")
        row = Text.assemble(" " * 9, mark, " ", (plain(trouble["note"]), "" if trouble["token"] else "dim"))
        answers = [Text(f"{ANSWERS[a['kind']]}: {plain(a['note'])}", "yellow") for a in trouble["answers"]]
        if apart:
            yield from (row, *(Text(" " * 13) + answer for answer in answers))
        else:
            yield Text("  ").join((row, *answers[-1:]))
