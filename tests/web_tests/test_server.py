import json
import socket
import sys
import time
from dataclasses import replace
from ipaddress import IPv4Address

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from table.basics.errors import TableError
from table.inputs import Adjust, Composing, Presence, Tap, Typed
from table.output.lines import words
from table.output.scene import Caption
from table.screens.web import WebScreen, access, connections, network, picture_of
from table.screens.web.guard import RateLimit
from table.screens.web.viewers import CLOSE_CODES
from table.storage.home import home
from tests.web_tests import moments
from tests.web_tests.wire import Host, eventually

ELSEWHERE = "127.0.0.2"
from_another_device = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")


@pytest.fixture(autouse=True)
def game(host):
    host.show(moments.storytelling())


def closing_code(page):
    with pytest.raises(ConnectionClosed) as closed:
        page.until(lambda: False)
    return closed.value.rcvd.code


def test_a_seat_is_sent_its_own_hand_and_no_other(host):
    ben, table = host.sit("Ben"), host.page()
    table.until(lambda: table.scene)
    assert "Pumpkin" in ben.traffic
    assert "Giant" not in ben.traffic
    assert not any(card in table.traffic for card in ("Pumpkin", "Giant", "said woods"))


def test_a_phone_that_is_sitting_out_is_not_shown_a_peek(host):
    cy = host.sit("Cy")
    table, seats = moments.peeking()
    host.show((replace(table, players=("Ada", "Ben")), {name: seats[name] for name in ("Ada", "Ben")}))
    cy.until(lambda: "Cy" not in cy.scene["players"])
    assert "Pumpkin" not in cy.traffic


def test_gestures_come_from_the_seat_that_the_token_opened(host):
    ben = host.sit("Ben")
    ben.send("say", text="Once \x1b[2Jupon\na time", seat="Ada")
    ben.send("tap", offer="pass", number=3, seat="Ada")
    ben.send("adjust", setting="timers", value=None)
    ben.send("composing")
    ben.send("earbud", worn=True)
    ben.socket.close()
    eventually(lambda: len(host.gestures) == 7)
    assert host.gestures == [
        Presence("Ben", True),
        Typed("Once upon a time", "Ben"),
        Tap("pass", 3, "Ben"),
        Adjust("Ben", "timers", None),
        Composing("Ben"),
        Presence("Ben", True, earbud=True),
        Presence("Ben", False),
    ]


def test_the_shared_code_cannot_take_a_taken_seat_even_while_its_phone_is_locked(host):
    host.sit("Ben").socket.close()
    eventually(lambda: Presence("Ben", False) in host.gestures)
    status, words = host.knock("sit", seat="Ben")
    assert (status, "Ben's seat is taken" in words) == (409, True)
    assert host.knock("sit", seat="Nobody")[0] == 404


def test_a_wrong_token_opens_nothing(host):
    page = host.page(host.token("Ben")[:-1])
    assert closing_code(page) == CLOSE_CODES["no_token"]
    assert not page.traffic


def test_guessing_the_code_is_soon_stopped(host):
    statuses = [host.knock("seats", code="wrong")[0] for _ in range(12)]
    assert (statuses[0], statuses[-1]) == (403, 429)
    assert host.knock("sit", seat="Ada")[0] == 429


def test_the_code_may_be_typed_as_it_is_shown(host):
    assert host.knock("seats", code=f"{host.code[:3]} {host.code[3:]}")[0] == 200


@from_another_device
def test_another_device_needs_the_code_to_see_the_table(host):
    assert "join.js" in host.request("/", source=ELSEWHERE, **{"X-Forwarded-For": "127.0.0.1"})[1]
    assert closing_code(host.page(source=ELSEWHERE)) == CLOSE_CODES["no_token"]
    television = host.page(host.token(None), source=ELSEWHERE)
    television.until(lambda: television.scene.get("turn") == "Ada")


@from_another_device
def test_only_the_hosts_computer_frees_a_seat_and_only_once_its_phone_has_gone(host):
    token = host.token("Ben")
    ben, cy, table = host.page(token), host.sit("Cy"), host.page()
    television = host.page(host.token(None), source=ELSEWHERE)
    ben.until(lambda: ben.scene)
    table.send("free", seat="Ben")
    assert table.refusal() == words("screens.not_yours")
    ben.socket.close()
    eventually(lambda: Presence("Ben", False) in host.gestures)
    for other in (cy, television):
        other.send("free", seat="Ben")
        assert other.refusal() == words("screens.not_yours")
    table.send("free", seat="Ben")
    eventually(lambda: host.knock("sit", seat="Ben")[0] == 200)
    assert closing_code(host.page(token)) == CLOSE_CODES["no_token"]


@pytest.mark.parametrize(
    "headers",
    [{"Host": "tales.example"}, {"Host": "127.0.0.1.example"}, {"Origin": "http://tales.example"}, {"Origin": "null"}],
)
def test_other_sites_are_turned_away(host, headers):
    assert host.request("/", **headers)[0] == 403
    assert host.request("/api/sit", json.dumps({"code": host.code, "seat": "Ada"}), **headers)[0] == 403


def test_a_page_from_another_port_cannot_listen_in(host):
    with pytest.raises(InvalidStatus, match="403"):
        host.page(origin=f"http://127.0.0.1:{host.port + 1}")


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (json.dumps({"type": "say", "text": "la" * 501}), "too long"),
        (json.dumps({"type": "say", "text": "la" * 20_000}), "too long"),
        ('{"type": "tap", "offer": "pass", "number": "7"}', "did not understand"),
        ('{"type": "adjust", "setting": "grace", "value": NaN}', "did not understand"),
        ("[" * 5000, "did not understand"),
        (b"\xff", "did not understand"),
    ],
    ids=["long", "very long", "wrong type", "not a number", "deep", "binary"],
)
def test_a_bad_message_is_refused_in_words_and_the_seat_plays_on(host, message, words):
    ben = host.sit("Ben")
    ben.socket.send(message)
    assert words in ben.refusal()
    ben.send("say", text="Still here.")
    eventually(lambda: len(host.gestures) > 1)
    assert host.gestures[1:] == [Typed("Still here.", "Ben")]


def test_a_bad_request_to_join_is_refused_in_words(host):
    assert host.request("/api/sit", "x" * 20_000)[0] == 413
    assert host.request("/api/sit", "[]")[0] == 400
    assert host.request("/static/../access.py")[0] == 404


def test_one_seat_cannot_drown_out_the_others(host):
    ben, cy = host.sit("Ben"), host.sit("Cy")
    for _ in range(100):
        ben.send("say", text="Me!")
    assert ben.refusal() == words("screens.too_fast")
    cy.send("say", text="And me.")
    eventually(lambda: Typed("And me.", "Cy") in host.gestures)
    assert len(host.got(Typed)) < 100


def test_an_allowance_comes_back_with_time():
    now = [0.0]
    allowance = RateLimit(2, 1, lambda: now[0])
    assert [allowance.spend() for _ in range(3)] == [True, True, False]
    now[0] = 1
    assert [allowance.spend() for _ in range(2)] == [True, False]


def test_nothing_piles_up_behind_a_phone_that_has_stopped_reading(host):
    stalled, ben = host.sit("Cy", max_queue=1), host.sit("Ben")
    table, seats = moments.storytelling()
    for number in range(100, 200):  # 50 MB a seat: more than the system's buffers hold.
        page = {"number": number, "captions": (Caption(number, "heard", "la " * 170_000),)}
        host.show((table, {name: replace(scene, **page) for name, scene in seats.items()}))
        ben.until(lambda number=number: ben.scene["number"] == number)
        ben.traffic = ""
    stalled.until(lambda: stalled.scene["number"] == 199)
    assert stalled.traffic.count('"captions"') < 100


def test_a_phone_that_falls_silent_is_marked_as_away(host, monkeypatch):
    monkeypatch.setattr(connections, "SILENCE_S", 0.3)
    host.sit("Ben")
    eventually(lambda: Presence("Ben", False) in host.gestures)


def test_a_waiting_phone_finds_its_seat_after_a_restart(host):
    token = host.token("Ben")
    assert token not in (home() / "phones.json").read_text()
    with Host() as later:
        ben = later.page(token)
        ben.until(lambda: ben.scene)
        later.show(moments.storytelling())
        ben.until(lambda: ben.scene["board"].get("hand"))
        assert later.gestures == [Presence("Ben", True)]
        assert later.knock("sit", seat="Ben")[0] == 409


def test_last_nights_phone_loses_a_seat_that_a_new_one_has_taken(host):
    token = host.token("Ben")
    with Host() as later:
        later.show(moments.storytelling())
        later.sit("Ben")
        assert closing_code(later.page(token)) == CLOSE_CODES["no_token"]


def test_last_weeks_phone_has_to_join_again(host, monkeypatch):
    token, next_week = host.token("Ben"), time.time() + 7 * 86400
    monkeypatch.setattr(access.time, "time", lambda: next_week)
    assert access.AccessTokens(home() / "phones.json").redeem(token) is None


def test_a_damaged_list_of_phones_is_no_obstacle():
    (home() / "phones.json").write_text('{"a": 1')
    with Host() as host:
        host.show(moments.storytelling())
        assert host.sit("Ben").scene["seat"] == "Ben"


def test_without_phones_only_loopback_is_bound_and_the_terminal_says_which(host, monkeypatch):
    bound, create = [], socket.create_server

    def on_loopback(address):
        bound.append(address[0])
        return create(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(network, "own_addresses", lambda: ["192.168.1.20"])
    alone, shared = (WebScreen(print, phones=phones, port=0) for phones in (False, True))
    alone.close()
    shared.close()
    assert bound == ["127.0.0.1", "0.0.0.0"]
    assert "Only this computer" in alone.addresses()
    assert not alone.qr()
    assert "open to your local network" in shared.addresses()
    assert "http://192.168.1.20:" in shared.addresses()
    assert shared.qr()


def test_a_port_in_use_is_explained_unless_nobody_asked_for_it(host, monkeypatch):
    with pytest.raises(TableError, match=f"Port {host.port} is in use.*--port 0"):
        WebScreen(print, phones=False, port=host.port)
    monkeypatch.setattr(network, "USUAL_PORT", host.port)
    with Host(port=None) as other:
        assert other.port != host.port


def test_the_home_network_is_offered_before_a_virtual_one():
    adapters = [("docker0", "172.17.0.1"), ("utun3", "10.8.0.2"), ("eth0", "169.254.3.3"), ("wlan0", "10.0.0.7")]
    assert min(adapters, key=lambda pair: network.unlikelihood(pair[0], IPv4Address(pair[1])))[0] == "wlan0"


def test_every_bundled_card_has_a_picture_of_its_own():
    icons = [picture_of(card.name, card.category).icon for card in moments.CARDS.values()]
    fallbacks = {picture_of("", card.category).icon for card in moments.CARDS.values()}
    assert len(set(icons) - fallbacks) == len(icons)


@pytest.mark.parametrize(
    ("name", "like"),
    [("Ring of Fire", "Ring"), ("The Wicked Wolves", "Wolf"), ("FAIRIES", "Fairy"), ("big dining room", "Food")],
)
def test_a_new_card_is_pictured_by_its_noun(name, like):
    assert picture_of(name, "Thing") == picture_of(like)


def test_a_card_that_nothing_pictures_gets_its_categorys_symbol():
    assert picture_of("Zzyzx", "Place") == picture_of("", "Place") != picture_of("", "Thing")
