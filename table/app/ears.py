"""A run's hearing: the recogniser and the players' voices, at the microphones or on a recording."""

import argparse
from collections.abc import Callable, Iterator

import voice
from table.basics.errors import TableError
from table.session.loop import Loop
from voice import VoiceError


class Ears:
    def __init__(self, args: argparse.Namespace, loop: Loop, warn: Callable[[str | None], None]) -> None:
        self._args, self._loop, self._warn = args, loop, warn
        self._listener: voice.LiveListener | None = None

    def recording(self, realtime: bool) -> Iterator[voice.Signal]:
        args = self._args
        recogniser = voice.load_recogniser(args.engine, args.model)
        return voice.listen_to_recording(args.audio, recogniser, self._expecting, realtime, self._warn, self._voices())

    def listen(self, emit: Callable[[voice.Signal], None], playback: "voice.Playback") -> bool:
        """Without a microphone or a model, the table can still type. One that was asked for by name must work."""
        args = self._args
        try:
            recogniser = voice.load_recogniser(args.engine, args.model)
            listener = voice.LiveListener(
                recogniser, self._expecting, emit, args.mic, playback, self._voices(), dict(args.seat_mics)
            )
            listener.start()
        except (VoiceError, voice.ModelError) as error:
            named_device, named_model = args.mic or args.seat_mics, args.model or args.engine != "whisper"
            if named_device if isinstance(error, VoiceError) else named_model:
                raise
            self._warn(f"{error} Until then, you can type.")
            return False
        self._listener = listener
        return True

    def hear_phone(self, seat: str, pcm: bytes, rate: int, held: bool) -> bool:
        if self._listener:
            self._listener.hear_seat(seat, pcm, rate, held)
        return self._listener is not None

    def close(self) -> None:
        if self._listener:
            self._listener.close()

    def _voices(self) -> "voice.Voices | None":
        """Play goes on without them, unless a voiceprint was asked for."""
        args, speakers = self._args, self._loop.dispatcher.speakers
        if args.no_voices:
            return None
        try:
            speakers.use(voice.Voices())
        except (VoiceError, voice.ModelError) as error:
            if args.voiceprint and not speakers.voices:
                raise TableError(str(error)) from error
            self._warn(str(error) if speakers.voices else f"{error} Until then, I ask who spoke.")
        try:
            for player, file in args.voiceprint:
                assert speakers.voices
                speakers.voices.learn_from(player, file, self._warn)
        except VoiceError as error:
            raise TableError(f"--voiceprint: {error}") from error
        return speakers.voices

    def _expecting(self) -> voice.Expectation:
        return self._loop.expectation
