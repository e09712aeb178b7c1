# ruff: noqa: F811
import json
import sys
from pathlib import Path

import pytest

from tabletop_engines import Match
from tests.outside import install  # noqa: F401

EXAMPLES = Path(__file__).parents[2] / "docs/examples/own_games"
OWN = "noughts:GAME"


@pytest.fixture
def noughts(run, monkeypatch):
    """Put a game with no components, options or French in the current folder."""
    source = (EXAMPLES / "tic_tac_toe.py").read_text().replace('"tic_tac_toe"', '"noughts"')
    Path("noughts.py").write_text(source)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("noughts", None)


def test_every_command_takes_a_module_in_the_current_folder(run, noughts):
    assert "standard" in run(f"games {OWN} --lang fr").out
    assert "Action" in json.loads(run("schema noughts.py:GAME").out)["$defs"]
    assert "has no components" in run(f"components {OWN}").err
    begun = run(f"play {OWN} --seats human --lang fr", "", "mark 0 0", "", "mark 1 0")
    assert f"play {OWN} --resume noughts-1.jsonl" in begun.out
    assert "'noughts' is not installed" in run("replay noughts-1.jsonl").err
    run(f"play {OWN} --resume noughts-1.jsonl", "", "mark 0 1", "", "mark 1 1", "", "mark 0 2")
    assert "1. Player 1: 1\n" in run(f"replay noughts-1.jsonl --game {OWN}").out


def test_strong_seats_play_and_simulate(run, noughts):
    flags = "--games 3 --seed 1 --bots strong,random --jobs 2 --json"
    seats = json.loads(run(f"simulate {OWN} {flags}").out)["seats"]
    assert seats[0]["bot"] == "strong" and seats[1]["points"]["max"] == 0
    assert "1. Player 1: 0\n" in run(f"play {OWN} --seats strong").out  # Good play draws.


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ("nowhere:GAME", "no module nowhere"),
        ("noughts:Grid", "no game called Grid"),
        ("../noughts.py:GAME", "expected module:GAME"),
    ],
)
def test_a_wrong_import_path_is_one_line(run, noughts, game, cause):
    ran = run(f"play {game}")
    assert ran.status == 1 and cause in ran.err and ran.err.count("\n") == 1


def test_an_authors_own_bug_keeps_its_traceback(run, noughts):
    Path("buggy.py").write_text("import gearbox")
    with pytest.raises(ModuleNotFoundError, match="gearbox"):
        run("play buggy:GAME")


def test_installed_games_are_listed_past_a_broken_one(run, install):
    install("broken_game", "broken", "import gearbox")
    install("derby_game", "derby")
    listed = run("games")
    assert listed.status == 0 and "derby: Derby" in listed.out
    assert "gearbox" in listed.err and listed.err.count("\n") == 1
    assert run("components derby").out == run("components edison").out
    assert run("simulate derby --games 2 --jobs 2 --logs kept").status == 0
    next(Path("kept").iterdir()).rename("g")
    assert Match.load("g").game.name == "derby" and "Verified" in run("replay g").out
