"""The pages during an untidy evening, with the real program behind them."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.web_tests import moments
from tests.web_tests.browser import LAPTOP, TELEVISION
from tests.web_tests.program import playing
from tests.web_tests.wire import Host, Visitor, eventually

PLAYERS = ("Ada", "Ben", "Cy", "Di")
DEAL = {
    "hands": {"Ada": ["Boat"], "Ben": ["Horse", "King", "Key", "Ring", "Wolf", "Frog"], "Cy": ["Cave"], "Di": ["Map"]}
}
NARROW = {"width": 360, "height": 640}
BROKEN_WORDS = """() => {
  const broken = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement.closest(".unseen")) continue;
    for (const word of walker.currentNode.data.matchAll(/\\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top / 8))).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


@pytest.fixture
def game(tmp_path):
    with playing(tmp_path, "once", PLAYERS, "Ada", DEAL) as game:
        yield game


def test_a_hint_and_a_question_come_into_view_and_move_nothing(game, devices):
    ben = devices.sit(game.link, "Ben", viewport=NARROW)
    ben.evaluate("scrollTo(0, 300)")
    card = ben.locator(".hand .card").last
    before = card.bounding_box()
    game.hear("A tailor bought a horse.")
    expect(ben.locator(".hint")).to_be_in_viewport(ratio=1)
    assert card.bounding_box() == before
    game.hear("Cy: challenge silliness")
    expect(ben.locator(".question [role=timer]")).to_be_in_viewport(ratio=1)
    expect(ben.locator(".sign")).to_have_text("A challenge")
    sign, status = (ben.locator(part).bounding_box() for part in (".sign p", ".status"))
    assert card.bounding_box() == before and sign["y"] >= status["y"] + status["height"]


def test_a_hint_is_a_button_and_a_phone_follows_its_players_new_name(game, devices):
    ben = devices.sit(game.link, "Ben")
    game.hear("Rename Ben to Benedict.", "A tailor bought a horse.")
    expect(ben.get_by_role("heading", name="Benedict", exact=True)).to_be_visible()
    ben.reload()
    ben.locator(".hint button").click()
    eventually(lambda: game.events("move")[-1]["player"] == "Benedict")


def test_a_double_click_is_one_vote_and_latecomers_can_still_find_the_way_in(game, devices):
    table = devices.open(game.url, LAPTOP)
    game.hear("A tailor ate the moon.", "Ben: challenge silliness", "Ada: objection")
    table.get_by_role("button", name="No", exact=True).dblclick(delay=150)
    expect(table.locator(".asked")).to_contain_text("Di,")
    expect(table.locator(".votes .no")).to_have_count(1)
    late = devices.open(f"{game.url}join")
    late.get_by_label("The code").fill(table.locator(".drawers > .invitation .code").inner_text())
    late.get_by_role("button", name="Come in").click()
    expect(late.get_by_role("button", name="Di", exact=True)).to_be_visible()


def test_a_half_typed_line_is_shown_as_writing_and_outlasts_a_reload(game, devices):
    ada, table = devices.sit(game.link, "Ada"), devices.open(game.url, LAPTOP)
    expect(ada.locator("p.unseen[aria-live]")).to_contain_text("To hear them")
    ada.locator("#pen").press_sequentially("Once there w")
    eventually(lambda: game.hear("@pause 0.6") or table.get_by_text("Ada is writing").count())
    ada.reload()
    expect(ada.locator("#pen")).to_have_value("Once there w")


def test_quitting_says_goodnight(game, devices):
    ben = devices.sit(game.link, "Ben")
    game.hear("quit the game", "yes")
    expect(ben.get_by_role("alert")).to_contain_text("Goodnight")


def test_a_resumed_game_keeps_a_sleeping_phones_seat(devices):
    with Host() as first:
        first.show(moments.storytelling())
        devices.sit(first.link, "Ben").close()
    with Host(keep_seats=True) as second:
        second.show(moments.storytelling())
        expect(devices.open(second.link).get_by_role("button", name="Ben (taken)")).to_be_visible()


@pytest.mark.parametrize("viewport", [TELEVISION, LAPTOP, NARROW])
def test_long_names_and_wide_cards_are_never_broken(host, devices, viewport):
    host.show(moments.crowded())
    for page in (devices.open(host.url, viewport), devices.sit(host.link, "Ada", viewport=viewport)):
        expect(page.get_by_text("Workshop").first).to_be_visible()
        assert page.evaluate(BROKEN_WORDS) == []


def test_the_storybook_opens_from_a_phone_is_mended_there_and_is_closed_to_strangers(game, devices):
    ben = devices.sit(game.link, "Ben")
    game.hear("Once there was a tailor.", "He had a cold.")
    expect(ben.get_by_text("He had a cold.")).to_be_visible()
    with ben.context.expect_page() as opened:
        ben.get_by_role("link", name="The storybook").click()
    book = opened.value
    book.get_by_role("button", name="Mend it").click()
    book.get_by_role("button", name="He had a cold.").click()
    book.get_by_label("This sentence").fill("He had <b>mumps</b>.")
    book.get_by_role("button", name="Save").click()
    expect(book.get_by_role("article")).to_contain_text("He had <b>mumps</b>.")
    with book.expect_download() as download:
        book.get_by_role("button", name="E-book").click()
    assert zipfile.is_zipfile(download.value.path())
    book.get_by_role("button", name="Undo the last change").click()
    expect(book.get_by_role("article")).to_contain_text("He had a cold.")
    with (stranger := Visitor(game.link)).stack:
        assert stranger.request("/api/books", "{}", source="127.0.0.2")[0] == 403
