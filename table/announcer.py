"""Everything that the host says: aloud, as a caption, and in the event log."""

import re
from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from table.errors import plain
from table.events import EventLog
from table.lines import line
from table.scene import Caption, Mark
from table.settings import Settings
from voice import Speech

if TYPE_CHECKING:
    from voice import Speaker

CAPTIONS_KEPT = 60


class Channel:
    """What was said to the table, or to one seat."""

    def __init__(self) -> None:
        self.captions: deque[Caption] = deque(maxlen=CAPTIONS_KEPT)
        self.last: list[Speech] = []
        """The latest reply, for "repeat"."""
        self.fresh = True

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
        self.earbuds = earbuds or {}
        self.players: Sequence[str] = ()
        self.rate = 1.0
        self.channels: defaultdict[str | None, Channel] = defaultdict(Channel)
        self.revision = 0
        self._taught: set[tuple[str, str | None]] = set()

    def say(self, key: str, to: str | None = None, /, **slots: object) -> str:
        """Say a line to the table, or to one seat alone. Returns its words."""
        said = line(key)
        text = said.first if said.first and (key, to) not in self._taught else said.text
        self._taught.add((key, to))
        speech = Speech(plain(text.format(**slots)), said.chime, said.voice, 1.0, said.urgent, said.topic, said.keeps)
        self.speak(speech, to)
        return speech.text

    def speak(self, speech: Speech, to: str | None = None) -> None:
        channel = self.channels[to]
        if speech.chime:
            channel.caption(Caption(0, "chime", speech.chime))
        if speech.text:
            channel.caption(Caption(0, "bright" if speech.voice == "bright" else "host", speech.text))
            channel.last = [speech] if channel.fresh else [*channel.last, speech]
            channel.fresh = False
        self._sound(speech, to)

    def _sound(self, speech: Speech, to: str | None) -> None:
        self.revision += 1
        if speech.text:
            self.log.write("said", text=speech.text, to=to, voice=speech.voice)
        if speaker := (self.earbuds.get(to.casefold()) if to else self.speaker):
            rate = self.settings[to].speech_rate if to else self.rate
            speaker.say(replace(speech, text=self.pronounced(speech.text), rate=rate))

    def pronounced(self, text: str) -> str:
        for player in self.players:
            if sound := self.settings[player].pronunciation:
                text = re.sub(rf"(?<!\w){re.escape(player)}(?!\w)", sound.replace("\\", ""), text)
        return text

    def show(self, text: str, who: str | None, typed: bool = False) -> None:
        """Caption a player's words. Typed ones are read aloud too."""
        self.channels[None].caption(Caption(0, "typed" if typed else "heard", text, who))
        self.revision += 1
        if typed:
            self._sound(Speech(text, voice="reader"), None)

    def mark(self, marks: Sequence[Mark]) -> None:
        """Mark the cards that the latest caption of a player's words mentions."""
        captions = self.channels[None].captions
        index = next((i for i in reversed(range(len(captions))) if captions[i].kind in ("heard", "typed")), None)
        if index is not None:
            captions[index] = replace(captions[index], marks=(*captions[index].marks, *marks))

    def new_reply(self) -> None:
        """What is said from here on replaces what "repeat" would say."""
        for channel in self.channels.values():
            channel.fresh = True

    def repeat(self, to: str | None = None) -> bool:
        last = self.channels[to].last
        for speech in last:
            self.speak(replace(speech, chime=None, topic=None, keeps=None), to)
        return bool(last)

    def hush(self) -> None:
        if self.speaker:
            self.speaker.hush()

    @property
    def busy(self) -> bool:
        """Whether the table's speaker has words still to say. Private speech never counts: it would betray a hand."""
        return self.speaker is not None and self.speaker.busy
