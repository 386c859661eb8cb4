"""From what was said, typed or tapped to requests."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from language.acts import (
    Choice,
    Command,
    ConversationReader,
    Meaning,
    PhraseReader,
    Piece,
    Story,
    listed_names,
)
from language.acts.weighing import CHATTING, checked_if_costly
from table.basics import timings
from table.basics.errors import plain
from table.basics.options import Hands
from table.inputs import Tap, Typed
from table.inputs.origin import Origin
from table.session.dispatcher import Dispatcher
from table.session.expectation import expectation, occasion
from table.session.in_turn import InTurn, intent_of, is_aside, is_words
from table.session.permissions import is_a_stranger, speaker
from table.session.requests import WORDS, WORDS_SO_FAR, Button, Request
from table.session.session import Session
from table.session.setup import SetUp
from table.session.two_questions import each_question
from table.storage.own_deck import own_deck
from voice import Expectation, Heard, Partial, Word

LONGEST_LINE = 5000
A_BREATH = 0.48
FOR_THE_TABLE = frozenset(("yes", "no", "objection", "challenge", "withdraw", "side", "pause", "resume", "whose_turn"))
"""What a typist can say that tells nothing of a secret hand."""
LATELY = 8
"""So many utterances tell whether the table is chatting."""


@lru_cache(maxsize=4)
def reader_for(names: tuple[str, ...], players: tuple[str, ...]) -> ConversationReader:
    return ConversationReader(names, players)


class Interpreter:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.host = session.host
        self.dispatcher = Dispatcher(session)
        self.host.reread = self._reread
        self.partial = ""
        self._stable = ""
        self._answered: tuple[tuple[str, ...], float] = (), 0.0
        self._asides: deque[bool] = deque(maxlen=LATELY)
        self._in_turn = InTurn(self.dispatcher, self.read, lambda: self.reader)

    @property
    def conversation(self) -> ConversationReader:
        return reader_for(tuple(self.session.dialogue.status().names), self.host.players)

    @property
    def reader(self) -> PhraseReader:
        return self.conversation.phrases

    def read(self, text: str, origin: Origin, without: str = "") -> tuple[Piece, ...]:
        now = occasion(self.session, self.expected() - {without}, origin, sum(self._asides))
        return self.conversation.read(text, now)

    def expected(self) -> frozenset[str]:
        return self.dispatcher.expected()

    def expectation(self) -> Expectation:
        return expectation(self.session, self.reader, self.expected())

    def overhear(self, partial: Partial, origin: Origin | None = None) -> None:
        self.partial = plain(partial.text)
        if partial.stable != self._stable and not self.host.paused:
            self._stable = partial.stable
            origin = origin or Origin()
            parts = self.read(plain(partial.stable), origin)
            told = getattr(parts[0], "text", "") if parts and is_words(parts[0]) else ""
            self.dispatcher.handle(Request(WORDS_SO_FAR, {}, origin, partial.start, partial.end, told))

    def forget_partial(self) -> None:
        if self.partial:
            self.overhear(Partial("", "", self.host.clock.now, self.host.clock.now))

    def hear(self, heard: Heard, origin: Origin) -> None:
        own = speaker(origin) is None and self.host.announcer.has_just_whispered(heard.text)
        text, pieces = ("", ()) if own else self._best_reading(heard, origin)
        pieces = self._without_second_answer(pieces, heard)
        if text:
            player = speaker(origin)
            said = Request(WORDS, {}, origin, heard.start, heard.end, text, with_word=heard.with_word)
            said = replace(said, amid_chatter=sum(self._asides) >= CHATTING)
            self._asides.append(bool(pieces) and all(map(is_aside, pieces)))
            self.host.log.write(
                "heard", text=text, start=round(heard.start, 3), end=round(heard.end, 3), speaker=player
            )
            teller = self.session.dialogue.status().turn if any(map(is_words, pieces)) else None
            self.host.announcer.show(text, player or (None if is_a_stranger(origin) else teller))
            self._act(pieces, said, heard.words if text == heard.text else (), heard.may_be_echo)
        self.forget_partial()

    def _in_doubt(self, piece: Piece, text: str) -> Piece:
        """The host's own garbled echo can fit a phrase as well as a quiet call over it does, so only asking tells."""
        if isinstance(piece, Command | Meaning) and piece.intent not in self.dispatcher.answers():
            return checked_if_costly(piece, text)
        return piece

    def _without_second_answer(self, pieces: tuple[Piece, ...], heard: Heard) -> tuple[Piece, ...]:
        """A yes is acted on at once, so the end of "yeah, that's right" must not answer the next question."""
        answer, (before, ended) = tuple(map(intent_of, pieces)), self._answered
        self._answered = answer, heard.end
        return (
            () if answer in (("yes",), ("no",)) and answer == before and 0 <= heard.start - ended < A_BREATH else pieces
        )

    def _best_reading(self, heard: Heard, origin: Origin) -> tuple[str, tuple[Piece, ...]]:
        """The recogniser's first reading, unless that is no command and a later one answers the open question."""
        text = plain(heard.text)[:LONGEST_LINE]
        pieces = self.read(text, origin)
        if not any(
            isinstance(p, Command | Choice) or (isinstance(p, Meaning) and p.sure and intent_of(p)) for p in pieces
        ):
            answers = self.dispatcher.answers() | set(map(intent_of, pieces))
            for other in heard.alternatives:
                reading = self.reader.read(other, self.expected())
                if len(reading) == 1 and isinstance(reading[0], Command) and reading[0].intent in answers:
                    return other, reading
        return text, pieces

    def type(self, typed: Typed, as_asked: bool = False) -> None:
        """Words that are typed `as_asked`, in a button's box, are never an aside."""
        text, now = plain(typed.text)[:LONGEST_LINE], self.host.clock.now
        start = self._began(typed.ago) if typed.start is None else typed.start
        said = Request(WORDS, {}, Origin.of_gesture(typed.seat), start, now, text)
        self.host.clock.stir()
        pieces = self.read(text, said.origin)
        as_asked |= bool(self.host.question and self.host.question.kind == "names" and listed_names(text))
        commands = [piece for piece in pieces if intent_of(piece) and not isinstance(piece, Meaning)]
        self._act(
            [Story(text)] if as_asked and text and not commands and not any(map(is_words, pieces)) else pieces, said
        )

    def _began(self, ago: float) -> float:
        return max(self.host.clock.now - min(ago, timings.LONGEST_TYPING), 0.0)

    def _reread(self, said: Request) -> None:
        self._act(
            self.read(said.text, said.origin, without="restate"),
            Request(WORDS, {}, said.origin, said.start, said.end, said.text),
        )

    def buttons(self, seat: str | None) -> list[Button]:
        """Every button for a seat, or for the table's screen."""
        question, reader = next(iter(self.host.answerable), None), self.reader
        asked = question is not None and (seat is None or not question.players or seat in question.players)
        in_sight = ["resume"] if self.host.paused else ["read_story", "new_game"] if self.session.over else []
        between_games = self.session.over or isinstance(self.session.dialogue, SetUp)
        decks = ["make_deck", *(["own_deck"] if own_deck().exists() else [])] if between_games else []
        in_sight += ["skip"] if self.session.lesson else []
        table = ["help", "repeat", "undo", "recap", *(() if in_sight else ("pause", "teach")), "quit"]
        return [
            *(question.buttons if question and asked else ()),
            *(() if self.host.paused else self.session.dialogue.controls(seat).buttons),
            *(Button(reader.label(intent), Command(intent)) for intent in in_sight),
            *(Button(reader.label(intent), Command(intent), "table") for intent in (*decks, *table)),
            *self.dispatcher.anytime.company.buttons(seat),
        ]

    def tap(self, tap: Tap) -> None:
        chosen = next((button for button in self.buttons(tap.seat) if button.id == tap.offer), None)
        text, now = plain(tap.text)[:LONGEST_LINE], self.host.clock.now
        steady = chosen and chosen.group == "answer" and tap.seat and self.host.question and self.host.question.matter
        if (
            chosen is None
            or not (self.host.steady_since if steady else self.host.number) <= tap.number <= self.host.number
        ):
            self.host.announcer.say("stale", tap.seat)
        elif chosen.command is None:
            self.type(Typed(text, tap.seat, ago=tap.ago), as_asked=True)
        else:
            slots = {**chosen.command.slots, **({"text": text} if chosen.prompt and text else {})}
            self.host.clock.stir()
            said = Request(WORDS, {}, Origin.of_gesture(tap.seat), self._began(tap.ago), now, tapped=True)
            self._act([Command(chosen.command.intent, slots)], said)

    def _is_read_out(self, parts: Sequence[Piece], said: Request) -> bool:
        """Typing is some players' voice, so the table hears what they ask too, unless it could give a hand away."""
        host, seat = self.host, said.origin.seat
        if not (seat and said.text and host.settings[seat].types_only) or any(map(is_words, parts)):
            return False
        if parts and all(map(is_aside, parts)):
            return False  # Like story, it is read out when it is taken.
        if host.options.hands is Hands.OPEN or "my_cards" not in self.session.dialogue.handlers or self.session.over:
            return True
        typed = said.text.casefold()
        names_a_card = any(name.casefold() in typed for name in self.session.dialogue.status().names)
        return not names_a_card and FOR_THE_TABLE.issuperset(intent_of(part) for part in parts if not is_aside(part))

    def _act(
        self, parts: Sequence[Piece], said: Request, timed: Sequence[Word] = (), may_be_echo: bool = False
    ) -> None:
        self.host.announcer.new_reply()
        parts = each_question(parts, said.text, lambda text: self.read(text, said.origin))
        parts = self.dispatcher.second_look.at(parts, said)
        if may_be_echo:
            parts = [self._in_doubt(part, said.text) for part in parts]
        if self._is_read_out(parts, said):
            self.host.announcer.show(said.text, said.origin.seat, typed=True)
            parts = [part for part in parts if not is_aside(part)]
        self._in_turn.take(parts, said, timed)
