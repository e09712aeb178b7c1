"""Saving loses nothing."""

import errno
import os
import subprocess
import sys

import pytest

from tabletop_engines import Match, SetupError
from tests.support import begun

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")

OLD, NEW = begun("edison", 5), begun("edison", 40)


@pytest.fixture
def file(tmp_path):
    OLD.save(tmp_path / "partie d’été.jsonl")
    return tmp_path / "partie d’été.jsonl"


def save_in_a_process(file, preparation):
    program = (
        "import os, resource, signal, sys\nfrom tests.support import begun\n"
        f"match = begun('edison', 40)\n{preparation}\nmatch.save(sys.argv[1])"
    )
    return subprocess.run([sys.executable, "-B", "-c", program, file], capture_output=True)


def test_a_longer_log_begins_with_the_shorter_one():
    assert NEW.dumps() == OLD.dumps() + NEW.dumps(since=5)
    assert NEW.dumps(since=40) == "" and NEW.goto(5).dumps() == OLD.dumps()


def test_a_full_disk_leaves_the_old_file_whole(file, monkeypatch):
    def no_space(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(OSError, match="No space left") as caught:
        NEW.save(file)
    assert caught.value.filename == str(file)
    assert Match.load(file) == OLD and list(file.parent.iterdir()) == [file]


@posix
def test_a_write_that_the_system_cuts_short_leaves_the_old_file_whole(file):
    ended = save_in_a_process(file, "resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))")
    assert b"File too large" in ended.stderr
    assert Match.load(file) == OLD and list(file.parent.iterdir()) == [file]


@posix
def test_a_kill_in_mid_write_leaves_the_old_file_whole(file):
    preparation = (
        "signal.signal(signal.SIGXFSZ, lambda *_: os.kill(os.getpid(), signal.SIGKILL))\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))"
    )
    assert save_in_a_process(file, preparation).returncode == -9
    assert Match.load(file) == OLD


@posix
def test_the_text_is_on_disk_before_it_takes_the_name_and_the_name_after(file, monkeypatch):
    calls, replace = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append("sync"))
    monkeypatch.setattr(os, "replace", lambda *paths: (calls.append("rename"), replace(*paths)))
    NEW.save(file)
    assert calls == ["sync", "rename", "sync"] and Match.load(file) == NEW


@posix
def test_links_and_modes_are_kept(file):
    link = file.with_name("link")
    link.symlink_to(file)
    file.chmod(0o600)
    NEW.save(link)
    assert link.is_symlink() and Match.load(file) == NEW and file.stat().st_mode & 0o777 == 0o600


def test_a_read_only_file_is_not_replaced(file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # Whoever runs the tests, root too.
    with pytest.raises(PermissionError):
        NEW.save(file)
    assert Match.load(file) == OLD


def test_bad_paths(tmp_path):
    with pytest.raises(FileNotFoundError, match="missing"):
        NEW.save(tmp_path / "missing" / "game.jsonl")
    with pytest.raises(OSError, match="folder"):
        NEW.save(f"{tmp_path}/folder/")
    with pytest.raises(SetupError):
        NEW.save("a\0b")
    with pytest.raises(SetupError):
        Match.load(3)
