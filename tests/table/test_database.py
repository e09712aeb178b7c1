"""The database file, and stopping the server."""

import os
import signal
import socket
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from shutil import which

import pytest

from tabletop_engines import SetupError
from tabletop_engines._table.database import Database
from tests.table.serving import SERVE, Server, documented, with_own_games

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and file modes")


def test_a_second_server_is_refused_until_the_first_is_killed(tmp_path):
    database = tmp_path.resolve() / "db"
    (tmp_path / "alias").symlink_to(database)
    with Server(database) as first:
        assert first.process.stdout.readline() == f"Made the database {database}\n"
        key, *_ = first.deal()
        for name in ("db", "alias"):
            command = [sys.executable, *SERVE, "--port", "0", "--database", name]
            second = subprocess.run(
                command, cwd=tmp_path, capture_output=True, text=True, timeout=60
            )
            assert second.returncode == 1 and "another server has it" in second.stderr
        first.play(key)
    with Server(database) as again:
        assert again.process.stdout.readline() == f"Opened the database {database}\n"
        assert again.ask(f"/table/{key}/screen").json["frame"]["position"] == 1


@posix
def test_the_files_are_private_even_if_an_earlier_release_made_them(tmp_path):
    def modes():
        return {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}

    for _ in range(2):
        with Server(tmp_path / "db") as server:
            server.deal()
            assert modes() == dict.fromkeys(["db", "db-wal", "db-shm", "db-lock"], 0o600)
        for path in tmp_path.iterdir():
            path.chmod(0o644)


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
@pytest.mark.parametrize("table", ["notes", "tables"])
def test_another_programs_database_is_refused_and_untouched(tmp_path, journal, table):
    def files():
        return {path: (path.read_bytes(), path.stat().st_mode) for path in tmp_path.iterdir()}

    with closing(sqlite3.connect(tmp_path / "db")) as db:
        db.executescript(f"PRAGMA journal_mode = {journal}; CREATE TABLE {table} (text)")
    before = files()
    with pytest.raises(SetupError, match="belongs to another program"):
        Database(str(tmp_path / "db"))
    assert files() == before


def test_a_write_waits_for_the_disk_itself(tmp_path):
    with closing(Database(str(tmp_path / "db"))) as database:
        db = database.writer.db
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL


@posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGHUP", 0), ("SIGTERM", 0)])
def test_a_stop_answers_a_long_poll_quietly_and_leaves_one_whole_file(tmp_path, name, status):
    with (
        (tmp_path / "errors").open("w") as errors,
        Server(tmp_path / "db", stderr=errors) as server,
    ):
        key, *_ = server.deal()
        server.play(key)
        token = server.call(key, "sync")["token"]
        server.call(key, "panels")  # This starts a worker.
        with socket.create_connection(("127.0.0.1", server.port)) as poll:
            poll.sendall(
                f"GET /table/{key}/screen?since={token} HTTP/1.1\r\nHost: x\r\n\r\n".encode()
            )
            server.ask("/")  # By now the poll has arrived.
            assert server.stop(getattr(signal, name)) == status
            assert poll.recv(12) == b"HTTP/1.1 503"
    assert (tmp_path / "errors").read_text() == ""
    assert not (tmp_path / "db-wal").exists() and server.stored(key).token == token


@posix
@pytest.mark.skipif(not which("sqlite3"), reason="needs the sqlite3 command")
def test_the_documented_backup_and_restore_work_even_after_a_kill(tmp_path):
    def follow(heading):
        subprocess.run(["sh", "-ec", documented(heading)], cwd=tmp_path, check=True)

    with Server(tmp_path / "tables.sqlite3") as server:
        key, *_ = server.deal()
        server.play(key)
        follow("Back up")
        later, *_ = server.deal()
    assert stat.S_IMODE((tmp_path / "backup.sqlite3").stat().st_mode) == 0o600
    follow("Restore")
    with Server(tmp_path / "tables.sqlite3") as server:
        assert server.ask(f"/table/{key}/screen").json["frame"]["position"] == 1
        assert server.ask(f"/table/{later}/screen").status == 404


def assert_unavailable(server, key, code):
    answer = server.ask(f"/table/{key}/screen")
    assert (answer.status, answer.json["code"]) == (503, code)
    page = server.ask(f"/table/{key}", headers={"Accept": "text/html"})
    assert page.status == 503 and f'data-say="{code}"' in page.text


def test_a_link_to_an_uninstalled_game_gets_a_page_and_the_table_is_kept(tmp_path):
    env = with_own_games(tmp_path)
    with Server(tmp_path / "db", env=env) as server:
        key, *_ = server.deal("tic_tac_toe")
    with Server(tmp_path / "db") as server:
        assert_unavailable(server, key, "game_missing")
    with Server(tmp_path / "db", env=env) as server:
        assert server.ask(f"/table/{key}/screen").status == 200


def test_a_damaged_row_is_named_and_spares_other_tables(tmp_path):
    with Server(tmp_path / "db") as server:
        (damaged, *_), (sound, *_) = server.deal(), server.deal()
        with closing(sqlite3.connect(server.database)) as db, db:
            db.execute("UPDATE lines SET line = 'x' WHERE table_id = 1")
        assert_unavailable(server, damaged, "damaged")
        server.play(sound)


def test_a_damaged_file_is_named(tmp_path):
    with Server(tmp_path / "db") as server:
        key, *_ = server.deal()
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'lines'").fetchone()
        (size,) = db.execute("PRAGMA page_size").fetchone()
    with (tmp_path / "db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    with Server(tmp_path / "db") as server:
        assert_unavailable(server, key, "damaged")
        refused = server.ask("/tables", {"game": "edison", "players": [{}, {}]})
        assert "restore a backup" in refused.json["detail"]
