"""Once Upon a Time's dialogue: it joins the parts, and keeps the right question open."""

from collections.abc import Iterable

from decks import Deck
from game import Outcome
from game.once import Phase, Tale, facts, moves, open_to_objection
from language.acts import ACCEPT, Command
from table.games.once import buttons, children, narration
from table.games.once.claims import Claims
from table.games.once.context import OnceContext
from table.games.once.disputes import Disputes
from table.games.once.enquiries import Enquiries
from table.games.once.hints import Hints
from table.games.once.ideas import Ideas
from table.games.once.listening import Listening
from table.games.once.naming import Naming
from table.games.once.paper import Paper
from table.games.once.pause_timer import PauseTimer
from table.games.once.reading_out import ReadingOut
from table.games.once.repairs import Repairs
from table.games.once.second_look import Moment, second_look
from table.games.once.teaching import Teaching
from table.games.once.turns import Turns
from table.output.lines import several, words
from table.output.scene import Countdown
from table.session.dialogue import Controls, Dialogue, Status
from table.session.host import Host
from table.session.question import Question
from table.session.referee import Referee
from table.session.requests import ASIDE, CHILDREN, WORDS, WORDS_SO_FAR, Request
from table.session.second_look.utterance import Pieces

CLOSING_S = 75.0
"""The rest of a turn, and an ending."""


class OnceDialogue(Dialogue):
    def __init__(self, host: Host, referee: Referee[Tale], deck: Deck) -> None:
        super().__init__(host)
        self.referee = referee
        self.context = context = OnceContext(host, referee, deck)
        self.assist = Hints(context)
        self.listening = Listening(context, self.assist)
        self.ideas = Ideas(context)
        self.reading = ReadingOut(context)
        self.pause_timer = PauseTimer(context, self.ideas, self.reading)
        self.turns = Turns(context, self.assist, self.listening)
        self.claims = Claims(context, self.listening, self.assist)
        self.disputes = Disputes(context, self.listening, self.pause_timer)
        self.enquiries = Enquiries(context, self.assist, self.reading)
        context.after_move = self.pose
        self._posed: object = None
        self._forms = context.tale, buttons.forms(context.tale)
        self._unnamed_since: float | None = None
        self.handlers = {
            "take_back": self.turns.take_back,
            "pass": self.turns.pass_turn,
            "discard": self.turns.discard,
            "keep": self.turns.keep,
            "ending": self.turns.end,
            "paper": self.turns.use_paper,
            "auto_play": self.turns.set_auto_play,
            "claim_completed": self.claims.complete,
            "begin": self.turns.begin,
            "told_over_discard": self.turns.go_on,
            "idea": self.give_an_idea,
            "offer_a_pass": self.turns.offer_a_pass,
            "offer_a_play": self.turns.offer_a_play,
            "can_use": self.claims.can_use,
            "allow_late": self.claims.allow_late,
            CHILDREN: self.suit_the_players,
            ACCEPT: self.claims.accept,
            ASIDE: self.hear_aside,
            WORDS: self.listening.hear,
            WORDS_SO_FAR: self.listening.overhear,
            **Naming(context, self.turns, self.claims, self.disputes).handlers,
            **self.disputes.handlers,
            **self.enquiries.handlers,
            **Paper(context, self.listening).handlers,
            **Repairs(context, self.listening).handlers,
            **Teaching(context, self.listening).handlers,
        }
        host.announcer.prepare(self._frequent_lines())

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.context.cards)

    def open(self) -> None:
        self.host.notice = self.context.learnt.problem or self.host.notice
        if not self.context.referee.practice:
            children.go_easy(self.context, quietly=True)
            self.turns.announce_deal()
        for seat in self.context.tale.players:
            self.enquiries.brief(seat)
        self.reading.follow()
        if self.context.tale.phase is Phase.TELLING and not self.context.referee.practice:
            narration.begin(self.host, self.context.tale.storyteller)
        self.pose()

    def take_up(self) -> None:
        self._posed = self._unnamed_since = self.context.latest = self.disputes.settled_early = None
        self.listening.unplayed.forget()
        self.context.turn_from = self.context.moved_from = min(self.context.turn_from, self.host.clock.now)
        if self.context.tale.phase in (Phase.TELLING, Phase.OVER):
            self.host.say("plain", text=self.status().text)
        self.pose()

    def reseated(self, outcome: Outcome[Tale]) -> None:
        self.context.latest = self.disputes.settled_early = None
        if any(isinstance(fact, facts.TurnBegan | facts.LastWord) for fact in outcome.facts):
            self.context.turn_from = self.host.clock.now
        narration.announce(self.host, outcome)
        self.host.close()
        self.pose()
        children.go_easy(self.context)

    def second_look(self, said: Request, pieces: Pieces) -> Pieces | None:
        peeking, late = self.enquiries.peeking is not None, self.claims.refused is not None
        return second_look(Moment(self.context, said, pieces, peeking, late, self.assist.offer))

    def seconds_to_close(self) -> float:
        return CLOSING_S

    def suit_the_players(self, request: Request) -> None:
        children.go_easy(self.context)
        self.reading.follow()

    def hear_aside(self, request: Request) -> None:
        self.pause_timer.note_chat()
        self.listening.hear_aside(request)

    def give_an_idea(self, request: Request) -> None:
        if self.context.tale.phase is Phase.TELLING:
            self.ideas.offer()
            self.reading.remind(self.context.tale.storyteller)

    def pose(self) -> None:
        """Open the question that the game is waiting on. It is said aloud only when it is new."""
        tale = self.context.tale
        posed, self._posed = (
            self._posed,
            None if tale.phase in (Phase.TELLING, Phase.OVER) else (tale.phase, tale.dispute),
        )
        question = self._question()
        if question is None and posed:
            self.host.close()
        self.reading.follow()
        if question is None:
            if posed:
                self.disputes.take_up_kept_line()
            return
        if posed != self._posed:
            if tale.dispute:
                self.disputes.introduce(tale.dispute)
            self.host.say("asking", text=question.text)
        if posed != self._posed or not self.host.question:
            self.host.ask(question)

    def _question(self) -> Question | None:
        tale = self.context.tale
        if tale.dispute:
            return self.disputes.question(tale.dispute)
        if tale.phase is Phase.CHOOSING:
            return self.turns.first_question()
        return self.turns.discard_question() if tale.phase is Phase.DISCARDING else None

    def tick(self) -> None:
        self._note_naming()
        self.disputes.tick()
        self.pause_timer.tick()

    def _note_naming(self) -> None:
        """A card is named in her next gap, which may come late. Its window starts again then."""
        context, voice = self.context, self.host.announcer
        if voice.waiting and self._unnamed_since is None:
            played = context.tale.played_this_turn[-1:]
            self._unnamed_since = next((card.at for card in played if context.now - card.at < 1), None)
        elif not voice.waiting and self._unnamed_since is not None:
            since, self._unnamed_since = self._unnamed_since, None
            if context.now - since >= 1 and context.tale.phase is Phase.TELLING:
                context.make(moves.Name(context.tale.storyteller, since, context.now))

    def status(self) -> Status:
        tale, cards = self.context.tale, self.listening.just_mentioned()
        cards = [*dict.fromkeys([*(self.assist.offer or ())[1:], *cards])]  # A hint that was said aloud is public.
        stuck = [Command("challenge", {"reason": "stuck"})] if self.pause_timer.seemed_stuck else []
        open_to = {
            "objection": tale.dispute or open_to_objection(tale) or self.disputes.settled_early,
            "take_back": tale.played_this_turn,
        }
        if self._forms[0] is not tale:  # Finding them tries every move, and the status is asked for often.
            self._forms = tale, buttons.forms(tale)
        return Status(
            words(f"once.status_{tale.phase}", player=tale.storyteller),
            self._forms[1],
            None if tale.phase in (Phase.CHOOSING, Phase.OVER) else tale.storyteller,
            self.names,
            [*stuck, *(Command(intent, {"card": card}) for card in cards for intent in ("interrupt", "play"))],
            "over" if tale.phase is Phase.OVER else "telling",
            self.assist.offer is not None,
            tuple(filter(self.context.has_paper, tale.players)),
            pointless=[intent for intent, possible in open_to.items() if not possible],
        )

    def controls(self, seat: str | None) -> Controls:
        if seat is None:
            return Controls()
        context, early = self.context, self.listening.early
        return Controls(
            tuple(buttons.buttons(context, seat, early)),
            self.assist.shown(seat, early.values()),
            several("once.openers"),
            [words(f"once.phrase_{c.category.lower()}", card=c.name.lower()) for c in context.view(seat).hand],
            context.has_paper(seat),
        )

    def countdown(self) -> Countdown | None:
        return self.pause_timer.countdown()

    def _frequent_lines(self) -> Iterable[str]:
        """Rendering every card ahead, held or not, keeps the host's promptness from betraying a hand."""
        for player in self.context.tale.players:
            for key in ("draws", "turn", "passes", "last_card", "stuck"):
                yield words(f"once.{key}", player=player)
        yield words("once.ask_discard")
        yield from (words("once.played", card=card) for card in self.names)
