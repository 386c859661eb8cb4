"""The storyteller's own commands, and the two questions that are about a turn: who starts, and what to discard."""

import re
from collections.abc import Callable
from dataclasses import replace

from game import left_of
from game.once import moves
from language import is_table_talk
from table.lines import counted, listed, words
from table.once.circle import Circle
from table.once.hints import Hints
from table.talk import Question, Request, Utterance, option


class Turns:
    def __init__(self, circle: Circle, hints: Hints, hear: Callable[[Utterance], None]) -> None:
        self.circle = circle
        self.host = circle.host
        self.hints = hints
        self.hear = hear

    def speaker(self, request: Request) -> str:
        return request.player or self.circle.tale.storyteller

    def play(self, request: Request) -> None:
        circle, player, card = self.circle, self.speaker(request), request.slots["card"]
        just_played = circle.tale.played_this_turn[-1:]
        if any(played.card.name == card and played.player == player for played in just_played):
            self.host.say("once.already_played", card=card)
        elif circle.make(moves.Play(player, card, circle.now, circle.paper_card(player, card)), request):
            self.hints.after(circle.tale.line[-1].sentence - 1)

    def take_back(self, request: Request) -> None:
        last = next((played.card.name for played in self.circle.tale.played_this_turn[-1:]), "")
        move = moves.TakeBack(self.speaker(request), request.slots.get("card", last), self.circle.at(request))
        self.circle.make(move, request)

    def pass_turn(self, request: Request) -> None:
        self.circle.make(moves.Pass(self.speaker(request), self.circle.at(request)), request)

    def discard(self, request: Request) -> None:
        player = self.speaker(request)
        if "card" in request.slots or self.circle.has_paper(player) or not self.circle.is_discarding:
            self.circle.make(moves.Discard(player, request.slots.get("card", "")), request)
        else:
            self.host.ask(replace(self.discard_question(), text=self.host.say("once.which_card"), silence=None))

    def keep(self, request: Request) -> None:
        if self.circle.is_discarding:
            self.circle.make(moves.Keep(self.speaker(request)), request)

    def end(self, request: Request) -> None:
        """She declares her ending, and the host reads it out for her."""
        player = self.speaker(request)
        self.circle.make(moves.End(player, self.circle.view(player).ending or "", self.circle.now), request)

    def use_paper(self, request: Request) -> None:
        for player in (request.slots.get("player") or request.seat,) if request.player else self.circle.tale.players:
            if player:
                self.circle.make(moves.UsePaper(player), request)

    def set_auto_play(self, request: Request) -> None:
        auto_play = request.slots.get("level") != "off"
        self.host.choose(replace(self.host.options, auto_play=auto_play))
        self.circle.referee.keep_options()
        self.host.say("once.auto_play_on" if auto_play else "once.auto_play_off")

    def discard_question(self) -> Question:
        circle, storyteller = self.circle, self.circle.tale.storyteller

        def go_on(said: Utterance) -> None:
            """If the next storyteller has begun, nothing is discarded."""
            next_one = said.seat in (None, left_of(circle.tale.players, storyteller))
            if not next_one or said.start < circle.moved_from or is_table_talk(said.text):
                circle.after_move()
                return
            circle.make(moves.Keep(storyteller), Request("keep", {}, None, said.start))
            self.hear(said)

        answers = dict.fromkeys(("discard", "card", "yes"), self.discard) | dict.fromkeys(("keep", "no"), self.keep)
        return Question(
            words("once.ask_discard"),
            answers | {"pass": self.keep},
            (option("Keep them", "keep"),),
            go_on,
            silence=lambda: circle.make(moves.Keep(storyteller)),
            players=(storyteller,),
        )

    def first_question(self) -> Question:
        circle, players = self.circle, self.circle.tale.players

        def by_name(said: Utterance) -> None:
            chosen = {name for name in players if re.search(rf"\b{re.escape(name)}\b", said.text, re.IGNORECASE)}
            if len(chosen) == 1:
                circle.make(moves.Begin(chosen.pop()))
                return
            if not is_table_talk(said.text):
                self.host.say("once.name_one", players=listed(players, "or"))
            circle.after_move()

        turned_up = circle.view(None).turned_up
        return Question(
            words("once.who_looks_like", card=turned_up.name) if turned_up else words("once.who_starts"),
            {
                "player": lambda request: circle.make(moves.Begin(request.slots["player"]), request),
                "anyone": lambda request: circle.make(moves.Begin(players[circle.tale.seed % len(players)]), request),
            },
            (*(option(name, "player", player=name) for name in players), option("You choose", "anyone")),
            by_name,
            remind=True,
        )

    def announce_deal(self) -> None:
        seats = self.circle.view(None).seats
        if not all(seat.paper for seat in seats):
            self.host.say(f"once.dealt_{self.host.options.hands}")
        for count in sorted({seat.cards for seat in seats if seat.paper}):
            players = listed(seat.name for seat in seats if seat.paper and seat.cards == count)
            self.host.say("once.take_paper", player=players, cards=counted(count, "story card"))
