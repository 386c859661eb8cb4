"""Interrupts: working out who is claiming, and with which card."""

from dataclasses import replace

from game import Card, Category, Refusal
from game.once import ground_for, moves
from language import Command, card_named
from table.basics import timings
from table.basics.options import Hands
from table.games.once.context import OnceContext
from table.games.once.hints import Hints
from table.games.once.listening import Listening
from table.output.lines import words
from table.session.permissions import is_a_stranger, may_be_mistaken, speaker
from table.session.question import DROP, Question
from table.session.requests import WORDS, Request, answer_button

ANY_TIME_S = 3600.0


class Claims:
    def __init__(self, context: OnceContext, listening: Listening, hints: Hints) -> None:
        self.context = context
        self.host = context.host
        self.listening = listening
        self.hints = hints
        self._refused: tuple[moves.Interrupt, int, float] | None = None

    @property
    def refused(self) -> moves.Interrupt | None:
        """The claim that has just been turned down, in this turn."""
        move, turn, at = self._refused or (None, 0, 0.0)
        return move if turn == self.context.tale.turn and self.context.now - at <= timings.REPAIR else None

    def allow_late(self, request: Request) -> None:
        """The storyteller lets a late claim through."""
        move, self._refused = self.refused, None
        card = move and (move.paper or self.context.cards.get(move.card))
        if move and card and ground_for(self.context.tale, card, move.at, ANY_TIME_S):
            self.context.make(replace(move, grace=ANY_TIME_S), request)

    def interrupt(self, request: Request) -> None:
        if request.reading and request.slots.get("player") == self.context.tale.storyteller:
            request = replace(request, slots={k: v for k, v in request.slots.items() if k != "player"})  # Said to her.
        if "card" in request.slots:
            self._with_card(request, request.slots["card"])
        elif claimant := request.player or self._only_claimant(request):
            self._with_best_card(request, claimant)
        else:
            self.ask(request, "once.who_claims")

    def accept(self, request: Request) -> None:
        """A yes to a hint. A voice that is known takes up its own."""
        if not (offer := self.hints.offer):
            return
        player = speaker(request.origin) or offer[0]
        usable = [offer[1]] if player == offer[0] else self._usable(request, player)
        if usable and not is_a_stranger(request.origin):
            self._claim(request.taken_as("interrupt"), player, usable[0])

    def can_use(self, request: Request) -> None:
        """It goes by the story and the deck, so the answer is the same whoever holds the card."""
        context, card = self.context, self.context.cards[request.slots["card"]]
        player = request.player or context.tale.storyteller
        if player == context.tale.storyteller:
            self.host.whisper(request.origin.seat, "once.tell_it_first")
        elif ground_for(context.tale, card, context.at(request), context.grace(player)):
            self.host.check(request.taken_as("interrupt"), "usable")
        else:
            key = "once.not_yet_interrupt" if card.interrupt and not context.has_paper(player) else "once.not_yet"
            self.host.whisper(request.origin.seat, key, card=card.name, category=card.category)

    def _only_claimant(self, request: Request) -> str | None:
        """Going by who could claim would let anyone probe a secret hand, so that is for open hands only."""
        listeners = self.context.tale.listeners
        if len(listeners) > 1 and self.host.options.hands is Hands.OPEN:
            listeners = tuple(name for name in listeners if self.context.has_paper(name) or self._usable(request, name))
        return listeners[0] if len(listeners) == 1 else None

    def _usable(self, request: Request, player: str) -> list[str]:
        category = request.slots.get("category")
        early = [card for card in self.context.view(player).hand if card.name in self.listening.early]
        cards = [*early, *(card for card, _ in self.hints.chances(player, self.context.at(request)))]
        return [card.name for card in cards if category is None or (card.interrupt and card.category == category)]

    def _with_best_card(self, request: Request, player: str) -> None:
        if usable := self._usable(request, player):
            self._claim(request, player, usable[0])
        elif self.context.has_paper(player) and "category" in request.slots:
            self._claim(request, player, f"{request.slots['category']} interrupt")
        elif self.context.has_paper(player) and request.reading and len(said := self._that_one()) == 1:
            self._claim(request, player, said[0])  # "Ben's got that one."
        elif player == self.context.tale.storyteller:
            self._claim(request, player, "")
        else:
            self._ask_which(request, player)

    def _that_one(self) -> list[str]:
        """Of "he met a wolf", it is the Wolf and not the Meeting."""
        said = self.listening.just_mentioned(1)
        nouns = [card for card in said if self.context.cards[card].category not in (Category.EVENT, Category.ASPECT)]
        return nouns or said

    def _ask_which(self, request: Request, player: str) -> None:
        self.ask(replace(request, slots={**request.slots, "player": player}), "once.which_card")

    def ask(self, request: Request, key: str) -> None:
        """The claim keeps the time at which it began."""
        answers = dict.fromkeys(("card", "player", "interrupt"), Command("claim_completed"))
        answers |= dict.fromkeys(("no", "neither"), DROP)
        if request.player is not None and self.context.has_paper(request.player):
            answers[WORDS] = Command("claim_completed")
        buttons = (answer_button(words("button_never_mind"), "neither"),)
        self.host.ask(Question(self.host.say(key), answers, buttons, request, "which_card", patience=2))

    def complete(self, request: Request) -> None:
        answer = request.answer or request
        named = {"card": card_named(answer.text)} if answer.intent == WORDS else {}
        origin = answer.origin if speaker(answer.origin) else request.origin
        self.interrupt(replace(request.taken_as("interrupt", **named), origin=origin))

    def _with_card(self, request: Request, card: str) -> None:
        """A card's name tells who holds it, unless it may be a real one."""
        tale = self.context.tale
        holder = self.hints.holder(card)
        on_paper = [name for name in tale.listeners if self.context.has_paper(name)]
        if (
            holder in tale.listeners
            and not on_paper
            and may_be_mistaken(request.origin)
            and "player" not in request.slots
        ):
            self._claim(request, holder, card)  # Whoever the voice was taken for.
        elif request.player or (holder and (holder != tale.storyteller or not on_paper)):
            self._claim(request, request.player or holder or "", card)
        elif on_paper:
            if player := self.host.who(request.taken_as("interrupt", card=card), on_paper):
                self._claim(request, player, card)
        else:
            self.context.refuse(Refusal("nobody_holds", {"card": card}), moves.Interrupt("", card), request)

    def _claim(self, request: Request, player: str, name: str) -> None:
        context = self.context
        paper = context.paper_card(player, name)
        if paper and "category" in request.slots:
            paper = Card(name, Category(request.slots["category"]), interrupt=True)
        if player != context.tale.storyteller and (paper or self.hints.holder(name) == player):
            self.listening.cut_short(name)
            if all(card.name != name for card, _ in self.hints.chances(player, context.at(request))):
                self.listening.listen_again(name)
        # The host cannot tell the category of a real card, nor know of one that was laid without a word.
        unseen = (
            context.has_paper(context.tale.storyteller) if "category" in request.slots else context.is_on_trust(name)
        )
        move = moves.Interrupt(player, name, context.at(request), context.grace(player), paper, bool(paper and unseen))
        if not context.make(move, request):
            self._refused = (move, context.tale.turn, context.now)
