"""Getting one thing across to the host: saying it, answering its checks, mending its mistakes, and trying again."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from rapidfuzz import fuzz

from bench.players.table import GaveUp
from bench.players.wordings import DOCUMENTED_TRY, INTENTIONS, QUESTIONS, asks, holds

TRIES = 4
MOST_ANSWERS = 5
MOST_UNDOS = 6
MENDS = ("undo", "take_back", "strike", "correct", "rename")
LOST_CAUSES = 5
"""The table stops playing once this many things could not be got across at all."""
SIDE_TALK = 0.15
ALIKE = 75
PATIENCE_S = {"talk": 1.2, "move": 2.4, "answer": 5.0}
"""How long a player waits for a reply. The host says that it may take 3.5 s over an answer in Pollyanna."""
SHOWN_SLOTS = ("card", "reason", "name", "stake", "place", "gist")


@dataclass
class Wish:
    player: int
    kind: str
    """Its wordings' table in `words/`."""
    slots: dict = field(default_factory=dict)
    done: Callable[[], object] | None = None
    """Whether the table shows what was wanted. By default, whether one of its moves was made."""
    moves: tuple[str, ...] = ()
    """The moves that it may fairly lead to."""
    mistake: Callable[[], str | None] = lambda: None
    """If the right move was made with a wrong detail, what that should have been."""
    lapses: Callable[[], object] = lambda: False
    """Whether the chance has gone."""
    said: str = ""

    def __str__(self):
        return " ".join([self.kind, *(f"{key}={self.slots[key]}" for key in SHOWN_SLOTS if key in self.slots)])

    @property
    def ways(self):
        return INTENTIONS[self.kind]

    def is_about(self, text):
        """Whether the host's words describe this wish."""
        return "about" in self.ways and re.search(self.ways["about"].format(**self.slots), text, re.IGNORECASE)


def alike(shown, meant):
    """Whether the host's name for a thing will do: spelt another way, or with a word left out."""
    shown, meant = shown.lower(), meant.lower()
    return fuzz.ratio(shown, meant) >= ALIKE or set(shown.split()) <= set(meant.split())


def buttons(table):
    return [offer for offer in table.scene.offers if offer.group == "answer"]


def wants_yes_or_no(table):
    return {"yes", "no"} <= {offer.kind for offer in buttons(table)}


def speak(table, wish, tries=0):
    words, pace = table.wordings.words(wish.kind, wish.slots, tries), wish.ways.get("pace", "move")
    wish.said += f" {words}"
    yield from table.say(wish.player, wish, words, PATIENCE_S[pace])
    if pace == "answer":
        table.delays.append(table.replies[0][0] - table.air.spoke if table.replies else None)


def chat(table):
    """Now and then, somebody says something that is not for the host."""
    if table.chance(SIDE_TALK):
        slots = {"someone": table.rng.choice(table.names)}
        player = table.other_than(table.names.index(slots["someone"]))
        yield from attempt(table, Wish(player, "side_talk", slots))


def attempt(table, wish):
    """Returns whether it was got across. A wish with no moves and no `done` is only talk, and is said once."""
    for tries in range(TRIES):
        if tries:
            table.count("repairs", "trying again")
        trial = Trial(table, wish)
        yield from speak(table, wish, tries)
        yield from trial.answer_checks()
        yield from trial.mend(live_with_it=tries >= TRIES - 2)
        if trial.is_done() or trial.is_talk:
            return True
        if wish.lapses():
            table.count("missed", wish)
            return False
        if table.board != trial.before.board:
            return False
    lose_heart(table, wish)
    return False


def lose_heart(table, what):
    table.count("given up", what)
    if table.tally["given up"] >= LOST_CAUSES:
        raise GaveUp("not understood")


class Trial:
    """One try at a wish, and what came of it."""

    def __init__(self, table, wish):
        self.table, self.wish = table, wish
        self.before, self.first_move, self.boards_seen = table.scene, len(table.moves), len(table.boards)
        self.is_talk = not (wish.done or wish.moves)

    @property
    def moves(self):
        """Those that were made since, and have not been undone."""
        standing = []
        for move in self.table.moves[self.first_move :]:
            standing = standing[:-1] if move["move"] == "undo" else [*standing, move]
        return standing if self.table.board != self.before.board else []

    def is_done(self):
        return self.wish.done() if self.wish.done else any(map(self.is_fair, self.moves))

    def is_fair(self, move):
        card = move.get("card")
        meant = not card or card == self.wish.slots.get("card") or holds(self.wish.said, card)
        return move["move"] in self.wish.moves and meant

    def answer_checks(self):
        table, asked, tries = self.table, None, 0
        for _ in range(MOST_ANSWERS):
            question = table.scene.question
            if question in (None, self.before.question) or self.moves or self.is_done():
                return
            tries = tries + 1 if question == asked else 0
            if tries == TRIES - 1 or not (answer := self.answer_to(question)):
                return
            if tries or answer.kind == "not_for_the_host" or self.was_told(question):
                table.count("repairs", "answering again" if tries else "a needless question")
            else:
                table.tally["checks"] += 1
            asked = question
            yield from speak(table, answer, tries)
            self.wish.said += answer.said

    def detail(self, question):
        """The part of the wish that a question is after."""
        details = QUESTIONS["details"].items()
        return next((slot for slot, asking in details if re.search(asking, question, re.IGNORECASE)), None)

    def was_told(self, question):
        value = self.wish.slots.get(self.detail(question))
        return value and not wants_yes_or_no(self.table) and holds(self.wish.said, value)

    def answer_to(self, question):
        """The truth, if it is a question about what was just said."""
        table, wish = self.table, self.wish
        if choices := [offer.label for offer in buttons(table) if offer.kind == "number"]:
            number = next((number for number, label in enumerate(choices) if wish.is_about(label)), None)
            if number is None:
                return Wish(wish.player, "neither")
            return Wish(wish.player, "choose", QUESTIONS["numbers"][number])
        if wants_yes_or_no(table):
            # A claim is for the others to allow.
            doubted = asks(question, "doubt") and table.board.get("dispute")
            player = table.other_than(wish.player) if doubted else wish.player
            return Wish(player, "yes" if wish.is_about(question) else "no")
        if slot := self.detail(question):
            slots = {"me": table.names[wish.player], **wish.slots}
            known = slot in slots and not self.is_talk
            return Wish(wish.player, f"tell_{slot}" if known else "not_for_the_host", slots)
        return None

    def mend(self, live_with_it):
        table, wish = self.table, self.wish
        if table.scene.paused:
            table.count("wrong moves", "paused")
            table.count("repairs", "resuming")
            yield from attempt(table, Wish(wish.player, "resume", done=lambda: not table.scene.paused))
        if any(move["move"] == "undo" for move in table.moves[self.first_move :]):
            table.count("wrong moves", "undo")
        elif self.count_wrong(self.moves):
            yield from self.undo()
        elif self.moves and (right := wish.mistake()):
            table.count("wrong moves", f"it should be {right}")
            table.count("repairs", "correcting")
            first = len(table.moves)
            yield from speak(table, Wish(wish.player, "correct", {"right": right}))
            worse = self.count_wrong(move for move in table.moves[first:] if move["move"] not in MENDS)
            if worse or not (self.is_done() or live_with_it):
                yield from self.undo()

    def count_wrong(self, moves):
        if wrong := [move["move"] for move in moves if not self.is_fair(move)]:
            self.table.count("wrong moves", ", ".join(wrong))
        return wrong

    def undo(self):
        """Until the board is as it has been before. If the host had reworked an older move, that is lost too."""
        table, tries = self.table, 0
        for _ in range(MOST_UNDOS):
            if table.board in table.boards[: self.boards_seen]:
                self.first_move = len(table.moves)
                return
            table.count("repairs", "undoing")
            undo, first, question = Wish(self.wish.player, "undo"), len(table.moves), table.scene.question
            yield from speak(table, undo, tries)
            check = table.scene.question
            if check not in (None, question) and wants_yes_or_no(table) and undo.is_about(check):
                table.tally["checks"] += 1
                yield from speak(table, Wish(undo.player, "yes"))
            made = [move["move"] for move in table.moves[first:]]
            if wrong := [move for move in made if move not in MENDS]:
                table.count("wrong moves", ", ".join(wrong))
            tries = 0 if "undo" in made else (tries + 1) % (DOCUMENTED_TRY + 1)
        if table.board not in table.boards[: self.boards_seen]:
            lose_heart(table, "undo")
