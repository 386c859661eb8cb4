"""Challenges, doubted claims, endings and votes: what the host adds, and what it asks."""

from dataclasses import replace
from functools import partial

from game.once import Dispute, Matter, Reason, ending_can_stand_at, moves, open_to_objection
from language import Command
from table.games.once import evidence
from table.games.once.context import OnceContext
from table.games.once.listening import Listening
from table.games.once.pause_timer import PauseTimer
from table.output.lines import words
from table.session.permissions import could_be, speaker
from table.session.question import DROP, Question
from table.session.requests import SILENCE, WORDS, YES_NO, Handler, Request, answer_button

OBJECT_AFTERWARDS_S = 10.0


class Disputes:
    def __init__(self, context: OnceContext, listening: Listening, timer: PauseTimer) -> None:
        self.context = context
        self.host = context.host
        self.listening = listening
        self.timer = timer
        self.subject = ""
        """What a contradiction is about."""
        self.challenger = ""
        """A challenger who gave their name afterwards."""
        self.agreed = False
        """The table has accepted an ending whose last card can still be claimed."""
        self.settled_early: tuple[int, float] | None = None
        """The step at which somebody's word closed a dispute before the silence did, and when."""
        self.kept: Request | None = None
        """What the storyteller typed while she was being challenged."""
        self.handlers: dict[str, Handler] = {
            "challenge": self.challenge,
            "objection": self.object,
            "settle": lambda request: self.settle(),
            "let_stand": self._let_stand,
            "rule_for": partial(self._rule, True),
            "rule_against": partial(self._rule, False),
            "challenger_named": self._note_challenger,
            "told_over_dispute": self._go_on,
            "vote": self._vote,
            "withdraw": self.give_way,
        }

    def challenge(self, request: Request) -> None:
        dispute = self.context.tale.dispute
        if dispute and (dispute.voting or dispute.matter is not Matter.CHALLENGE):
            self.object(request)
        elif "reason" in request.slots:
            self.subject, self.challenger = request.slots.get("text", ""), ""
            listeners = self.context.tale.listeners
            player = (speaker(request.origin) if request.reading else request.player) or (
                listeners[0] if len(listeners) == 1 else ""
            )
            self.context.make(
                moves.Challenge(player, Reason(request.slots["reason"]), self.timer.seemed_stuck), request
            )
        else:
            answers = {"reason": Command("challenge"), "challenge": Command("challenge"), "no": DROP}
            buttons = tuple(answer_button(reason.title(), "reason", reason=reason) for reason in Reason)
            self.host.ask(Question(self.host.say("once.why_challenge"), answers, buttons, request, "why", patience=2))

    def object(self, request: Request) -> None:
        context = self.context
        if context.tale.dispute and context.tale.dispute.voting and self.host.question:
            self.host.say("asking", text=self.host.question.text)
            return
        self._reopen()
        dispute = open_to_objection(context.tale)
        if dispute is None or dispute.opponent:
            context.make(moves.Object(request.player or ""), request)
            return
        # The two sides do not vote, so now it matters who the other one is.
        challenged = dispute.matter is Matter.CHALLENGE
        opponent = request.slots.get("opponent") or (self.challenger if challenged else request.player)
        context.after_move()
        key = "once.who_challenged" if challenged else "once.who_objects"
        if opponent := opponent or self.host.who(request, context.tale.listeners, key, "opponent"):
            context.make(moves.Object(request.player or "", opponent), request)

    def _reopen(self) -> None:
        """One player's quick word must not rob another of their objection."""
        if self.settled_early is None:
            return
        (length, when), self.settled_early = self.settled_early, None
        since = self.context.referee.history.steps[length + 1 :]
        if self.context.now - when <= OBJECT_AFTERWARDS_S and all(isinstance(s.move, moves.Tell) for s in since):
            self.context.referee.rewind(length)

    def settle(self, answer: bool | None = None, request: Request | None = None) -> None:
        context, dispute = self.context, self.context.tale.dispute
        if dispute and dispute.matter is Matter.ENDING and context.now < self._ending_stands_at():
            self.agreed = True
            context.after_move()
            return
        matter = dispute.matter if dispute else None
        early = request and (matter is Matter.CHALLENGE or (matter is Matter.DOUBT and answer is not None))
        self.settled_early = (len(context.referee.history.steps), context.now) if early else None
        context.make(moves.Settle("", answer, context.now, self._longest_grace()), request)

    def tick(self) -> None:
        if self.agreed and not self.host.clock.pending and self.context.now >= self._ending_stands_at():
            self.agreed, dispute = False, self.context.tale.dispute
            if dispute and dispute.matter is Matter.ENDING and not dispute.voting and len(self.host.questions) == 1:
                self.settle()

    def _longest_grace(self) -> float:
        listeners = () if self.context.referee.practice else self.context.tale.listeners
        return max(map(self.context.grace, listeners), default=0.0)

    def _ending_stands_at(self) -> float:
        return round(ending_can_stand_at(self.context.tale, self._longest_grace()) + 0.001, 3)

    def introduce(self, dispute: Dispute) -> None:
        self.agreed = False
        evidence.introduce(self.context, dispute, self.subject)

    def question(self, dispute: Dispute) -> Question:
        card = dispute.card.name if dispute.card else ""
        if dispute.voting:
            return self._vote_question(dispute, card)
        meanings = {"objection": "objection", "no": "objection", "yes": "let_stand", SILENCE: "settle"}
        buttons = (
            answer_button(words("once.button_no_objection"), "yes"),
            answer_button(words("once.button_objection"), "objection"),
        )
        if dispute.matter is Matter.DOUBT:
            meanings |= {"yes": "rule_for", "counts_as": "rule_for", "no": "rule_against"}
        elif not dispute.opponent and dispute.matter is Matter.CHALLENGE:
            meanings["player"] = "challenger_named"
        ending = dispute.matter is Matter.ENDING
        if not ending:
            meanings[WORDS] = "told_over_dispute"
        return Question(
            words(f"once.ask_{dispute.matter}", card=card),
            {intent: Command(meaning) for intent, meaning in meanings.items()},
            YES_NO if dispute.matter is Matter.DOUBT else buttons,
            kind="challenged" if dispute.matter is Matter.CHALLENGE else dispute.matter,
            players=self._asked(dispute),
            not_before=self._ending_stands_at() if ending else 0.0,
        )

    def _asked(self, dispute: Dispute) -> tuple[str, ...]:
        """Nobody is asked to approve their own ending or challenge. Who made a doubted claim is still a secret."""
        own = {Matter.ENDING: dispute.storyteller, Matter.CHALLENGE: dispute.opponent}.get(dispute.matter)
        return tuple(name for name in self.context.tale.seating.present if name != own) if own else ()

    def _let_stand(self, request: Request) -> None:
        dispute = self.context.tale.dispute
        if dispute and (asked := self._asked(dispute)) and not could_be(request.origin, *asked):
            self.context.after_move()
        else:
            self.settle(True, request)

    def take_up_kept_line(self) -> None:
        kept, self.kept = self.kept, None
        if kept and kept.origin.seat == self.context.tale.storyteller:
            self.listening.hear(replace(kept, start=self.host.clock.now, end=self.host.clock.now))
        elif kept:
            self.host.whisper(kept.origin.seat, "once.line_unused", text=kept.text)

    def _note_challenger(self, request: Request) -> None:
        self.challenger = request.slots["player"]
        self.context.after_move()

    def _rule(self, counts: bool, request: Request) -> None:
        """Neither side rules in its own favour: that goes to a vote. A claimant who says no has withdrawn."""
        dispute, player = self.context.tale.dispute, speaker(request.origin)
        assert dispute
        if player == (dispute.opponent if counts else dispute.storyteller):
            self.object(request)
        else:
            self.settle(None if player == dispute.opponent else counts, request)

    def _go_on(self, said: Request) -> None:
        """If whoever would tell next goes on with the story, that is the silent answer."""
        tale = self.context.tale
        challenged = tale.dispute is not None and tale.dispute.matter is Matter.CHALLENGE
        teller = tale.seating.from_left_of(tale.storyteller)[0] if challenged else tale.storyteller
        if challenged and said.origin.seat == tale.storyteller:
            self.kept = replace(said, intent=WORDS, text=f"{self.kept.text} {said.text}" if self.kept else said.text)
            self.host.whisper(said.origin.seat, "once.answer_first")
            self.context.after_move()
        elif said.start < self.context.moved_from or not could_be(said.origin, teller):
            self.context.after_move()
        else:
            self.settle(None, said)
            self.listening.carry_on(said)

    def _vote_question(self, dispute: Dispute, card: str) -> Question:
        to_vote = self.context.view(None).to_vote
        about = words(f"once.vote_{dispute.reason or dispute.matter}", card=card, storyteller=dispute.storyteller)
        answers = {answer: Command("vote", {"vote": answer}) for answer in ("yes", "no")}
        for player in self.context.tale.players:
            with_her = player == dispute.storyteller
            answers[f"side:{player}"] = answers["yes" if with_her == (dispute.matter is Matter.ENDING) else "no"]
        kind = "voting" if dispute.matter is Matter.CHALLENGE else "doubt"
        text = f"{to_vote[0]}, {about}"
        return Question(text, answers, YES_NO, kind=kind, players=to_vote, remind=True, matter=about)

    def _vote(self, request: Request) -> None:
        """The two sides have no vote. One that answers against itself has given way."""
        dispute, yes = self.context.tale.dispute, request.slots["vote"] == "yes"
        voter = speaker(request.origin) or self.context.view(None).to_vote[0]
        assert dispute
        if voter not in (dispute.storyteller, dispute.opponent):
            self.context.make(moves.Vote(voter, yes), request)
        elif yes == ((voter == dispute.storyteller) != (dispute.matter is Matter.ENDING)):
            self.context.make(moves.Concede(voter), request)
        else:
            self.context.after_move()
            self.host.say("once.others_decide", question=self.question(dispute).text)

    def give_way(self, request: Request) -> None:
        """An unknown voice is taken for whoever raised the matter."""
        if dispute := self.context.tale.dispute:
            objector = dispute.storyteller if dispute.matter is Matter.INTERRUPT else dispute.opponent
            player = speaker(request.origin) or objector
            if player in (dispute.storyteller, dispute.opponent or player):
                self.context.make(moves.Concede(player), request)
