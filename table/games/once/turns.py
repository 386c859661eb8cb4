"""The storyteller's own commands, and the two questions that are about a turn: who starts, and what to discard."""

from dataclasses import replace

from game.once import Matter, Phase, moves
from language import Command
from table.games.once.context import OnceContext
from table.games.once.hints import Hints
from table.games.once.listening import Listening
from table.output.lines import counted, listed, words
from table.session.permissions import could_be, speaker
from table.session.question import DROP, Question
from table.session.requests import SILENCE, WORDS, YES_NO, Request, answer_button


class Turns:
    def __init__(self, context: OnceContext, hints: Hints, listening: Listening) -> None:
        self.context = context
        self.host = context.host
        self.hints = hints
        self.listening = listening

    def actor(self, request: Request) -> str:
        """In free words, a name is as likely to be the next player's: "I'm stuck, Ben can go"."""
        return (speaker(request.origin) if request.reading else request.player) or self.context.tale.storyteller

    def play(self, request: Request) -> None:
        context, player, card = self.context, self.actor(request), request.slots["card"]
        hers = player == context.tale.storyteller and context.tale.phase is Phase.TELLING
        may_wait = hers and (request.reading or context.has_paper(player))
        just_played = context.tale.played_this_turn[0 if request.reading else -1 :]
        if any(played.card.name == card and played.player == player for played in just_played):
            self.host.say("once.already_played", card=card)
        elif hers and context.has_paper(player) and request.reading and context.tale.told:
            if self.listening.unplayed.lay(card, request):
                self.hints.after(context.tale.line[-1].sentence - 1)
        elif may_wait and self.listening.unplayed.hold_over(card):
            return
        elif context.make(moves.Play(player, card, context.now, context.paper_card(player, card)), request):
            self.hints.after(context.tale.line[-1].sentence - 1)

    def take_back(self, request: Request) -> None:
        last = next((played.card.name for played in self.context.tale.played_this_turn[-1:]), "")
        move = moves.TakeBack(self.actor(request), request.slots.get("card", last), self.context.at(request))
        self.context.make(move, request)

    def pass_turn(self, request: Request) -> None:
        self.context.make(moves.Pass(self.actor(request), self.context.at(request)), request)

    def offer_a_pass(self, request: Request) -> None:
        """Somebody else has said it, so she is asked."""
        player = self.context.tale.storyteller
        self.host.check(request.taken_as("pass", player=player), "pass_for")

    def offer_a_play(self, request: Request) -> None:
        self.host.check(request.taken_as("play"), "play_for")

    def discard(self, request: Request) -> None:
        player = self.actor(request)
        if "card" in request.slots or self.context.has_paper(player) or not self.context.is_discarding:
            self.context.make(moves.Discard(player, request.slots.get("card", "")), request)
        else:
            question = self.discard_question()
            answers = {intent: one for intent, one in question.answers.items() if intent not in (SILENCE, "yes")}
            self.host.ask(replace(question, text=self.host.say("once.which_card"), answers=answers))

    def keep(self, request: Request) -> None:
        if self.context.is_discarding:
            self.context.make(moves.Keep(self.actor(request)), request)

    def end(self, request: Request) -> None:
        """She declares her ending, and the host reads it out for her."""
        context, player = self.context, self.actor(request)
        tale, seat = context.tale, context.tale.seat(player)
        if tale.dispute and tale.dispute.matter is Matter.ENDING:
            return
        if seat.paper and player == tale.storyteller and tale.phase is Phase.TELLING:
            if "hand" not in request.slots:
                self._ask_if_out(request, seat.paper)
                return
            if request.answer and speaker(request.answer.origin) not in (None, player):
                self.host.reread(request.answer)  # Only she can see that her hand is empty.
                return
            context.make(moves.Recount(player, 0))
        context.make(moves.End(player, seat.ending or request.slots.get("text", ""), context.now), request)

    def _ask_if_out(self, request: Request, count: int) -> None:
        """The host's count of real cards is likelier to be wrong than she is."""
        text = self.host.say("once.ask_if_out", cards=counted(count, "card"))
        answers = {"yes": Command("ending", {"hand": "empty"}), "count:0": Command("ending", {"hand": "empty"})}
        self.host.ask(Question(text, {**answers, "no": DROP}, YES_NO, request, "check", patience=2))

    def use_paper(self, request: Request) -> None:
        for player in (
            (request.slots.get("player") or request.origin.seat,) if request.player else self.context.tale.players
        ):
            if player:
                self.context.make(moves.UsePaper(player), request)

    def set_auto_play(self, request: Request) -> None:
        auto_play = request.slots.get("level") != "off"
        self.host.choose(replace(self.host.options, auto_play=auto_play))
        self.context.referee.keep_options()
        self.host.say("once.auto_play_on" if auto_play else "once.auto_play_off")

    def discard_question(self) -> Question:
        answers = dict.fromkeys(("discard", "card", "yes"), Command("discard"))
        answers |= dict.fromkeys(("keep", "no", "pass", SILENCE), Command("keep"))
        answers[WORDS] = Command("told_over_discard")
        buttons = (answer_button(words("once.button_keep"), "keep"),)
        players = (self.context.tale.storyteller,)
        return Question(words("once.ask_discard"), answers, buttons, kind="discarding", players=players)

    def go_on(self, said: Request) -> None:
        """If the next storyteller has begun, nothing is discarded."""
        context, storyteller = self.context, self.context.tale.storyteller
        next_one = could_be(said.origin, context.tale.seating.from_left_of(storyteller)[0])
        if not next_one or said.start < context.moved_from:
            context.after_move()
            return
        context.make(moves.Keep(storyteller), Request("keep", start=said.start))
        self.listening.carry_on(said)

    def first_question(self) -> Question:
        turned_up, players = self.context.view(None).turned_up, self.context.tale.players
        buttons = [answer_button(name, "player", player=name) for name in players]
        return Question(
            words("once.who_looks_like", card=turned_up.name) if turned_up else words("once.who_starts"),
            dict.fromkeys(("player", "anyone"), Command("begin")),
            (*buttons, answer_button(words("once.button_anyone"), "anyone")),
            kind="first",
            remind=True,
        )

    def begin(self, request: Request) -> None:
        tale = self.context.tale
        self.context.make(
            moves.Begin(request.slots.get("player") or tale.players[tale.seed % len(tale.players)]), request
        )

    def announce_deal(self) -> None:
        seats = self.context.view(None).seats
        if not all(seat.paper for seat in seats):
            self.host.say(f"once.dealt_{self.host.options.hands}")
        for count in sorted({seat.cards for seat in seats if seat.paper}):
            players = listed(seat.name for seat in seats if seat.paper and seat.cards == count)
            self.host.say("once.take_paper", player=players, cards=counted(count, "story card"))
