"""Every table, found by the secret key in a link. Only those in use are in memory."""

import asyncio
import json
from time import monotonic
from typing import NamedTuple

from tabletop_engines import FormatError, Host, Match, UnknownGameError

from .database import Database
from .errors import DamagedError, GameMissingError, log
from .jobs import Jobs
from .seating import Seating, new_key
from .settings import Settings
from .store import Links, Store, Stored
from .table import Table, seated

_SWEEPS = 4  # In each idle period.


class Link(NamedTuple):
    """The table and seat that a key opens. A spectator has no seat."""

    table: Table
    seat: int | None
    key: str


class Tables:
    """Opens tables as their links are used, and closes the idle ones."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database)
        self.jobs = Jobs(settings)
        self._open_tables: dict[int, Table] = {}
        self._ids: dict[str, int] = {}  # Of the keys in use.
        self._store = Store(self.database)

    async def create(self, log: str, host: str, seating: Seating, seats: list[int]) -> Links:
        """Store a new table, and return a key for each of these seats and one for spectators."""
        links = {new_key(): seat for seat in [*seats, None]}
        await self._store.create(seating.row(), log, host, links)
        return links

    async def delete(self, table: Table) -> None:
        await self._store.delete(table.id)
        self._close(table)

    async def find(self, key: str) -> Link | None:
        if (id := self._ids.get(key) or await self._store.table_of(key)) is None:
            return None
        if id not in self._open_tables:
            async with self.jobs.queue((id, "open")):
                if id not in self._open_tables:
                    await self._open(id)
        table, self._ids[key] = self._open_tables[id], id
        table.last_used = monotonic()
        return Link(table, table.links[key], key)

    async def _open(self, id: int) -> None:
        stored = await self._store.read(id)
        try:
            seating = Seating.from_row(stored.settings)
            host = await self.jobs.in_thread(
                (id, "read"), lambda: _host(stored, seating), long=True
            )
        except UnknownGameError as error:
            log.warning("Table %d cannot be opened: %s", id, error)
            raise GameMissingError from None
        except (FormatError, json.JSONDecodeError) as error:  # It may quote a secret of the log.
            log.error("Table %d is damaged; restore a backup: %s", id, error)
            raise DamagedError from None
        table = Table(
            id, host, stored.time, seating, stored.links, self._store, self.jobs, self.settings
        )
        self._open_tables[id] = table

    async def sweep(self) -> None:
        """Close idle tables, for as long as the server runs."""
        while True:
            await asyncio.sleep(self.settings.idle / _SWEEPS)
            self._close_idle()

    def _close_idle(self) -> None:
        for table in list(self._open_tables.values()):
            if table.idle_for() > self.settings.idle:
                self._close(table)

    def _close(self, table: Table) -> None:
        table.close()
        self._open_tables.pop(table.id, None)
        for key in table.links:
            self._ids.pop(key, None)

    def close(self) -> None:
        for table in list(self._open_tables.values()):
            self._close(table)
        self.jobs.close()
        self._store.close()
        self.database.close()


def _host(stored: Stored, seating: Seating) -> Host:
    match: Match = Match.loads(stored.log)
    return seated(stored.host or _migrated(match, stored.take_backs), match, seating)


def _migrated(match: Match, take_backs: list[tuple[int, int]]) -> str:
    """Make the host of a table from 0.2.0 or before, which did not count the steps taken back."""
    rows = [
        {"number": number, "seat": seat, "position": position, "steps": 0}
        for number, (position, seat) in enumerate(take_backs, 1)
    ]
    return json.dumps({**json.loads(Host(match).dumps()), "take_backs": rows})
