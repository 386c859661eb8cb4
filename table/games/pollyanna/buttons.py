"""The legal moves as buttons and as help, and pieces of sentences for a player with one switch."""

from collections.abc import Iterator
from textwrap import shorten

from game import Move
from game.pollyanna import RULES, Orphanage, Phase
from game.pollyanna import moves as m
from language import Command
from language.pollyanna import Reader, main_thing
from table.games.pollyanna.wording import several, where
from table.output.lines import words
from table.session.requests import Button

MOST_OLD_TROUBLES = 4
LONGEST_LABEL = 48


def line(key: str, /, **slots: object) -> str:
    return words(f"pollyanna.{key}", **slots)


def worth_offering(state: Orphanage, seat: str) -> Iterator[Move]:
    """Old troubles pile up, and a switch has to step through every button."""
    old = [trouble.id for trouble in state.troubles if trouble.token and trouble.round < state.round]
    old.sort(key=lambda id: bool(state.in_danger(state.troubles[id].place)))
    shown = {*old[-MOST_OLD_TROUBLES:], *(trouble.id for trouble in state.fresh_troubles if trouble.token)}
    moves = sorted(RULES.legal_moves(state, seat), key=lambda move: isinstance(move, m.ChangeStake | m.Pass))
    return (move for move in moves if not isinstance(move, m.Declare) or move.trouble in shown)


def button(state: Orphanage, move: Move, question: str) -> Button | None:
    """`question` is what the host is asking during the opening."""
    label, slots = f"button_{move.kind}", {}
    match move:
        case m.Frame() | m.NameStake():
            return Button(line(label), prompt=question)
        case m.Done() | m.Leave():
            return Button(line(label), Command("done" if isinstance(move, m.Done) else "go_quietly"))
        case m.Pass():
            return Button(line(label), Command("pass_over"))
        case m.ChangeStake():
            label, slots = line(label, stake=move.stake), {"stake": move.stake}
        case m.MakeTrouble():
            worse = state.fresh_troubles and state.fresh_troubles[-1].place == move.place
            label, slots = line("button_worsen" if worse else label, where=where(move.place)), {"place": move.place}
        case m.YesBut() | m.Declare():
            label = "button_add" if isinstance(move, m.Declare) and move.paid else label
            label, slots = (
                line(label, note=shorten(state.troubles[move.trouble].note, LONGEST_LABEL, placeholder="…")),
                {"trouble": str(move.trouble)},
            )
        case m.SendAway():
            label, slots = line(label, goblin=move.goblin), {"goblin": move.goblin}
        case m.Counter():
            return Button(line(label), Command("tap_counter"), prompt=line("prompt_yes_but"))
        case m.CorrectNote():
            return Button(line(label), Command("tap_correct"), "table", line("prompt_correct"))
        case _:
            return None
    return Button(label, Command(f"tap_{move.kind}", slots), prompt=line(f"prompt_{move.kind}"))


def options(state: Orphanage, seat: str | None, question: str, counted: bool | None) -> Iterator[Button]:
    """The table's own screen gets the buttons of whoever's turn it is, and Pollyanna's."""
    seats = [seat] if seat else list(dict.fromkeys((state.turn or state.pollyanna, state.pollyanna)))
    for move in (move for one in seats if one in state.players for move in worth_offering(state, one)):
        if found := button(state, move, question):
            yield found
    if counted is not None and state.phase is not Phase.OVER:
        intent = "disallow" if counted else "allow"
        yield Button(line(f"button_{intent}"), Command(intent), "challenge")
    if state.stakes:
        yield Button(line("button_danger"), Command("in_danger"), "table")


def sayable(state: Orphanage, wanted: str, can_overrule: bool) -> Iterator[str]:
    """Where a player's own words are wanted, an example teaches more than a form."""
    if state.phase in (Phase.FRAMING, Phase.STAKES):
        examples = [text for text in several(f"say_{wanted}") if not any(stake.name in text for stake in state.stakes)]
        yield from examples[:2]
    if state.phase is Phase.COUNTER:
        yield from several("say_counter")
    if state.phase is Phase.TROUBLE:
        yield line("say_trouble", where=where(state.open_places[0].name))
    hers = RULES.legal_moves(state, state.pollyanna)
    kinds = {"add" if isinstance(move, m.Declare) and move.paid else move.kind for move in hers}
    keys = {
        "change": "change",
        "yes_but": "yes_but",
        "declare": "declare",
        "add": "add",
        "send_away": "send",
        "done": "done",
    }
    yield from (line(f"say_{key}") for kind, key in keys.items() if kind in kinds)
    if can_overrule:
        yield line("say_overrule")
    if state.phase in (Phase.TROUBLE, Phase.GLADNESS):
        yield line("say_ask")


def pieces(reader: Reader, state: Orphanage, seat: str, wanted: str) -> tuple[list[str], list[str]]:
    """Openers, and phrases to follow them. `wanted` is what the host is asking for during the opening."""
    kinds = {move.kind for move in RULES.legal_moves(state, seat)} if seat in state.players else set()
    if kinds & {"frame", "stake"}:
        wanted = "time" if wanted in ("season", "hour") else wanted
        return several(f"openers_{wanted}"), [
            p for p in several(f"phrases_{wanted}") if not any(p in s.name for s in state.stakes)
        ]
    if "trouble" in kinds:
        near = [line("phrases_near", stake=s.name) for p in state.open_places for s in state.in_danger(p.name)]
        return several("openers_trouble"), [
            *several("phrases_trouble"),
            *near,
            *(where(p.name) for p in state.open_places),
        ]
    if "counter" in kinds:
        return several("openers_yes_but"), several("phrases_counter")
    openers, phrases = [], []
    if "declare" in kinds:
        openers += several("openers_gladness")
        phrases += [*several("phrases_gladness"), *(line("phrases_hidden", stake=s.name) for s in state.in_danger())]
    if "send_away" in kinds:
        things = (main_thing(reader.words(trouble.note)) for trouble in state.troubles[-MOST_OLD_TROUBLES:])
        openers += [line("openers_send", thing=thing) for thing in dict.fromkeys(things) if thing]
        phrases += [line("phrases_send", goblin=state.player(goblin)) for goblin in state.goblins]
    for kind in ("yes_but", "change"):
        if kind in kinds:
            openers += several(f"openers_{kind}")
            phrases += several(f"phrases_{kind}")
    return openers, phrases
