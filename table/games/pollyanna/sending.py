"""The last round: sending a goblin away for good, and his chance to stay."""

from dataclasses import replace

from game.pollyanna import Orphanage, Phase
from game.pollyanna import moves as m
from language import Command
from language import pollyanna as speech
from table.games.pollyanna.context import PollyannaContext, saying
from table.games.pollyanna.steps import PASSED_OVER, anew
from table.output.lines import listed, words
from table.session.permissions import could_be
from table.session.requests import Request, answer_button


def is_worth_offering(state: Orphanage) -> bool:
    """She has nothing free left to do, and the goblins still have something to lose."""
    free = any(trouble.token and state.is_free(trouble) for trouble in state.troubles)
    theirs = state.tokens_on() + sum(state.hands[goblin] for goblin in state.goblins)
    return bool(state.last_round and not state.fresh and theirs and state.tokens(state.pollyanna) and not free)


def send(context: PollyannaContext, said: Request) -> None:
    state, told = context.state, context.words(said)
    present, named = [state.player(role) for role in state.goblins], speech.goblins_sent(state, told)
    goblin = said.slots.get("goblin") or next((name for name in named if name in present), next(iter(named), None))
    if goblin is None and len(present) > 1:
        answers = {f"player:{name}": Command("send_away", {"goblin": name}) for name in state.players}
        answers |= dict.fromkeys(("neither", "no"), saying("dropped"))
        buttons = [answer_button(name, "player", player=name) for name in present]
        context.ask("which_goblin", context.say("which_goblin", goblins=listed(present, "or")), said, answers, buttons)
        return
    goblin = goblin or next(iter(present), state.chief)
    if goblin in present and state.tokens(state.pollyanna) and speech.gives_no_fact(state, told):
        about = anew(said, "send_away", goblin=goblin)
        context.ask("how", context.say("ask_how", goblin=goblin), about, {"no": saying("unpaid")})
        return
    trouble, builds = speech.built_on(context.reader, state, told)
    allowed = m.SendAway(said.player or state.pollyanna, goblin, trouble.id, said.text, speech.note(told))
    context.make(replace(allowed, builds=builds), said, allowed)


def await_counter(context: PollyannaContext, line: str | None = None) -> None:
    """Open the goblin's question, having said this line if one is given."""
    goblin = context.state.turn
    text = words("pollyanna.ask_counter", goblin=goblin)
    if line:
        text = context.say(line, goblin=goblin, player=goblin)
    answers = {"yes": Command("await_counter", {"line": "go_on"}), "no": Command("go_quietly")}
    willing = Request("counter", {"willing": "yes"}) if line == "go_on" else None
    context.ask("counter", text, willing, answers | {PASSED_OVER: Command("go_quietly")}, player=goblin)


def counter(context: PollyannaContext, said: Request) -> None:
    if speech.is_bare_yes_but(context.words(said)):
        await_counter(context, "go_on")
        return
    context.make(m.Counter(said.player or context.state.turn or "", said.text, speech.note(context.words(said))), said)


def go_quietly(context: PollyannaContext, request: Request) -> None:
    state = context.state
    if state.phase is Phase.COUNTER:
        context.make(m.Leave(state.turn or "")) if could_be(request.origin, *state.on_turn) else await_counter(context)
