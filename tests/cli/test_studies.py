"""Comparing set-ups, rotating bots, and bots of your own."""

import json
import sys
from pathlib import Path
from statistics import mean, stdev

import pytest

from tabletop_engines import Match

BOTS = """
calls = []
last = lambda view, actions, rng: calls.append(1) or actions[-1]
cheat = lambda view, actions, rng: "pass"
class Clever: ...
"""


@pytest.fixture
def mine(run, monkeypatch):
    Path("mine.py").write_text(BOTS)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("mine", None)


def report(run, flags):
    return json.loads(run(f"simulate {flags} --seed 1 --json").out)


def share(row, seat):
    return (seat in row["winners"]) / len(row["winners"])


def plays_the_last_action(match, seat):
    steps = [(match.goto(n).state, step) for n, step in enumerate(match.steps) if step.seat == seat]
    return steps and all(step.action == match.game.legal_actions(at)[-1] for at, step in steps)


def test_the_second_set_up_plays_as_it_would_alone(run):
    Path("own.toml").write_text(run("components edison").out.replace("= 15", "= 17"))
    shared = "edison --games 3 --bots random --variant advanced"
    for flag in ("components own.toml", "option secret_hands=true", "variant advanced_free_layout"):
        both = report(run, f"{shared} --vs-{flag} --logs {flag[:3]}")
        assert both["rows"] == report(run, shared)["rows"]
        assert (
            both["vs"]["rows"] == report(run, f"{shared} --{flag} --logs alone{flag[:3]}")["rows"]
        )
        for file in Path(f"alone{flag[:3]}").iterdir():
            assert Path(flag[:3], f"{file.stem}-vs.jsonl").read_text() == file.read_text()
            assert Path(flag[:3], file.name).read_text() != file.read_text()


def test_each_difference_is_paired_game_by_game(run):
    flags = "prospector --players 3 --games 10 --bots random,bot,bot --rotate"
    data = report(run, f"{flags} --option rounds=2 --vs-option rounds=5")
    pairs, difference = list(zip(data["rows"], data["vs"]["rows"], strict=True)), data["difference"]
    assert len(pairs) == 10 and all(a["seed"] == b["seed"] for a, b in pairs)
    assert len({a["first"] for a, _ in pairs}) > 1
    assert difference["rounds"] == {"mean": 3, "interval": [3, 3]}
    for pick, seat_in in [
        (lambda part: part["seats"][1], lambda row: 1),
        (lambda part: part["first"], lambda row: row["first"]),
        (lambda part: part["bots"][2], lambda row: row["bots"].index(2)),
    ]:
        assert pick(data)["win_rate"] == pytest.approx(mean(share(a, seat_in(a)) for a, _ in pairs))
        wins = [share(b, seat_in(b)) - share(a, seat_in(a)) for a, b in pairs]
        assert pick(difference)["win_rate"] == pytest.approx(mean(wins))
        points = [b["points"][seat_in(b)] - a["points"][seat_in(a)] for a, b in pairs]
        margin = 2.2622 * stdev(points) / 10**0.5
        expected = [mean(points) - margin, mean(points) + margin]
        assert pick(difference)["points"]["interval"] == pytest.approx(expected, abs=1e-3)


def test_a_set_up_does_not_differ_from_itself(run):
    out = run("simulate edison --games 8 --bots random --vs-variant standard").out
    lines = out.split("Second minus first")[1].splitlines()[2:]
    assert len(lines) == 7 and all(line.endswith("+0.00 (+0.00 to +0.00)") for line in lines)
    assert all("+0.0%  -27.7% to +27.7%" in line for line in lines[:5])  # 1.96 * sqrt(2) / 10


def test_your_own_bot_rotates_and_plays_each_logged_game_once(run, mine):
    flags = "edison --games 3 --bots mine:last,random,random --rotate"
    data, own_steps = report(run, f"{flags} --logs kept"), 0
    for seat, row in enumerate(data["rows"]):
        match = Match.load(f"kept/edison-{row['seed']}.jsonl")
        assert plays_the_last_action(match, seat) and row["bots"][seat] == 0
        own_steps += sum(step.seat == seat for step in match.steps)
    assert len(sys.modules["mine"].calls) == own_steps
    assert report(run, f"{flags} --jobs 2 --logs kept") == data
    assert "Bot 1      mine:last" in run(f"simulate {flags}").out


def test_your_own_bot_takes_a_seat_and_is_named_again_to_resume(run, mine):
    flag = "--seats human,mine:last"
    assert flag in run(f"play edison --seed 1 {flag} --save g", "1", "1").out
    assert "mine" not in Path("g").read_text()
    assert "give --seats human,module:function again" in run("play edison --resume g").err
    assert run(f"play edison --resume g {flag}", *["1"] * 80).status == 0
    assert Match.load("g").result and plays_the_last_action(Match.load("g"), 1)


def test_a_name_in_a_log_is_never_imported(run, mine):
    run("play edison --players 2 --save g")
    match = Match.load("g")
    Match.start(match.game, match.state, meta={"seats": ["mine:last", "mine:last"]}).save("g")
    assert "Pass the keyboard" in run("play edison --resume g").out and "mine" not in sys.modules


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate edison --bots nowhere:bot", "no module nowhere"),
        ("simulate edison --bots mine:calls", "no function called calls"),
        ("simulate edison --bots mine:Clever", "is a class"),
        ("simulate edison --bots mine:cheat --jobs 2", "picked 'pass'"),
        ("play edison --seats mine:cheat", "the bot mine:cheat picked an illegal action"),
        ("play edison --seats human,../mine.py:last", "expected module:function"),
        ("simulate edison --players 2 --vs-variant advanced", "for 3, 4 players"),
        ("simulate edison --vs-option advanced=maybe", "expected true or false"),
        ("simulate edison --vs-components missing.toml", "missing.toml"),
    ],
)
def test_a_wrong_bot_or_second_set_up_is_one_line(run, mine, line, cause):
    ran = run(line)
    assert ran.status == 1 and cause in ran.err and ran.err.count("\n") == 1
