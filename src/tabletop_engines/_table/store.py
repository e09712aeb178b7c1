"""The tables' rows. A step is a row, on disk before anyone hears of it."""

import asyncio
import sqlite3
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from .database import Database
from .errors import DamagedError, log

_T = TypeVar("_T")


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
            return Stored(
                settings[0],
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
