"""Write the blank, silent films that keep a phone's screen on. Needs PyAV, which faster-whisper brings."""

import av
import numpy as np

from table.screens.web.server import STATIC

SECONDS = 4
SIDE = 16
RATE = 8000
CODECS = {"mp4": ("libx264", "aac"), "webm": ("libvpx", "libopus")}


def write(kind: str, video_codec: str, audio_codec: str) -> None:
    """With a sound track, since Safari lets the screen sleep over a film that has none."""
    with av.open(str(STATIC / f"awake.{kind}"), "w") as film:
        pictures = film.add_stream(video_codec, rate=1, width=SIDE, height=SIDE, pix_fmt="yuv420p")
        sound = film.add_stream(audio_codec, rate=RATE, layout="mono")
        assert isinstance(pictures, av.VideoStream) and isinstance(sound, av.AudioStream)
        for second in range(SECONDS):
            frame = av.VideoFrame.from_ndarray(np.zeros((SIDE, SIDE, 3), np.uint8), format="rgb24")
            silence = av.AudioFrame.from_ndarray(np.zeros((1, RATE), np.float32), format="fltp", layout="mono")
            frame.pts, silence.pts, silence.sample_rate = second, second * RATE, RATE
            film.mux([*pictures.encode(frame), *sound.encode(silence)])
        film.mux([*pictures.encode(None), *sound.encode(None)])


if __name__ == "__main__":
    for suffix, codecs in CODECS.items():
        write(suffix, *codecs)
