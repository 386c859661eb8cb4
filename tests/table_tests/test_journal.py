import errno
import json
import os
import stat
from pathlib import Path

import pytest

from decks import Deck, bundled_deck
from game.once import moves
from table.basics.errors import TableError
from table.cli import main
from table.storage.home import home
from table.storage.journal import list_games, open_game
from tests.table_tests.evenings import CARDS, HANDS, RULEBOOK, dealt, half_raided, half_told, raided, told_out

SMALL_DECK = Deck(tuple(CARDS[name] for name in (*sum(HANDS.values(), ()), "Frog")), ("Fin.",), {"Moon": ("luna",)})


def reopen(name=None, **how):
    return open_game(name and str(name), RULEBOOK, **how)


@pytest.mark.parametrize("play", [half_told, told_out, half_raided, raided])
def test_a_game_comes_back_as_it_was_left(play):
    evening = play().close()
    saved = reopen()
    assert (saved.history.steps, saved.t) == (evening.history.steps, evening.t)


def test_the_journal_carries_its_own_deck_and_the_tables_choices():
    evening = half_told(SMALL_DECK)
    evening.journal.record_sitting({"hands": "peek"}, 9)
    assert reopen().deck == SMALL_DECK
    assert reopen().sitting == {"players": ["Ada", "Ben", "Cy"], "hands": "peek"}


def test_undo_and_rewind_are_replayed():
    evening = half_told().undo().undo()
    evening.history.rewind(3)
    evening.journal.record_rewind(3, 9)
    assert reopen().history.steps == evening.history.steps


def test_any_words_survive():
    words = 'A "line"\nbreak \u2028 \ud800 🐉 ,"check":"00000000"}'
    dealt().tell(words).close()
    assert reopen().history.steps[-1].move.text == words


@pytest.mark.parametrize("play", [lambda: half_told(SMALL_DECK), half_raided])
def test_a_journal_cut_at_any_byte_keeps_every_whole_move(play, tmp_path):
    evening = play().close()
    whole = evening.journal.path.read_bytes()
    cut = tmp_path / "cut.jsonl"
    for length in range(len(whole) + 1):
        cut.write_bytes(whole[:length])
        lines = whole[: length + 1].count(b"\n")
        if lines:
            assert reopen(cut).history.steps == evening.history.steps[: lines - 1]
        else:
            with pytest.raises(TableError, match="before it began"):
                reopen(cut)


@pytest.mark.parametrize(
    "tear", [lambda b: b[:-1], lambda b: b[:-2], lambda b: b[:-40] + bytes(90), lambda b: b + b"{"]
)
def test_play_goes_on_after_a_torn_line(tear):
    path = half_told().tell("The last words.").close().journal.path
    path.write_bytes(tear(path.read_bytes()))
    saved = reopen(write=True)
    saved.journal.record(moves.Pass("Ben"), 99)
    saved.journal.close()
    assert [step.move for step in reopen().history.steps] == [*(s.move for s in saved.history.steps), moves.Pass("Ben")]
    assert not reopen().torn


def test_a_change_to_any_byte_before_the_last_line_is_reported_and_left_alone():
    path = half_raided().close().journal.path
    whole = path.read_bytes()
    for at in range(whole.rindex(b"\n", 0, -1) + 1):
        damaged = whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]
        path.write_bytes(damaged)
        with pytest.raises(TableError, match=f"damaged at line {whole[:at].count(10) + 1},"):
            reopen(write=True)
        assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda lines: [*lines[:2], *lines[3:]], "damaged at line 3"),
        (lambda lines: [*lines[:3], *lines[2:]], "damaged at line 4"),
        (lambda lines: [*lines[:-1], lines[-1].replace("Moon", "Noon")], "damaged at line 7"),
        (lambda lines: [json.dumps(json.loads(lines[0]) | {"version": 99}), *lines[1:]], "newer Hearthside"),
        (lambda lines: ["name,category", "King,Character"], "not a saved game"),
    ],
)
def test_the_latest_game_is_reported_and_not_passed_over(change, message):
    half_raided().close()
    path = half_told().close().journal.path
    path.write_text(changed := "\n".join(change(path.read_text().splitlines())) + "\n")
    with pytest.raises(TableError, match=message):
        reopen(write=True, unfinished=True)
    assert path.read_text() == changed
    assert [bool(listed.problem) for listed in list_games(RULEBOOK)] == [True, False]


def test_resuming_looks_for_the_latest_game_that_is_not_over():
    unfinished, finished = half_told().close(), told_out().close()
    assert reopen(unfinished=True).id == unfinished.journal.id
    assert reopen().id == finished.journal.id
    with pytest.raises(TableError, match="is over"):
        reopen(finished.journal.id, unfinished=True)


def test_a_game_is_named_by_enough_of_its_id():
    half_told().close(), half_raided().close()
    assert reopen("polly").history.rules.name == "pollyanna"
    with pytest.raises(TableError, match="fits 2 games"):
        reopen("20")
    with pytest.raises(TableError, match="no saved game"):
        reopen("chess" * 100)


def test_a_game_in_play_can_be_read_but_not_written_or_deleted():
    evening = half_told()
    assert reopen().history.steps == evening.history.steps
    with pytest.raises(TableError, match="another Hearthside"):
        reopen(write=True)
    assert main(["games", "delete", "--all", "--yes"]) == 2
    evening.close()
    reopen(write=True).journal.close()


def test_each_move_is_synced_before_it_is_reported_saved(monkeypatch):
    evening, synced = dealt(), []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_size))
    evening.tell("Once there was a giant.")
    assert synced == [evening.journal.path.stat().st_size]


def test_a_full_disk_leaves_a_sound_file_and_the_journal_catches_up(monkeypatch):
    evening, write = half_told(), os.write

    def fill_up(descriptor, data):
        write(descriptor, data[:10])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(os, "write", fill_up)
        evening.tell("Nobody wrote this down.").tell("Nor this.")
    assert "disk is full" in evening.journal.problem
    assert (reopen().history.steps, reopen().torn) == (evening.history.steps[:-2], False)
    evening.tell("Then there was room.")
    assert (reopen().history.steps, evening.journal.problem) == (evening.history.steps, None)


def test_a_home_that_cannot_be_made_does_not_stop_play(monkeypatch, tmp_path):
    (tmp_path / "home").write_text("in the way")
    monkeypatch.setenv("HEARTHSIDE_HOME", str(tmp_path / "home"))
    evening = half_told()
    assert "not being saved" in evening.journal.problem
    (tmp_path / "home").unlink()
    evening.close()
    assert reopen().history.steps == evening.history.steps


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps a user's folder private in its own way")
def test_files_are_private(monkeypatch, tmp_path):
    monkeypatch.setenv("HEARTHSIDE_HOME", str(tmp_path / "new"))
    path = half_told().close().journal.path
    assert [stat.S_IMODE(each.stat().st_mode) for each in (home(), path.parent, path)] == [0o700, 0o700, 0o600]


def test_the_list_of_games_shows_no_hand(capsys):
    half_told().close(), told_out().close()
    assert main(["games"]) == main(["games", "--json"]) == 0
    shown = capsys.readouterr().out
    assert all(words in shown for words in ("unfinished", "won by Ben", "Ada, Ben, Cy"))
    assert not any(card.name in shown for card in bundled_deck().cards)


@pytest.mark.parametrize(("answer", "kept"), [("", True), ("no", True), ("Yes", False)])
def test_deleting_asks_first(answer, kept, monkeypatch):
    journal = half_told().close().journal
    monkeypatch.setattr("builtins.input", lambda question: answer)
    assert main(["games", "delete", journal.id]) == 0
    assert journal.path.exists() == kept


def test_only_a_journal_is_ever_deleted(tmp_path):
    Path(tmp_path / "letter.txt").write_text("Dear Gran")
    assert main(["games", "delete", str(tmp_path / "letter.txt"), "--yes"]) == 2
    assert (tmp_path / "letter.txt").exists()
