"""`hearthside transcribe`: recordings to text, through the game's own voice detector and recogniser."""

import argparse
import json
import sys

import voice
from table.basics.errors import plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help='WAV, FLAC, OGG or MP3; "-" is standard input')
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file")
    parser.add_argument("--engine", choices=("whisper", "vosk"), default="whisper", help="the recogniser")
    parser.add_argument("--model", metavar="NAME|DIR", help="tiny, base or small for Whisper, or a model's folder")


def warn(text: str) -> None:
    print(f"hearthside: {plain(text)}", file=sys.stderr)


def run(args: argparse.Namespace) -> int:
    """A file that cannot be read gets its line on standard error, and the rest are still done."""
    recogniser = voice.load_recogniser(args.engine, args.model)
    status = 0
    for file in args.files:
        try:
            text = voice.transcribe(file, recogniser, warn)
        except voice.VoiceError as error:
            warn(str(error))
            status = 2
            continue
        if args.json:
            print(json.dumps({"file": file, "text": text}), flush=True)
        else:
            print(plain(f"{file}: {text}" if len(args.files) > 1 else text), flush=True)
    return status
