"""One table in play."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

from tabletop_engines import Match, TabletopError

from .bots import Decision
from .errors import DamagedError, GameError, log
from .jobs import Jobs
from .seating import Kind, Seating
from .settings import Settings
from .store import Store, Stored, TakeBack

_T = TypeVar("_T")
_RETRY = 1.0  # seconds


class Table:
    """A match, those who wait for it to change, and its bots.

    Attributes:
        stuck: A bot is to play, and the game's rules failed on its step.
    """

    def __init__(
        self, id: int, stored: Stored, match: Match, store: Store, jobs: Jobs, settings: Settings
    ) -> None:
        self.id, self.match, self.jobs = id, match, jobs
        self.seating = Seating.from_row(stored.settings)
        self.links, self.take_backs = stored.links, stored.take_backs
        self.last_used = monotonic()
        self.stuck = False
        self._store, self._settings = store, settings
        self._writing = asyncio.Lock()
        self._changed = asyncio.Event()
        self._watchers = 0
        self._go_on = asyncio.Event()
        self._held_until = 0.0
        self._hint: tuple[str, Any] | None = None
        self._bots = asyncio.create_task(self._play_bots())

    async def read(self, work: Callable[[], _T]) -> _T:
        """Run game code that changes nothing. Moves have a queue of their own."""
        return await self.jobs.in_thread((self.id, "read"), work)

    # Changing

    async def change(self, how: Callable[[Match], Match], seat: int | None = None) -> None:
        """Store the match as `how` leaves it, then tell those who wait. `seat` is a person's."""

        def changed() -> tuple[Match, str, bool]:
            after = how(before)
            _ = after.token  # Hashed here, so that the event loop only looks it up.
            line = after.dumps(since=min(before.position, after.position))
            bot_is_next = seat is not None and self._bot_to_play(after) is not None
            return after, line, bot_is_next and after.frame(seat, last=0).can_take_back

        async with self._writing:
            before = self.match
            after, line, may_undo = await self.jobs.in_thread((self.id, "change"), changed)
            if after is before:
                return
            if line:
                await self._store.append(self.id, after.position, line)
            else:
                assert seat is not None
                back = TakeBack(after.position, seat)
                await self._store.take_back(self.id, back)
                self.take_backs.append(back)
            self.match, self.last_used, self.stuck = after, monotonic(), False
            self._go_on.set()
            if may_undo:
                self._go_on = asyncio.Event()
                self._held_until = monotonic() + self._settings.undo_pause
            self._notify()

    def _notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def moved_on_from(self, token: str | None) -> None:
        """Wait until the match is no longer at a token, or gets stuck there."""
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

    async def hint(self, match: Match) -> Any:
        """Return the best action as JSON, or `None` if the match has moved on meanwhile.

        A position is searched once, however often it is asked about.
        """
        async with self.jobs.queue((self.id, "hints")):
            if match.token != self.match.token:
                return None
            if self._hint is None or self._hint[0] != match.token:
                decision = await self.read(lambda: Decision.at(match))
                jobs = self.jobs
                action = await jobs.in_process((self.id, "search"), jobs.searches, decision.hint)
                self._hint = match.token, await self.read(lambda: match.game.to_json(action))
            return self._hint[1]

    def held_for(self) -> float:
        """Seconds for which a bot will yet wait, in case a person takes a step back."""
        return 0 if self._go_on.is_set() else max(0, self._held_until - monotonic())

    def go_on(self) -> None:
        self._go_on.set()

    def _bot_to_play(self, match: Match) -> Kind | None:
        """The kind of bot that decides now, if any. One stands in for a person who has left."""
        if (seat := match.to_act) is None:
            return None
        if (kind := self.seating.kinds[seat]) != "human":
            return kind
        return "bot" if any(forfeit.seat == seat for forfeit in match.forfeits) else None

    async def _play_bots(self) -> None:
        while True:
            match = self.match
            if self.stuck or not (kind := self._bot_to_play(match)):
                await self._changed.wait()
                continue
            try:
                await self._play_bot(match, kind)
            except (sqlite3.Error, OSError) as error:  # A lock, or no memory for a worker.
                log.warning("Table %d: a bot's step will be tried again: %s", self.id, error)
                await asyncio.sleep(_RETRY)
            except (GameError, DamagedError, TabletopError) as error:
                log.error("Table %d is stuck at a bot's step: %s", self.id, error)
                self.stuck = match is self.match
                self._notify()

    async def _play_bot(self, match: Match, kind: Kind) -> None:
        after, _ = await asyncio.gather(self._bots_step(match, kind), self._pause())
        # A person may have taken a step back or resigned while the bot was thinking.
        await self.change(lambda now: after if now is match else now)

    async def _bots_step(self, match: Match, kind: Kind) -> Match:
        jobs, queue = self.jobs, (self.id, "bot")
        decision = await jobs.in_thread(queue, lambda: Decision.at(match))
        if kind != "random" and len(decision.actions) > 1:
            pool, choose = (
                (jobs.searches, decision.strong)
                if kind == "strong"
                else (jobs.quick, decision.fair)
            )
            try:
                action = await jobs.in_process(queue, pool, choose, urgent=False)
                return await jobs.in_thread(queue, lambda: match.play(action))
            except (GameError, TabletopError) as error:  # People should still get their game.
                log.error("Table %d: a bot failed, and plays at random: %s", self.id, error)
        return await jobs.in_thread(queue, lambda: match.play(decision.random()))

    async def _pause(self) -> None:
        if held := self.held_for():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._go_on.wait(), held)
        else:
            await asyncio.sleep(self._settings.bot_pause)
