"""`tabletop-engines replay`."""

import os
import re
import subprocess
import sys

import pytest

from tabletop_engines import Match, Story
from tests.cli.conftest import run as run
from tests.replays.test_review import squares
from tests.support import begun

MATCH = begun("edison", 12)
NOUGHTS = "--game tic_tac_toe:GAME"


def test_steps_are_numbered_and_at_stops_there(run):
    MATCH.save("g.jsonl.gz")
    assert run("replay g.jsonl.gz --seat 2").out.startswith(MATCH.transcript(1))
    for at in (0, 5):
        then, out = MATCH.goto(at), run(f"replay g.jsonl.gz --at {at} --save {at}.jsonl").out
        table = MATCH.game.render_text(then.frame(None).view)
        assert out.startswith(f"{then.transcript(None)}\n{table}") and f"(steps: {at})" in out
        assert Match.load(f"{at}.jsonl").dumps() == then.dumps()


def test_a_story_is_replayed_as_its_seat_saw_the_log(run):
    MATCH.save("log")
    MATCH.story(1).save("story.gz")
    told, logged = run("replay story.gz --at 7 --save cut"), run("replay log --at 7 --seat 2")
    assert told.status == 0 and "cannot be verified" in told.out
    assert told.out.splitlines()[:-3] == logged.out.splitlines()[:-2]
    assert Story.load("cut") == MATCH.goto(7).story(1)


@pytest.mark.skipif(not os.path.exists("/dev/stdin"), reason="there is no name for a pipe")
def test_a_story_may_come_down_a_pipe():
    command = [sys.executable, "-m", "tabletop_engines", "replay", "/dev/stdin"]
    out = subprocess.check_output(command, input=MATCH.story(1).dumps(), encoding="utf-8")
    assert out.startswith(MATCH.transcript(1))


def test_a_review_prints_the_move_that_lost_first(run):
    match, marks = squares(4, 0, 3, 1, 5)
    match.save("log")
    match.story(1).save("story")
    played, best = (match.game.notation(marks[square]) for square in (1, 5))
    lost = (
        rf"moves of Player 2.*\n  Step 4 lost 0\.\d\d: {played} \(0\.\d\d\)\. Best found: {best} "
    )
    everyone, told = (run(f"replay {file} --review {NOUGHTS}").out for file in ("log", "story"))
    assert re.search(lost, everyone) and re.search(lost, told)
    assert "moves of Player 1" in everyone and "moves of Player 1" not in told
    assert "no better move" in run(f"replay log --review --at 0 {NOUGHTS}").out
    assert "Le coup 4 a coûté" in run(f"replay story --review --lang fr {NOUGHTS}").out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("log --at 13", "from 0 to 12, not 13"),
        ("log --at x", "a step's number"),
        ("log --review", "name one --seat"),
        ("story --at 13", "from 0 to 12, not 13"),
        ("story --seat 1", "story of player 2"),
        ("watched --review", "no move to review"),
        ("cut", "cut, check: this story has been edited or cut short"),
    ],
)
def test_a_mistake_is_named_before_anything_is_printed(run, tmp_path, arguments, words):
    MATCH.save("log")
    MATCH.story(1).save("story")
    MATCH.story(None).save("watched")
    (tmp_path / "cut").write_text("".join(MATCH.story(1).dumps().splitlines(True)[:-1]))
    ran = run(f"replay {arguments}")
    assert ran.status != 0 and words in ran.err and not ran.out
