"""The storyteller's own moves."""

from dataclasses import replace

from game.once import piles
from game.once.facts import CardPlayed, Discarded, Passed, TimedOut, TookPaper, TurnBegan
from game.once.moves import Begin, Discard, Keep, Name, Pass, Play, Recount, TakeBack, Tell, TimeOut, UsePaper
from game.once.state import How, Phase, Played, Tale, Told
from game.rules import Outcome, Refusal

SENTENCES_KEPT = 60  # More than can be told within the longest window for a claim.
SENTENCES_TO_PLAY_FROM = 3
MOST_CARDS = 40


def begin(tale: Tale, move: Begin) -> Outcome[Tale]:
    return Outcome(tale.told_by(move.player), (TurnBegan(move.player),))


def move_left(tale: Tale) -> Outcome[Tale]:
    storyteller = tale.seating.from_left_of(tale.storyteller)[0]
    return Outcome(tale.told_by(storyteller), (TurnBegan(storyteller),))


def lose_turn(tale: Tale) -> Outcome[Tale]:
    """She draws one, and the player on her left tells."""
    return piles.penalise(tale, tale.storyteller).then(move_left)


def tell(tale: Tale, move: Tell) -> Outcome[Tale]:
    told = Told(tale.sentences + 1, move.text, move.at, move.elements)
    return Outcome(replace(tale, told=(*tale.told, told)[-SENTENCES_KEPT:], sentences=told.number))


def sentence_for(tale: Tale, card: str) -> Told | Refusal:
    """One card a sentence. If the matcher heard the element nowhere, her word is taken for her last sentence."""
    if not tale.told:
        return Refusal("tell_it_first")
    spent = {played.sentence for played in tale.played_this_turn}
    mentioning = [told for told in tale.told[-SENTENCES_TO_PLAY_FROM:] if told.element(card)]
    free = (told for told in (*reversed(mentioning), tale.told[-1]) if told.number not in spent)
    return next(free, Refusal("one_card_a_sentence"))


def play(tale: Tale, move: Play) -> Outcome[Tale] | Refusal:
    card = piles.held(tale, move.player, move.card, move.paper)
    if card is None:
        return Refusal("not_held", {"card": move.card})
    told = sentence_for(tale, card.name)
    if isinstance(told, Refusal):
        if not (move.paper and move.laid and tale.told):
            return told
        told = tale.told[-1]
    element = told.element(card.name)
    important = element is not None and element.important
    paper = tale.seat(move.player).paper is not None
    played = Played(card, move.player, How.TOLD, tale.turn, move.at, told.number, important, paper)
    tale = replace(piles.give_up(tale, move.player, card.name), line=(*tale.line, played), precedent=None)
    return Outcome(tale, (CardPlayed(move.player, card, any(one.element(card.name) for one in tale.told)),))


def name(tale: Tale, move: Name) -> Outcome[Tale]:
    unnamed = [played for played in tale.played_this_turn if played.at >= move.since]
    return Outcome(replace(tale, line=tuple(replace(p, at=move.at) if p in unnamed else p for p in tale.line)))


def take_back(tale: Tale, move: TakeBack) -> Outcome[Tale] | Refusal:
    played = [played for played in tale.played_this_turn if played.card.name == move.card]
    if not played:
        return Refusal("nothing_to_take_back")
    return piles.take_back(tale.overturnable(move.at), played[-1:])


def pass_turn(tale: Tale, move: Pass) -> Outcome[Tale]:
    """The storyteller draws one, and may discard before the story moves left."""
    passed = Outcome(replace(tale.overturnable(move.at), phase=Phase.DISCARDING), (Passed(move.player),))
    drawn = passed.then(lambda tale: piles.draw(tale, move.player))
    return drawn if drawn.state.seat(move.player).count else drawn.then(move_left)


def discard(tale: Tale, move: Discard) -> Outcome[Tale] | Refusal:
    if tale.seat(move.player).paper is None and not piles.held(tale, move.player, move.card):
        return Refusal("not_held", {"card": move.card})
    return Outcome(piles.discard(tale, move.player, move.card), (Discarded(move.player),)).then(move_left)


def keep(tale: Tale, move: Keep) -> Outcome[Tale]:
    return move_left(tale)


def time_out(tale: Tale, move: TimeOut) -> Outcome[Tale] | Refusal:
    if not tale.stuck_ends_turn:
        return Refusal("not_now")
    return Outcome(tale, (TimedOut(move.player),)).then(lose_turn)


def use_paper(tale: Tale, move: UsePaper) -> Outcome[Tale] | Refusal:
    seat = tale.seat(move.player)
    if seat.paper is not None or seat.ending is None:
        return Refusal("already_paper", {"player": move.player})
    tale = replace(
        tale.with_seat(replace(seat, hand=(), ending=None, paper=seat.count)),
        draw_pile=tale.draw_pile + seat.hand,
        ending_pile=(*tale.ending_pile, seat.ending),
        precedent=None,
    )
    return Outcome(tale, (TookPaper(move.player, seat.count),))


def recount(tale: Tale, move: Recount) -> Outcome[Tale] | Refusal:
    seat = tale.seat(move.player)
    fewest = int(tale.phase is Phase.DISCARDING and move.player == tale.storyteller)
    if seat.paper is None or not fewest <= move.count <= MOST_CARDS:
        return Refusal("count_is_mine" if seat.paper is None else "not_now", {"player": seat.name, "count": seat.count})
    return Outcome(replace(tale.with_seat(replace(seat, paper=move.count)), precedent=None))
