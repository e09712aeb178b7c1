"""The database. A step is a row, on disk before anyone hears of it."""

import asyncio
import sqlite3
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from tabletop_engines import SetupError

_T = TypeVar("_T")
_PATIENCE = 10  # seconds, for another process's lock

# With a write-ahead log, no reader in another process can hold up a move.
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS tables (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS links (key TEXT PRIMARY KEY, table_id INTEGER NOT NULL, seat INTEGER);
CREATE TABLE IF NOT EXISTS lines (
    table_id INTEGER, position INTEGER, line TEXT NOT NULL, PRIMARY KEY (table_id, position)
);
CREATE TABLE IF NOT EXISTS take_backs (table_id INTEGER, position INTEGER, seat INTEGER);
CREATE INDEX IF NOT EXISTS take_backs_by_table ON take_backs (table_id);
CREATE INDEX IF NOT EXISTS links_by_table ON links (table_id);
"""


class TakeBack(NamedTuple):
    """A seat went back to a position."""

    position: int
    seat: int


class Stored(NamedTuple):
    """All the rows of one table."""

    settings: str
    log: str
    links: dict[str, int | None]
    take_backs: list[TakeBack]


class _Connection:
    """A connection with a thread of its own, so that the event loop never waits for the disk."""

    def __init__(self, file: str) -> None:
        self.db = sqlite3.connect(file, timeout=_PATIENCE, check_same_thread=False)
        self._thread = ThreadPoolExecutor(1)

    async def run(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        def transaction() -> _T:
            with self.db:
                return work(self.db)

        return await asyncio.wrap_future(self._thread.submit(transaction))

    def close(self) -> None:
        self._thread.shutdown()
        self.db.close()


class Store:
    """Every table's rows."""

    def __init__(self, file: str) -> None:
        try:
            self._writer = _Connection(file)
            self._writer.db.executescript(_SCHEMA)
            # Reads go on while a write waits. A database without a file has one connection.
            on_disk = self._writer.db.execute("PRAGMA database_list").fetchone()[2]
            self._reader = _Connection(file) if on_disk else self._writer
        except sqlite3.Error as error:
            raise SetupError(f"{file} cannot be used as the tables' database: {error}") from None

    def close(self) -> None:
        self._reader.close()
        self._writer.close()

    async def table_of(self, key: str) -> int | None:
        query = "SELECT table_id FROM links WHERE key = ?"
        row = await self._reader.run(lambda db: db.execute(query, [key]).fetchone())
        return None if row is None else int(row[0])

    async def read(self, table: int) -> Stored:
        def rows(db: sqlite3.Connection) -> Stored:
            def select(what: str, order: str) -> sqlite3.Cursor:
                return db.execute(f"SELECT {what} WHERE table_id = ? ORDER BY {order}", [table])

            return Stored(
                db.execute("SELECT settings FROM tables WHERE id = ?", [table]).fetchone()[0],
                "".join(line for (line,) in select("line FROM lines", "position")),
                dict(select("key, seat FROM links", "rowid")),
                [TakeBack(*row) for row in select("position, seat FROM take_backs", "rowid")],
            )

        return await self._reader.run(rows)

    async def create(self, settings: str, log: str, links: Mapping[str, int | None]) -> None:
        def insert(db: sqlite3.Connection) -> None:
            table = db.execute("INSERT INTO tables VALUES (NULL, ?)", [settings]).lastrowid
            lines = [(table, n, f"{line}\n") for n, line in enumerate(log.split("\n")[:-1])]
            db.executemany("INSERT INTO lines VALUES (?, ?, ?)", lines)
            keys = [(key, table, seat) for key, seat in links.items()]
            db.executemany("INSERT INTO links VALUES (?, ?, ?)", keys)

        await self._writer.run(insert)

    async def append(self, table: int, position: int, line: str) -> None:
        row = [table, position, line]
        await self._writer.run(lambda db: db.execute("INSERT INTO lines VALUES (?, ?, ?)", row))

    async def take_back(self, table: int, back: TakeBack) -> None:
        def drop(db: sqlite3.Connection) -> None:
            later = "table_id = ? AND position > ?"
            db.execute(f"DELETE FROM lines WHERE {later}", [table, back.position])
            db.execute("INSERT INTO take_backs VALUES (?, ?, ?)", [table, *back])

        await self._writer.run(drop)
