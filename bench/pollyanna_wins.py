"""How often each side wins Pollyanna and the goblins, under the simple strategy stated on the rules page."""

import argparse
from collections import Counter
from random import Random

from game import History, Move, Outcome
from game.pollyanna import RULES, Orphanage, Phase, result, set_up
from game.pollyanna import moves as m

WORDS = "words"


def goblins_move(state: Orphanage, player: str, rng: Random) -> Move:
    """Stakes are one to three steps away. Trouble goes where a stake is in danger. A goblin always stays if he can."""
    if state.phase is Phase.STAKES:
        return m.NameStake(
            player, WORDS, f"stake {len(state.stakes)}", f"room {len(state.stakes)}", ("step",) * rng.randint(1, 3)
        )
    if state.phase is Phase.COUNTER:
        return m.Counter(player, WORDS)
    places = [place for place in state.open_places if state.in_danger(place.name)] or state.open_places
    return m.MakeTrouble(player, rng.choice(places).name, WORDS)


def pollyannas_move(state: Orphanage, player: str, rng: Random, skill: float) -> Move:
    """Free declarations first, where a stake is in danger; then paid ones there; at the last, goblins are sent away."""
    if state.phase is Phase.FRAMING:
        return m.Frame(player, place="her room")
    standing = sorted((t for t in state.troubles if t.token), key=lambda t: not state.in_danger(t.place))
    free = [trouble for trouble in standing if state.is_free(trouble)]
    paid = [
        trouble for trouble in standing if state.in_danger(trouble.place) and state.tokens(player) > (not state.fresh)
    ]
    if (free or paid) and not state.has_said_all:
        convincing = rng.random() < skill
        return m.Declare(player, (free or paid)[0].id, WORDS, good=convincing, bad=convincing, paid=True)
    holding = [goblin for goblin in state.goblins if state.hands[goblin] or any(t.goblin == goblin for t in standing)]
    if state.last_round and not state.fresh and holding and state.tokens(player) > 1:
        return m.SendAway(player, state.player(min(holding, key=state.hands.__getitem__)), 0, WORDS)
    return m.Done(player)


def play(count: int, skill: float, rng: Random, fresh: bool) -> str:
    players = tuple(f"Player {seat}" for seat in range(count))
    game = History(RULES, set_up(players, players[0], fresh=fresh))
    while (player := game.state.turn) is not None:
        hers = player == game.state.pollyanna
        move = pollyannas_move(game.state, player, rng, skill) if hers else goblins_move(game.state, player, rng)
        assert isinstance(game.make(move), Outcome)
    outcome = result(game.state)
    assert outcome is not None
    return outcome.winner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--fresh-stakes", action="store_true")
    args = parser.parse_args()
    games, skills = args.games, (0.45, 0.6, 0.75)
    print("| players |", " | ".join(f"{skill:.0%} convince" for skill in skills), "|")
    print("| --- " * (len(skills) + 1) + "|")
    for count in range(2, 9):
        rng = Random(count)
        tallies = [Counter(play(count, skill, rng, args.fresh_stakes) for _ in range(games)) for skill in skills]
        cells = [
            " / ".join(f"{100 * t[side] / games:.0f}" for side in ("pollyanna", "draw", "goblins")) for t in tallies
        ]
        print(f"| {count} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
