"""Words that mend the last move, or finish it. No steps means that they do neither."""

from dataclasses import replace

from game.pollyanna import Phase
from game.pollyanna import moves as m
from language import pollyanna as speech
from table.games.pollyanna.awaited import Latest, Moment
from table.games.pollyanna.rulings import mendings
from table.games.pollyanna.steps import REST, TAKE_BACK, Steps, anew, with_more


def correction(moment: Moment) -> Steps:
    """Of a note or a name."""
    said, state, words = moment.said, moment.state, moment.words
    if note := speech.new_note(words):
        return (replace(said, intent="correct", text=speech.written(note)),)
    for wrong, right in speech.corrections(words):
        if words[0].key == "change" and not state.fresh_troubles and any(wrong in stake.name for stake in state.stakes):
            break  # That is her one change.
        if next(mendings(state, "", wrong, right), None):
            return (anew(said, "mend", wrong=wrong, right=right),)
    return ()


def afterthought(moment: Moment) -> Steps:
    latest, refused = moment.awaited.latest, moment.awaited.refused
    if refused and refused.misplaced and speech.has_second_thoughts(moment.words) and (place := _only_place(moment)):
        return (anew(refused.said, "trouble", place=place),)
    match latest:
        case Latest(m.Frame() | m.NameStake()):
            return _of_the_opening(moment, latest)
        case Latest(m.MakeTrouble()):
            return _of_a_trouble(moment, latest)
        case Latest(m.Declare() | m.YesBut() as move):
            return _of_an_answer(moment, latest, move)
        case Latest(m.SendAway() | m.Counter() as move):
            return _of_a_sending(moment, latest, move)
    return ()


def _could_be_the_rest(moment: Moment) -> bool:
    """A fact of its own is never joined to one that has been judged."""
    act, latest = moment.said.act, moment.just_before
    if latest is None or act == "correct":
        return False
    another_kind = act in ("yes_but", "declare", "send_away") and act != latest.move.kind and moment.said.sure
    text = moment.said.text
    # A capital after a full stop begins a new sentence, unless its first word hangs on the last one.
    leans = moment.words[0].among("tails", "joiners", "prepositions")
    afresh = latest.said.text.endswith((".", "!", "?")) and text[0].isupper() and not leans
    return not act or (not afresh and (act == REST or (speech.goes_on(moment.words) and not another_kind)))


def _only_place(moment: Moment) -> str:
    return speech.only_place(moment.reader, moment.state, moment.words)


def _of_the_opening(moment: Moment, latest: Latest) -> Steps:
    """More of the scene, or of the path, after the host took it for finished."""
    if moment.awaited.draft.told or not moment.could_be(latest.move.player):
        return ()
    if isinstance(latest.move, m.Frame):
        return (anew(moment.said, "more_scene"),) if speech.goes_on_framing(moment.words) else ()
    return (anew(moment.said, "more_path"),) if speech.only_path(moment.words) else ()


def _of_a_trouble(moment: Moment, latest: Latest) -> Steps:
    """Another place for it, or the rest of its sentence."""
    reader, state, said, recent = moment.reader, moment.state, moment.said, moment.just_before
    if place := _only_place(moment):
        guessed = recent and not speech.places_in(reader, state, reader.words(latest.said.text))
        moves_it = speech.has_second_thoughts(moment.words) or (
            guessed and (not state.waiting or said.text[0].islower())
        )
        return (TAKE_BACK, anew(latest.said, "trouble", place=place)) if moves_it else ()
    another_waits = bool(state.waiting) and moment.speaker is None
    if (
        recent
        and _could_be_the_rest(moment)
        and speech.is_rest_of_trouble(reader, state, latest.said.text, said.text, another_waits)
    ):
        return TAKE_BACK, with_more(latest.said, said, "trouble")
    return ()


def trouble_meant(moment: Moment) -> str:
    """The id of the trouble in "no, I meant the flour"."""
    pointing = speech.has_second_thoughts(moment.words) and speech.is_short_answer(moment.words)
    meant = speech.trouble_named(moment.reader, moment.state, moment.words) if pointing else None
    return str(meant.id) if meant else ""


def _of_an_answer(moment: Moment, latest: Latest, move: m.Declare | m.YesBut) -> Steps:
    """The trouble that she really meant, or the rest of her sentence."""
    state, words = moment.state, moment.words
    paid = {"paid": "yes"} if isinstance(move, m.Declare) and move.paid else {}
    if meant := trouble_meant(moment):
        return TAKE_BACK, anew(latest.said, move.kind, trouble=meant, **paid)
    if isinstance(move, m.Declare):
        return _of_a_declaration(moment, latest, move)
    if speech.is_glad(words) or speech.is_yes_but(words) or len(words) < 2 or not _could_be_the_rest(moment):
        return ()
    if speech.stands_alone(words) or (state.waiting and speech.sounds_like_worsening(words)):
        return ()
    return TAKE_BACK, with_more(latest.said, moment.said, move.kind, trouble=str(move.trouble))


def _of_a_declaration(moment: Moment, latest: Latest, move: m.Declare) -> Steps:
    """Once she has been told what a declaration lacks, supplying it is an addition, and has its price."""
    state, words, said = moment.state, moment.words, moment.said
    trouble, named = state.troubles[move.trouble], speech.trouble_named(moment.reader, state, words)
    if not moment.could_be(*state.pollyannas) or (named and named is not trouble and named.token):
        return ()
    if trouble.token:
        verdict = speech.judge(moment.reader, state, trouble, words)
        supplied = verdict.bad if move.good else verdict.good and move.bad
        return (said.taken_as("declare", trouble=str(trouble.id)),) if supplied and said.act == REST else ()
    goes_on = speech.goes_on(words) and _could_be_the_rest(moment)
    goes_on = goes_on and not (speech.is_glad(words) or speech.is_yes_but(words) or len(words) < 2)
    return (with_more(latest.said, said, "elaborate"),) if goes_on or speech.gives_a_reason(words) else ()


def _of_a_sending(moment: Moment, latest: Latest, move: m.SendAway | m.Counter) -> Steps:
    """A goblin with no token protests, or the sentence goes on."""
    state, words = moment.state, moment.words
    goblin = {"goblin": move.goblin} if isinstance(move, m.SendAway) else {}
    if speech.is_yes_but(words):
        protests = goblin and state.phase is Phase.GLADNESS
        return (anew(moment.said, "say", line="cannot_counter", **goblin),) if protests else ()
    if not _could_be_the_rest(moment) or speech.stands_alone(words) or speech.players_in(state, words):
        return ()
    return TAKE_BACK, with_more(latest.said, moment.said, move.kind, **goblin)
