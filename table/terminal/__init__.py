"""The table as a terminal shows it, and the shared keyboard."""

from table.terminal.keyboard import Keyboard
from table.terminal.live import TerminalScreen, can_draw
from table.terminal.plain import PlainScreen

__all__ = ["Keyboard", "PlainScreen", "TerminalScreen", "can_draw"]
