"""The tables' rows. A step is a row, on disk before anyone hears of it."""

import asyncio
import sqlite3
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from .database import Database
from .errors import DamagedError, log

_T = TypeVar("_T")
Links = Mapping[str, int | None]
"""Each key's seat. The spectators' has none."""


class Stored(NamedTuple):
    """All the rows of one table. Up to 0.2.0, it has `take_backs` in place of a `host`."""

    settings: str
    log: str
    links: Links
    host: str | None
    time: float
    take_backs: list[tuple[int, int]]


class _Connection:
    """A connection with a thread of its own, so that the event loop never waits for the disk."""

    def __init__(self, database: Database) -> None:
        self.db = database.connect()
        self._thread = ThreadPoolExecutor(1)

    async def run(self, work: Callable[[sqlite3.Connection], _T]) -> _T:
        def transaction() -> _T:
            with self.db:
                return work(self.db)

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


class Store:
    """Every table's rows."""

    def __init__(self, database: Database) -> None:
        # Reads go on while a write waits.
        self._writer, self._reader = _Connection(database), _Connection(database)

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

            settings = db.execute("SELECT settings FROM tables WHERE id = ?", [table]).fetchone()
            if settings is None:
                raise sqlite3.DatabaseError(f"table {table} has links but no settings")
            host, time = select("host, time FROM hosts", "rowid").fetchone() or (None, 0)
            return Stored(
                settings[0],
                "".join(line for (line,) in select("line FROM lines", "position")),
                dict(select("key, seat FROM links", "rowid")),
                host,
                time,
                select("position, seat FROM take_backs", "rowid").fetchall(),
            )

        return await self._reader.run(rows)

    async def create(self, settings: str, log: str, host: str, links: Links) -> None:
        def insert(db: sqlite3.Connection) -> None:
            table = db.execute("INSERT INTO tables VALUES (NULL, ?)", [settings]).lastrowid
            _save(db, table, -1, log, host, 0)
            _link(db, table, links)

        await self._writer.run(insert)

    async def save(self, table: int, kept: int, lines: str, host: str, time: float) -> None:
        """Replace the lines after the position `kept`, and the host with them."""
        await self._writer.run(lambda db: _save(db, table, kept, lines, host, time))

    async def reseat(self, table: int, settings: str, links: Links) -> None:
        def update(db: sqlite3.Connection) -> None:
            db.execute("UPDATE tables SET settings = ? WHERE id = ?", [settings, table])
            _link(db, table, links)

        await self._writer.run(update)

    async def delete(self, table: int) -> None:
        def drop(db: sqlite3.Connection) -> None:
            # Its number stays taken, so that nothing on its way lands on a later table.
            db.execute("UPDATE tables SET settings = '' WHERE id = ?", [table])
            for rows in ("links", "lines", "hosts", "take_backs"):
                db.execute(f"DELETE FROM {rows} WHERE table_id = ?", [table])

        await self._writer.run(drop)


def _save(
    db: sqlite3.Connection, table: int | None, kept: int, lines: str, host: str, time: float
) -> None:
    db.execute("DELETE FROM lines WHERE table_id = ? AND position > ?", [table, kept])
    rows = [(table, n, f"{line}\n") for n, line in enumerate(lines.split("\n")[:-1], kept + 1)]
    db.executemany("INSERT INTO lines VALUES (?, ?, ?)", rows)
    db.execute("REPLACE INTO hosts VALUES (?, ?, ?)", [table, host, time])


def _link(db: sqlite3.Connection, table: int | None, links: Links) -> None:
    rows = [(key, table, seat) for key, seat in links.items()]
    db.executemany("INSERT INTO links VALUES (?, ?, ?)", rows)
