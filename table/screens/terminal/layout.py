"""Sharing the rows of a terminal among the parts of a scene."""

import re

from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.text import Text

from table.basics.errors import CONTROLS, plain
from table.output.lines import words
from table.output.scene import Countdown, Scene
from table.screens.terminal import boards
from table.screens.terminal.captions import styled

ScreenRow = list[Segment]
FEWEST_CAPTION_ROWS = 3
NARROW = 60
ROOM_FOR_BOTH = 116
QR_ROW = re.compile("[ \xa0█▀▄]+")


def top_row(console: Console, scene: Scene) -> ScreenRow:
    """The part that changes many times a second."""
    cells = 4 if console.width < NARROW else 8
    meters = Text.assemble(
        _timer(scene.timer, cells), (words("screens.microphone"), "dim"), _bar(scene.level, cells, "green")
    )
    status = Text(words("screens.paused") if scene.paused else plain(scene.status) or "Hearthside", "bold")
    status.truncate(max(1, console.width - meters.cell_len), overflow="ellipsis", pad=True)
    return _rows(console, Text.assemble(status, meters, no_wrap=True), console.width)[0]


def bottom_row(console: Console, typing: str) -> ScreenRow:
    shown = CONTROLS.sub(" ", typing)[-console.width :]
    while shown and Text(shown).cell_len > console.width - 4:
        shown = shown[1:]
    hint = "" if typing else words("screens.prompt")
    return _rows(
        console, Text.assemble(("> ", "bold"), shown, (" ", "reverse"), (hint, "dim"), no_wrap=True), console.width
    )[0]


def middle_rows(console: Console, scene: Scene, addresses: str) -> list[ScreenRow]:
    width, height = console.width, max(0, console.height - 2)
    lines = [CONTROLS.sub(" ", line) for line in addresses.splitlines()]
    code = [line for line in lines if QR_ROW.fullmatch(line)]
    links = [line.strip() for line in lines if line.strip() and line not in code]
    code_width = max(map(len, code), default=0)
    if not (code_width and len(code) <= height and width - code_width > 36 and _wants_code(scene, width)):
        return _column(console, scene, links, width, height)
    left = _column(console, scene, links, width - code_width - 1, height)
    # A phone needs the same contrast whatever the terminal's colours are.
    right = _rows(console, Text("\n".join(code), "bright_white on black", no_wrap=True), code_width)
    right += [[Segment(" " * code_width)]] * (height - len(right))
    return [[*one, Segment(" "), *other] for one, other in zip(left, right, strict=True)]


def _wants_code(scene: Scene, width: int) -> bool:
    """On a small screen the QR code gives way to the story, and comes back in a pause."""
    told = any(caption.kind in ("heard", "typed") for caption in scene.captions)
    return width >= ROOM_FOR_BOTH or scene.game is None or scene.paused or not told


def _column(console: Console, scene: Scene, links: list[str], width: int, height: int) -> list[ScreenRow]:
    rule = _rows(console, Text("─" * width, "dim"), width)
    above = _rows(console, Text(f"! {plain(scene.notice)}", "bold red"), width)[:3] if scene.notice else []
    above += [row for link in links for row in _rows(console, Text(link), width)][: height // 2]
    below = _rows(console, Text(f"? {plain(scene.question)}", "bold cyan"), width)[:4] if scene.question else []
    below += _sayable(console, scene.sayable, width, 2 if height < 28 else 4)
    room = max(0, height - len(above) - len(below) - 3)
    board_room = max(0, room - min(FEWEST_CAPTION_ROWS, room // 2))
    board = _rows(console, boards.draw(scene), width, board_room)
    if len(board) > board_room > 0:
        board[board_room - 1 :] = _rows(console, Text(words("screens.cut_off"), "dim", no_wrap=True), width)
    head = rule + above + board[:board_room] + (rule if above or board else [])
    foot = rule + below
    rows = head + _captions(console, scene, width, max(0, height - len(head) - len(foot))) + foot
    return rows[len(rows) - height :]


def _captions(console: Console, scene: Scene, width: int, height: int) -> list[ScreenRow]:
    rows = _rows(console, Text(f"{plain(scene.partial)} …", "dim italic"), width) if scene.partial else []
    for caption in reversed(scene.captions):
        if len(rows) >= height:
            break
        rows = _rows(console, styled(caption), width) + rows
    return rows[max(0, len(rows) - height) :] + [[Segment(" " * width)]] * (height - len(rows))


def _sayable(console: Console, phrases: tuple[str, ...], width: int, most_rows: int) -> list[ScreenRow]:
    lines = [Text.assemble((words("screens.say"), "dim"))]
    margin = lines[0].cell_len
    for phrase in map(plain, phrases):
        if lines[-1].cell_len > margin and lines[-1].cell_len + len(phrase) + 3 > width:
            lines.append(Text(" " * margin))
        lines[-1].append(" · " if lines[-1].cell_len > margin else " ", "dim").append(phrase)
    return [_rows(console, line, width)[0] for line in lines[:most_rows]] if phrases else []


def _timer(timer: Countdown | None, cells: int) -> Text:
    if timer is None or timer.limit <= 0:
        return Text()
    share = min(1.0, timer.elapsed / timer.limit)
    colour = "dim" if not timer.running else "red" if share >= 1 else "yellow"
    left = f" {max(0.0, timer.limit - timer.elapsed):2.0f}s"
    return Text.assemble((f"  {plain(timer.label)} ", "dim"), _bar(share, cells, colour), left)


def _bar(share: float, cells: int, colour: str) -> Text:
    full = round(max(0.0, min(1.0, share)) * cells)
    return Text.assemble(("█" * full, colour), ("░" * (cells - full), "dim"))


def _rows(console: Console, drawn: RenderableType, width: int, height: int | None = None) -> list[ScreenRow]:
    options = console.options.update(width=width)
    if height is not None:
        options.max_height = height
    if isinstance(drawn, Text):
        options.no_wrap = drawn.no_wrap
    return console.render_lines(drawn, options, pad=True)
