"""Keeping company with real cards."""

from game.once import moves
from table.games.once.context import OnceContext
from table.session.requests import Request


def recount(context: OnceContext, request: Request) -> None:
    """A count that is right already, or of a hand that the host holds, is only talk."""
    own = request.player if "own" in request.slots else None
    player, count = request.slots.get("player") or own or context.tale.storyteller, int(request.slots["number"])
    wrong = context.has_paper(player) and context.tale.seat(player).count != count
    if wrong and context.make(moves.Recount(player, count), request):
        context.host.say("once.recounted" if count else "once.last_card", player=player, count=count)
