"""Random talk, pauses, taps and undos. Nothing crashes, and "help" always names something that works."""

import random

import pytest

from table.basics.options import Hands
from table.games import GAMES
from table.inputs import Adjust, Composing, Presence, Tap
from tests.seating import Table
from voice import Heard, MicrophoneState, Partial

NAMES = ("Ada", "Ben", "Cy", "Dot")
TALK = """yes|no|done|undo|undo|repeat|recap|pause the game|resume|resume|quiet|slower|whose turn is it|one|two|neither
|pass|keep them|interrupt|take it back|challenge|challenge stuck|challenge unimportant element|contradiction|objection
|what are my cards|that's my ending|that wasn't me|can I interrupt|teach us|skip the lesson|new game|quit the game
|Once Upon a Time|Pollyanna|open hands|Ada and Ben|you choose|give me more time|read us the story|how do we play
|Hearthside, wibble|interrupt with blorg|{0} {{x}} [bold]<b>\x1b[31m|…|hmm|I don't think that counts|what's in the barn
|It is a spring morning and I am in the nursery, folding sheets.|her tin drum, in the barn, across the yard
|in the barn, a goat is loose|yes, but it is a very small goat|and also it keeps the rats away|her quilt|the cellar
|I am glad, because the goat butts the goblins out and guards my drum|down the stairs|what's still in danger"""
WAYS_TO_SAY = {"your ending": "that's my ending", "play a card": "play King", "interrupt with a card": "interrupt"}


def something_said(table, rng):
    seat = rng.choice([None, None, *table.host.players])
    card = rng.choice(
        [*table.session.dialogue.status().names[:1], *(o.card for o in table.scene(seat).offers if o.card), "Key"]
    )
    about_a_card = [f"Then they saw the {card}.", f"interrupt with {card}", f"play {card}", f"discard {card}", card]
    about_a_player = [rng.choice(NAMES), f"{rng.choice(NAMES)} has paper cards"]
    text = rng.choice(rng.choices([TALK.replace("\n", "").split("|"), about_a_card, about_a_player], [12, 6, 1])[0])
    return f"{seat}: {text}" if seat else text


def something_happens(table, rng):
    seat, now = rng.choice([None, *table.host.players]), table.host.clock.now
    kind = rng.choices(["say", "tap", "wait", "other"], [6, 5, 1, 1])[0]
    if kind == "say":
        table.say(something_said(table, rng))
    elif kind == "tap":
        scene = table.scene(seat)
        offer = rng.choices(scene.offers, [1 if offer.group == "table" else 12 for offer in scene.offers])[0]
        words = something_said(table, rng).rpartition(": ")[2]
        table.send(Tap(offer.id, scene.number - (rng.random() < 0.05), seat, words))
    elif kind == "wait":
        table.wait(rng.choice([1, 5, 15]))
    else:
        late = Heard(something_said(table, rng), max(now - 5, 0), now)
        others = [late, Partial("they saw a key and", "they saw a key", now, now), Composing(seat)]
        others += [MicrophoneState("Gone.", lost=True), MicrophoneState(None)]
        others += [Presence(seat, True, True), Adjust(seat, "assist", "auto"), Adjust(seat, "timers", None)] * bool(
            seat
        )
        table.send(rng.choice(others))


def where_things_stand(table):
    dialogue, scene = table.session.dialogue, table.scene()
    state = dialogue.referee.state if dialogue.referee else table.host.options
    return dialogue, state, scene.question, scene.paused, table.session.finished


def help_names_something_that_works(table, rng):
    """One of the things that it names, tried in any order, must be understood and acted on."""
    forms = list(table.scene().sayable)
    reply = table.say("help")
    assert forms
    assert all(form in reply for form in forms)
    rng.shuffle(forms)
    for form in forms:
        before = where_things_stand(table)
        table.say(WAYS_TO_SAY.get(form, form))
        if where_things_stand(table) != before:
            return
    pytest.fail(f"None of these did anything: {reply}")


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_no_dead_ends(game, seed):
    rng = random.Random(seed)
    players = NAMES[: 2 + seed % 3]
    settled = {"players": players, "first": "Ada", "hands": list(Hands)[seed % 3]} if seed % 6 else {}
    table = Table(game=game, seed=seed, **settled)
    for step in range(180):
        something_happens(table, rng)
        if step % 7 == 0:
            help_names_something_that_works(table, rng)
    table.finish()
    assert not [event for event in table.events("said") if "\x1b" in event["text"]]
