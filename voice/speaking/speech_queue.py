"""What the host says next, and when it gives way. Pure: it is told the time, and makes no sound."""

from dataclasses import dataclass

from voice.audio.signals import Speech
from voice.speaking.sentences import sentences

PATIENCE_S = 15.0
"""How long words wait for a gap before they are said over the talk."""
URGENT_PATIENCE_S = 3.0
"""The same, for urgent words that a voice has stopped."""
VERDICT_S = 0.5
"""How long to wait, after a voice that stopped the host, to learn whether it held words."""
COUGHS = 2
"""After this many stops for nothing a line is said to its end: the noise may be the host's own echo."""
TRIES = 3
"""How many times a line is begun when players talk over it each time."""
LITTLE_S = 1.5
"""A line cut before this much of it, and before half of it, has not really been said."""
NEARLY = 0.85
"""A sentence cut after this share of it has been said."""


@dataclass(eq=False)
class QueuedSpeech:
    speech: Speech
    sentences: tuple[str, ...]
    added: float
    waiting_since: float
    next: int = 0
    """The sentence that is being said, or is next."""
    seconds_said: float = 0.0
    share_said: float = 0.0
    stopped: bool = False
    """A voice stopped it, and it is not known yet whether that voice had words."""
    coughs: int = 0
    talked_over: int = 0
    firm: bool = False
    """It has waited long enough, and gives way to nothing but urgent words."""

    @property
    def sentence(self) -> str:
        return self.sentences[self.next]


class SpeechQueue:
    """Ask `due` what should be sounding, and report back with `begin`, `finish` and `cut`."""

    def __init__(self) -> None:
        self.lines: list[QueuedSpeech] = []
        self.sounding: QueuedSpeech | None = None
        self._over_talk = False
        self._taken = False
        self._freed = float("-inf")

    def add(self, speech: Speech, now: float) -> None:
        if not (parts := sentences(speech.text)):
            return
        for line in [line for line in self.lines if speech.topic is not None and line.speech.topic == speech.topic]:
            if line is self.sounding:
                line.sentences = line.sentences[: line.next + 1]
            else:
                self.lines.remove(line)
        self.lines.append(QueuedSpeech(speech, parts, now, now))
        self.lines.sort(key=lambda line: not line.speech.urgent)

    def clear(self) -> None:
        self.lines.clear()
        self.sounding = None

    def floor(self, taken: bool, now: float) -> None:
        if self._taken and not taken:
            self._freed = now
        self._taken = taken

    def heard_words(self) -> None:
        """The voice that stopped the host was a player's, who has moved the table on."""
        for line in [line for line in self.lines if line.stopped]:
            line.stopped = False
            line.talked_over += 1
            barely_begun = line.seconds_said < LITTLE_S and line.share_said < 0.5
            if not barely_begun or line.talked_over >= TRIES:
                self.lines.remove(line)

    def due(self, now: float) -> QueuedSpeech | None:
        """The line whose sentence should be sounding now. If that is not `sounding`, stop the sound and `cut`."""
        self.lines = [line for line in self.lines if line is self.sounding or not self._stale(line, now)]
        if not self.lines:
            return None
        line = self.lines[0]
        if line is self.sounding:
            # A sentence that was begun over the talk is finished, or it could never be said.
            return line if line.firm or self._over_talk or not self._taken else None
        return line if self._may_begin(line, now) else None

    def begin(self, line: QueuedSpeech, now: float) -> None:
        if line.stopped:
            line.stopped = False
            line.coughs += 1
        out_of_patience = self._taken and self._waited_enough(line, now)
        line.firm = line.firm or out_of_patience or line.coughs >= COUGHS
        self.sounding, self._over_talk = line, self._taken

    def finish(self, seconds: float, now: float) -> None:
        """The sentence was said to its end, or could not be said at all."""
        if line := self.sounding:
            self.sounding = None
            line.seconds_said += seconds
            line.next += 1
            line.waiting_since = now
            if line.next == len(line.sentences):
                self.lines.remove(line)

    def cut(self, seconds: float, share: float, now: float) -> None:
        """The sentence was stopped after so many seconds, which was this share of it."""
        if not (line := self.sounding):
            return
        said = sum(map(len, line.sentences[: line.next])) + share * len(line.sentence)
        line.share_said = said / sum(map(len, line.sentences))
        line.stopped = line is self.lines[0]  # Otherwise urgent words overtook it.
        if share >= NEARLY:
            self.finish(seconds, now)
        else:
            self.sounding = None
            line.seconds_said += seconds
            line.waiting_since = now

    def _stale(self, line: QueuedSpeech, now: float) -> bool:
        in_full_flow = line.next > 0 and not line.stopped and line is self.lines[0] and not self._taken
        return line.speech.keeps is not None and now - line.added > line.speech.keeps and not in_full_flow

    def _may_begin(self, line: QueuedSpeech, now: float) -> bool:
        if line.firm or (line.speech.urgent and not line.stopped and not line.talked_over):
            return True
        if self._taken:
            return self._waited_enough(line, now)
        return not line.stopped or now - self._freed >= VERDICT_S

    def _waited_enough(self, line: QueuedSpeech, now: float) -> bool:
        return now - line.waiting_since >= (URGENT_PATIENCE_S if line.speech.urgent else PATIENCE_S)
