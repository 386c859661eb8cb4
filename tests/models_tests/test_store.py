"""Fetching, against a server of our own on loopback."""

import hashlib
import io
import os
import subprocess
import sys
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import models
from models import ModelError, english, recognisers, store
from models.convert import SOURCES
from models.download import PINS
from table.cli import main
from tests.rig import HEARTHSIDE

VOICE, PINNED_VOICE = "en_US-amy-low", "en_US-john-medium"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HEARTHSIDE_MODELS", str(tmp_path / "models"))
    monkeypatch.delenv("HEARTHSIDE_SPACY", raising=False)
    return tmp_path / "models"


class Serve(BaseHTTPRequestHandler):
    """Answers every path with `server.body`, as the hub would, and sends `server.mangle` of it."""

    def do_HEAD(self):
        self.server.requests.append(self.path)
        self.send_response(self.server.status if self.server.serves in self.path else 404)
        self.send_header("Content-Length", str(len(self.server.body)))
        self.send_header("ETag", f'"{hashlib.sha256(self.server.body).hexdigest()}"')
        self.send_header("X-Repo-Commit", "0" * 40)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.mangle(self.server.body))

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Serve) as server:
        server.body, server.status, server.mangle, server.requests = b"weights" * 99, 200, bytes, []
        server.serves = "/"
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def zipped(*names):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name in names:
            opened.writestr(name, "contents")
    return archive.getvalue()


@pytest.fixture
def vosk_makers(server, monkeypatch):
    server.body = zipped(f"{models.VOSK_ENGLISH}/am/final.mdl")
    monkeypatch.setattr(recognisers, "VOSK_URL", f"{server.url}/model.zip")
    monkeypatch.setattr(recognisers, "VOSK_SHA256", hashlib.sha256(server.body).hexdigest())
    return server


def from_hub(server, *args):
    """The hub's client reads its address once, so it needs a process of its own."""
    env = os.environ | {"HF_ENDPOINT": server.url}
    return subprocess.run([*HEARTHSIDE, "models", *args], env=env, capture_output=True, text=True)


def leftovers(cache):
    return [path.name for path in cache.iterdir() if path.suffix != ".lock"]


def test_a_model_is_downloaded_once(vosk_makers):
    assert (models.vosk() / "am" / "final.mdl").read_text() == "contents"
    vosk_makers.status = 500
    assert models.vosk() == models.find(models.VOSK_ENGLISH)


@pytest.mark.parametrize("mangle", [lambda body: body[:40], lambda body: body[::-1]], ids=["cut short", "garbled"])
def test_a_bad_download_leaves_nothing_and_the_next_try_works(vosk_makers, cache, mangle):
    vosk_makers.mangle = mangle
    with pytest.raises(ModelError, match="--model"):
        models.vosk()
    assert leftovers(cache) == []
    vosk_makers.mangle = bytes
    assert (models.vosk() / "am").is_dir()


def test_a_fetch_that_is_killed_leaves_no_model_and_no_lock(cache):
    dies = "from models import store; import os; store.fetch('m', lambda out, _: ((out / 'half').touch(), os._exit(9)))"
    assert subprocess.run([sys.executable, "-c", dies], capture_output=True).returncode == 9
    assert models.find("m") is None
    folder = store.fetch("m", lambda out, _: (out / "whole").touch())
    assert (folder / "whole").exists() and not (folder / "half").exists()
    assert leftovers(cache) == ["m"]


def test_two_games_starting_together_fetch_once():
    builds = []

    def build(out, _):
        builds.append(time.sleep(0.2))
        (out / "weights").touch()

    with ThreadPoolExecutor() as pool:
        assert len(set(pool.map(lambda _: store.fetch("m", build), range(3)))) == 1
    assert len(builds) == 1


def test_a_truncated_model_is_fetched_again_by_itself(vosk_makers):
    (models.vosk() / "am" / "final.mdl").write_text("con")
    assert (models.vosk() / "am" / "final.mdl").read_text() == "contents"


def test_a_model_with_the_wrong_bytes_is_listed_as_damaged_and_can_be_mended(vosk_makers, capsys):
    (models.vosk() / "am" / "final.mdl").write_text("CONTENTS")
    assert main(["models"]) == 0
    assert "damaged" in capsys.readouterr().out
    assert main(["models", "fetch", "vosk"]) == 0
    assert (models.vosk() / "am" / "final.mdl").read_text() == "contents"


def test_spacy_comes_from_its_makers_on_a_machine_without_micromamba(server, monkeypatch, tmp_path):
    server.body = zipped(f"{english.NAME}/{english.RELEASE}/config.cfg", f"{english.NAME}/__init__.py")
    monkeypatch.setattr(english, "WHEEL_URL", f"{server.url}/model.whl")
    monkeypatch.setattr(english, "WHEEL_SHA256", hashlib.sha256(server.body).hexdigest())
    monkeypatch.setattr(english, "find_spec", lambda name: None)
    monkeypatch.setenv("PATH", str(tmp_path))
    server.status = 404
    with pytest.raises(ModelError, match="HEARTHSIDE_SPACY"):
        models.spacy_english()
    server.status = 200
    assert (models.spacy_english() / "config.cfg").is_file()


def test_spacy_can_be_given_as_a_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HEARTHSIDE_SPACY", str(tmp_path))
    with pytest.raises(ModelError, match="holds no spaCy model"):
        models.spacy_english()
    (tmp_path / "config.cfg").touch()
    assert models.spacy_english() == tmp_path


def test_a_file_from_the_hub_is_checked_against_its_checksum(server, cache):
    server.mangle = bytes.upper
    garbled = from_hub(server, "fetch", VOICE)
    assert garbled.returncode == 2 and "damaged on its way" in garbled.stderr
    assert leftovers(cache) == []
    server.mangle = bytes
    assert from_hub(server, "fetch", VOICE).returncode == 0
    server.requests.clear()
    assert from_hub(server, "fetch", VOICE).returncode == 0
    assert server.requests == []


def test_a_pinned_file_is_asked_for_by_revision_and_no_other_will_do(server, cache):
    result = from_hub(server, "fetch", PINNED_VOICE)
    assert result.returncode == 2 and "thrown away" in result.stderr and leftovers(cache) == []
    assert all(PINS["rhasspy/piper-voices"]["revision"] in path for path in server.requests if "/resolve/" in path)


def test_a_mirror_with_only_the_newest_revision_will_do(server):
    server.serves = "/resolve/main/"
    assert from_hub(server, "fetch", VOICE).returncode == 0


def test_every_size_of_whisper_is_pinned():
    for size in recognisers.WHISPER_SIZES:
        assert set(PINS[f"openai/whisper-{size}"]) == {"revision", *SOURCES}


@pytest.mark.parametrize("name", [VOICE, "vosk"])
def test_a_full_disk_is_not_blamed_on_the_network(server, cache, name):
    server.body *= 1000
    program = (
        "import resource, sys, models, table.cli; resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000));"
        f"models.recognisers.VOSK_URL = '{server.url}'; sys.exit(table.cli.main(['models', 'fetch', '{name}']))"
    )
    env = os.environ | {"HF_ENDPOINT": server.url}
    result = subprocess.run([sys.executable, "-B", "-c", program], env=env, capture_output=True, text=True)
    assert result.returncode == 2 and "Set HEARTHSIDE_MODELS to another folder" in result.stderr
    assert leftovers(cache) == []


def test_a_hub_that_refuses_gets_one_line(server):
    server.status = 404
    result = from_hub(server, "fetch", "base")
    assert result.returncode == 2 and "Traceback" not in result.stderr
    assert result.stderr.splitlines()[-1].startswith("hearthside: huggingface.co does not offer openai/whisper-base")


def test_a_cache_that_cannot_be_written_to_says_how_to_move_it(cache):
    cache.write_text("a file, where a folder should be")
    with pytest.raises(ModelError, match="HEARTHSIDE_MODELS"):
        store.fetch("m", lambda out, _: None)


@pytest.mark.parametrize("find", [models.whisper, models.vosk, models.piper, models.fetch_model])
def test_a_wrong_name_or_folder_is_refused(find, tmp_path):
    for wrong in ("enormous", str(tmp_path)):
        with pytest.raises(ModelError):
            find(wrong)


def test_a_whisper_folder_without_its_tokenizer_is_refused_rather_than_completed_online(tmp_path):
    (tmp_path / "model.bin").touch()
    (tmp_path / "config.json").touch()
    with pytest.raises(ModelError, match=r"lacks tokenizer\.json"):
        models.whisper(tmp_path)
