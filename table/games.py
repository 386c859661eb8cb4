"""The games on offer."""

from table import once
from table.dialogue import Game

GAMES: dict[str, Game] = {game.rules.name: game for game in (once.GAME,)}
RULEBOOK = {name: game.rules for name, game in GAMES.items()}
