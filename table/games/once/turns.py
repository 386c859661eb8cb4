"""The storyteller's own commands, and the two questions that are about a turn: who starts, and what to discard."""

import re
from collections.abc import Callable
from dataclasses import replace

from game import left_of
from game.once import moves
from language import is_table_talk
from table.games.once.context import OnceContext
from table.games.once.hints import Hints
from table.output.lines import counted, listed, words
from table.session.requests import Question, Request, Utterance, option


class Turns:
    def __init__(self, context: OnceContext, hints: Hints, hear: Callable[[Utterance], None]) -> None:
        self.context = context
        self.host = context.host
        self.hints = hints
        self.hear = hear

    def speaker(self, request: Request) -> str:
        return request.player or self.context.tale.storyteller

    def play(self, request: Request) -> None:
        context, player, card = self.context, self.speaker(request), request.slots["card"]
        just_played = context.tale.played_this_turn[-1:]
        if any(played.card.name == card and played.player == player for played in just_played):
            self.host.say("once.already_played", card=card)
        elif context.make(moves.Play(player, card, context.now, context.paper_card(player, card)), request):
            self.hints.after(context.tale.line[-1].sentence - 1)

    def take_back(self, request: Request) -> None:
        last = next((played.card.name for played in self.context.tale.played_this_turn[-1:]), "")
        move = moves.TakeBack(self.speaker(request), request.slots.get("card", last), self.context.at(request))
        self.context.make(move, request)

    def pass_turn(self, request: Request) -> None:
        self.context.make(moves.Pass(self.speaker(request), self.context.at(request)), request)

    def discard(self, request: Request) -> None:
        player = self.speaker(request)
        if "card" in request.slots or self.context.has_paper(player) or not self.context.is_discarding:
            self.context.make(moves.Discard(player, request.slots.get("card", "")), request)
        else:
            self.host.ask(replace(self.discard_question(), text=self.host.say("once.which_card"), silence=None))

    def keep(self, request: Request) -> None:
        if self.context.is_discarding:
            self.context.make(moves.Keep(self.speaker(request)), request)

    def end(self, request: Request) -> None:
        """She declares her ending, and the host reads it out for her."""
        player = self.speaker(request)
        self.context.make(moves.End(player, self.context.view(player).ending or "", self.context.now), request)

    def use_paper(self, request: Request) -> None:
        for player in (request.slots.get("player") or request.seat,) if request.player else self.context.tale.players:
            if player:
                self.context.make(moves.UsePaper(player), request)

    def set_auto_play(self, request: Request) -> None:
        auto_play = request.slots.get("level") != "off"
        self.host.choose(replace(self.host.options, auto_play=auto_play))
        self.context.referee.keep_options()
        self.host.say("once.auto_play_on" if auto_play else "once.auto_play_off")

    def discard_question(self) -> Question:
        context, storyteller = self.context, self.context.tale.storyteller

        def go_on(said: Utterance) -> None:
            """If the next storyteller has begun, nothing is discarded."""
            next_one = said.seat in (None, left_of(context.tale.players, storyteller))
            if not next_one or said.start < context.moved_from or is_table_talk(said.text):
                context.after_move()
                return
            context.make(moves.Keep(storyteller), Request("keep", {}, None, said.start))
            self.hear(said)

        answers = dict.fromkeys(("discard", "card", "yes"), self.discard) | dict.fromkeys(("keep", "no"), self.keep)
        return Question(
            words("once.ask_discard"),
            answers | {"pass": self.keep},
            (option("Keep them", "keep"),),
            go_on,
            silence=lambda: context.make(moves.Keep(storyteller)),
            players=(storyteller,),
        )

    def first_question(self) -> Question:
        context, players = self.context, self.context.tale.players

        def by_name(said: Utterance) -> None:
            chosen = {name for name in players if re.search(rf"\b{re.escape(name)}\b", said.text, re.IGNORECASE)}
            if len(chosen) == 1:
                context.make(moves.Begin(chosen.pop()))
                return
            if not is_table_talk(said.text):
                self.host.say("once.name_one", players=listed(players, "or"))
            context.after_move()

        turned_up = context.view(None).turned_up
        return Question(
            words("once.who_looks_like", card=turned_up.name) if turned_up else words("once.who_starts"),
            {
                "player": lambda request: context.make(moves.Begin(request.slots["player"]), request),
                "anyone": lambda request: context.make(moves.Begin(players[context.tale.seed % len(players)]), request),
            },
            (*(option(name, "player", player=name) for name in players), option("You choose", "anyone")),
            by_name,
            remind=True,
        )

    def announce_deal(self) -> None:
        seats = self.context.view(None).seats
        if not all(seat.paper for seat in seats):
            self.host.say(f"once.dealt_{self.host.options.hands}")
        for count in sorted({seat.cards for seat in seats if seat.paper}):
            players = listed(seat.name for seat in seats if seat.paper and seat.cards == count)
            self.host.say("once.take_paper", player=players, cards=counted(count, "story card"))
