"""`hearthside transcribe`: recordings to text, through the game's own voice detector and recogniser."""

import argparse
import json
import sys

import voice
from table.basics.errors import plain
from table.cli.arguments import add_voiceprint


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help='WAV, FLAC, OGG or MP3; "-" is standard input')
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")
    parser.add_argument("--engine", choices=("whisper", "vosk"), default="whisper", help="the recogniser")
    parser.add_argument("--model", metavar="NAME|DIR", help="tiny, base or small for Whisper, or a model's folder")
    add_voiceprint(parser)


def warn(text: str) -> None:
    print(f"hearthside: {plain(text)}", file=sys.stderr)


def run(args: argparse.Namespace) -> int:
    """A file that cannot be read gets its line on standard error, and the rest are still done."""
    from voice.replay import utterances_in
    from voice.sources.recording import read_recording

    voices = None
    for name, file in args.voiceprint:
        voices = voices or voice.Voices()
        voices.learn_from(name, file, warn)
    recogniser = voice.load_recogniser(args.engine, args.model)
    status = 0
    for file in args.files:
        try:
            heard = utterances_in(read_recording(file, warn), recogniser, voices)
        except voice.VoiceError as error:
            warn(str(error))
            status = 2
            continue
        text = " ".join(one.text for one in heard)
        whose = {"speaker": voices.main_speaker(one.voice for one in heard)} if voices else {}
        if args.json:
            print(json.dumps({"file": file, "text": text, **whose}), flush=True)
        else:
            text = f"[{whose['speaker']}] {text}" if whose.get("speaker") else text
            print(plain(f"{file}: {text}" if len(args.files) > 1 else text), flush=True)
    return status
