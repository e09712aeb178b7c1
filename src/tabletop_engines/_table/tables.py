"""Every table, found by the secret key in a link. Only those in use are in memory."""

import json
from time import monotonic
from typing import NamedTuple

from tabletop_engines import FormatError, Host, Match, UnknownGameError

from . import store
from .database import Database
from .errors import DamagedError, GameMissingError, log
from .jobs import Jobs
from .limits import Quota
from .seating import Seating, new_key
from .settings import Settings
from .store import Links, Stored
from .table import Table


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
        self.quota = Quota(settings.tables_per_hour)
        self._in_use: dict[int, Table] = {}

    async def create(self, log: str, host: str, seating: Seating, seats: list[int]) -> Links:
        """Store a new table, and return a key for each of these seats and one for spectators."""
        links = {new_key(): seat for seat in [*seats, None]}
        await self.database.writer.run(store.create, seating.row(), log, host, links)
        return links

    async def delete(self, table: Table) -> None:
        await self.database.writer.run(store.delete, table.id)
        self._close(table)

    async def find(self, key: str) -> Link | None:
        id = next((each.id for each in self._in_use.values() if key in each.links), None)
        if id is None and (id := await self.database.reader.run(store.table_of, key)) is None:
            return None
        async with self.jobs.queue((id, "open")):
            if id not in self._in_use:
                self._in_use[id] = await self._open(id)
        table = self._in_use[id]
        table.last_used = monotonic()
        return Link(table, table.links[key], key)

    async def _open(self, id: int) -> Table:
        stored = await self.database.reader.run(store.read, id)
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
        return Table(id, host, seating, stored, self.database, self.jobs)

    async def close_idle(self) -> None:
        for table in list(self._in_use.values()):
            if table.idle_for() > self.settings.idle:
                self._close(table)

    def _close(self, table: Table) -> None:
        table.close()
        self._in_use.pop(table.id, None)

    def close(self) -> None:
        for table in self._in_use.values():
            table.close()
        self.jobs.close()
        self.database.close()


def _host(stored: Stored, seating: Seating) -> Host:
    match: Match = Match.loads(stored.log)
    return seating.resume(stored.host or _migrated(match, stored.take_backs), match)


def _migrated(match: Match, take_backs: list[tuple[int, int]]) -> str:
    """Make the host of a table from 0.2.0 or before, which did not count the steps taken back."""
    rows = [
        {"number": number, "seat": seat, "position": position, "steps": 0}
        for number, (position, seat) in enumerate(take_backs, 1)
    ]
    return json.dumps({**json.loads(Host(match).dumps()), "take_backs": rows})
