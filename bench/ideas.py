"""Print 100 stuck moments, each with the question that the host then asks, for someone else to judge."""

import random

from bench.commands import TALES
from bench.pollyanna import LINES, items
from table.session.referee import Referee
from tests.seating import Table, sit


def in_tales(rng, count):
    """Three a game, each after three more sentences."""
    lines = [line for line in TALES.read_text("utf-8").splitlines() if line.strip()]
    for _ in range(count // 3):
        table, start = sit(ada=["Sneeze"], ben=["Umbrella"]), rng.randrange(len(lines) - 9)
        for end in range(start + 3, start + 10, 3):
            table.say(*(f"[Ada] {line}" for line in lines[end - 3 : end]))
            yield " ".join(table.session.sentences()), table.say("[Ada] give me an idea")


def in_the_orphanage(rng, count):
    for item in rng.sample([item for item in items(LINES / "held_out.txt") if item.state.turn], count):
        table = Table(game="pollyanna", players=item.state.players, first=item.state.players[0])
        referee = Referee.begin(table.host, table.session.dialogue.referee.rules, item.state)
        table.session.dialogue = table.session.games["pollyanna"].resume(table.host, referee, None)
        facts = [f"The {stake.name} is in the {stake.place}." for stake in item.state.stakes]
        facts += [f"A goblin in the {trouble.place}: {trouble.text}" for trouble in item.state.troubles]
        role = "Pollyanna" if item.state.turn == item.state.pollyanna else "A goblin"
        yield f"{' '.join(facts)} ({role} is stuck.)", table.say("give me an idea")


def main():
    rng = random.Random(4)
    for number, (story, question) in enumerate([*in_tales(rng, 75), *in_the_orphanage(rng, 25)], 1):
        print(f"{number}. STORY: {story}\n    HOST: {question}\n")


if __name__ == "__main__":
    main()
