"""Whose voice an utterance is, and learning the voices from those whose owner is certain."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from language.acts import introduces
from language.text.tokens import keys
from table.basics.options import named
from table.inputs.origin import Channel, Origin
from table.output.lines import listed
from table.session.permissions import is_a_stranger, speaker
from table.session.referee import Referee
from table.session.requests import WORDS, Handler, Request
from table.session.session import Session
from table.storage.home import home
from voice import Heard, VoiceError, Voices, erase_voiceprint

VOICES_FILE = "voices.json"


@dataclass(frozen=True)
class Spoken:
    """An utterance, and where the game stood before it."""

    heard: Heard
    origin: Origin
    referee: Referee[Any] | None
    steps: int
    seated: tuple[str, ...]


class Speakers:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.host = session.host
        self.voices: Voices | None = None
        self._spoken: list[Spoken] = []
        """The utterance that is being acted on, and the one before it."""
        self._renames = 0
        self._helpers: set[str] = set()
        """Those who speak for somebody else too, so that their voice proves nothing."""
        self.handlers: Mapping[str, Handler] = {
            "that_was": self.that_was,
            "speak_for": self.speak_for,
            "remember_voices": self.remember,
            "forget_voice": self.forget,
        }

    def use(self, voices: Voices) -> None:
        """Raises `VoiceError` if the remembered voices cannot be read. Tonight's are learnt all the same."""
        self.voices = voices
        voices.load(home() / VOICES_FILE)

    def origin_of(self, heard: Heard, owner: str | None = None) -> Origin:
        """`owner` is a script's word for whose voice it is."""
        if origin := self.at_microphone(heard.microphone):
            return origin
        name, confidence = (owner if owner in self.host.players else None), float(bool(owner))
        if self.voices and self.host.players and not owner:
            self._follow_renames(self.voices)
            name, confidence = self.voices.identify(heard.voice, self.host.players)
        return Origin() if name in self._helpers else Origin(Channel.MICROPHONE, name, confidence)

    def at_microphone(self, seat: str | None) -> Origin | None:
        """What is said into a seat's own microphone is that player's, by whatever name they now go."""
        for old, new in self.host.renames:
            seat = new if seat and not named(self.host.players, seat) and seat.casefold() == old.casefold() else seat
        player = seat and named(self.host.players, seat)
        return Origin(Channel.MICROPHONE, player, 1.0) if player and player not in self._helpers else None

    def _follow_renames(self, voices: Voices) -> None:
        for old, new in self.host.renames[self._renames :]:
            voices.rename(old, new)
        self._renames = len(self.host.renames)

    def before(self, heard: Heard, origin: Origin) -> None:
        referee = self.session.dialogue.referee
        steps = len(referee.history.steps) if referee else 0
        self._spoken = [*self._spoken[-1:], Spoken(heard, origin, referee, steps, self._named())]

    def _named(self) -> tuple[str, ...]:
        return (*self.host.players, *self.session.dialogue.status().arriving)

    def after(self) -> None:
        """Learn from what has just been acted on, or unlearn what it took back."""
        *earlier, spoken = self._spoken
        turn = self.session.dialogue.status().turn
        by_another = turn and (speaker(spoken.origin) not in (None, turn) or is_a_stranger(spoken.origin))
        self.host.clock.heard(spoken.heard.end, by_another=bool(by_another))
        if not self.voices:
            return
        if spoken.referee and len(spoken.referee.history.steps) < spoken.steps and earlier:
            self.voices.unlearn(earlier[0].heard.voice)
        elif (owner := self._introduced(spoken) or self._mover(spoken)) and self._could_be(self.voices, spoken, owner):
            self.voices.learn(owner, spoken.heard.voice)

    def _introduced(self, spoken: Spoken) -> str | None:
        new = [name for name in self._named() if name not in spoken.seated]
        return next((name for name in new if introduces(spoken.heard.text, name)), None)

    def _mover(self, spoken: Spoken) -> str | None:
        """Whoever it made a move for, unless it named them, as one who speaks for another would."""
        if spoken.referee is None:
            return None
        own = self.session.games[spoken.referee.rules.name].own_moves
        steps = spoken.referee.history.steps[spoken.steps :]
        player = next((step.move.player for step in reversed(steps) if isinstance(step.move, own)), None)
        if player is None or self._helpers or self.host.settings[player].types_only:
            return None
        return player if set(keys(player)).isdisjoint(keys(spoken.heard.text)) else None

    def _could_be(self, voices: Voices, spoken: Spoken, owner: str) -> bool:
        """A known voice is added to only by what sounds like it. A new one must not surely be somebody else's."""
        name, confidence = voices.identify(spoken.heard.voice, (*self._named(), owner))
        return name == owner if voices.knows(owner) else name is None or confidence < voices.SURE

    def that_was(self, request: Request) -> None:
        """The utterance before this one is acted on again, as theirs. "This is Ben" is about this one."""
        player = request.slots["player"]
        spoken = self._spoken[-1:] if request.origin.typed else self._spoken[-2:-1]
        own = not request.origin.typed and introduces(self._spoken[-1].heard.text, player)
        if self.voices and (teaching := self._spoken[-1:] if own else spoken):
            self.voices.learn(player, teaching[0].heard.voice)
        self.host.say("that_was", player=player)
        if spoken and not own and speaker(spoken[0].origin) != player:
            self._act_again(spoken[0], player)

    def _act_again(self, spoken: Spoken, player: str) -> None:
        dialogue, heard = self.session.dialogue, spoken.heard
        if not spoken.referee or spoken.referee is not dialogue.referee or spoken.referee.over:
            return
        since = [step.move for step in spoken.referee.history.steps[spoken.steps :]]
        if since and all(move.player in (player, "") for move in since):
            return
        if since:
            undone = next((move for move in since if move.action), None)
            entry = {"move": "undo", "player": undone.player or None, "undone": undone.kind} if undone else None
            spoken.referee.rewind(spoken.steps, entry)
            self.host.close()
            dialogue.take_up()
        self.host.reread(
            Request(WORDS, {}, Origin(Channel.MICROPHONE, player, 1.0), heard.start, heard.end, heard.text)
        )

    def speak_for(self, request: Request) -> None:
        if "for" not in request.slots:
            request = replace(request, slots={"for": request.slots["player"]})
        others = [name for name in self.host.players if name != request.slots["for"]]
        if helper := request.player or self.host.who(request, others, "who_speaks_for"):
            self._helpers.add(helper)
            self.host.say("speaks_for", helper=helper, player=request.slots["for"])

    def remember(self, request: Request) -> None:
        players = [request.slots["player"]] if "player" in request.slots else self.host.players
        known = [name for name in players if self.voices and self.voices.knows(name)]
        if not (self.voices and known and self.host.options.save):
            self.host.say("voices_unknown" if self.host.options.save else "voices_unsaved")
            return
        try:
            self.voices.save(home() / VOICES_FILE, known)
        except VoiceError as error:
            self.host.notice = str(error)
            self.host.say("voices_not_kept")
        else:
            self.host.say("voices_kept", players=listed(known))

    def forget(self, request: Request) -> None:
        host, everyone = self.host, request.slots.get("role") == "all"
        player = None if everyone else request.player or (host.players and host.who(request, host.players, "who_for"))
        if not (everyone or player):
            return
        try:
            for name in [player] if player else host.players:
                erase_voiceprint(home() / VOICES_FILE, name)
                if self.voices:
                    self.voices.forget(name)
        except VoiceError as error:
            host.notice = str(error)
            host.say("voices_not_erased")
        else:
            host.say("voice_forgotten", players=player or listed(host.players))
