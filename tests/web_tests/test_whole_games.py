"""The real program, a television and phones. Ada only types, Ben has only one key, and Cy touches and speaks."""

import re

from playwright.sync_api import expect

from tests.web_tests.browser import LAPTOP, choose, switch_to
from tests.web_tests.moments import THREE
from tests.web_tests.program import playing


def gather(devices, program):
    television = devices.open(program.url, LAPTOP)
    ada, cy = devices.sit(program.link, "Ada"), devices.sit(program.link, "Cy")
    ben = devices.sit(program.link, "Ben", held_clock=True)
    ada.locator("#pen").focus()
    choose(ben, scan_pace=0.5, scanning=True)
    return television, ada, ben, cy


def types(page, line):
    page.keyboard.insert_text(line)
    page.keyboard.press("Enter")


def taps(page, label, words=None):
    page.get_by_role("button", name=label, exact=True).click()
    if words:
        types(page, words)


def sees(words, *pages):
    for page in pages:
        expect(page.locator("#page")).to_contain_text(words)


def test_a_whole_game_of_once_upon_a_time(devices, tmp_path):
    deal = {
        "hands": {"Ada": ["King", "Ring"], "Ben": ["Forest", "Wolf"], "Cy": ["Key", "Frog"]},
        "endings": {"Ben": "So they rowed home before the storm."},
        "draw": ["Well", "Moon", "Egg"],
    }
    with playing(tmp_path, "once", THREE, "Cy", deal) as program:
        television, ada, ben, cy = gather(devices, program)
        program.hear("A frog lived all alone.")
        expect(television.locator(".line .name")).to_have_text(["Frog"])
        sees("frog", cy)
        taps(cy, "Pass")
        taps(cy, "Keep them")
        sees("Ada is telling", ada)

        types(ada, "The king rode into the woods.")
        expect(ben.locator(".hint")).to_contain_text("Forest")
        expect(television.locator("mark").last).to_have_text("woods")
        assert cy.locator(".hint").count() == 0
        switch_to(ben, "Interrupt with Forest")
        sees(re.compile("Ben is (telling|writing)"), television, ben)  # A switch that is scanning counts as writing.
        switch_to(ben, "Tell the story", "Suddenly", "wolf", "Send")
        sees("Suddenly along came the wolf.", television, cy)

        sees("last card", cy)
        cy.get_by_text("Challenge", exact=True).click()
        taps(cy, "Challenge: silliness")
        sees("unless someone objects", ben)
        switch_to(ben, "^Objection")
        expect(television.locator(".votes")).to_have_text("Ada waiting")
        types(ada, "no")
        sees("challenge fails", ben)
        switch_to(ben, "Tell my ending")
        sees("rowed home", television)
        program.hear("@pause 15")
        expect(television.locator(".finale")).to_contain_text("Ben wins")
        expect(television.locator(".line .name")).to_have_text(["Frog", "King", "Forest", "Wolf"])
        assert program.events("state")[-1]["winner"] == "Ben"

        taps(television, "Read the story")
        expect(cy.get_by_role("log").locator(".host", has_text="A frog lived all alone.")).to_have_count(1)
        types(ada, "new game")
        sees("Which game", television)
        taps(television, "Pollyanna and the goblins")
        expect(cy.locator(".hand")).to_have_count(0)
        expect(cy.get_by_role("heading", level=1)).to_have_text("Cy")


def test_a_whole_game_of_pollyanna(devices, tmp_path):
    with playing(tmp_path, "pollyanna", THREE, "Ben") as program:
        television, ada, ben, cy = gather(devices, program)
        taps(cy, "Set the scene", "A winter evening. I am in the dormitory, darning socks.")
        for opener, phrase, answer in [
            ("^Her$", "kitten", "do we find"),
            ("It is", "attic", "the way from"),
            ("Along the hall", "round the corner", "Ada names a stake"),
        ]:
            switch_to(ben, "Name a stake", opener, phrase, "Send")
            sees(answer, ben)
        types(ada, "Her tadpoles, in the laundry, down the stairs.")
        sees("Ben makes trouble", ben)
        switch_to(ben, "Make trouble", "I spill", "treacle", "Send")
        sees("Ada makes trouble", ada)
        types(ada, "In the laundry, I pour soap flakes all over the floor.")
        taps(cy, "Be glad: I spill treacle", "I'm glad, because the goblins get stuck and can't reach my kitten.")
        expect(television.locator(".stake s")).to_have_text(["Kitten"])
        sees("is safe", cy)
        taps(cy, "Done")

        taps(cy, "Make trouble in the laundry", "I let in a goat.")
        sees("Ben makes trouble", ben)
        switch_to(ben, "Make it worse", "I spill", "soap suds", "Send")
        sees("Ada is Pollyanna, and finds", ada)
        types(ada, "I'm glad, because the goat chases the goblins away and guards my tadpoles.")
        expect(television.locator(".stake s")).to_have_count(2)
        types(ada, "done")

        sees("Ada makes trouble", ada)
        types(ada, "In the attic, I ring a bell.")
        taps(cy, "Make it worse in the attic", "I bang a drum.")
        sees("Ben is Pollyanna, and finds", ben)
        switch_to(ben, "ring a bell", "I'm glad", "run away", "Send")
        sees("because the goblins run away", ben)
        switch_to(ben, "Done")
        expect(television.locator(".finale")).to_contain_text("Safe for good: tadpoles, kitten.")
        assert program.events("state")[-1]["winner"] == "draw"


def test_eight_seats_follow_a_game_while_one_is_stalled(devices, tmp_path):
    players = ("Ada", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")
    cards = ["King", "Frog", "Dragon", "Witch"]
    with playing(tmp_path, "once", players, "Ada", {"hands": {"Ada": [*cards, "Key"]}}) as program:
        *following, stalled = (devices.sit(program.link, name, ready=False) for name in players)
        debugger = stalled.context.new_cdp_session(stalled)
        debugger.send("Debugger.enable")
        debugger.send("Debugger.pause")
        for card in cards:
            program.hear(f"Then the {card.lower()} opened one eye.")
            for page in following:
                expect(page.locator(".line .name").last).to_have_text(card)
        lagging = debugger.send("Runtime.evaluate", {"expression": "document.querySelectorAll('.line .name').length"})
        assert lagging["result"]["value"] == 0
        debugger.send("Debugger.disable")
        expect(stalled.locator(".line .name")).to_have_text(cards)
