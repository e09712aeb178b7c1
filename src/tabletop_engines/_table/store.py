"""The tables' rows. A step is a row, on disk before anyone hears of it.

Each function is one transaction, for `Connection.run`.
"""

from collections.abc import Mapping
from sqlite3 import Connection, Cursor, DatabaseError
from typing import NamedTuple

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


def table_of(db: Connection, key: str) -> int | None:
    row = db.execute("SELECT table_id FROM links WHERE key = ?", [key]).fetchone()
    return None if row is None else int(row[0])


def read(db: Connection, table: int) -> Stored:
    def select(what: str, order: str = "rowid") -> Cursor:
        return db.execute(f"SELECT {what} WHERE table_id = ? ORDER BY {order}", [table])

    settings = db.execute("SELECT settings FROM tables WHERE id = ?", [table]).fetchone()
    if settings is None:
        raise DatabaseError(f"table {table} has links but no settings")
    log = "".join(line for (line,) in select("line FROM lines", "position"))
    links = dict(select("key, seat FROM links"))
    host, time = select("host, time FROM hosts").fetchone() or (None, 0)
    take_backs = select("position, seat FROM take_backs").fetchall()
    return Stored(settings[0], log, links, host, time, take_backs)


def create(db: Connection, settings: str, log: str, host: str, links: Links) -> None:
    table = db.execute("INSERT INTO tables VALUES (NULL, '')").lastrowid
    assert table is not None
    save(db, table, -1, log, host, 0)
    seat(db, table, settings, links)


def save(db: Connection, table: int, kept: int, lines: str, host: str, time: float) -> None:
    """Replace the lines after the position `kept`, and the host with them."""
    db.execute("DELETE FROM lines WHERE table_id = ? AND position > ?", [table, kept])
    rows = [(table, n, f"{line}\n") for n, line in enumerate(lines.split("\n")[:-1], kept + 1)]
    db.executemany("INSERT INTO lines VALUES (?, ?, ?)", rows)
    db.execute("REPLACE INTO hosts VALUES (?, ?, ?)", [table, host, time])


def seat(db: Connection, table: int, settings: str, links: Links) -> None:
    """Replace the settings, and add links."""
    db.execute("UPDATE tables SET settings = ? WHERE id = ?", [settings, table])
    db.executemany("INSERT INTO links VALUES (?, ?, ?)", [(x, table, links[x]) for x in links])


def delete(db: Connection, table: int) -> None:
    # Its number stays taken, so that nothing on its way lands on a later table.
    db.execute("UPDATE tables SET settings = '' WHERE id = ?", [table])
    for rows in ("links", "lines", "hosts", "take_backs"):
        db.execute(f"DELETE FROM {rows} WHERE table_id = ?", [table])
