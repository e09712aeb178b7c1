"""Saved games: two windows on one file, and who may read it."""

import os
import stat
from pathlib import Path

import pytest

from tabletop_engines import Match, Wording
from tabletop_engines._cli.saves import SavedGame
from tests.support import begun

RESUME = "play edison --resume g"
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX file modes")


def moved(match, choice):
    return match.play(match.game.legal_actions(match.state)[choice])


def window(match, file="g"):
    return SavedGame(match, file, "edison", {})


def files():
    return sorted(os.listdir())


@pytest.fixture
def start(run):
    (match := begun("edison", 2)).save("g")
    return match


def after_another_window_saves(match, *answers):
    """Answer the hand-over, let another window save a match, then give the answers."""
    yield ""
    match.save("g")
    yield from answers


@pytest.mark.parametrize("answers", [["quit"], ["save", "quit"], [KeyboardInterrupt()]])
def test_leaving_an_idle_window_keeps_the_later_moves_of_another(run, start, answers):
    later = moved(moved(start, 0), 0)
    ran = run(RESUME, typing=after_another_window_saves(later, *answers))
    assert Match.load("g") == later and files() == ["g"]
    assert "g has later moves from another window" in ran.out and "Saved in" not in ran.out


def test_when_both_windows_move_each_keeps_its_game(run, start):
    theirs = moved(start, 1)
    ran = run(RESUME, typing=after_another_window_saves(theirs, "1", "", "1", "quit"))
    assert Match.load("g") == theirs
    assert Match.load("edison-1.jsonl") == moved(moved(start, 0), 0)
    assert ran.out.count("g was changed elsewhere") == 1 and "--resume edison-1.jsonl" in ran.out
    # The notice comes after the hand-over's wipe, just before its prompt.
    assert "now saved in edison-1.jsonl\nPass the keyboard" in ran.out


def test_an_idle_window_keeps_the_moves_that_another_took_back(run, start):
    run(RESUME, typing=after_another_window_saves(start.undo(), "quit"))
    assert Match.load("g").position == 1 and Match.load("edison-1.jsonl") == start


def test_the_same_move_in_both_windows_is_no_conflict(run, start):
    ran = run(RESUME, typing=after_another_window_saves(moved(start, 0), "1", "quit"))
    assert files() == ["g"] and "elsewhere" not in ran.out


@pytest.mark.parametrize("file", ["g", None])
def test_two_windows_that_save_at_the_same_moment_both_keep_their_move(start, monkeypatch, file):
    first, second, save = window(start, file), window(start, file), Match.save

    def interrupted_by_the_second(match, name):
        monkeypatch.setattr(Match, "save", save)
        second.write(moved(start, 1))
        save(match, name)

    monkeypatch.setattr(Match, "save", interrupted_by_the_second)
    first.write(moved(start, 0))
    assert Match.load(first.file) == moved(start, 0)
    assert Match.load(second.file) == moved(start, 1)


def test_a_file_that_something_else_replaced_is_left_alone(start, capsys):
    saved = window(start)
    Path("g").write_text("shopping list")
    saved.write(moved(start, 0))
    saved.print_notices(Wording("fr"))
    assert Path("g").read_text() == "shopping list" and Match.load(saved.file).position == 3
    assert "g a été modifié ailleurs" in capsys.readouterr().out


def test_a_deleted_file_is_written_again(start):
    os.unlink("g")
    window(start).write(start)
    assert Match.load("g") == start


def test_a_log_in_another_encoding_is_no_conflict(run, start):
    Path("g").write_text(start.dumps(), encoding="utf-16", newline="\r\n")
    run(RESUME, "", "1")
    assert files() == ["g"] and Match.load("g") == moved(start, 0)


@pytest.fixture
def no_umask():
    before = os.umask(0)
    yield
    os.umask(before)


@posix
@pytest.mark.parametrize(
    ("line", "answers", "file"),
    [
        ("play edison", ["1"], "edison-1.jsonl"),
        ("play edison --save new", ["1"], "new"),
        ("replay g --save new", [], "new"),
        (RESUME, ["", "1"], "g"),
        (RESUME, [], "g"),
    ],
)
def test_only_its_owner_can_read_a_saved_game(no_umask, run, start, line, answers, file):
    run(line, *answers)
    assert stat.S_IMODE(os.stat(file).st_mode) == 0o600


@posix
def test_a_saves_temporary_copy_is_private_from_its_creation(no_umask, run, monkeypatch):
    modes, chmod = set(), os.chmod

    def watched(file, mode):
        modes.add(stat.S_IMODE(os.stat(file).st_mode))
        chmod(file, mode)

    monkeypatch.setattr(os, "chmod", watched)
    run("play edison", "1")
    assert modes == {0o600}
