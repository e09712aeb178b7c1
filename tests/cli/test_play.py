import os
import signal
import sys
from pathlib import Path
from subprocess import PIPE, Popen

import pytest

from tabletop_engines import GAME_NAMES, Match, Wording, edison

PLAY = "play edison --players 3 --seed 1"


def own_steps(file="edison-1.jsonl"):
    return [step for step in Match.load(file).steps if step.seat == 0]


def test_a_person_plays_a_whole_game_and_replays_it(run):
    played = run(PLAY, *["1"] * 60)
    assert played.status == 0 and "The game is over" in played.out
    score = edison.score(Match.load("edison-1.jsonl").state)
    replayed = run("replay edison-1.jsonl")
    assert replayed.status == 0 and "Turn 2: Player 2 leads." in replayed.out
    for out in (played.out, replayed.out):
        assert f"1. Player {score.winners[0] + 1}: {max(score.points)}\n" in out
    assert "Verified" in replayed.out


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_game_is_played_saved_and_resumed_in_french(run, name):
    first = run(f"play {name} --players 2 --seed 1 --lang fr --save p.jsonl", "1", "1", "quitter")
    assert first.status == 0 and "Partie enregistrée dans p.jsonl" in first.out
    before = Path("p.jsonl").read_text()
    assert run(f"play {name} --resume p.jsonl --seats human,bot", "1").status == 0
    assert Path("p.jsonl").read_text().startswith(before) and len(own_steps("p.jsonl")) == 3
    assert "still secret" in run("replay p.jsonl").out


def test_a_mistyped_answer_asks_again(run):
    ran = run(PLAY, "0", "99", "zzz", "²", " 13 ")
    assert ran.out.count("No choice matches that.") == 4
    assert [step.action.card for step in own_steps()] == ["forward"]


def test_words_search_the_choices(run):
    assert "> \n 14. Play backward  [play backward]\nType" in run(PLAY, "Back").out


def test_undo_goes_back_past_the_bots(run):
    ran = run(PLAY, "undo", "1", "u", "14")
    assert "You have no step to undo." in ran.out
    assert [step.action.card for step in own_steps()] == ["backward"]


@pytest.mark.parametrize(("stop", "status"), [(KeyboardInterrupt(), 130), (EOFError(), 0)])
def test_stopping_saves_under_a_free_name_and_says_where(run, stop, status):
    Path("edison-1.jsonl").write_text("mine")
    ran = run(PLAY, "1", stop)
    assert (ran.status, ran.err) == (status, "")
    assert "play edison --resume edison-2.jsonl --seats human,bot,bot" in ran.out
    assert len(own_steps("edison-2.jsonl")) == 1 and Path("edison-1.jsonl").read_text() == "mine"


def test_a_game_that_cannot_be_saved_here_is_saved_elsewhere(run, tmp_path, monkeypatch):
    save = Match.save

    def read_only_here(match, file):
        if not Path(file).is_absolute():
            raise PermissionError(13, "Permission denied", file)
        save(match, file)

    monkeypatch.setattr(Match, "save", read_only_here)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    ran = run(PLAY, "1")
    (file,) = tmp_path.glob("*/edison.jsonl")
    assert "Permission denied" in ran.err and f"Saved in {file}" in ran.out
    assert list(tmp_path.glob("*.jsonl")) == []
    assert os.name != "posix" or file.stat().st_mode & 0o777 == 0o600


def test_hot_seat_shows_each_person_only_their_own_secrets(run):
    ran = run(f"{PLAY} --variant advanced --seats human,human,bot --names Red,Blue", "", "1", "")
    match = Match.load("edison-1.jsonl")
    told = match.frame(0, wording=Wording(names=["Red"])).events
    secret = next(each.text for each in told if each.actor == 0)
    _, reds, blues = ran.out.split("Pass the keyboard to ")
    assert reds.startswith("Red") and blues.startswith("Blue")
    assert "Red splits ten points in secret." in blues and secret not in blues


def test_hot_seat_lets_a_person_take_back_only_their_own_step(run):
    ran = run(f"{PLAY} --seats human", "", "1", "undo", "", "14", "", "undo")
    assert [step.action.card for step in Match.load("edison-1.jsonl").steps] == ["backward"]
    assert "You have no step to undo." in ran.out
    # Whoever typed the undo sees no table until the keyboard has gone back.
    assert "×" not in ran.out.split("Pass the keyboard to ")[2]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", ["SIGHUP", "SIGTERM"])
def test_a_closed_terminal_saves_the_game(tmp_path, stop):
    command = [sys.executable, "-m", "tabletop_engines", *PLAY.split(), "--save", tmp_path / "g"]
    with Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8") as process:
        print(1, file=process.stdin, flush=True)
        next(line for line in process.stdout if "Player 3 plays" in line)
        process.send_signal(getattr(signal, stop))
        process.wait()
    assert Match.load(tmp_path / "g").position == 3


def test_bots_alone_leave_no_file(run):
    assert "The game is over" in run(f"{PLAY} --seats bot").out
    assert list(Path().iterdir()) == []


def test_names_cannot_steer_the_terminal(run):
    assert "\x1b" not in run(f"{PLAY} --names a\x1b[2J,b\x1b]0;x", "1").out
