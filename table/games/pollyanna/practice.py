"""A practice round for the first two players: one trouble, one "yes, but" and one declaration."""

from game import Outcome
from game.pollyanna import RULES, Kind, Orphanage, Phase, set_up
from game.pollyanna import moves as m
from table.games.pollyanna.dialogue import PollyannaDialogue
from table.output.lines import words
from table.session.dialogue import Coach, Dialogue
from table.session.host import Host
from table.session.referee import Referee


def practise(host: Host) -> tuple[Dialogue, Coach]:
    goblin, pollyanna = host.players[:2]
    state = set_up((goblin, pollyanna), goblin)
    for move in (
        m.Frame(pollyanna, words("pollyanna.practice_scene"), "spring", "morning", "schoolroom", "painting"),
        m.NameStake(goblin, words("pollyanna.practice_stake"), "straw hat", "laundry", ("down the stairs",)),
    ):
        outcome = RULES.apply(state, move)
        assert isinstance(outcome, Outcome)
        state = outcome.state
    referee = Referee.begin(host, RULES, state, practice=True)
    return PollyannaDialogue(host, referee), lambda: advice(referee.state)


def advice(state: Orphanage) -> str | None:
    """It follows from the state alone, so a detour never strands the learners."""
    if state.round > 1:
        return None
    if state.phase is Phase.TROUBLE:
        step = "trouble"
    elif not state.has_declared:
        step = "declare" if state.answers_this_round(Kind.CONDITION) else "soften"
    else:
        step = "add" if state.tokens_on() and state.tokens(state.pollyanna) else "done"
    return words(f"pollyanna.coach_{step}", player=state.turn)
