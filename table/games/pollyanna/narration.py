"""What the host says once a move has been made."""

from collections.abc import Callable

from game import Fact, Move
from game.pollyanna import Kind, Orphanage, result
from game.pollyanna import moves as m
from table.games.pollyanna import wording
from table.output.lines import counted, listed, words
from table.output.storybook import as_sentence

Say = Callable[..., object]


def narrate(say: Say, state: Orphanage, move: Move, facts: tuple[Fact, ...], doubt: str) -> None:
    """A fact is read back only as far as the host doubts it: its `words`, or only its `place`."""
    held = state.tokens(state.pollyanna) or words("pollyanna.none")
    match move:
        case m.Frame() | m.NameStake() | m.ChangeStake():
            _opening(say, state, move)
        case m.MakeTrouble():
            trouble = state.troubles[-1]
            key = {"words": "", "place": "_placed", "": "_noted"}[doubt]
            say(
                ("worse" if trouble.worsens else "trouble") + key, where=wording.where(trouble.place), note=trouble.note
            )
        case m.YesBut():
            trouble = state.troubles[move.trouble]
            goblin = state.player(trouble.goblin) or words("pollyanna.a_goblin")
            say(
                "softened" if doubt == "words" else "softened_noted",
                where=wording.where(trouble.place),
                note=trouble.answers[-1].note,
                goblin=goblin,
                tokens=held,
            )
            return
        case m.Declare():
            say("glad", words=as_sentence(move.text))
        case m.SendAway():
            say("sending", words=as_sentence(move.text))
        case m.Pass():
            say("passes", player=move.player)
        case m.Counter():
            say("stays", goblin=move.player)
        case m.CorrectNote():
            say("corrected", note=move.note)
        case m.Rename():
            say("corrected", note=move.new)
    for fact in facts:
        _consequence(say, state, fact, held)
    if isinstance(move, m.Declare) and not any(isinstance(fact, m.TokenTaken) for fact in facts):
        say(_shortfall(state, move))


def _opening(say: Say, state: Orphanage, move: m.Frame | m.NameStake | m.ChangeStake) -> None:
    if isinstance(move, m.Frame):
        say("framed", where=wording.where(move.place))
        return
    stake = state.stake(move.name or getattr(move, "stake", ""))
    place = state.place(stake.place) if stake else None
    assert stake and place
    key = (
        "staked"
        if isinstance(move, m.NameStake)
        else "changed"
        if move.name or move.place or move.path
        else "change_noted"
    )
    say(
        key,
        stake=stake.name,
        where=wording.where(place.name),
        distance=wording.distance(place),
        pollyanna=state.pollyanna,
    )


def _shortfall(state: Orphanage, move: m.Declare) -> str:
    trouble = state.troubles[move.trouble]
    declared = [answer for answer in trouble.answers if answer.kind in (Kind.DECLARATION, Kind.ADDITION)]
    if not trouble.token:
        return "taken_already"
    if any(answer.good for answer in declared):
        return "only_good"
    return "only_bad" if any(answer.bad for answer in declared) else "neither"


def _consequence(say: Say, state: Orphanage, fact: Fact, held: int | str) -> None:
    match fact:
        case m.Paid(goblin) if goblin:
            say("paid", goblin=goblin)
        case m.TokenTaken(place, stake):
            say(
                "saved" if stake else "taken",
                stake=stake,
                verb=wording.verb(stake),
                where=wording.where(place),
                tokens=held,
            )
        case m.TokenReturned(_, stake):
            say("endangered" if stake else "returned", stake=stake, verb=wording.verb(stake), tokens=held)
        case m.SentAway(goblin, tokens):
            say("gone", goblin=goblin, tokens=counted(tokens, "token"), held=held)
        case m.RoundBegun():
            announce_round(say, state)
        case m.Ended():
            announce_result(say, state)


def announce_round(say: Say, state: Orphanage) -> None:
    roles = {"pollyanna": listed(state.pollyannas), "chief": state.chief, "tokens": wording.tokens(state)}
    say("final_round" if state.last_round else "round", round=state.round, rounds=state.rounds, **roles)


def announce_result(say: Say, state: Orphanage) -> None:
    outcome = result(state)
    assert outcome is not None
    theirs = state.tokens_on() + sum(state.hands[goblin] for goblin in state.goblins)
    say(
        "draw_all_safe" if outcome.reason == "draw" and not state.in_danger() else outcome.reason,
        saved=wording.the_stakes(stake for stake in state.stakes if stake.safe),
        lost=wording.the_stakes(state.in_danger()),
        tokens=counted(theirs, "token"),
    )
