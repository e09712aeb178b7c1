"""One table in play: its host, stored with each change, and the bots and clocks that drive it."""

import asyncio
import secrets
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from time import monotonic
from typing import Any, TypeVar

from tabletop_engines import BotDecision, Host, TabletopError

from . import store
from .database import Database
from .errors import DamagedError, GameError, log
from .hurry import run_of_steps
from .jobs import Jobs
from .seating import Seating
from .store import Links, Stored

_T = TypeVar("_T")
_RETRY = 1.0  # seconds
_CHANGES = ("move", "undo", "resign")


class Table:
    """A host, and those who wait for it to change.

    Attributes:
        stuck: A bot is to play, and the game's rules failed on its step.
        here: How many pages each seat has open.
    """

    def __init__(
        self, id: int, host: Host, seating: Seating, stored: Stored, database: Database, jobs: Jobs
    ) -> None:
        self.id, self.host, self.seating, self.links = id, host, seating, stored.links
        self.stuck = self.is_closed = False
        self.here = Counter[int | None]()
        self.last_used = self._since = monotonic()
        self.changed = asyncio.Event()  # Set at the next change, and then replaced.
        self._time, self._writer, self._jobs = stored.time, database.writer, jobs
        self._writing = asyncio.Lock()
        self._mover: int | None = None  # Its drawings go before those of seats that only watch.
        self._hints: dict[tuple[str, int | None], Any] = {}
        self._tasks = [asyncio.create_task(self._keep(x)) for x in (self._bots, self._clocks)]

    @property
    def free(self) -> set[int]:
        """The seats that wait for someone to take them."""
        return {*self.seating.people} - {*self.links.values(), *self.seating.handed}

    def now(self) -> float:
        """The table's time, which stands still while the server is down or a seat is free."""
        return self._time + (0 if self.free else monotonic() - self._since)

    async def read(self, work: Callable[[], _T]) -> _T:
        """Run game code that changes nothing. Moves have a queue of their own."""
        return await self._jobs.in_thread((self.id, "read"), work)

    async def ask(self, request: Any, seat: int | None) -> Any:
        """Answer a request of the protocol, or a batch."""
        batch = request if isinstance(request, list) else [request]
        methods = [each.get("method") for each in batch if isinstance(each, dict)]
        changes = seat is not None and any(method in _CHANGES for method in methods)
        loop, reply = asyncio.get_running_loop(), None

        def handle(host: Host, now: float) -> Host:
            def offload(method: str, work: Callable[[], _T]) -> _T:
                job = self._in_worker(method, work, None if changes else (host.token, seat))
                return asyncio.run_coroutine_threadsafe(job, loop).result()

            nonlocal reply
            host, reply = host.handle(request, seat=seat, now=now, offload=offload)
            return host

        if changes:
            await self.change(handle)
            self._mover = seat
            return reply
        while (deadline := self.host.deadline) is not None and deadline <= self.now():
            await self.change(Host.tick)  # Nobody hears of a forfeit before it is stored.
        host, now = self.host, self.now()
        # These wait for a worker, which has a time limit of its own.
        slow = next((each for each in ("hint", "review", "panels") if each in methods), None)
        queue = (self.id, slow, seat) if slow else (self.id, "read")
        await self._jobs.in_thread(queue, lambda: handle(host, now), long=bool(slow))
        return reply

    async def _in_worker(
        self, method: str, work: Callable[[], _T], asked: tuple[str, int | None] | None
    ) -> _T:
        """Draw or search. A position is searched once, however many hints are asked."""
        jobs, queue = self._jobs, (self.id, method, "worker")
        if method == "panels":
            is_urgent = asked is None or asked[1] in (self._mover, self.host.match.to_act)
            return await jobs.in_process((*queue, is_urgent), jobs.quick, work, urgent=is_urgent)
        if method != "hint" or asked is None:
            return await jobs.in_process(queue, jobs.searches, work, urgent=False)
        if asked not in self._hints:
            self._hints[asked] = await jobs.in_process(queue, jobs.searches, work)
        found: _T = self._hints[asked]
        return found

    # Changing

    async def change(self, how: Callable[[Host, float], Host]) -> None:
        """Store the host as `how` leaves it at this time, then tell those who wait."""

        def changed() -> tuple[Host, int, str]:
            after = how(before, now)
            kept = min(before.match.position, after.match.position)
            while before.match.goto(kept).token != after.match.goto(kept).token:
                kept -= 1  # A batch has taken steps back, and played others.
            _ = after.token  # Hashed here, so that the event loop only looks it up.
            return after, kept, after.match.dumps(since=kept)

        async with self._writing:
            before, now = self.host, self.now()
            after, kept, lines = await self._jobs.in_thread((self.id, "change"), changed)
            if after is not before and not self.is_closed:
                await self._writer.run(store.save, self.id, kept, lines, after.dumps(), now)
                self.host, self.stuck, self._hints = after, False, {}
                self._notify()

    async def reseat(self, how: Callable[[Seating], tuple[Seating, Links]]) -> None:
        """Store the seating as `how` leaves it, with any new links."""
        async with self._writing:
            seating, links = how(self.seating)
            host = await self.read(lambda: seating.resume(self.host.dumps(), self.host.match))
            await self._writer.run(store.seat, self.id, seating.row(), links)
            self._time, self._since = self.now(), monotonic()
            self.host, self.seating, self.links = host, seating, {**self.links, **links}
            self._notify()

    def _notify(self) -> None:
        self.changed.set()
        self.changed, self.last_used = asyncio.Event(), monotonic()

    @contextmanager
    def watched_by(self, seat: int | None) -> Iterator[None]:
        """Keep the table open, and tell the others that a seat is here."""
        self.here[seat] += 1
        try:
            if seat is not None:
                self._notify()
            yield
        finally:
            self.here[seat] -= 1
            self.last_used = monotonic()
            if seat is not None:
                self._notify()

    def idle_for(self) -> float:
        is_timed = self.host.deadline is not None and not self.free
        is_busy = is_timed or self.here.total() or self._writing.locked()
        return 0 if is_busy else monotonic() - self.last_used

    def close(self) -> None:
        self.is_closed = True
        self._notify()
        for task in self._tasks:
            task.cancel()

    # What happens by itself

    async def _keep(self, doing: Callable[[], Any]) -> None:
        while not self.is_closed:
            host = self.host
            try:
                await doing()
            except (sqlite3.Error, OSError) as error:  # A lock, or no memory for a worker.
                log.warning("Table %d: a step will be tried again: %s", self.id, error)
                await asyncio.sleep(_RETRY)
            except (GameError, DamagedError, TabletopError) as error:
                log.error("Table %d is stuck: %s", self.id, error)
                self.stuck = host is self.host
                self._notify()

    async def _clocks(self) -> None:
        deadline = None if self.stuck or self.free else self.host.deadline
        try:
            async with asyncio.timeout(None if deadline is None else deadline - self.now()):
                await self.changed.wait()
        except TimeoutError:
            await self.change(Host.tick)

    async def _bots(self) -> None:
        host, changed, jobs, queue = self.host, self.changed, self._jobs, (self.id, "bot")
        if self.stuck or not (decision := await jobs.in_thread(queue, host.bot_decision)):
            await changed.wait()
            return
        people, left = {*self.seating.people}, {each.seat for each in host.match.forfeits}
        is_hurried = bool(people) and people <= left
        pause = asyncio.sleep(0 if is_hurried else jobs.settings.bot_pause)
        actions, _ = await asyncio.gather(self._thought_out(decision, host, is_hurried), pause)

        def played(actions: list[Any], before: Host, now: float) -> Host:
            if before is not host:  # A person has taken a step or their seat back meanwhile.
                return before
            after = host.play_bot(decision, actions[0], now=now)
            for action in actions[1:]:
                if following := after.bot_decision():
                    after = after.play_bot(following, action, now=now)
            return after

        try:
            await self.change(partial(played, actions))
        except (GameError, TabletopError):
            log.error("Table %d: a bot's step failed, so it plays at random.", self.id)
            await self.change(partial(played, [secrets.choice(decision.actions)]))

    async def _thought_out(
        self, decision: BotDecision[Any], host: Host, is_hurried: bool
    ) -> list[Any]:
        """Return the next action, or in a hurry a run of them, to be stored and told at once."""
        jobs, queue, kind = self._jobs, (self.id, "bot"), self.seating.kind(decision.seat)
        try:
            if is_hurried:
                run = partial(run_of_steps, host.match, self.seating.seats)
                return await jobs.in_process(queue, jobs.searches, run, urgent=False)
            if kind == "random" or len(decision.actions) == 1:
                return [decision() if kind == "random" else decision.actions[0]]
            pool = jobs.searches if kind == "strong" else jobs.quick
            return [await jobs.in_process(queue, pool, decision, urgent=False)]
        except (GameError, TabletopError) as error:  # People should still get their game.
            log.error("Table %d: a bot failed, and plays at random: %s", self.id, error)
            return [secrets.choice(decision.actions)]
