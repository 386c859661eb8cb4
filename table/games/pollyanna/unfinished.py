"""People pause to think in mid-sentence. Words that sound unfinished are held until the rest arrives."""

from game.pollyanna import Phase
from language import pollyanna as speech
from language.pollyanna import Ending
from table.games.pollyanna.answers import verdict_on
from table.games.pollyanna.awaited import Held, Moment
from table.session.permissions import same_speaker
from table.session.requests import ASIDE

MAYBE_MORE_S, ROUNDED_OFF_S = 3.0, 1.5
"""How long words that may be unfinished wait before they are taken as they are."""
GO_ON_S = 6.0
"""How long half a sentence waits before its speaker is invited to go on. It is kept for as long as it takes."""
IDLE, SURELY_IDLE = 0.9, 0.96


def ending(moment: Moment) -> Ending:
    """Whether to wait for more. A typist has finished, unless the line breaks off."""
    state, words = moment.state, moment.words
    ending = speech.ending(words, moment.said.text)
    in_opening = state.phase in (Phase.FRAMING, Phase.STAKES)
    if moment.said.act == ASIDE and not moment.is_documented:
        return Ending.CLOSED
    if ending is Ending.OPEN or state.phase is Phase.OVER:
        return ending if state.turn else Ending.CLOSED
    if state.phase is Phase.TROUBLE and not moment.follow_up and _only_names_a_place(moment):
        return Ending.OPEN
    if moment.from_a_seat or (in_opening and not words[-1].among("prepositions")):
        return Ending.CLOSED
    if ending is Ending.CLOSED and state.phase is Phase.GLADNESS and speech.is_glad(words):
        verdict = verdict_on(moment)
        return Ending.CLOSED if verdict.good and verdict.bad and not verdict.doubted else Ending.DOUBTFUL
    return ending


def patience(held: Held) -> float:
    """The recogniser writes a full stop where the voice falls, and none where it hangs."""
    text = held.said.text.rstrip()
    return ROUNDED_OFF_S if text.endswith((".", "!")) and not text.endswith("..") else MAYBE_MORE_S


def _only_names_a_place(moment: Moment) -> bool:
    """ "In the attic…", with the trouble still to come. After a trouble that named no place, it is that one's."""
    reader, state, words, recent = moment.reader, moment.state, moment.words, moment.just_before
    place = state.place(speech.only_place(reader, state, words))
    if not (place or recent or moment.from_a_seat) and speech.only_says_where(words):
        return not reader.stakes_in(state.stakes, words)
    if place not in state.open_places or speech.has_second_thoughts(words):
        return False
    unplaced = (
        recent and recent.move.kind == "trouble" and not speech.places_in(reader, state, reader.words(recent.said.text))
    )
    return not (unplaced and moment.said.text[0].islower())


def continues(held: Held, moment: Moment) -> bool:
    first, words = moment.reader.words(held.said.text), moment.words
    if not same_speaker(held.said.origin, moment.said.origin):
        return False
    if held.broken_off or speech.restarts(first, words):
        return True
    if moment.said.act == ASIDE:
        return False
    if speech.is_glad(first) or speech.is_addition(first):
        # All that she says before the host replies is one declaration.
        sending = speech.players_in(moment.state, words[:1]) or speech.sends_for_good(moment.state, words)
        sending = sending or (moment.said.act == "send_away" and moment.state.last_round)
        return not (speech.begins_answer(words) or sending)
    return not speech.stands_alone(words)


def meant(moment: Moment) -> str:
    """A line without its warming up. A goblin who asks leave to do something means to do it."""
    whole = moment.words
    kept = (moment.said.act == "trouble" and speech.asks_leave(whole)) or speech.in_earnest(whole)
    return "".join(word.text + word.after for word in kept).strip() if len(kept) < len(whole) else moment.said.text


def is_idle(moment: Moment) -> bool:
    """Talk that is no part of the game. Where more was expected, or it opens as an answer does, that takes more."""
    said, held = moment.said, moment.awaited.held
    expected = moment.follow_up or (held and held.broken_off) or moment.is_documented
    return said.act == ASIDE and said.confidence >= (SURELY_IDLE if expected else IDLE)
