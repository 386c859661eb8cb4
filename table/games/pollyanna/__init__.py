"""Hosting Pollyanna and the goblins."""

from game.pollyanna import RULES, moves, set_up
from table.games.pollyanna.book import book, sentences
from table.games.pollyanna.dialogue import PollyannaDialogue
from table.games.pollyanna.practice import practise
from table.session.dialogue import Dialogue, Game
from table.session.host import Host
from table.session.referee import Referee


def begin(host: Host) -> Dialogue:
    options = host.options
    opening = set_up(options.players, options.first or options.players[0], options.gentle, bool(options.fresh_stakes))
    return PollyannaDialogue(host, Referee.begin(host, RULES, opening))


GAME = Game(
    rules=RULES,
    begin=begin,
    resume=lambda host, referee, deck: PollyannaDialogue(host, referee),
    practise=practise,
    book=book,
    sentences=sentences,
    recap=lambda history: sentences(history)[-3:],
    own_moves=(moves.Frame, moves.NameStake, moves.MakeTrouble, moves.Declare, moves.YesBut, moves.Counter),
    house_rule="fresh_stakes",
)

__all__ = ["GAME"]
