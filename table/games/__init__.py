"""The games on offer."""

from table.games import once, pollyanna
from table.session.dialogue import Game

GAMES: dict[str, Game] = {game.rules.name: game for game in (once.GAME, pollyanna.GAME)}
RULEBOOK = {name: game.rules for name, game in GAMES.items()}
