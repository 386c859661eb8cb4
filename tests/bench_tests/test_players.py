"""The simulated players, without sound."""

from bench.players.air import Text
from bench.players.evening import Evening
from table.session.loop import Loop
from voice import Heard


def test_simulated_players_go_from_their_names_to_a_result():
    for game in ("once", "pollyanna"):
        evening = Evening(game, 3).play(Text())
        assert evening.winner, "\n".join(evening.table.transcript)


def test_a_host_that_goes_deaf_is_a_failure_and_every_retry_a_repair(monkeypatch):
    take = Loop.take
    monkeypatch.setattr(
        Loop, "take", lambda loop, item: (isinstance(item, Heard) and loop.session.dialogue.referee) or take(loop, item)
    )
    evening = Evening("once", 3).play(Text())
    assert (evening.winner, evening.failure) == (None, "gave up: not understood")
    assert evening.table.tally["repairs"] >= 3 * evening.table.tally["given up"] > 0
