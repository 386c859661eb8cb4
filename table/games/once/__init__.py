"""Hosting Once Upon a Time."""

from decks import bundled_deck
from game.once import RULES, moves
from table.games.once.book import book, recap, sentences
from table.games.once.dealing import check, dealt
from table.games.once.dialogue import OnceDialogue
from table.games.once.practice import practise
from table.session.dialogue import Dialogue, Game
from table.session.host import Host
from table.session.referee import Referee


def begin(host: Host) -> Dialogue:
    tale, deck = dealt(host.options)
    return OnceDialogue(host, Referee.begin(host, RULES, tale, deck), deck)


GAME = Game(
    rules=RULES,
    begin=begin,
    resume=lambda host, referee, deck: OnceDialogue(host, referee, deck or bundled_deck()),
    practise=practise,
    book=book,
    sentences=sentences,
    recap=recap,
    check=check,
    has_hands=True,
    own_moves=(moves.Tell, moves.Interrupt, moves.Discard, moves.Vote, moves.End),
)

__all__ = ["GAME"]
