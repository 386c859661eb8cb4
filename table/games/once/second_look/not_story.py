"""Keeping talk out of the tale. The reader gives the storyteller's words the benefit of nearly any doubt."""

from dataclasses import replace

from language.acts import Meaning, Piece
from language.once import CardTalk
from table.games.once.second_look.moment import Moment, meant
from table.session.requests import ASIDE, WORDS
from table.session.second_look.utterance import PLAINLY, Pieces

UNLIKELY = 0.3


def _sifted(moment: Moment, piece: Piece) -> Piece:
    if not (isinstance(piece, Meaning) and piece.intent == WORDS):
        return piece
    talk = CardTalk(piece.text, moment.tale.players)
    if start := talk.past("warming_up", 0):
        return _sifted(moment, replace(piece, text=talk.written(start, len(talk))))
    remark = piece.text.rstrip().endswith("?") or talk.has("small_talk")
    doubtful = piece.confidence < UNLIKELY and remark and not talk.named(moment.context.cards)
    return meant(ASIDE, piece.text) if doubtful or (piece.confidence < PLAINLY and talk.has("game_talk")) else piece


def table_talk(moment: Moment) -> Pieces | None:
    sifted = [_sifted(moment, piece) for piece in moment.pieces]
    return None if sifted == list(moment.pieces) else sifted
