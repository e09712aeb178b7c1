"""Every table, found by the secret key in a link. Only those in use are in memory."""

import asyncio
import secrets
from time import monotonic
from typing import NamedTuple

from tabletop_engines import Match

from .seating import Seating
from .settings import Settings
from .store import Store
from .table import Table
from .thinking import Thinkers

_KEY_BYTES = 16
_SWEEPS = 4  # In each idle period.


class Place(NamedTuple):
    """Where a link leads. A spectator has no seat."""

    table: Table
    seat: int | None


class Tables:
    """Opens tables as their links are used, and closes the idle ones."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.thinkers = Thinkers()
        self.by_key: dict[str, Table] = {}
        self._store = Store(settings.database)
        self._opening = asyncio.Lock()

    async def create(self, match: Match, seating: Seating) -> dict[str, int | None]:
        """Store a new table, and return a key for each person and one for spectators."""
        links = {secrets.token_urlsafe(_KEY_BYTES): seat for seat in [*seating.people, None]}
        await self._store.create(seating.row(), match.dumps(), links)
        return links

    async def find(self, key: str) -> Place | None:
        if key not in self.by_key:
            if (id := await self._store.table_of(key)) is None:
                return None
            async with self._opening:
                if key not in self.by_key:
                    await self._open(id)
        table = self.by_key[key]
        table.last_used = monotonic()
        return Place(table, table.links[key])

    async def _open(self, id: int) -> None:
        stored = await self._store.read(id)
        match = await asyncio.to_thread(_loaded, stored.log)
        table = Table(id, stored, match, self._store, self.thinkers, self.settings)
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
        self.thinkers.close()
        self._store.close()


def _loaded(log: str) -> Match:
    match: Match = Match.loads(log)
    _ = match.token  # The first hashes the whole log, which is too slow for the event loop.
    return match
