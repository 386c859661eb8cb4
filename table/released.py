"""The places that a released program imports from. Each is the module that holds its names today."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "table.errors": "table.basics.errors",
    "table.journal": "table.storage.journal",
    "table.once": "table.games.once",
    "table.options": "table.basics.options",
    "table.pollyanna": "table.games.pollyanna",
    "table.press": "table.output.printing",
    "table.scene": "table.output.scene",
    "table.storybook": "table.output.storybook",
    "table.terminal": "table.screens.terminal",
    "table.web": "table.screens.web",
}


class Aliases(MetaPathFinder, Loader):
    """Nothing is imported until an old name is asked for."""

    def find_spec(self, fullname: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


def install() -> None:
    sys.meta_path.append(Aliases())
