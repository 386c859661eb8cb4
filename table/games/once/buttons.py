"""A seat's legal moves, as buttons and as things to say."""

from collections.abc import Collection, Iterator

from game import Move
from game.once import RULES, Phase, Tale, moves
from language import Command
from table.games.once.context import OnceContext
from table.output.lines import several, words
from table.session.requests import Button

PLAIN_MOVES = (moves.Pass, moves.TakeBack, moves.End)
SAYABLE = (moves.End, moves.Play, moves.TakeBack, moves.Pass, moves.Interrupt, moves.Challenge)


def button(context: OnceContext, move: Move) -> Button | None:
    """Answers to the open question have buttons of their own."""
    key = f"once.button_{move.kind}"
    if isinstance(move, moves.Play | moves.Interrupt | moves.Discard):
        label = words(key, card=move.card or words("once.a_card"))
        if move.card or isinstance(move, moves.Discard):
            return Button(label, Command(move.kind, {"card": move.card} if move.card else {}))
        return Button(label, Command(move.kind), prompt=words("once.which_card"))
    if isinstance(move, moves.Challenge):
        label = words(key, reason=words(f"once.reason_{move.reason}"))
        return Button(label, Command("challenge", {"reason": move.reason}), "challenge")
    if isinstance(move, moves.Tell):
        return Button(words(key), prompt=words("once.prompt_tell"))
    if isinstance(move, moves.Object) and context.tale.phase is Phase.TELLING:
        return Button(words("once.button_object"), Command("objection"), "challenge")
    return Button(words(key), Command(move.kind)) if isinstance(move, PLAIN_MOVES) else None


def buttons(context: OnceContext, seat: str, early: Collection[str]) -> Iterator[Button]:
    """`early` names the cards that an unfinished sentence has mentioned."""
    legal = list(RULES.legal_moves(context.tale, seat))
    if seat != context.tale.storyteller:
        legal += [moves.Interrupt(seat, card.name) for card in context.view(seat).hand if card.name in early]
    yield from filter(None, (button(context, move) for move in legal))
    if context.tale.phase is not Phase.OVER and not context.has_paper(seat):
        yield Button(words("once.button_my_cards"), Command("my_cards"), "table")


def forms(tale: Tale) -> tuple[str, ...]:
    """The kinds of move that somebody could make. These follow from hand sizes and the line, which are public."""
    kinds = {type(move) for player in tale.players for move in RULES.legal_moves(tale, player)}
    kinds = kinds - {moves.Interrupt} | ({moves.Interrupt} if tale.phase is Phase.TELLING else set())
    return (*(words(f"once.say_{move.kind}") for move in SAYABLE if move in kinds), *several("once.say_always"))
