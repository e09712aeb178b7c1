import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tabletop_engines import GAME_NAMES, Game, Match, Wording, get_game
from tabletop_engines._cli.streams import _lookalike
from tests.support import begun, finished, usual


def test_games_lists_every_variant(run):
    out = run("games").out
    for game in map(get_game, GAME_NAMES):
        assert game.title in out and all(f"  {each.name} " in out for each in game.variants)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_schema_and_components_print_what_the_library_reads(run, name):
    game = get_game(name)
    assert json.loads(run(f"schema {name}").out) == game.schema()
    Path("own.toml").write_text(run(f"components {name}").out, encoding="utf-8")
    assert game.load_components("own.toml") == game.new_game(players=2).components


def test_a_component_file_is_checked_and_reviewed(run, monkeypatch):
    shipped = run("components edison").out
    Path("own.toml").write_text(shipped, encoding="utf-8")
    check = "components edison --check own.toml"
    assert run(check) == (0, "own.toml: it loads, and nothing looks wrong\n", "")
    monkeypatch.setattr(Game, "review_components", lambda *_: ("A token is missing.",))
    assert run(check).out.startswith("own.toml: A token is missing.\n")
    Path("own.toml").write_text(shipped.replace("step_space", "step_spase"), encoding="utf-8")
    assert run(check).status == 1 and "did you mean 'step_space'" in run(check).err


def test_simulate_reports_what_its_logs_hold(run):
    Path("own.toml").write_text(run("components edison").out.replace("= 15", "= 17"))
    flags = "--games 6 --seed 3 --bots bot,random --components own.toml"
    report = json.loads(run(f"simulate Edison {flags} --json --logs kept").out)
    matches = [Match.load(file) for file in Path("kept").iterdir()]
    scores = [match.game.score(match.state) for match in matches]
    assert len(matches) == 6 and matches[0].state.components.track.step_space == 17
    for seat, row in enumerate(report["seats"]):
        wins = sum((seat in score.winners) / len(score.winners) for score in scores)
        assert row["win_rate"] == pytest.approx(wins / 6)
        assert row["points"]["max"] == max(score.points[seat] for score in scores)
    assert report["length"]["mean"] == pytest.approx(sum(m.length for m in matches) / 6)
    assert run(f"simulate edison {flags}").out == run(f"simulate edison {flags} --jobs 2").out


def test_replay_recovers_a_torn_log_into_a_new_file(run):
    torn = begun("edison", 9).dumps()[:-20]
    Path("torn.jsonl").write_text(torn)
    assert "line 10" in run("replay torn.jsonl").err
    assert run("replay torn.jsonl --recover --save whole.jsonl").status == 0
    assert Match.load("whole.jsonl") == begun("edison", 8)
    assert Path("torn.jsonl").read_text() == torn


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "COMMAND"),
        ("play chess", "no game called 'chess'"),
        ("play edison --players 9", "2 to 4 players"),
        ("play edison --players two", "a whole number"),
        ("play edison --variant expert", "unknown variant 'expert'"),
        ("play edison --variant advanced --players 2", "for 3, 4 players"),
        ("play edison --seats human,robot", "unknown kind of player 'robot'"),
        ("play edison --players 3 --seats human,bot", "2 seats are named"),
        ("play edison --seed -1", "a seed is"),
        ("play edison --option advanced", "NAME=VALUE"),
        ("play edison --option advanced=maybe", "expected true or false"),
        ("play edison --lang de", "--lang takes en, fr"),
        ("play edison --save edited.jsonl", "already exists"),
        ("play edison --save no/where.jsonl", "No such file"),
        ("play edison --resume edited.jsonl --seed 1", "cannot change a saved game"),
        ("play edison --components edited.jsonl", "not valid TOML"),
        ("replay missing.jsonl", "missing.jsonl: No such file"),
        ("replay edited.jsonl", "probably been edited"),
        ("replay edited.jsonl --seat 4", "from 1 to 3"),
        ("simulate edison --games 0", "from 1 up"),
        ("simulate edison --bots human", "unknown kind of player"),
    ],
)
def test_an_error_is_one_line_and_a_failing_status(run, line, cause):
    Path("edited.jsonl").write_text(begun("edison", 2).dumps().replace("false}\n", "true}\n"))
    ran = run(line)
    assert ran.status != 0 and cause in ran.err and ran.err.count("\n") == 1


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_character_of_a_drawing_has_an_ascii_lookalike(name):
    match = finished(usual(name), "bot")
    views = [match.game.view(step.state, 0) for step in match.steps[:: match.length // 20]]
    french = Wording("fr")
    texts = [match.game.render_text(view, wording=w) for view in views for w in (None, french)]
    assert {char for char in set("".join(texts)) if _lookalike(char) == "?"} <= {"?"}


def test_an_ascii_locale_plays_and_saves(tmp_path):
    file = tmp_path / "été.jsonl"
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "tabletop_engines", "play", "edison", "--lang", "fr"]
    ended = subprocess.run(
        [*command, "--names", "Zoé", "--save", file],
        input="é\n1\n".encode(),
        capture_output=True,
        env={**os.environ, **ascii_only},
    )
    assert (ended.returncode, ended.stderr) == (0, b"") and Match.load(file).position >= 1
    assert b"+-----+-----+" in ended.stdout and b"Partie enregistree" in ended.stdout
