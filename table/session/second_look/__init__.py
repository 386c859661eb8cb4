"""A second look at a whole utterance, for what the reader does not class or has let go. Its cues need no model.

Each step returns the pieces to act on instead, or None to leave them to the next.
"""

from language.acts import Command
from table.session.permissions import is_a_stranger
from table.session.requests import ASIDE, WORDS, Request
from table.session.second_look import arrivals, in_play, learning, parting, setting_up, starting, wishes
from table.session.second_look.noticing import Noticing
from table.session.second_look.utterance import Pieces, Utterance, intent
from table.session.session import Session
from table.session.setup import SetUp

SETTING_UP = (
    setting_up.choice_of_hands,
    setting_up.phones,
    setting_up.seating,
    setting_up.yes_or_no,
    learning.before_play,
    setting_up.question,
    parting.goodnight,
)
PLAYING = (
    parting.the_book,
    parting.goodnight,
    parting.cheer,
    learning.before_play,
    wishes.for_the_cards,
    starting.who_starts,
    starting.another_starter,
    in_play.what_was_said,
    in_play.has_an_idea,
    in_play.by_the_game,
    in_play.puzzled,
)
TELLING_OF_A_NEED = {ASIDE, WORDS, "children", "say_more", "repeat", "explain", "remove_player", "leave", "sit_out"}
"""What the reader may take it for."""


class SecondLook:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.noticing = Noticing(session)

    def at(self, pieces: Pieces, said: Request) -> Pieces:
        session = self.session
        early = isinstance(session.dialogue, SetUp)
        if not (said.text and pieces) or not (early or session.dialogue.referee):
            return pieces
        heard = Utterance(session, said, pieces)
        if not early and (joining := arrivals.latecomer(heard)):
            return joining
        if not early and is_a_stranger(said.origin):
            return pieces
        if early:
            self.noticing.notice_plans(heard.remark)
        waiting = early or heard.asked == "first"
        noted = (waiting or not heard.plainly_told) and self.noticing.notice(heard.remark, heard.speaker, waiting)
        for step in SETTING_UP if early else PLAYING:
            if (instead := step(heard)) is not None:
                return instead
        if noted and not heard.introduces:
            rest = [piece for piece in pieces if intent(piece) not in TELLING_OF_A_NEED]
            return rest or ((Command("ask_again"),) if waiting else ())
        return heard.pieces
