"""What the players of Once Upon a Time want."""

from bench.players.trying import Wish, attempt, chat
from bench.players.wordings import MATERIAL, holds

SILENCE_S = 12.0
"""Long enough for a silence to settle anything."""


class Once:
    def __init__(self, table):
        self.table = table
        self.plot = [self.claim, *table.rng.sample([self.claim, self.pass_turn, self.challenge], 2)]
        """What is to happen before anybody runs out of cards."""
        table.rng.shuffle(self.plot)
        self.will_object = table.chance(0.6)
        self.challenger = None

    @property
    def teller(self):
        return self.table.seat(self.table.board["storyteller"])

    def hand(self, player):
        return self.table.own_view(player)["hand"]

    def in_line(self, card):
        return any(played["name"] == card for played in self.table.board["line"])

    def phase_ends(self):
        phase = self.table.board["phase"]
        return lambda: self.table.board["phase"] != phase

    def step(self):
        yield from getattr(self, self.table.board["phase"])()

    def choosing(self):
        table = self.table
        first = table.rng.choice(table.everyone)
        slots = {"name": table.names[first]}
        yield from attempt(table, Wish(table.other_than(first), "first", slots, self.phase_ends()))

    def telling(self):
        table, teller = self.table, self.teller
        yield from chat(table)
        if table.board["phase"] != "telling" or teller != self.teller:
            return
        hand = self.hand(teller)
        if not hand:
            ending = table.own_view(teller)["ending"] or ""
            yield from attempt(table, Wish(teller, "ending", {"ending": ending}, moves=("ending",)))
        elif self.plot and table.board["line"] and (len(hand) == 1 or table.chance(0.5)):
            yield from self.plot.pop()()
        else:
            if table.at_leisure:
                yield from attempt(table, Wish(teller, "narrate"))
            card = table.rng.choice(hand)
            slots = self.sentence(card)
            yield from attempt(table, Wish(teller, "tell", slots, lambda: self.in_line(card["name"]), ("play",)))

    def sentence(self, card):
        name, wordings = card["name"], self.table.wordings
        clause = MATERIAL["clauses"].get(name) or wordings.material(str(card["category"]).lower())
        return {"card": name, "clause": clause.format(card=name.lower())}

    def claim(self):
        """The coincidence is arranged: the storyteller happens on a listener's card."""
        table, teller = self.table, self.teller
        player = table.other_than(teller)
        if not self.hand(player):
            return
        slots = self.sentence(table.rng.choice(self.hand(player)))
        card = slots["card"]
        yield from attempt(table, Wish(teller, "mention", slots))
        if table.board["phase"] != "telling" or teller != self.teller:
            return
        hinted = any(holds(text, card) and table.name(player) in text for _, text in table.replies)
        kind = "take_hint" if hinted and table.chance(0.5) else "claim"
        yield from attempt(table, Wish(player, kind, slots, lambda: self.in_line(card), ("interrupt",)))

    def pass_turn(self):
        yield from attempt(self.table, Wish(self.teller, "pass", moves=("pass",)))

    def discarding(self):
        table, teller = self.table, self.teller
        if self.hand(teller) and table.chance(0.7):
            card = table.rng.choice(self.hand(teller))["name"]
            wish = Wish(teller, "discard", {"card": card}, moves=("discard",))
        else:
            wish = Wish(teller, "keep", done=self.phase_ends())
        wish.lapses = self.phase_ends()
        yield from attempt(table, wish)

    def challenge(self):
        table, teller = self.table, self.teller
        reason = table.rng.choice(("silliness", "rambling"))
        yield from attempt(table, Wish(teller, reason))
        self.challenger = table.other_than(teller)
        wish = Wish(self.challenger, f"challenge_{reason}", {"reason": reason}, moves=("challenge",))
        yield from attempt(table, wish)

    def dispute(self):
        table, dispute = self.table, self.table.board["dispute"]

        def moved_on():
            return table.board["dispute"] != dispute

        if dispute["voting"]:
            yield from self.vote(moved_on)
        elif dispute["matter"] == "challenge" and self.will_object and self.challenger is not None:
            self.will_object, slots = False, {"challenger": table.names[self.challenger]}
            wish = Wish(self.teller, "object", slots, lambda: (table.board["dispute"] or {}).get("voting"))
            wish.lapses = lambda: table.board["phase"] != "dispute"
            yield from attempt(table, wish)
        else:
            if dispute["matter"] == "ending" and table.chance(0.5):
                yield from attempt(table, Wish(table.other_than(self.teller), "applaud"))
            elif dispute["matter"] == "challenge":
                yield from attempt(table, Wish(self.teller, "concede"))
            yield from table.wait(SILENCE_S, until=moved_on)

    def vote(self, moved_on):
        table, voter = self.table, self.table.board["to_vote"][0]
        matter = table.board["dispute"]["matter"]
        kind = "vote_yes" if matter != "challenge" or table.chance(0.5) else "vote_no"
        yield from attempt(table, Wish(table.seat(voter), kind, done=moved_on))
