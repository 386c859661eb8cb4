"""Once Upon a Time's dialogue: it joins the parts, and keeps the right question open."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from decks import Deck
from game import Move
from game.once import Phase, Tale, moves
from language import Command, Unclear, card_named, is_remark, recap
from table.games.once import buttons, narration
from table.games.once.book import book
from table.games.once.claims import Claims
from table.games.once.context import OnceContext
from table.games.once.disputes import Disputes
from table.games.once.enquiries import Enquiries
from table.games.once.hints import Hints
from table.games.once.listening import Listening
from table.games.once.pause_timer import PauseTimer
from table.games.once.turns import Turns
from table.output.lines import line, words
from table.output.scene import Countdown, Hint
from table.session.dialogue import Dialogue
from table.session.host import Host
from table.session.referee import Referee
from table.session.requests import Option, Question, Request, Utterance

NAME_A_CARD = ("play", "interrupt", "discard")


class OnceDialogue(Dialogue):
    def __init__(self, host: Host, referee: Referee[Tale], deck: Deck) -> None:
        super().__init__(host)
        self.referee = referee
        self.context = context = OnceContext(host, referee, deck)
        self.assist = Hints(context)
        self.listening = Listening(context, self.assist)
        self.pause_timer = PauseTimer(context)
        self.turns = Turns(context, self.assist, self.listening.hear)
        self.claims = Claims(context, self.listening, self.assist)
        self.disputes = Disputes(context, self.listening, self.pause_timer)
        self.enquiries = Enquiries(context, self.assist)
        context.after_move = self.pose
        self._posed: object = None
        self._unnamed_since: float | None = None
        self.names = tuple(context.cards)
        self.commands = {
            "play": self.play,
            "take_back": self.turns.take_back,
            "pass": self.turns.pass_turn,
            "discard": self.turns.discard,
            "keep": self.turns.keep,
            "ending": self.turns.end,
            "paper": self.turns.use_paper,
            "auto_play": self.turns.set_auto_play,
            "interrupt": self.interrupt,
            "challenge": self.disputes.challenge,
            "objection": self.disputes.object,
            "not_me": self.listening.strike,
            **self.enquiries.commands,
        }

    def open(self) -> None:
        if not self.context.referee.practice:
            self.turns.announce_deal()
        for seat in self.context.tale.players:
            self.brief(seat)
        if self.context.tale.phase is Phase.TELLING:
            self.host.say("once.turn", player=self.context.tale.storyteller)
        self.pose()

    def take_up(self) -> None:
        self._posed = self._unnamed_since = self.listening.before_last = self.disputes.settled_early = None
        self.context.turn_from = self.context.moved_from = min(self.context.turn_from, self.host.clock.now)
        if self.context.tale.phase in (Phase.TELLING, Phase.OVER):
            self.host.say("plain", text=self.status())
        self.pose()

    def brief(self, seat: str) -> None:
        if self.host.has_private_seats and not self.context.has_paper(seat):
            self.enquiries.read_hand(seat)

    def pose(self) -> None:
        """Open the question that the game is waiting on. It is said aloud only when it is new."""
        tale = self.context.tale
        posed, self._posed = (
            self._posed,
            None if tale.phase in (Phase.TELLING, Phase.OVER) else (tale.phase, tale.dispute),
        )
        question = self._question()
        if question is None:
            if posed:
                self.host.close()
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

    def _with_card(self, request: Request) -> Request:
        """A button for a real card comes with the card's name as words."""
        if "text" not in request.slots or "card" in request.slots:
            return request
        name = card_named(request.slots["text"])
        known = next((card for card in self.names if card.casefold() == name.casefold()), name)
        return replace(request, slots={**request.slots, "card": known})

    def play(self, request: Request) -> None:
        """Naming a card that somebody else may hold is a claim, and must sound like any other."""
        request, tale = self._with_card(request), self.context.tale
        if "card" not in request.slots:
            self.host.whisper(request.seat, "unclear", form="play a card")
        elif request.player not in (None, tale.storyteller):
            self.claims.interrupt(request)
        else:
            self.turns.play(request)

    def interrupt(self, request: Request) -> None:
        self.claims.interrupt(self._with_card(request))

    def unclear(self, attempt: Unclear, request: Request) -> bool:
        """A player with real cards may name one that is not in the host's deck."""
        tale = self.context.tale
        speakers = [request.seat] if request.seat else tale.listeners
        if attempt.intent != "interrupt":
            speakers = [request.seat or tale.storyteller]
        if attempt.intent in NAME_A_CARD and card_named(attempt.words) and any(map(self.context.has_paper, speakers)):
            self.commands[request.intent](self._with_card(replace(request, slots={"text": attempt.words})))
        elif attempt.intent == "interrupt" and tale.phase is Phase.TELLING:
            self.claims.ask(request, "once.which_card")
        elif attempt.intent == "challenge" and tale.phase is Phase.TELLING:
            self.disputes.challenge(request)
        else:
            return False
        return True

    def hear(self, utterance: Utterance) -> None:
        self.listening.hear(utterance)

    def overhear(self, utterance: Utterance) -> None:
        self.listening.overhear(utterance)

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

    def turn(self) -> str | None:
        tale = self.context.tale
        return None if tale.phase in (Phase.CHOOSING, Phase.OVER) else tale.storyteller

    def status(self) -> str:
        return words(f"once.status_{self.context.tale.phase}", player=self.context.tale.storyteller)

    def sayable(self) -> Sequence[str]:
        return buttons.forms(self.context)

    def describe(self, move: Move) -> str:
        return narration.describe(move)

    def options(self, seat: str | None) -> Iterable[Option]:
        return buttons.buttons(self.context, seat, self.listening.early) if seat else ()

    def timer(self) -> Countdown | None:
        return self.pause_timer.countdown()

    def holds_paper(self, seat: str) -> bool:
        return self.context.has_paper(seat)

    def hints(self, seat: str) -> Sequence[Hint]:
        return self.assist.shown(seat, self.listening.early.values())

    def openers(self, seat: str) -> Sequence[str]:
        return line("once.openers").text.splitlines()

    def phrases(self, seat: str) -> Sequence[str]:
        hand = self.context.view(seat).hand
        return [words(f"once.phrase_{card.category.lower()}", card=card.name.lower()) for card in hand]

    def likely(self) -> Sequence[Command]:
        cards = self.listening.just_mentioned()
        stuck = [Command("challenge", {"reason": "stuck"})] if self.pause_timer.seemed_stuck else []
        return [*stuck, *(Command(intent, {"card": card}) for card in cards for intent in ("interrupt", "play"))]

    def sentences(self) -> Sequence[str]:
        return self.listening.sentences()

    def recap(self) -> Sequence[str]:
        sentences: list[str] = []
        played_on = []
        for step in self.context.referee.history.steps:
            if isinstance(step.move, moves.Tell | moves.End) and not is_remark(step.move.text):
                sentences.append(step.move.text)
            elif isinstance(step.move, moves.Play | moves.Interrupt):
                played_on.append(len(sentences) - 1)
        return recap(sentences, played_on)

    def story(self) -> Sequence[str]:
        return book(self.context.referee.history).spoken()

    def frequent_lines(self) -> Iterable[str]:
        """Rendering every card ahead, held or not, keeps the host's promptness from betraying a hand."""
        for player in self.context.tale.players:
            for key in ("draws", "turn", "passes", "last_card", "stuck"):
                yield words(f"once.{key}", player=player)
        yield words("once.ask_discard")
        yield from (words("once.played", card=card) for card in self.names)
