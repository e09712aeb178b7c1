"""One table in play."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from tabletop_engines import Match

from .seating import Kind, Seating
from .settings import Settings
from .store import Store, Stored, TakeBack
from .thinking import Thinkers

_RETRY = 1.0  # seconds
_log = logging.getLogger("tabletop_engines.table")


class Table:
    """A match, those who wait for it to change, and its bots."""

    def __init__(
        self,
        id: int,
        stored: Stored,
        match: Match,
        store: Store,
        thinkers: Thinkers,
        settings: Settings,
    ) -> None:
        self.id, self.match = id, match
        self.seating = Seating.from_row(stored.settings)
        self.links, self.take_backs = stored.links, stored.take_backs
        self.last_used = monotonic()
        self._store, self._thinkers, self._settings = store, thinkers, settings
        self._writing = asyncio.Lock()
        self._changed = asyncio.Event()
        self._watchers = 0
        self._go_on = asyncio.Event()
        self._held_until = 0.0
        self._bots = asyncio.create_task(self._play_bots())

    # Changing

    async def change(self, how: Callable[[Match], Match], seat: int | None = None) -> None:
        """Store the match as `how` leaves it, then tell those who wait. `seat` is a person's."""
        async with self._writing:
            before = self.match
            after = how(before)
            if after.position > before.position:
                line = after.dumps(since=before.position)
                await self._store.append(self.id, after.position, line)
            elif after is before:
                return
            else:
                assert seat is not None
                back = TakeBack(after.position, seat)
                await self._store.take_back(self.id, back)
                self.take_backs.append(back)
            self.match, self.last_used = after, monotonic()
            self._hold_bots_for(seat)
            self._changed.set()
            self._changed = asyncio.Event()

    async def moved_on_from(self, token: str | None) -> None:
        """Wait until the match is no longer at a token."""
        self._watchers += 1
        try:
            if token == self.match.token:
                await self._changed.wait()
        finally:
            self._watchers -= 1
            self.last_used = monotonic()

    def idle_for(self) -> float:
        return 0 if self._watchers or self._writing.locked() else monotonic() - self.last_used

    def close(self) -> None:
        self._bots.cancel()

    # Bots

    def kind_of(self, seat: int) -> Kind:
        """Who plays a seat now: a bot stands in for a person who has left."""
        left = any(forfeit.seat == seat for forfeit in self.match.forfeits)
        return "bot" if left and seat in self.seating.people else self.seating.kinds[seat]

    def held_for(self) -> float:
        """Seconds for which a bot will yet wait, in case a person takes a step back."""
        return 0 if self._go_on.is_set() else max(0, self._held_until - monotonic())

    def go_on(self) -> None:
        self._go_on.set()

    def _hold_bots_for(self, seat: int | None) -> None:
        self._go_on.set()
        if seat is None or not self._bot_to_play():
            return
        if self.match.frame(seat, last=0).can_take_back:
            self._go_on = asyncio.Event()
            self._held_until = monotonic() + self._settings.undo_pause

    def _bot_to_play(self) -> Kind | None:
        seat = self.match.to_act
        return None if seat is None or self.kind_of(seat) == "human" else self.kind_of(seat)

    async def _play_bots(self) -> None:
        while True:
            if kind := self._bot_to_play():
                try:
                    await self._play_bot(self.match, kind)
                except sqlite3.Error as error:
                    _log.warning(
                        "table %d: a bot's step waits for the database: %s", self.id, error
                    )
                    await asyncio.sleep(_RETRY)
            else:
                await self._changed.wait()

    async def _play_bot(self, match: Match, kind: Kind) -> None:
        after, _ = await asyncio.gather(self._bots_step(match, kind), self._pause())
        await self.change(lambda now: after if now is match else now)

    async def _bots_step(self, match: Match, kind: Kind) -> Match:
        try:
            return match.play(await self._thinkers.choose(match, kind))
        except Exception:  # A game's own bot may be faulty; people should still get their game.
            _log.exception("table %d: a bot failed, and plays at random for this step", self.id)
            return match.play(await self._thinkers.choose(match, "random"))

    async def _pause(self) -> None:
        if held := self.held_for():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._go_on.wait(), held)
        else:
            await asyncio.sleep(self._settings.bot_pause)
