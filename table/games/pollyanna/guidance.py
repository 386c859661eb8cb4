"""For newcomers: what is wanted of them now, and answers to their questions about the rules."""

from game.pollyanna import Phase
from table.games.pollyanna import opening, wording
from table.games.pollyanna.context import PollyannaContext
from table.session.permissions import could_be
from table.session.requests import Request
from table.session.topics import topic_asked


def guide(context: PollyannaContext, request: Request) -> None:
    state, asker = context.state, request.player
    if asker in state.players and asker not in state.on_turn and state.phase not in (Phase.FRAMING, Phase.STAKES):
        role = "pollyanna" if asker in state.pollyannas else "goblin"
        context.say(f"guide_waiting_{role}", player=asker, pollyanna=state.pollyanna, turn=state.turn)
    elif state.phase in (Phase.FRAMING, Phase.STAKES):
        wanted = context.awaited.draft.wanted(state)
        examples = (text for text in wording.several(f"say_{wanted}") if not state.stake(text.partition(" ")[2]))
        context.say("guide_opening", question=opening.question(context), example=next(examples, ""))
    elif state.phase is Phase.TROUBLE:
        context.say("guide_trouble", player=state.turn, where=wording.where(state.open_places[0].name))
    elif any(trouble.token and state.is_free(trouble) for trouble in state.troubles):
        context.say("guide_gladness", player=state.turn)
    else:
        context.prompt()


def explain(context: PollyannaContext, request: Request) -> Request | None:
    """Whoever is on turn always gets an answer. Another's question on no topic of ours was about something else."""
    topic = topic_asked("pollyanna", request.text)
    if topic.answer:
        context.host.whisper(request.origin.seat, "plain", text=topic.answer)
    elif not topic.intent and context.state.turn and could_be(request.origin, *context.state.on_turn):
        return request.taken_as("help" if context.follow_up or context.referee.practice else "guide")
    intent = topic.intent or ("rules" if request.origin.typed and not topic.answer else "")
    return request.taken_as(intent) if intent else None
