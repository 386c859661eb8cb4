"""Names that released programs may import."""

from voice.audio.signals import TimedWord

Word = TimedWord
