"""The table as a terminal shows it, and the shared keyboard."""

from table.screens.terminal.keyboard import Keyboard
from table.screens.terminal.live import TerminalScreen, can_draw
from table.screens.terminal.plain import PlainScreen

__all__ = ["Keyboard", "PlainScreen", "TerminalScreen", "can_draw"]
