"""The database file: only our own, private to its owner, and for one server at a time."""

import asyncio
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from tabletop_engines import SetupError
from tabletop_engines._system.files import make_private

from .errors import DamagedError, log

_T = TypeVar("_T")
_Ts = TypeVarTuple("_Ts")
PATIENCE = 10  # seconds, for another process's lock
_PRIVATE = 0o600

# With a write-ahead log, no reader in another process can hold up a move.
# On macOS, only `fullfsync` waits for the disk itself.
_PRAGMAS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
"""
_SCHEMA = """
BEGIN;
CREATE TABLE IF NOT EXISTS tables (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS links (key TEXT PRIMARY KEY, table_id INTEGER NOT NULL, seat INTEGER);
CREATE TABLE IF NOT EXISTS lines (
    table_id INTEGER, position INTEGER, line TEXT NOT NULL, PRIMARY KEY (table_id, position)
);
CREATE TABLE IF NOT EXISTS take_backs (table_id INTEGER, position INTEGER, seat INTEGER);
CREATE TABLE IF NOT EXISTS hosts (table_id INTEGER PRIMARY KEY, host TEXT NOT NULL, time REAL);
CREATE INDEX IF NOT EXISTS take_backs_by_table ON take_backs (table_id);
CREATE INDEX IF NOT EXISTS links_by_table ON links (table_id);
COMMIT;
"""
_IN_EVERY_RELEASE = {
    "tables": {"id", "settings"},
    "links": {"key", "table_id", "seat"},
    "lines": {"table_id", "position", "line"},
}


class Connection:
    """A connection with a thread of its own, so that the event loop never waits for the disk."""

    def __init__(self, path: Path) -> None:
        self.db = sqlite3.connect(path, timeout=PATIENCE, check_same_thread=False)
        self.db.executescript(_PRAGMAS)
        self._thread = ThreadPoolExecutor(1)

    async def run(self, work: Callable[[sqlite3.Connection, *_Ts], _T], *arguments: *_Ts) -> _T:
        def transaction() -> _T:
            with self.db:
                return work(self.db, *arguments)

        try:
            return await asyncio.wrap_future(self._thread.submit(transaction))
        except sqlite3.OperationalError:  # A lock or a full disk, which may pass.
            raise
        except sqlite3.DatabaseError as error:
            log.error("The database is damaged; restore a backup: %s", error)
            raise DamagedError from None

    def close(self) -> None:
        self._thread.shutdown()
        self.db.close()


class Database:
    """A file that this server has claimed. One that cannot be used is a `SetupError`."""

    def __init__(self, file: str) -> None:
        if file.strip() in ("", ":memory:"):
            raise SetupError("--database needs a file's name, or no move would be kept")
        self.path = Path(os.path.realpath(file))
        self.is_new = not self.path.exists()
        try:
            if not self.is_new and not self._is_ours_or_empty():
                raise self._unusable("it belongs to another program")
            self._lock = self._locked()
            _create_private(self.path)
            for companion in ("wal", "shm"):
                make_private(self._beside(companion))
            # Reads go on while a write waits.
            self.writer, self.reader = Connection(self.path), Connection(self.path)
            self.writer.db.executescript(_SCHEMA)
        except (sqlite3.Error, OSError) as error:
            raise self._unusable(error) from None

    def close(self) -> None:
        for connection in (self.reader, self.writer, self._lock):
            connection.close()

    def _beside(self, suffix: str) -> Path:
        return Path(f"{self.path}-{suffix}")

    def _unusable(self, reason: object) -> SetupError:
        return SetupError(f"{self.path} cannot be used as the tables' database: {reason}")

    def _is_ours_or_empty(self) -> bool:
        # A writer would fold in a `-wal` file that is there; a reader would leave a new one.
        mode = "ro" if self._beside("wal").exists() else "rw"
        with closing(sqlite3.connect(f"{self.path.as_uri()}?mode={mode}", uri=True)) as db:
            columns = "SELECT name FROM pragma_table_info(?)"
            return not db.execute("SELECT 1 FROM sqlite_master").fetchall() or all(
                names <= {name for (name,) in db.execute(columns, [table])}
                for table, names in _IN_EVERY_RELEASE.items()
            )

    def _locked(self) -> sqlite3.Connection:
        """Hold SQLite's lock on an empty file. Every system releases it when a process dies."""
        _create_private(self._beside("lock"))
        lock = sqlite3.connect(self._beside("lock"), timeout=0)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
        except sqlite3.OperationalError as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise self._unusable("another server has it; stop that, or give --database") from None
        return lock


def _create_private(path: Path) -> None:
    """Create a file that only its owner can read, or make an existing one so."""
    with suppress(FileExistsError):
        path.touch(_PRIVATE, exist_ok=False)
    make_private(path)
