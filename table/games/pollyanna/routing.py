"""Whose line this is, and which requests it comes to. One microphone hears everyone, so the words have to tell.

Nothing here changes anything. A request for `REREAD` has the line read again, once those before it have been acted on.
"""

from dataclasses import replace

from game.pollyanna import Orphanage, Phase
from game.pollyanna import moves as m
from language import pollyanna as speech
from language.acts import meant, restated
from language.remarks import Remark
from table.games.pollyanna import sending
from table.games.pollyanna.afterthoughts import afterthought, correction
from table.games.pollyanna.answers import verdict_on
from table.games.pollyanna.awaited import Moment
from table.games.pollyanna.follow_ups import answer_to, passed_over
from table.games.pollyanna.replies import DETAILS, OPENING, is_help
from table.games.pollyanna.steps import REREAD, REST, TAKE_BACK, Steps, anew
from table.session.permissions import is_a_stranger
from table.session.requests import ASIDE

SHORTEST_FACT = 4
PLAIN_TRY = 0.9


def route(moment: Moment) -> Steps:
    said, question = moment.said, moment.follow_up
    if steps := correction(moment):
        return steps
    if said.act == "correct" or speech.said_again(moment.words):
        return afterthought(moment) or _said_again(moment)
    if question and question.kind in ("change", "path") and not moment.could_be(*moment.state.pollyannas):
        return _fact(moment)  # Each seat's words answer only its own question.
    if question and not (moment.state.phase is Phase.COUNTER and afterthought(moment)):
        return answer_to(question, moment) or (*passed_over(question), said.taken_as(REREAD))
    if steps := afterthought(moment):
        return steps
    if _reopens_her_turn(moment):
        return said.taken_as("reopen"), said.taken_as(REREAD)
    return _fact(moment)


def _said_again(moment: Moment) -> Steps:
    """It replaces the newest fact only if it is about that one. Otherwise it is something that the host missed."""
    said, latest = moment.said, moment.awaited.latest
    words = speech.written(speech.said_again(moment.words)) or meant(said.text)[0]
    again = replace(said, intent="said_again", text=words)
    if not (latest and moment.could_be(latest.move.player)):
        return (again,)
    if isinstance(stake := latest.move, m.NameStake) and speech.is_short_answer(short := moment.reader.words(words)):
        wrong = stake.place if speech.is_room(short) else stake.name
        if (right := speech.bare_name(short)) and not speech.only_path(short):
            return (anew(said, "mend", wrong=wrong, right=right),) if right != wrong else (said.taken_as("prompt"),)
    if mended := restated(said.text, latest.said.text):
        return TAKE_BACK, replace(again, text=mended)
    return (
        (TAKE_BACK, again)
        if speech.has_second_thoughts(moment.words) or speech.starts_again(moment.words)
        else (again,)
    )


def _fact(moment: Moment) -> Steps:
    said, phase = moment.said, moment.state.phase
    if said.act == ASIDE and not (moment.is_documented or (speech.begins_change(moment.words) and _is_change(moment))):
        return ()
    if phase in OPENING and is_help(moment):
        detail = moment.awaited.draft.wanted(moment.state) in DETAILS
        return (said.taken_as("stake" if phase is Phase.STAKES else "frame" if detail else "suggested"),)
    if phase is Phase.FRAMING:
        if _skips_to_stake(moment):
            return said.taken_as("close_frame"), said.taken_as("stake")
        return _in_turn(moment, "frame")
    if _is_change(moment):
        return _if_sure(moment, "change")
    if phase is Phase.STAKES:
        return _in_turn(moment, "stake")
    if phase is Phase.TROUBLE:
        return _trouble(moment)
    return _gladness(moment) if phase is Phase.GLADNESS else ()


def _in_turn(moment: Moment, intent: str, **slots: str) -> Steps:
    if moment.could_be(*moment.state.on_turn):
        return _if_sure(moment, intent, **slots)
    return (moment.said.taken_as("out_of_turn"),) if _is_a_try(moment) else ()


def _is_a_try(moment: Moment) -> bool:
    """Out of turn, only a plain try at a move is answered. The rest is the table enjoying itself."""
    said = moment.said
    if moment.from_a_seat or not said.reading:
        return True
    if is_a_stranger(said.origin):
        return False
    own_doing = said.act != "trouble" or moment.is_documented or Remark(said.text).has("myself")
    return said.act not in (ASIDE, REST) and said.confidence >= PLAIN_TRY and own_doing


def _if_sure(moment: Moment, intent: str, **slots: str) -> Steps:
    """What spends a token, or her one change, is checked if the reader doubts it."""
    said, documented = moment.said, moment.is_documented or moment.from_a_seat
    documented |= intent == "change" and said.act == "change" and speech.begins_change(moment.words)
    doubted = intent in ("trouble", "yes_but", "change") and not said.sure
    return (said.taken_as("check", meant=intent) if doubted and not documented else said.taken_as(intent, **slots),)


def _skips_to_stake(moment: Moment) -> bool:
    """Whether the chief has gone ahead, although the scene still lacks something."""
    if not moment.awaited.draft.framing.place or not moment.could_be(moment.state.chief):
        return False
    return moment.speaker is not None or speech.opens_with_a_stake(moment.words)


def changeable_now(state: Orphanage) -> bool:
    return any(stake.round == state.round for stake in state.stakes) and not state.fresh_troubles


def _is_change(moment: Moment) -> bool:
    state = moment.state
    if not changeable_now(state) or not moment.could_be(*state.pollyannas):
        return False
    documented = speech.is_yes_but(moment.words) or speech.begins_change(moment.words)
    by_its_words = moment.said.act == "change" or (documented and moment.said.act != "trouble")
    return moment.from_a_seat or (by_its_words and not moment.awaited.draft.told)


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
    hers = moment.could_be(*state.pollyannas)
    surely_hers = moment.speaker in state.pollyannas
    if hers and (speech.begins_glad(words) or (said.act == "declare" and (surely_hers or speech.is_glad(words)))):
        return () if said.act == ASIDE and not moment.from_a_seat else (said.taken_as("say", line="not_yet"),)
    if hers and (speech.is_yes_but(words) or (said.act == "yes_but" and state.fresh_troubles)):
        return _if_sure(moment, "yes_but")
    if place := speech.only_place(moment.reader, state, words):
        return (said.taken_as("trouble", place=place),)  # It cannot be an open one, so the rules say why not.
    return () if said.act == REST and len(words) < SHORTEST_FACT else _in_turn(moment, "trouble")


def _gladness(moment: Moment) -> Steps:
    said, state, words = moment.said, moment.state, moment.words
    glad = speech.is_glad(words)
    if _is_next_trouble(moment):
        return said.taken_as("end_turn"), said.taken_as(REREAD)
    softens = speech.is_yes_but(words) if words[0].key != "but" or not state.has_declared else said.act == "yes_but"
    glad = glad and not (softens and said.act == "yes_but")  # "Yes, but luckily…"
    if (softens or said.act == "yes_but") and not glad and not (state.has_declared and not speech.begins_answer(words)):
        return _in_turn(moment, "yes_but")
    invited = sending.is_worth_offering(state) and not glad and not speech.is_addition(words)
    named = invited and speech.players_in(state, words)
    if speech.is_sending(state, words) or named or (said.act == "send_away" and state.last_round):
        plain = named or speech.sends_for_good(state, words) or moment.from_a_seat or not state.last_round
        if not moment.could_be(*state.on_turn):
            return _in_turn(moment, "send_away")
        return (said.taken_as("send_away") if plain else said.taken_as("check", meant="send_away"),)
    declares = glad or speech.is_addition(words) or said.act in ("declare", "addition") or _is_plain_declaration(moment)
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
    if state.last_round or not moment.could_be(*state.pollyannas) or speech.begins_answer(words):
        return False
    spent = not any(trouble.token and state.is_free(trouble) for trouble in state.troubles)
    return spent and moment.said.act == "trouble" and moment.said.sure and not verdict_on(moment).bad
