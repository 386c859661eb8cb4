import io
import os
import queue
import sys
import time
from dataclasses import asdict, replace

import pytest
import segno
from rich.cells import cell_len
from rich.console import Console

from game import Card, Category
from table.inputs import Typed
from table.output.scene import Caption, Countdown, Mark, Scene
from table.screens.terminal import Keyboard, PlainScreen, TerminalScreen
from table.screens.terminal.layout import bottom_row, middle_rows, top_row

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Grandpa Joe"]
ELEMENTS = ["Forest", "Old Woman", "Ring", "Disguised", "Wedding", "Wolf", "Lantern", "Escape"]
CARDS = [asdict(Card(name, list(Category)[at % 5], at == 2)) for at, name in enumerate(ELEMENTS)]


def scene(players=3, played=3, **changes):
    names, held = NAMES[:players], max(5, 11 - players)
    board = {
        "seats": [{"name": name, "cards": held, "paper": False} for name in names],
        "line": [{**CARDS[at % 8], "player": "Ada", "how": "told"} for at in range(played)],
        "turned_up": None,
        "winner": None,
    }
    shown = Scene(
        game="once",
        turn="Ada",
        status="Ada is telling",
        board=board,
        open_hands={name: {"hand": CARDS[:held], "ending": f"And {name} went home at last."} for name in names},
        timer=Countdown("Pause", 3, 7, True),
        sayable=("play a card", "pass", "interrupt with a card", "challenge, and a reason", "undo", "help"),
        captions=(
            Caption(1, "host", "Ada begins."),
            Caption(2, "heard", "A girl ran into the woods.", "Ada", (Mark("woods", "Forest", "Place"),)),
        ),
        level=0.5,
    )
    return replace(shown, **changes)


def drawn(shown, width=80, height=24, addresses="", typing=""):
    console = Console(width=width, height=height, file=io.StringIO())
    rows = [top_row(console, shown), *middle_rows(console, shown, addresses), bottom_row(console, typing)]
    return ["".join(segment.text for segment in row) for row in rows]


def test_the_view_shows_the_whole_table():
    view = "\n".join(drawn(scene(question="Does anyone object?", notice="No microphone."), typing="pla"))
    for part in ("Ada is telling", "Mic ████░░░░", "4s", "▶ Ada 8", "Ben 8", "● Forest (Character)", "Cy went home"):
        assert part in view
    for part in ("Ada: A girl ran", "? Does anyone object?", "! No microphone.", "interrupt with a card", "> pla"):
        assert part in view


@pytest.mark.parametrize(("width", "height"), [(80, 24), (40, 24), (20, 8), (8, 3), (200, 60)])
@pytest.mark.parametrize("players", [2, 8])
def test_the_view_fills_any_window_exactly(width, height, players):
    rows = drawn(scene(players, played=60, partial="and then 王 " * 40), width, height, typing="王" * 300)
    assert len(rows) == height
    assert {cell_len(row) for row in rows} == {width}


def test_eight_open_hands_and_the_newest_caption_fit_a_small_window():
    view = "\n".join(drawn(scene(8, played=30)))
    assert view.count("Disguised") >= 8
    assert "▲ Place" in view
    assert "A girl ran into the woods." in view


def test_what_players_say_is_never_markup_or_an_escape_code():
    text = "[bold]wolf[/oops] :smile: \x1b[2J"
    shown = scene(captions=(Caption(1, "typed", text, "[red]Ada"),), status=text, question=text, partial=text)
    view = "\n".join(drawn(shown))
    assert view.count("[bold]wolf[/oops] :smile:") == 4
    assert "\x1b" not in view


def test_the_qr_code_is_shown_whole_or_not_at_all():
    code = io.StringIO()
    segno.make("http://192.168.1.20:8000/").terminal(code, compact=True, border=2)
    addresses = f"Phones: http://192.168.1.20:8000/\n{code.getvalue()}"
    roomy, cramped = ("\n".join(drawn(Scene(), 80, height, addresses)) for height in (24, 12))
    assert all(row in roomy for row in code.getvalue().splitlines())
    assert "▀" not in cramped
    assert "http://192.168.1.20:8000/" in cramped


def test_the_live_view_gives_the_terminal_back():
    out = io.StringIO()
    screen = TerminalScreen(Console(file=out, force_terminal=True, width=80, height=24, _environ={}))
    screen.show(scene(), {})
    deadline = time.monotonic() + 20
    while "Old Woman" not in out.getvalue() and time.monotonic() < deadline:
        time.sleep(0.01)
    screen.close()
    during, after = out.getvalue().split("\x1b[?1049l")
    assert "Old Woman" in during
    assert "\x1b[?25h" in after
    assert "Ada begins." in after
    assert "Old Woman" not in after


def test_the_plain_screen_prints_each_thing_once():
    out = io.StringIO()
    screen, first = PlainScreen(out), scene(2)
    hands = {**first.open_hands, "Ben": {**first.open_hands["Ben"], "hand": CARDS[2:3]}}
    screen.show(first, {})
    printed = out.getvalue()
    screen.show(first, {})
    screen.show(replace(first, open_hands=hands, captions=(*first.captions, Caption(3, "host", "Ben\x1b draws."))), {})
    assert printed.startswith("Host: Ada begins.\nAda: A girl ran into the woods.\nAda holds Forest (Character), ")
    assert out.getvalue().removeprefix(printed) == "Host: Ben draws.\nBen holds Ring (Place interrupt).\n"


def test_piped_lines_arrive_in_order_and_then_the_end():
    reading, writing = os.pipe()
    os.write(writing, b"pass\r\n\n\xffundo\nplay Forest")
    os.close(writing)
    lines = queue.Queue()
    with os.fdopen(reading, encoding="utf-8") as stream:
        Keyboard(lines.put, on_end=lambda: lines.put(None), stream=stream).start()
        got = [lines.get(timeout=20) for _ in range(4)]
    assert got == [Typed("pass"), Typed("\ufffdundo"), Typed("play Forest"), None]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_typing_can_be_corrected_and_the_terminal_is_left_as_it_was():
    import termios

    player, device = os.openpty()
    events = queue.Queue()
    with os.fdopen(device, encoding="utf-8") as stream:
        before = termios.tcgetattr(stream)
        keyboard = Keyboard(events.put, on_key=lambda: events.put("key"), stream=stream)
        keyboard.start()
        os.write(player, "plax\x7fy wolf\x17\x1b[DForêt".encode())
        assert events.get(timeout=20) == "key"
        os.write(player, b"\n")
        assert next(event for event in iter(lambda: events.get(timeout=20), None) if event != "key") == Typed(
            "play Forêt"
        )
        keyboard.close()
        assert termios.tcgetattr(stream) == before
    os.close(player)
