"""The spoken set-up: the players give their names, put them right, and say how they will see their cards."""

from bench.players.table import GaveUp
from bench.players.trying import Wish, alike, attempt, speak, wants_yes_or_no
from bench.players.wordings import asks

NAMINGS = 5
PUT_UP_AFTER = 3
"""After this many goes, a table that has the right number of seats answers to the wrong names."""
MOST_QUESTIONS = 12


def arrive(table, hands, deal):
    """`deal` is called with the names, as the host has them, once they are settled."""
    yield from table.wait(1.0)
    yield from give_names(table)
    deal(table.scene.players)
    for _ in range(MOST_QUESTIONS):
        if table.scene.game:
            if len(table.scene.players) != len(table.names):
                raise GaveUp("the wrong players")
            if hands and bool(table.scene.open_hands) != (hands == "open"):
                table.count("wrong moves", f"hands are not {hands}")
            return
        yield from attempt(table, answer(table, hands))
    raise GaveUp("never began")


def answer(table, hands):
    question = table.scene.question or ""
    named = [player for player, name in enumerate(table.scene.players) if name in question]
    player = named[0] if len(named) == 1 else table.rng.choice(table.everyone)
    if hands and asks(question, "hands"):
        kind = f"hands_{hands}"
    elif wants_yes_or_no(table):
        kind = "no" if asks(question, "declined") else "yes"
    else:
        kind = "introduce"
    return Wish(player, kind, {"me": table.names[player]}, lambda: (table.scene.question or "") != question)


def misheard(table):
    """The wrong names, each with the right one. None if the host has too many or too few."""
    if len(table.scene.players) != len(table.names):
        return None
    return [pair for pair in zip(table.scene.players, table.names, strict=True) if not alike(*pair)]


def give_names(table):
    for tries in range(NAMINGS):
        if tries:
            table.count("repairs", "the names again")
        yield from say_names(table, tries)
        wrong = misheard(table)
        if wrong != [] and table.scene.players:
            table.count("wrong moves", f"seated {', '.join(table.scene.players)}")
        if wrong and len(wrong) == 1:
            table.count("repairs", "correcting")
            slots = dict(zip(("wrong", "name"), wrong[0], strict=True))
            yield from speak(table, Wish(table.names.index(slots["name"]), "mend_name", slots), tries)
            wrong = misheard(table)
        if wrong == [] or (wrong and tries + 1 >= PUT_UP_AFTER):
            return
        if wants_yes_or_no(table):
            yield from speak(table, Wish(0, "names_wrong"), tries)
    raise GaveUp("no names")


def say_names(table, tries):
    first, *others = table.names
    if tries == 0 and table.chance(0.5):
        for player, name in enumerate(table.names):
            yield from speak(table, Wish(player, "own_name", {"me": name}))
    else:
        slots = {"me": first, "middle": ", ".join(others[:-1]), "last": others[-1]}
        yield from speak(table, Wish(0, "all_names", slots), tries)
