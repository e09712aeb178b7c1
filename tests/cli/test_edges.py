"""Signals, closed streams, names, and Windows as far as it can be tried from elsewhere."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from tabletop_engines._cli import main, output, saves
from tabletop_engines._cli.workers import worker_pool

COMMAND = [sys.executable, "-m", "tabletop_engines"]
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and devices")

# Its bot never answers, so a run that waits for a game never ends.
STUCK = """
import os, time
from pathlib import Path
from tests.support import altered, get_game

def bot(view, actions, rng):
    Path(f"{os.getpid()}.pid").touch()
    time.sleep(600)

GAME = altered(get_game("edison"), name="stuck", bot=bot)
"""


def ctrl_c_twice(parent, worker):
    for _ in range(2):
        os.killpg(parent, signal.SIGINT)


def hang_up(parent, worker):
    os.killpg(parent, signal.SIGHUP)


def default_signals():
    for each in (signal.SIGINT, signal.SIGHUP):
        signal.signal(each, signal.SIG_DFL)


def command_under(method):
    choose = f"import multiprocessing; multiprocessing.set_start_method({method!r})"
    main = "import runpy; runpy.run_module('tabletop_engines', run_name='__main__')"
    return [sys.executable, "-c", f"{choose}; {main}"] if method else COMMAND


@linux
@pytest.mark.parametrize(
    ("method", "stop", "status", "said"),
    [
        (None, ctrl_c_twice, 130, ""),
        ("spawn", hang_up, 130, ""),
        ("forkserver", hang_up, 130, ""),
        (None, lambda parent, _: os.kill(parent, signal.SIGTERM), 130, ""),
        (None, lambda parent, _: os.kill(parent, signal.SIGKILL), -9, ""),
        (None, lambda _, worker: os.kill(worker, signal.SIGKILL), 1, "a worker was ended"),
    ],
    ids=["ctrl-c", "hang-up-spawn", "hang-up-forkserver", "terminated", "killed", "worker-killed"],
)
def test_a_parallel_run_stops_without_waiting_and_leaves_no_worker(
    tmp_path, method, stop, status, said
):
    (tmp_path / "stuck.py").write_text(STUCK)
    paths = os.pathsep.join([str(Path(__file__).parents[2]), *sys.path])
    run = subprocess.Popen(
        [*command_under(method), "simulate", "stuck:GAME", "--games", "10000", "--jobs", "2"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": paths},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=default_signals,
    )
    try:
        while len(pids := list(tmp_path.glob("*.pid"))) < 2 and run.poll() is None:
            time.sleep(0.02)
        stop(run.pid, int(pids[0].stem))
        _, errors = run.communicate(timeout=60)  # Each worker holds the pipe while it lives.
    finally:
        with suppress(ProcessLookupError):
            os.killpg(run.pid, signal.SIGKILL)
    assert run.returncode == status and said in errors and "Traceback" not in errors
    assert errors == "" or status != 130


def test_no_task_is_left_cancelled_when_the_workers_are_killed():
    tasks = []
    with suppress(KeyboardInterrupt), worker_pool(jobs=2, games=20) as pool:
        tasks += [pool.submit(time.sleep, 600) for _ in range(20)]
        tasks[-1].cancel()  # As `simulate` does when it is closed.
        raise KeyboardInterrupt
    assert all(isinstance(task.exception(60), BrokenExecutor) for task in tasks)


@linux
@pytest.mark.parametrize(
    ("line", "errors"),
    [
        ("components edison >&-", 0),
        ("play edison <&- >&- 2>&-", 0),
        ("components edison >/dev/full", 1),
    ],
)
def test_a_closed_or_full_stream_gives_one_line_or_silence(tmp_path, line, errors):
    shell = ["sh", "-c", f'"$@" {line}', "sh", *COMMAND]
    ended = subprocess.run(shell, cwd=tmp_path, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr.count("\n")) == (errors, errors)


@pytest.mark.parametrize("name", ["赤\u3000組", "علی\u200cرضا", "Jean\xa0Luc"])
def test_a_name_stays_as_typed(run, capsys, name):
    run("play edison --players 2 --save g")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("builtins.input", lambda _: "quit")
        main(["play", "edison", "--resume", "g", "--names", name])
        main(["play", "edison", "--resume", "g", "--names", name, "--seats", "random"])
    out = capsys.readouterr().out
    assert f"--names '{name}'" in out and f". {name}: " in out


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r"C:\games\g.jsonl", r"C:\games\g.jsonl"),
        ("my game.jsonl", '"my game.jsonl"'),
        ("R&D,O'Neil", '"R&D,O\'Neil"'),
        ('The "Ace"', '"The ""Ace"""'),
        ("a b\\", '"a b\\\\"'),
        ("%OS%", '^%"OS"^%'),
    ],
)
def test_the_resume_command_is_quoted_for_cmd_on_windows(monkeypatch, word, quoted):
    monkeypatch.setattr(sys, "platform", "win32")
    command = saves.SavedGame(None, word, "edison", {}).resume_command()
    assert command == f"tabletop-engines play edison --resume {quoted}"


def test_windows_has_its_own_limit_on_jobs(run, monkeypatch):
    run("simulate edison --games 1")  # Its imports must see the real platform.
    monkeypatch.setattr(sys, "platform", "win32")
    assert "--jobs goes up to 61" in run("simulate edison --jobs 64").err


def test_windows_wipes_its_console_without_escape_codes(capsys, monkeypatch):
    commands = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(os, "system", commands.append)
    output.clear_screen()
    assert commands == ["cls"] and capsys.readouterr().out == ""
