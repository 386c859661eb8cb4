"""Saved games. A journal is a file of JSON lines that only ever grows: docs/saved-games.md has the format."""

from table.storage.journal.replay import SavedGame
from table.storage.journal.saved_games import ListedGame, delete_game, find_game, list_games, open_game
from table.storage.journal.writer import Journal

Listed = ListedGame  # Its released name.

__all__ = ["Journal", "Listed", "SavedGame", "delete_game", "find_game", "list_games", "open_game"]
