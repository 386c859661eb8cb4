"""What answers the opening's questions. The reader is not told which is open, so it takes many a reply for talk."""

from dataclasses import replace

from game.pollyanna import Phase
from language import pollyanna as speech
from language.remarks import Remark
from table.games.pollyanna.awaited import Moment
from table.session.permissions import is_a_stranger
from table.session.requests import ASIDE, WORDS, Request

OPENING = {Phase.FRAMING: "scene", Phase.STAKES: "stake"}
"""The act that each phase waits for."""
DETAILS = ("doing", "place", "path")
"""Anyone may supply these."""
UNKNOWN_VOICE, TALK, PLAINLY_TALK, SURELY_TALK = 0.6, 0.8, 0.93, 0.99
"""How sure the reader must be that it is talk, for it to be let go."""
LONGEST_REPLY = 14
"""Longer talk in an unknown voice has the right form only by chance."""
COULD_BE_A_STAKE = 0.1
SURELY_HELP = 0.8


def as_a_reply(moment: Moment) -> Request:
    """What the player who was asked says next is the answer, unless it is plainly something else."""
    said, state = moment.said, moment.state
    if not (said.reading and said.act == ASIDE and state.phase in OPENING) or moment.follow_up:
        return said
    remark = Remark(said.text, state.players)
    last = next((clause for clause in reversed(remark.clauses) if not clause.keeps_to("small_talk")), None)
    if (
        not last
        or last.enquires
        or any(clause.has("musing") for clause in remark.clauses[-2:])
        or said.text.endswith("?")
    ):
        return said
    if remark.names or is_a_stranger(said.origin):
        return said
    wanted = moment.awaited.draft.wanted(state)
    if moment.speaker in state.on_turn:
        limit = SURELY_TALK if _fits(moment) else TALK if wanted == "stake" else PLAINLY_TALK
    elif moment.speaker is None:
        limit = 0.0 if len(said.text.split()) > LONGEST_REPLY else TALK if _fits(moment) else UNKNOWN_VOICE
    else:
        limit = SURELY_TALK if remark.has("relaying") and _fits(moment) else 0.0
    if said.confidence >= limit or (wanted == "stake" and said.reading.own_words < COULD_BE_A_STAKE):
        return said
    text = speech.written(speech.said_again(moment.words)) or said.text
    return replace(said, text=text, reading=replace(said.reading, act=OPENING[state.phase], intent=WORDS))


def _fits(moment: Moment) -> bool:
    """Whether it has the form of what was asked for."""
    wanted, words = moment.awaited.draft.wanted(moment.state), moment.words
    if wanted == "stake":
        return False  # Any words could name one.
    if wanted == "path":
        return bool(speech.only_path(words))
    scene = speech.read_framing(words)
    return bool(
        {"doing": scene.doing, "room": scene.place, "place": scene.place}.get(wanted, scene.season or scene.hour)
    )


def is_help(moment: Moment) -> bool:
    """Whether another player is answering, aloud, for the one who was asked. A goblin's stake is his own."""
    said, wanted = moment.said, moment.awaited.draft.wanted(moment.state)
    if moment.from_a_seat or moment.speaker in (None, *moment.state.on_turn) or wanted == "stake":
        return False
    own_stake = said.act == "stake" and speech.opens_with_a_stake(moment.words)
    sure = said.confidence >= SURELY_HELP or Remark(said.text).has("relaying")
    return sure and said.act == OPENING[moment.state.phase] and _fits(moment) and not own_stake
