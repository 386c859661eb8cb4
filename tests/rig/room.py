"""A private PulseAudio server whose microphone hears what a test says, and whose speakers a test can hear."""

import os
import shutil
import subprocess
import sysconfig
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

RATE = 16_000
FORMAT = ["--raw", "--format=float32le", "--channels=1"]
SERVER = shutil.which("pulseaudio", path=sysconfig.get_path("scripts")) or "pulseaudio"  # scripts/test may unpack one.
HISS = 2e-4  # No real microphone gives pure zeros unless it is muted.


class VirtualRoom:
    """Use it with `with`, and start the program with `env=room.env`: PortAudio looks for devices once a process.

    The default devices are "microphone" and "speaker", and there is an "earbud". `leak` is the speaker's
    loudness in the microphone, from 0 to 1. With `hiss=False` the microphone is as silent as a muted one.
    """

    def __init__(self, leak=0.0, hiss=True):
        self.leak, self.hiss = leak, hiss
        self.modules = {}
        self.processes = []

    @staticmethod
    def available():
        return all(map(shutil.which, (SERVER, "pactl", "pacat")))

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="room-"))  # Short, as a socket's path must be.
        (self.folder / "alsa.conf").write_text("pcm.default { type pulse }\npcm.pulse { type pulse }\n")
        self.variables = {
            "PULSE_SERVER": f"unix:{self.folder}/socket",
            "PULSE_COOKIE": str(self.folder / "cookie"),
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),  # So that no real sound card is seen.
        }
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in reversed(self.processes):
            process.kill()
            process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def env(self):
        return {**os.environ, **self.variables}

    def _start(self):
        private = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH"), str(self.folder))
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
        socket = f"module-native-protocol-unix auth-anonymous=1 socket={self.folder}/socket"
        self._spawn([SERVER, *options, "--realtime=no", "-L", socket], env=self.env | private)
        deadline = time.monotonic() + 20
        while subprocess.run(["pactl", "info"], env=self.env, capture_output=True).returncode:
            assert time.monotonic() < deadline, "PulseAudio did not start"
            time.sleep(0.05)
        for name in ("speaker", "earbud", "air"):
            self.plug(name)
        self.plug("microphone")
        if self.leak:
            self._load(
                "leak", "module-loopback", "source=speaker.monitor", "sink=air", "latency_msec=40", "adjust_time=0"
            )
            leak = self.pactl("list", "short", "sink-inputs").split()[0]
            self.pactl("set-sink-input-volume", leak, f"{float(self.leak):.4f}")
        if self.hiss:
            hiss = self._player("air", RATE, 200)
            threading.Thread(target=_keep_hissing, args=(hiss.stdin,), daemon=True).start()

    def pactl(self, *args):
        return subprocess.run(["pactl", *args], env=self.env, capture_output=True, text=True, check=True).stdout

    def plug(self, name):
        """Plug in the "microphone", or a speaker of any name."""
        if name == "microphone":
            described = "source_properties=device.description=microphone"
            self._load(name, "module-remap-source", "master=air.monitor", "source_name=microphone", described)
            self.pactl("set-default-source", name)
            return
        # Without norewinds, a null sink sleeps for two seconds at a time.
        described = f"sink_properties=device.description={name}"
        self._load(name, "module-null-sink", f"sink_name={name}", described, "rate=48000", "channels=1", "norewinds=1")
        if name == "speaker":
            self.pactl("set-default-sink", name)

    def plug_headset(self, name):
        """Another microphone, with air of its own to `say` things into."""
        self.plug(air := f"air{len(self.modules)}")
        described = f"source_properties=device.description={name}"
        self._load(name, "module-remap-source", f"master={air}.monitor", f"source_name={name}", described)
        return air

    def unplug(self, name):
        self.pactl("unload-module", self.modules.pop(name))

    def say(self, samples, rate=RATE, wait=True, air="air"):
        """Play samples into the microphone, in real time. Returns the player's process."""
        player = self._player(air, rate, 100)

        def feed():
            with player.stdin:
                player.stdin.write(np.ascontiguousarray(samples, np.float32).data)  # A copy would delay the start.

        threading.Thread(target=feed, daemon=True).start()
        if wait:
            player.wait()
        return player

    @contextmanager
    def listen(self, name="speaker"):
        """Record what a speaker plays, or what the "microphone" hears."""
        source = name if name == "microphone" else f"{name}.monitor"
        command = ["pacat", "--record", f"--device={source}", f"--rate={RATE}", "--latency-msec=10", *FORMAT]
        process = self._spawn(command, stdout=subprocess.PIPE)
        tape = Tape(process.stdout)
        assert tape.rolling.wait(10), f"nothing came from {source}"
        try:
            yield tape
        finally:
            process.kill()

    def _load(self, name, *module):
        self.modules[name] = self.pactl("load-module", *module).strip()

    def _player(self, sink, rate, latency_ms):
        command = ["pacat", f"--device={sink}", f"--rate={rate}", f"--latency-msec={latency_ms}", *FORMAT]
        return self._spawn(command, stdin=subprocess.PIPE)

    def _spawn(self, command, env=None, **pipes):
        self.processes.append(subprocess.Popen(command, env=env or self.env, stderr=subprocess.DEVNULL, **pipes))
        return self.processes[-1]


def _keep_hissing(pipe):
    second = np.random.default_rng(0).normal(0, HISS, RATE).astype(np.float32).tobytes()
    try:
        with pipe:
            while True:
                pipe.write(second)
    except OSError:
        return


class Tape:
    """Blocks of 10 ms, each with the `time.monotonic()` at which it arrived."""

    def __init__(self, pipe):
        self.blocks = []
        self.rolling = threading.Event()
        threading.Thread(target=self._record, args=(pipe,), daemon=True).start()

    def _record(self, pipe):
        size = RATE // 100 * 4
        with pipe:
            while len(block := pipe.read(size)) == size:
                self.blocks.append((time.monotonic(), np.frombuffer(block, np.float32)))
                self.rolling.set()

    @property
    def samples(self):
        return np.concatenate([block for _, block in list(self.blocks)])

    def loud_times(self, since=0.0):
        """When each block with a sound in it arrived."""
        return [at for at, block in list(self.blocks) if at >= since and np.abs(block).max() > 0.01]

    def wait_for_quiet(self, seconds=0.8, timeout=60):
        """Wait until nothing has sounded for so long, counting from now at the earliest."""
        began = time.monotonic()
        while time.monotonic() - max([began, *self.loud_times(began)]) < seconds:
            assert time.monotonic() - began < timeout, "it never fell quiet"
            time.sleep(0.05)
