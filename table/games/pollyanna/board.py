"""Pollyanna and the goblins: the seats, then the orphanage's places by distance."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from decks.words import capital
from table.basics.errors import plain
from table.output.lines import counted, words
from table.output.scene import Scene

Data = Mapping[str, Any]
TOKEN, TAKEN = "●", "○"


@dataclass(frozen=True)
class PollyannaBoard:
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
    return PollyannaBoard(scene)


def describe(scene: Scene) -> Iterator[str]:
    for place in scene.board["places"]:
        stakes = [stake["name"] + _safety(stake) for stake in place["stakes"]]
        if stakes or place["tokens"]:
            parts = [_distance(place), *stakes, counted(place["tokens"], "token")]
            yield f"{capital(place['name'])}: {', '.join(parts)}."


def _heading(board: Data) -> Iterator[Text]:
    title = words(f"pollyanna.board_won_{board['winner']}" if board["winner"] else "pollyanna.board_round", **board)
    scene = board["setting"] or {}
    setting = ", ".join(filter(None, (scene.get(part) for part in ("season", "hour", "doing"))))
    yield Text.assemble((title, "bold"), (f"  {plain(setting)}", "italic dim"))


def _seats(board: Data) -> Text:
    seats = []
    for seat in board["seats"]:
        role = words(f"pollyanna.board_{'gone' if seat['gone'] else seat['role']}")
        text = f"{'▶ ' * (seat['name'] == board['turn'])}{plain(seat['name'])} ({role}) {TOKEN}{seat['tokens']}"
        seats.append(Text(text, "dim" if seat["gone"] else "bold yellow" if seat["role"] == "pollyanna" else "green"))
    return Text("  ").join(seats)


def _safety(stake: Data) -> str:
    return words("pollyanna.board_safe" if stake["safe"] else "pollyanna.board_in_danger")


def _distance(place: Data) -> str:
    return counted(place["distance"], "step") if place["distance"] else words("pollyanna.board_here")


def _place(place: Data, shown: list[Data], apart: bool) -> Iterator[Text]:
    """With `apart`, each answer has a row of its own."""
    row = Text.assemble((f"{_distance(place):>8} ", "dim"), (capital(plain(place["name"])), "bold"))
    if place["tokens"]:
        row.append(f" {TOKEN * place['tokens'] if place['tokens'] < 6 else TOKEN + str(place['tokens'])}", "green")
    for stake in place["stakes"]:
        row.append("  ").append(plain(stake["name"]), "strike dim" if stake["safe"] else "red")
        row.append(_safety(stake) * stake["safe"], "dim")
    if place["path"]:
        row.append(f"  {plain(' → '.join(place['path']))}", "dim")
    yield row
    for trouble in (trouble for trouble in place["troubles"] if trouble in shown):
        mark = Text(TOKEN, "green") if trouble["token"] else Text(TAKEN, "dim")
        row = Text.assemble(" " * 9, mark, " ", (plain(trouble["note"]), "" if trouble["token"] else "dim"))
        answers = [
            Text(words(f"pollyanna.board_{a['kind']}", note=plain(a["note"])), "yellow") for a in trouble["answers"]
        ]
        if apart:
            yield from (row, *(Text(" " * 13) + answer for answer in answers))
        else:
            yield Text("  ").join((row, *answers[-1:]))
