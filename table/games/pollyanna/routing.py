"""Whose line this is, and which requests it comes to. One microphone hears everyone, so the words have to tell.

Nothing here changes anything. A request for `REREAD` has the line read again, once those before it have been acted on.
"""

from dataclasses import replace

from game.pollyanna import Phase
from game.pollyanna import moves as m
from language import pollyanna as speech
from table.games.pollyanna.afterthoughts import afterthought, correction
from table.games.pollyanna.answers import verdict_on
from table.games.pollyanna.awaited import Moment
from table.games.pollyanna.follow_ups import answer_to, passed_over
from table.games.pollyanna.steps import REREAD, TAKE_BACK, Steps


def route(moment: Moment) -> Steps:
    said, latest, question = moment.said, moment.awaited.latest, moment.follow_up
    if steps := correction(moment):
        return steps
    if again := speech.said_again(moment.words):
        anew = replace(said, intent=REREAD, text=speech.written(again))
        return (TAKE_BACK, anew) if latest and moment.could_be(latest.move.player) else (anew,)
    if question and not (moment.state.phase is Phase.COUNTER and afterthought(moment)):
        return answer_to(question, moment) or (*passed_over(question), said.taken_as(REREAD))
    if steps := afterthought(moment):
        return steps
    if _reopens_her_turn(moment):
        return said.taken_as("reopen"), said.taken_as(REREAD)
    return _fact(moment)


def _fact(moment: Moment) -> Steps:
    said, phase = moment.said, moment.state.phase
    if phase is Phase.FRAMING:
        if _skips_to_stake(moment):
            return said.taken_as("close_frame"), said.taken_as("stake")
        return _in_turn(moment, "frame")
    if _is_change(moment):
        return (said.taken_as("change"),)
    if phase is Phase.STAKES:
        return _in_turn(moment, "stake")
    if phase is Phase.TROUBLE:
        return _trouble(moment)
    return _gladness(moment) if phase is Phase.GLADNESS else ()


def _in_turn(moment: Moment, intent: str, **slots: str) -> Steps:
    return (moment.said.taken_as(intent if moment.could_be(moment.state.turn) else "out_of_turn", **slots),)


def _skips_to_stake(moment: Moment) -> bool:
    """Whether the chief has gone ahead, although the scene still lacks something."""
    if not moment.awaited.draft.framing.place or not moment.could_be(moment.state.chief):
        return False
    return moment.speaker is not None or speech.opens_with_a_stake(moment.words)


def _is_change(moment: Moment) -> bool:
    state = moment.state
    if not state.stakes or state.troubles or not moment.could_be(state.pollyanna):
        return False
    return moment.from_a_seat or (
        not moment.awaited.draft.told and speech.is_change(moment.reader, state, moment.words)
    )


def _reopens_her_turn(moment: Moment) -> bool:
    """She said "done" too soon, or it was someone else who said it."""
    state, words, done = moment.state, moment.words, moment.last_move
    if not isinstance(done, m.Done) or not moment.could_be(done.player):
        return False
    if state.phase is Phase.OVER and speech.sends_for_good(state, words):
        return True
    verdict = verdict_on(moment)
    about_the_game = state.phase is not Phase.OVER or (verdict.good and verdict.bad)
    return about_the_game and (speech.begins_glad(words) or speech.is_yes_but(words))


def _trouble(moment: Moment) -> Steps:
    said, state, words = moment.said, moment.state, moment.words
    hers = moment.could_be(state.pollyanna)
    if hers and speech.begins_glad(words):
        return (said.taken_as("say", line="not_yet"),)
    if hers and speech.is_yes_but(words):
        return (said.taken_as("yes_but"),)
    if place := speech.only_place(moment.reader, state, words):
        return (said.taken_as("trouble", place=place),)  # It cannot be an open one, so the rules say why not.
    meant = moment.from_a_seat or speech.could_be_trouble(moment.reader, state, words)
    return _in_turn(moment, "trouble") if meant else ()


def _gladness(moment: Moment) -> Steps:
    said, state, words = moment.said, moment.state, moment.words
    glad = speech.is_glad(words)
    if _is_next_trouble(moment):
        return said.taken_as("end_turn"), said.taken_as(REREAD)
    if speech.is_yes_but(words) and not glad and not (state.has_declared and words[0].key == "but"):
        return _in_turn(moment, "yes_but")
    if speech.is_sending(state, words):
        return _in_turn(moment, "send_away")
    declares = glad or speech.is_addition(words) or _is_plain_declaration(moment)
    return _in_turn(moment, "declare" if declares else "no_declaration")


def _is_plain_declaration(moment: Moment) -> bool:
    """Without the word "glad", it takes more to tell a declaration from talk."""
    state, words, verdict = moment.state, moment.words, verdict_on(moment)
    about = speech.trouble_named(moment.reader, state, words) is not None
    adding = state.has_declared and speech.goes_on(words)
    if not state.has_declared and words[0].key == "and" and not moment.speaker:
        return False  # A goblin is still going on.
    halfway = (verdict.good or verdict.bad) and (about or adding or moment.from_a_seat)
    return (verdict.good and verdict.bad) or halfway


def _is_next_trouble(moment: Moment) -> bool:
    """The next chief has begun, and Pollyanna, who has nothing free left to say, never said "done"."""
    state, words = moment.state, moment.words
    if state.last_round or not moment.could_be(state.pollyanna) or speech.begins_answer(words):
        return False
    spent = not any(trouble.token and state.is_free(trouble) for trouble in state.troubles)
    return spent and speech.plainly_trouble(moment.reader, state, words) and not verdict_on(moment).bad
