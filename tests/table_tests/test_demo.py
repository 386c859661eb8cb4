"""The demo: recognised for real, and heard one voice at a time. `scripts/check-install` plays the other too."""

import time

import numpy as np
import soundfile

from tests.rig import Program
from voice import Heard, Pulse
from voice.speaking.play_along import play_along


def test_the_dragon_demo_is_played_out_to_its_winner():
    with Program("demo", "--mute") as demo:
        assert demo.wait_for_exit() == 0
        assert [move[:2] for move in demo.moves if move[1] == "interrupt"] == [
            ("Ben", "interrupt"),
            ("Cy", "interrupt"),
        ], demo.output
        assert len(demo.found("move", move="challenge")) == 2 and demo.found("stuck", player="Cy"), demo.output
        assert demo.found("state")[-1]["winner"] == "Ada", demo.output


class SlowHost:
    """Stands in for the speaker, and notes when each voice begins and ends."""

    def __init__(self):
        self.spans, self.until = [], 0.0

    @property
    def busy(self):
        return time.monotonic() < self.until

    def answer(self, seconds):
        self.until = time.monotonic() + seconds
        self.spans.append((time.monotonic(), self.until))

    def play_recording(self, samples, rate):
        self.spans.append((time.monotonic(), time.monotonic() + len(samples) / rate))


def test_the_tape_stops_while_the_host_speaks(tmp_path):
    voice, gap = np.full(3_200, 0.3), np.zeros(16_000)
    soundfile.write(tmp_path / "tape.wav", np.concatenate([voice, gap, voice]), 16_000)
    signals = [Pulse(step / 10, pending=step < 6) for step in range(15)]
    signals.insert(6, Heard("Pass.", 0, 0.2))
    host = SlowHost()
    for signal in play_along(signals, tmp_path / "tape.wav", host):
        if isinstance(signal, Heard):
            host.answer(1.0)
    first, answer, second = host.spans
    assert first[1] <= answer[0] and answer[1] <= second[0]
