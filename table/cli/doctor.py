"""`hearthside doctor`: whether this machine can host a game, and what to do where it cannot."""

import argparse
import time
from contextlib import closing
from typing import TYPE_CHECKING

import voice
from table.basics.errors import plain
from table.cli.demo import DEMOS
from voice import Listed, ModelError, VoiceError
from voice.audio.native import library
from voice.devices.lookup import DeviceKind, choose, devices, label

if TYPE_CHECKING:
    from voice.checkup import InputLevel

RECORDING = DEMOS / "once.ogg"
LISTEN_S = 5
QUIET_DB, CLEAR_DB = -50, 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mic", metavar="NAME", help="the microphone to check")
    parser.add_argument("--speaker", metavar="NAME", help="the speaker to check")
    parser.add_argument("--voice", default="system", metavar="NAME", help="system (the default) or piper")
    parser.add_argument("--mute", action="store_true", help="make no sound, and leave out the speaker and its echo")


def run(args: argparse.Namespace) -> int:
    has_microphone = check_devices("microphone", args.mic)
    has_speaker = not args.mute and check_devices("speaker", args.speaker)
    models = check_models()
    has_libraries = check_libraries()
    if has_libraries and any(model.name == "voices" for model in models):
        check_voices()
    recogniser = check_speed(models) if has_libraries else None
    has_microphone = has_microphone and check_level(args.mic, recogniser)
    if has_speaker:
        check_speaker(args, has_microphone, recogniser)
    return 0


def report(subject: str, text: str, *, trouble: bool = False) -> None:
    print(f"{'FIX' if trouble else '':4}{subject:11}{plain(text)}", flush=True)


def check_devices(kind: DeviceKind, name: str | None) -> bool:
    try:
        found = devices(kind)
        chosen = choose(kind, name, found)
    except VoiceError as error:
        report(kind, str(error), trouble=True)
        return False
    report(kind, f"{label(chosen)}, at {chosen.rate} Hz")
    for other in dict.fromkeys(label(device) for device in found if label(device) != label(chosen)):
        report("", f"or {other}")
    return True


def check_models() -> list[Listed]:
    try:
        models = voice.list_models(thorough=True)
    except ModelError as error:
        report("models", str(error), trouble=True)
        return []
    whole = [model for model in models if model.path and not model.damaged]
    report("models", f"{', '.join(model.name for model in whole) or 'none'}, in {voice.models_folder()}")
    for model in models:
        if model.damaged or (model.needed and not model.path):
            state = "damaged" if model.damaged else "not here yet"
            report("", f'{model.name} is {state}. Run "hearthside models fetch {model.name}".', trouble=True)
    return whole


def check_libraries() -> bool:
    try:
        for name in ("onnxruntime", "ctranslate2"):
            library(name)
    except VoiceError as error:
        report("libraries", str(error), trouble=True)
        return False
    return True


def check_voices() -> None:
    try:
        encoder = voice.Voices().sampler.encoder
    except (VoiceError, ModelError) as error:
        report("voices", str(error), trouble=True)
        return
    report("voices", f"{encoder.title} tells the players' voices apart.")
    if encoder.name != "campplus":
        report("", 'CAM++ is better, above all with children. Try "hearthside models fetch campplus".')


def check_speed(models: list[Listed]) -> "voice.Recogniser | None":
    from voice.checkup import SAMPLE_S, recommend, time_recogniser
    from voice.recognisers.loading import suits_small

    here = {model.name for model in models}
    names = (f"{size}{kind}" for size in ("base", "tiny", "small") for kind in (".en", ""))
    if not (name := next((name for name in names if name in here), None)):
        report("speed", "Not measured, as there is no Whisper model yet.")
        return None
    size = name.removesuffix(".en")
    try:
        recogniser = voice.load_recogniser("whisper", name)
        seconds = time_recogniser(recogniser, RECORDING)
    except (VoiceError, ModelError) as error:
        report("speed", str(error), trouble=True)
        return None
    report("speed", f"Whisper {name} takes {seconds:.2f} s over {SAMPLE_S} s of speech.")
    if lighter := recommend(size, seconds):
        report("advice", f"On this machine, play with {' '.join(lighter)}")
    elif size != "base" or not suits_small(recogniser):
        report("advice", "This machine keeps up with the usual recogniser.")
    elif here & {"small", "small.en"}:
        report("advice", "This machine keeps up, and Whisper small gives a second opinion on doubtful speech.")
    else:
        report("advice", 'This machine keeps up with ease. "hearthside models fit" will make it hear better.')
    return recogniser


def check_level(microphone: str | None, recogniser: "voice.Recogniser | None") -> bool:
    from voice.checkup import level, record

    def ask() -> None:
        report("level", f"Say a sentence now, from where you will sit. Listening for {LISTEN_S} seconds.")
        time.sleep(LISTEN_S)

    try:
        sound, _ = record(microphone, ask)
    except VoiceError as error:
        report("level", str(error), trouble=True)
        return False
    found = level(sound)
    if not found.muted:
        report("", f"The room is at {found.room:.0f} dB, and the loudest sound at {found.voice:.0f} dB.")
    if trouble := trouble_with_level(found):
        report("", trouble, trouble=True)
    elif recogniser and (heard := recogniser.follow().finish(sound, voice.Expectation(), False).text):
        report("", f'Heard: "{heard}"')
    return not found.muted


def trouble_with_level(level: "InputLevel") -> str | None:
    if level.muted:
        return (
            "The microphone gives pure silence. Unmute it, and allow this terminal to use it in the privacy settings."
        )
    if level.clipped:
        return "The sound is distorted. Turn the microphone's volume down."
    if level.voice - level.room < CLEAR_DB:
        return "No voice stood out from the room. If you spoke, move the microphone nearer, or away from any fan."
    if level.voice < QUIET_DB:
        return "The voice is very faint. Turn the microphone's volume up, or move it nearer."
    return None


def check_speaker(args: argparse.Namespace, has_microphone: bool, recogniser: "voice.Recogniser | None") -> None:
    playback = voice.Playback()
    try:
        with closing(voice.Speaker(args.speaker, args.voice, playback)) as speaker:
            speaker.say(voice.Speech("Hello.", chime="turn"))
            speaker.drain(10)
            report(
                "voice", speaker.problem or 'You should have heard a chime and "Hello".', trouble=bool(speaker.problem)
            )
            if has_microphone and any(sound.text for sound in playback.sounds(0, float("inf"))):
                check_echo(args.mic, speaker, playback, recogniser)
    except VoiceError as error:
        report("voice", str(error), trouble=True)


def check_echo(
    microphone: str | None, speaker: "voice.Speaker", playback: "voice.Playback", recogniser: "voice.Recogniser | None"
) -> None:
    from voice.checkup import heard_over_own_voice, measure_echo

    if not (echo := measure_echo(microphone, speaker, playback)):
        report("echo", "The microphone does not hear the speaker.")
        return
    report("echo", f"The microphone hears the speaker at {echo.loudness:.0f} dB, {echo.delay * 1000:.0f} ms late.")
    if not recogniser:
        return
    if heard := heard_over_own_voice(microphone, speaker, playback, recogniser):
        cure = "If nobody spoke, turn the speaker down or move it from the microphone."
        report("", f'While the host spoke, it heard "{heard}". {cure}', trouble=True)
    else:
        report("", "The host does not take its own voice for a player's.")
