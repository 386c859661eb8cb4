"""A seat's legal moves, as buttons and as things to say."""

from collections.abc import Collection, Iterator

from game import Move
from game.once import RULES, Phase, moves
from language import Command
from table.games.once.context import OnceContext
from table.output.lines import words
from table.session.requests import Option

CARD_MOVES = {moves.Play: "Play {card}", moves.Interrupt: "Interrupt with {card}", moves.Discard: "Discard {card}"}
PLAIN_MOVES = {
    moves.Pass: ("Pass", "pass"),
    moves.TakeBack: ("Take it back", "take_back"),
    moves.End: ("Tell my ending", "ending"),
}
FORMS = {
    moves.End: "your ending",
    moves.Play: "play a card",
    moves.TakeBack: "take it back",
    moves.Pass: "pass",
    moves.Interrupt: "interrupt with a card",
    moves.Challenge: "challenge",
}


def button(context: OnceContext, move: Move) -> Option | None:
    """Answers to the open question have buttons of their own."""
    if isinstance(move, moves.Play | moves.Interrupt | moves.Discard):
        label = CARD_MOVES[type(move)].format(card=move.card or "a card")
        if move.card or isinstance(move, moves.Discard):
            return Option(label, Command(move.kind, {"card": move.card} if move.card else {}))
        return Option(label, Command(move.kind), prompt="Which card?")
    if isinstance(move, moves.Challenge):
        label = f"Challenge: {words(f'once.reason_{move.reason}')}"
        return Option(label, Command("challenge", {"reason": move.reason}), "challenge")
    if isinstance(move, moves.Tell):
        return Option("Tell the story", prompt="What happens next?")
    if isinstance(move, moves.Object) and context.tale.phase is Phase.TELLING:
        return Option("Object to the interrupt", Command("objection"), "challenge")
    label, intent = PLAIN_MOVES.get(type(move), ("", ""))
    return Option(label, Command(intent)) if intent else None


def buttons(context: OnceContext, seat: str, early: Collection[str]) -> Iterator[Option]:
    """`early` names the cards that an unfinished sentence has mentioned."""
    legal = list(RULES.legal_moves(context.tale, seat))
    if seat != context.tale.storyteller:
        legal += [moves.Interrupt(seat, card.name) for card in context.view(seat).hand if card.name in early]
    yield from filter(None, (button(context, move) for move in legal))
    if context.tale.phase is not Phase.OVER and not context.has_paper(seat):
        yield Option("Read my cards", Command("my_cards"), "table")


def forms(context: OnceContext) -> tuple[str, ...]:
    """The kinds of move that somebody could make. These follow from hand sizes and the line, which are public."""
    tale = context.tale
    kinds = {type(move) for player in tale.players for move in RULES.legal_moves(tale, player)}
    kinds = kinds - {moves.Interrupt} | ({moves.Interrupt} if tale.phase is Phase.TELLING else set())
    return (*(form for kind, form in FORMS.items() if kind in kinds), "what are my cards", "undo")
