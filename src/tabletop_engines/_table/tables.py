"""Every table, found by the secret key in a link. Only those in use are in memory."""

import asyncio
import secrets
from json import JSONDecodeError
from time import monotonic
from typing import NamedTuple

from tabletop_engines import FormatError, Match, UnknownGameError

from .database import Database
from .errors import DamagedError, GameMissingError, log
from .jobs import Jobs
from .seating import Seating
from .settings import Settings
from .store import Store
from .table import Table

_KEY_BYTES = 16
_SWEEPS = 4  # In each idle period.


class Link(NamedTuple):
    """The table and seat that a key opens. A spectator has no seat."""

    table: Table
    seat: int | None


class Tables:
    """Opens tables as their links are used, and closes the idle ones."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database)
        self.jobs = Jobs(settings)
        self.by_key: dict[str, Table] = {}
        self._store = Store(self.database)

    async def create(self, text: str, seating: Seating) -> dict[str, int | None]:
        """Store a new table's log, and return a key for each person and one for spectators."""
        links = {secrets.token_urlsafe(_KEY_BYTES): seat for seat in [*seating.people, None]}
        await self._store.create(seating.row(), text, links)
        return links

    async def find(self, key: str) -> Link | None:
        if key not in self.by_key:
            if (id := await self._store.table_of(key)) is None:
                return None
            async with self.jobs.queue((id, "open")):
                if key not in self.by_key:
                    await self._open(id)
        table = self.by_key[key]
        table.last_used = monotonic()
        return Link(table, table.links[key])

    async def _open(self, id: int) -> None:
        stored = await self._store.read(id)
        try:
            match = await self.jobs.in_thread((id, "read"), lambda: _loaded(stored.log), long=True)
            table = Table(id, stored, match, self._store, self.jobs, self.settings)
        except UnknownGameError as error:
            log.warning("Table %d cannot be opened: %s", id, error)
            raise GameMissingError from None
        except (FormatError, JSONDecodeError) as error:  # It may quote a secret of the log.
            log.error("Table %d is damaged; restore a backup: %s", id, error)
            raise DamagedError from None
        self.by_key |= dict.fromkeys(stored.links, table)

    async def sweep(self) -> None:
        """Close idle tables, for as long as the server runs."""
        while True:
            await asyncio.sleep(self.settings.idle / _SWEEPS)
            self._close_idle()

    def _close_idle(self) -> None:
        for table in set(self.by_key.values()):
            if table.idle_for() > self.settings.idle:
                self._close(table)

    def _close(self, table: Table) -> None:
        table.close()
        for key in table.links:
            del self.by_key[key]

    def close(self) -> None:
        for table in set(self.by_key.values()):
            self._close(table)
        self.jobs.close()
        self._store.close()
        self.database.close()


def _loaded(text: str) -> Match:
    match: Match = Match.loads(text)
    _ = match.token  # The first hashes the whole log, which is too slow for the event loop.
    return match
