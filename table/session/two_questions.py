"""Several questions in one breath, of which the reader would answer one."""

from collections.abc import Callable, Sequence

from language.acts import Meaning, Piece
from language.acts.inventory import ACTS
from language.remarks import questions_in
from table.session.in_turn import intent_of, is_aside

ENQUIRIES = frozenset(act.intent for act in ACTS.values() if act.kin == "asking")
FOR_THE_HOST = 0.5


def each_question(pieces: Sequence[Piece], text: str, read: Callable[[str], Sequence[Piece]]) -> Sequence[Piece]:
    """Each is read alone, if the whole only asks and was meant for the host."""
    asked = [piece for piece in pieces if not is_aside(piece)]
    near_miss = any(isinstance(piece, Meaning) and piece.confidence < FOR_THE_HOST for piece in pieces)
    if not (asked or near_miss) or not ENQUIRIES.issuperset(map(intent_of, asked)):
        return pieces
    questions = questions_in(text)
    if len(questions) <= max(len(asked), 1):
        return pieces
    each: list[Piece] = []
    for piece in (piece for question in questions for piece in read(question)):
        intent = intent_of(piece)
        if intent in ENQUIRIES and (intent == "explain" or intent not in map(intent_of, each)):
            each.append(piece)
    return each if len(each) >= max(len(asked), 1) else pieces
