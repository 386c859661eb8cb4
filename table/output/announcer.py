"""Everything that the host says: aloud, as a caption, and in the event log."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from language.text.tokens import keys
from table.basics.errors import plain
from table.output.events import EventLog
from table.output.lines import HostLine, line
from table.output.scene import Caption, Mark
from table.storage.settings import Settings
from voice import Speech

if TYPE_CHECKING:
    from voice import Speaker

CAPTIONS_KEPT = 60
LATELY, A_SENTENCE = 4, 4
LONGEST_WAIT_S = 120.0


class Audience:
    """What was said to the table, or to one seat."""

    def __init__(self) -> None:
        self.captions: deque[Caption] = deque(maxlen=CAPTIONS_KEPT)
        self.last: list[Speech] = []
        """The latest reply, for "repeat"."""
        self.fresh = True
        self.said_at = 0

    def caption(self, caption: Caption) -> None:
        self.captions.append(replace(caption, id=self.captions[-1].id + 1 if self.captions else 1))


class Announcer:
    def __init__(
        self,
        log: EventLog,
        settings: Settings,
        speaker: "Speaker | None" = None,
        earbuds: "Mapping[str, Speaker] | None" = None,
    ) -> None:
        self.log = log
        self.settings = settings
        self.speaker = speaker
        self.earbuds = dict(earbuds or {})
        self.players: Sequence[str] = ()
        self.rate = 1.0
        self.audiences: defaultdict[str | None, Audience] = defaultdict(Audience)
        self.revision = 0
        self.waiting = False
        """Whether, in live play, there are words that the table has yet to hear."""
        self.has_screen = False
        self.talkative = False
        """The table has asked to hear everything, in full."""
        self.latecomers: set[str] = set()
        """They missed the full wordings, so each is asked in full once."""
        self._heard: set[tuple[str, str | None]] = set()

    def say(self, key: str, to: str | None = None, /, **slots: object) -> str:
        """Say a line to the table, or to one seat alone. Returns its words."""
        said, known = line(key), (key, to) in self._heard and not self.talkative
        self._heard.add((key, to))
        if said.topic == "prompt" and not to and (asked := str(slots.get("player"))) in self.latecomers:
            known &= (key, asked) in self._heard
            self._heard.add((key, asked))
        text = plain(self._wording(key, to, known).format(**slots))
        speech = Speech(text, said.chime, said.voice, 1.0, said.urgent, said.topic, said.keeps)
        self.speak(speech, to, aloud=not (said.shown and known and self.has_screen and to is None))
        return text or plain(said.text.format(**slots))

    def _wording(self, key: str, to: str | None, known: bool) -> str:
        said, listeners = line(key), (to,) if to else self.players
        if said.first and not known:
            learners = [name for name in listeners if key not in self.settings[name].taught]
            for name in learners:
                self.settings.change(name, "taught", (*self.settings[name].taught, key))
            if learners or not listeners:
                return self._for_children(said, listeners) or said.first
        return said.brief if known and said.brief is not None else self._for_children(said, listeners) or said.text

    def _for_children(self, said: HostLine, listeners: Sequence[str]) -> str | None:
        return said.simple if any(self.settings[name].child for name in listeners) else None

    def rename(self, old: str, new: str) -> None:
        self.audiences[new] = self.audiences.pop(old, Audience())
        if earbud := self.earbuds.pop(old.casefold(), None):
            self.earbuds[new.casefold()] = earbud

    def chime(self, name: str) -> None:
        self.speak(Speech(chime=name))

    def speak(self, speech: Speech, to: str | None = None, aloud: bool = True) -> None:
        audience = self.audiences[to]
        if speech.chime:
            audience.caption(Caption(0, "chime", speech.chime))
        if speech.text:
            audience.caption(Caption(0, "bright" if speech.voice == "bright" else "host", speech.text))
            audience.last = [speech] if audience.fresh else [*audience.last, speech]
            audience.fresh, audience.said_at = False, self.revision
        self._sound(speech if aloud else replace(speech, text=""), to)

    def _sound(self, speech: Speech, to: str | None) -> None:
        self.revision += 1
        if speech.text:
            self.log.write("said", text=speech.text, to=to, voice=speech.voice)
        speaker = self.earbuds.get(to.casefold()) if to else self.speaker
        if speaker and (speech.text or speech.chime):
            rate = self.settings[to].speech_rate if to else self.rate
            speaker.say(replace(speech, text=self.pronounced(speech.text), rate=rate))

    def pronounced(self, text: str) -> str:
        for player in self.players:
            if sound := self.settings[player].pronunciation:
                text = re.sub(rf"(?<!\w){re.escape(player)}(?!\w)", sound.replace("\\", ""), text)
        return text

    def show(self, text: str, who: str | None, typed: bool = False) -> None:
        """Caption a player's words. Typed ones are read aloud too."""
        self.audiences[None].caption(Caption(0, "typed" if typed else "heard", text, who))
        self.revision += 1
        if typed:
            self._sound(Speech(text, voice="reader"), None)

    def mark(self, marks: Sequence[Mark]) -> None:
        """Mark the cards that the latest caption of a player's words mentions."""
        captions = self.audiences[None].captions
        index = next((i for i in reversed(range(len(captions))) if captions[i].kind in ("heard", "typed")), None)
        if index is not None:
            captions[index] = replace(captions[index], marks=(*captions[index].marks, *marks))

    def has_just_whispered(self, text: str) -> bool:
        """An earbud can be loud enough for the microphone, and no echo control knows of it."""
        lately = (one for seat, heard in self.audiences.items() if seat for one in list(heard.captions)[-LATELY:])
        return len(said := keys(text)) >= A_SENTENCE and any(keys(one.text) == said for one in lately)

    def new_reply(self) -> None:
        """What is said from here on replaces what "repeat" would say."""
        for audience in self.audiences.values():
            audience.fresh = True

    @property
    def has_replied(self) -> bool:
        return not self.audiences[None].fresh

    def repeat(self, seat: str | None = None) -> bool:
        """Say the latest reply again: a seat's own, if that is newer than the table's."""
        to = seat if self.audiences[seat].said_at > self.audiences[None].said_at else None
        last = self.audiences[to].last
        for speech in last:
            self.speak(replace(speech, chime=None, topic=None, keeps=None), to)
        return bool(last)

    def prepare(self, sentences: Iterable[str]) -> None:
        if self.speaker:
            self.speaker.prepare([Speech(self.pronounced(text), rate=self.rate) for text in sentences])

    def take_turns(self, player_talking: bool) -> bool:
        """Give way to a player, and return whether the host has the floor.

        Private speech never counts: a clock that stopped for it would betray a hand.
        """
        if self.speaker is None:
            return False
        self.speaker.floor(player_talking)
        self.waiting = self.speaker.busy
        return self.speaker.speaking or (self.speaker.busy and not player_talking)

    def heard_words(self) -> None:
        if self.speaker:
            self.speaker.heard_words()

    def hush(self) -> None:
        if self.speaker:
            self.speaker.hush()

    def drain(self, timeout: float = LONGEST_WAIT_S) -> None:
        """Wait until the table's speaker has finished."""
        if self.speaker and self.speaker.busy:
            self.speaker.drain(timeout)
