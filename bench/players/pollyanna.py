"""What the players of Pollyanna and the goblins want."""

from rapidfuzz import fuzz

from bench.players.trying import ALIKE, Wish, alike, attempt, chat

MOST_DECLARATIONS = 2


class Pollyanna:
    def __init__(self, table):
        self.table = table
        self.mischief = {}
        """What each trouble on the board was meant to be."""
        self.will_change = table.chance(0.3)
        self.will_send = table.chance(0.7)
        self.will_soften = table.rng.randint(1, len(table.names))
        """In which round."""
        self.declared = {}
        """The troubles that she has tried to be glad about, by round."""

    @property
    def player(self):
        return self.table.seat(self.table.board["turn"])

    @property
    def troubles(self):
        return {one["id"]: one for place in self.table.board["places"] for one in place["troubles"]}

    @property
    def named_stakes(self):
        return [stake for place in self.table.board["places"] for stake in place["stakes"]]

    def tokens(self, player):
        return self.table.board["seats"][player]["tokens"]

    def step(self):
        yield from chat(self.table)
        if not self.table.scene.over:
            yield from getattr(self, self.table.board["phase"])()

    def exactly(self, kind, slots, move, mistake):
        """A move whose details matter. `mistake` is asked only once the move has been made."""
        table, first, board = self.table, len(self.table.moves), self.table.board

        def made():
            return table.board != board and any(one["move"] == move for one in table.moves[first:])

        wish = Wish(self.player, kind, slots, lambda: made() and not mistake(), (move,), lambda: made() and mistake())
        return (yield from attempt(table, wish))

    def framing(self):
        slots = self.table.wordings.material("scenes")

        def mistake():
            setting = self.table.board["setting"]
            return None if setting and alike(setting["place"], slots["room"]) else f"the {slots['room']}"

        yield from self.exactly("scene" if self.table.chance(0.7) else "scene_begun", slots, "frame", mistake)

    def stakes(self):
        table, known = self.table, {one["name"] for one in self.named_stakes}
        slots = {"stake": table.wordings.material("stakes"), **table.wordings.material("places")}

        def mistake():
            new = [one for one in self.named_stakes if one["name"] not in known]
            if not (new and alike(new[0]["name"], slots["stake"])):
                return slots["stake"]
            return None if alike(new[0]["place"], slots["place"]) else f"the {slots['place']}"

        named = yield from self.exactly("stake" if table.chance(0.7) else "stake_begun", slots, "stake", mistake)
        if named and self.will_change:
            self.will_change, slots = False, {**slots, "other": table.wordings.material("stakes")}
            yield from attempt(table, Wish(table.seat(table.board["pollyanna"]), "change", slots, moves=("change",)))

    def trouble(self):
        table, known = self.table, set(self.troubles)
        places = [place for place in table.board["places"] if place["open"]]
        at_risk = [place for place in places if any(not stake["safe"] for stake in place["stakes"])]
        place = table.rng.choice(at_risk or places)
        slots = {**table.wordings.material("troubles"), "place": place["name"]}
        fresh = [one for one in self.troubles.values() if one["round"] == table.board["round"]]
        worse = fresh and max(fresh, key=lambda one: one["id"])["place"] == place["name"]

        def mistake():
            new = [one for number, one in self.troubles.items() if number not in known]
            if not any(fuzz.token_set_ratio(slots["deed"], one["text"].lower()) >= ALIKE for one in new):
                return f"I {slots['deed']}"
            return None if new[-1]["place"] == place["name"] else f"the {place['name']}"

        yield from self.exactly("worse" if worse else "trouble", slots, "trouble", mistake)
        for new in set(self.troubles) - known:
            self.mischief[new] = {**slots, "place": self.troubles[new]["place"]}

    def gladness(self):
        table, round_ = self.table, self.table.board["round"]
        declared = self.declared.setdefault(round_, [])
        fresh = [n for n, one in self.troubles.items() if one["round"] == round_ and n in self.mischief]
        left = [n for n in fresh if n not in declared and self.troubles[n]["token"]]
        goblins = [seat["name"] for seat in table.board["seats"] if seat["role"] != "pollyanna" and not seat["gone"]]
        if left and not declared and self.will_soften == round_ and self.tokens(self.player) > 1:
            self.will_soften = None
            yield from self.answer("yes_but", table.rng.choice(left))
        elif left and table.board["free_declarations"] and len(declared) < MOST_DECLARATIONS:
            declared.append(table.rng.choice(left))
            yield from self.declare(declared[-1])
        elif round_ == table.board["rounds"] and self.will_send and self.tokens(self.player) and fresh and goblins:
            self.will_send = False
            slots = {**self.mischief[table.rng.choice(fresh)], "goblin": table.names[table.seat(goblins[0])]}
            slots["sending"] = slots["sending"].format(**slots)
            yield from attempt(table, Wish(self.player, "send_away", slots, moves=("send_away", "leave")))
        else:
            yield from attempt(table, Wish(self.player, "done", moves=("done",)))

    def answer(self, kind, trouble):
        answers, slots = len(self.troubles[trouble]["answers"]), self.mischief[trouble]

        def mistake():
            there = trouble in self.troubles and len(self.troubles[trouble]["answers"]) > answers
            return None if there else f"the {slots['gist']}"

        return (yield from self.exactly(kind, slots, kind, mistake))

    def declare(self, trouble):
        """Every declaration is good for her and bad for the goblins, so the table stands up for it."""
        table, her = self.table, self.player
        if (yield from self.answer("declare", trouble)) and self.troubles[trouble]["token"]:
            table.count("repairs", "overruling")
            yield from attempt(table, Wish(table.other_than(her), "overrule", moves=("overrule",)))

    def counter(self):
        table = self.table
        if table.chance(0.5):
            wish = Wish(self.player, "stay", {"dodge": table.wordings.material("dodges")}, moves=("counter",))
        else:
            wish = Wish(self.player, "leave", moves=("leave",))
        yield from attempt(table, wish)
