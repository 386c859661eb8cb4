import json

import pytest

from table.cli import main


@pytest.fixture
def check(tmp_path, capsys):
    def run(text):
        (tmp_path / "deck.csv").write_text(text, encoding="utf-8")
        assert main(["deck", "check", str(tmp_path / "deck.csv"), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_every_row_is_listed_though_the_deck_cannot_be_played(check):
    report = check("name,category,interrupt\nKing,,yes\nZzyzx,,\nHail,Weather,no\nSo it ended.,Ending,")
    assert report["cards"] == [
        {"name": "King", "category": "Character", "interrupt": True},
        {"name": "Zzyzx", "category": None, "interrupt": False},
        {"name": "Hail", "category": "Weather", "interrupt": False},
    ]
    assert (report["endings"], report["players"], report["playable"]) == (["So it ended."], 0, False)
    assert "16 more story cards" in report["warnings"][-1]


def test_it_reports_what_the_microphone_will_make_of_the_cards(check):
    report = check("name,category,cues\nKnight,Character,\nCafé,Place,tea room\nNight,Event,\nВедьма,Character,")
    assert report["sound_alike"] == [["Knight", "Night"]]
    assert report["unhearable"] == ["Ведьма"]
    assert "tea room" in report["matches"]["Café"]


def test_it_reports_a_card_that_is_also_a_command(check):
    warnings = check("name,category,interrupt\nPass,Place,no\nOwl,Character,no")["warnings"]
    assert next(warning for warning in warnings if "command" in warning).startswith('deck.csv, line 2: "Pass"')


def test_it_reports_balance_and_how_many_can_play(check):
    report = check("".join(f"Hat {n},Thing\n" for n in range(30)))
    assert (report["balance"]["Thing"], report["balance"]["Place"], report["players"]) == (30, 0, 4)
    assert any("lopsided" in warning for warning in report["warnings"])


def test_our_own_deck_passes(capsys):
    assert main(["deck", "check", "default", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["warnings"] == []


def test_a_new_deck_never_overwrites_an_old_one(tmp_path, capsys):
    path = tmp_path / "ours.csv"
    assert main(["deck", "new", str(path)]) == main(["deck", "check", str(path)]) == 0
    assert "10 story cards and 2 endings" in capsys.readouterr().out
    path.write_text("Owl,Character")
    assert main(["deck", "new", str(path)]) == 2
    assert path.read_text() == "Owl,Character"


@pytest.mark.parametrize(("options", "sheets"), [([], 2), (["--large-print"], 3)])
def test_every_card_is_printed_as_text(tmp_path, options, sheets):
    deck, out = tmp_path / "deck.csv", tmp_path / "cards.html"
    deck.write_text('<b>Owl</b>,"x"" onload=""y"\n' + "".join(f"Hat {n},Thing\n" for n in range(9)))
    assert main(["deck", "print", str(deck), "--out", str(out), *options]) == 0
    html = out.read_text(encoding="utf-8")
    assert (html.count('class="cut"'), html.count("<section>")) == (10, sheets)
    assert "&lt;b&gt;Owl" in html
    assert 'onload="' not in html
