"""A whole new game, in one file: each player in turn adds a sentence, until there are three."""

from dataclasses import dataclass, replace

import pytest

from game import Move, Outcome, Refusal, Rules, left_of
from table.games import GAMES
from table.output import lines
from table.output.storybook.book import Book, Chapter, Paragraph
from table.session.dialogue import Dialogue, Game, Status
from table.session.referee import Referee
from table.session.requests import WORDS
from table.storage.journal import open_game
from tests.seating import Table

LINES = """
title = "Chain"
rules = "Add a sentence each."
turn = "{player}, add a sentence."
not_yours = "It's {player}'s go."
done = "That's the tale."
undo_add = "{player}'s sentence"
"""


@dataclass(frozen=True)
class Chain:
    players: tuple[str, ...]
    turn: str
    told: tuple[str, ...] = ()


@dataclass(frozen=True)
class Add(Move):
    kind = "add"
    text: str = ""


def apply(chain, move):
    if move.player != chain.turn:
        return Refusal("not_yours", {"player": chain.turn})
    return Outcome(replace(chain, turn=left_of(chain.players, chain.turn), told=(*chain.told, move.text)))


RULES = Rules(
    name="chain",
    state_type=Chain,
    moves=(Add,),
    apply=apply,
    legal_moves=lambda chain, seat: (Add(seat),) if seat == chain.turn else (),
    view=lambda chain, seat: chain,
    referee_view=lambda chain: {"turn": chain.turn},
    is_over=lambda chain: len(chain.told) == 3,
)


class ChainDialogue(Dialogue):
    def __init__(self, host, referee=None, deck=None):
        super().__init__(host)
        self.referee = referee or Referee.begin(host, RULES, Chain(host.players, host.players[0]))
        self.handlers = {WORDS: self.add}

    def add(self, said):
        result = self.referee.make(Add(said.player or self.referee.state.turn, said.text))
        if isinstance(result, Refusal):
            self.host.say(f"chain.{result.reason}", **result.details)
        else:
            self.take_up()

    def take_up(self):
        self.host.say("chain.done" if self.referee.over else "chain.turn", player=self.referee.state.turn)

    open = take_up

    def status(self):
        return Status(lines.words("chain.turn", player=self.referee.state.turn), (), self.referee.state.turn)


def told(history):
    return history.state.told


CHAIN = Game(
    rules=RULES,
    begin=ChainDialogue,
    resume=ChainDialogue,
    practise=lambda host: (ChainDialogue(host), lambda: None),
    book=lambda history: Book("chain", "Chain", history.state.players, (Chapter("", (Paragraph("", told(history)),)),)),
    sentences=told,
    recap=told,
)


@pytest.fixture(autouse=True)
def on_offer(monkeypatch, tmp_path):
    (tmp_path / "lines.toml").write_text(LINES)
    monkeypatch.setitem(lines.FOLDERS, "chain", tmp_path)  # In place of table/games/chain/.
    monkeypatch.setitem(GAMES, "chain", CHAIN)


def test_it_is_offered_and_can_be_chosen():
    table = Table(players=("Ada", "Ben"), first="Ada")
    assert "Chain" in table.reply()
    assert table.tap(None, "Chain") == "Ada, add a sentence."


def test_it_is_played_with_seats_undo_help_and_a_story_to_read():
    table = Table(game="chain", players=("Ada", "Ben"), first="Ada")
    assert table.say("A fox woke up.") == "Ben, add a sentence."
    assert table.say("Ada: It was hungry.").endswith("It's Ben's go.")
    assert "Ben's sentence" in table.say("It was cross.", "undo")
    assert table.say("what are the rules") == "Add a sentence each."
    assert "That's the tale." in table.say("It was raining.", "It went back to bed.")
    assert table.scene("Ben").over
    assert "A fox woke up. It was raining. It went back to bed." in table.say("read the story")


def test_it_is_saved_and_resumed():
    table = Table(game="chain", players=("Ada", "Ben"), first="Ada", save=True)
    table.say("A fox woke up.")
    table.session.close()
    saved = open_game(table.session.dialogue.referee.journal.id, {"chain": RULES})
    again = Table(saved=saved, game="chain", players=("Ada", "Ben"))
    assert again.reply().endswith("A fox woke up. Ben, add a sentence.")
