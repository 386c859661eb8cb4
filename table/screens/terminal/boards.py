"""A game's board is `table/games/GAME/board.py`, with `render(scene) -> RenderableType`.

A board is given the rows that it may use as `options.max_height`, and is cut off below that. A module may also have
`describe(scene) -> Iterable[str]`: lines that the plain screen prints whenever they change.
"""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from rich.console import Group, RenderableType

from table.output.scene import Scene


def draw(scene: Scene) -> RenderableType:
    board = _board(scene.game) if scene.game and scene.board else None
    drawn: RenderableType = board.render(scene) if board else Group()
    return drawn


def describe(scene: Scene) -> Iterable[str]:
    board = _board(scene.game) if scene.game else None
    return tuple(board.describe(scene)) if board and hasattr(board, "describe") else ()


@cache
def _board(game: str) -> ModuleType | None:
    name = f"table.games.{game}.board"
    return import_module(name) if find_spec(name) else None
