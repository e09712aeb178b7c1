"""Opening the database file: only our own, private to its owner, and for one server at a time."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from tabletop_engines import SetupError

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
            _make_private(self.path)
            for companion in filter(Path.exists, map(self._beside, ("wal", "shm"))):
                _make_private(companion)
            with closing(self.connect()) as db:
                db.executescript(_SCHEMA)
        except (sqlite3.Error, OSError) as error:
            raise self._unusable(error) from None

    def connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, timeout=PATIENCE, check_same_thread=False)
        db.executescript(_PRAGMAS)
        return db

    def close(self) -> None:
        self._lock.close()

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
        _make_private(self._beside("lock"))
        lock = sqlite3.connect(self._beside("lock"), timeout=0)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
        except sqlite3.OperationalError as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise self._unusable("another server has it; stop that, or give --database") from None
        return lock


def _make_private(path: Path) -> None:
    """Create a file that only its owner can read, or make an existing one so."""
    with suppress(FileExistsError):
        path.touch(_PRIVATE, exist_ok=False)
    with suppress(PermissionError):  # It is another user's, who chose to share it.
        path.chmod(path.stat().st_mode & _PRIVATE)
