"""The table as plain lines, each printed once: for pipes, scripts and screen readers."""

import sys
from collections.abc import Iterable, Mapping
from typing import TextIO

from table.basics.errors import CONTROLS, discard_output, plain
from table.output.lines import words
from table.output.scene import Scene
from table.screens.terminal import boards
from table.screens.terminal.captions import speaker


class PlainScreen:
    def __init__(self, out: TextIO | None = None) -> None:
        self._out = out or sys.stdout
        self._last_caption = -1
        self._standing: list[str] = []
        self._addresses = ""

    @property
    def addresses(self) -> str:
        return self._addresses

    @addresses.setter
    def addresses(self, addresses: str) -> None:
        """Printed at once, since another program may be waiting to read them."""
        if addresses != self._addresses:
            self._addresses = addresses
            self._print(CONTROLS.sub(" ", line) for line in addresses.splitlines())

    def show(self, table: Scene, seats: Mapping[str, Scene]) -> None:
        fresh = [caption for caption in table.captions if caption.id > self._last_caption]
        self._last_caption = max((caption.id for caption in fresh), default=self._last_caption)
        standing = [*([words("screens.notice", text=table.notice)] if table.notice else []), *boards.describe(table)]
        changed = [line for line in standing if line not in self._standing]
        self._standing = standing
        self._print(map(plain, [*(f"{speaker(caption)}: {caption.text}" for caption in fresh), *changed]))

    def close(self) -> None:
        """Nothing is held back, so there is nothing to finish."""

    def _print(self, lines: Iterable[str]) -> None:
        text = "".join(f"{line}\n" for line in lines)
        if not text:
            return
        encoding = self._out.encoding or "utf-8"
        try:
            self._out.write(text.encode(encoding, "replace").decode(encoding))
            self._out.flush()
        except OSError:  # The reader has left, or the disk is full. The game goes on.
            discard_output(self._out)
