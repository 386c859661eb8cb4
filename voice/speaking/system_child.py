"""The child process that runs pyttsx3, which can hang, crash or print, and wants a main thread of its own.

It reads one JSON request a line, writes the sound to the file named in it, and answers with one line.
It is run as a script, and imports nothing of Hearthside's.
"""

import json
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from typing import Any

WORDS_A_MINUTE = 175


def speak_english(engine: Any) -> None:
    """The system's own voice is the one that its owner chose, so it is changed only if it is not English."""

    def is_english(voice: Any) -> bool:
        languages = [str(language).lower() for language in voice.languages or ()]
        return "english" in str(voice.name).lower() or any(language.startswith("en") for language in languages)

    voices, current = engine.getProperty("voices"), engine.getProperty("voice")
    if any(voice.id == current and not is_english(voice) for voice in voices):
        engine.setProperty("voice", next(filter(is_english, voices), voices[0]).id)


def let_espeak_settle() -> None:
    """runAndWait cancels its own sentence if eSpeak is busy as it starts, even with a change of rate."""
    from pyttsx3.drivers import _espeak

    while _espeak.IsPlaying():
        time.sleep(0.001)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's; this process ends with its input.
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # The eSpeak driver prints.
    import pyttsx3

    engine = pyttsx3.init()
    if sys.platform != "linux":
        with suppress(Exception):  # One odd SAPI voice makes listing them all raise. The default one still speaks.
            speak_english(engine)
    finished = threading.Event()
    engine.connect("finished-utterance", lambda *_, **__: finished.set())
    for line in sys.stdin:
        request = json.loads(line)
        finished.clear()
        engine.setProperty("rate", round(WORDS_A_MINUTE * request["rate"]))
        if sys.platform == "linux":
            let_espeak_settle()
        engine.save_to_file(request["text"], request["file"])
        engine.runAndWait()
        if sys.platform == "linux":
            finished.wait(30)  # There, runAndWait can return before the file is written.
        print("done", file=answers)
    os._exit(0)  # eSpeak can abort if it is shut down politely.


if __name__ == "__main__":
    main()
