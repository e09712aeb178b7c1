"""The `tabletop-engines` command, with a time limit that only a stuck job can reach.

Against a short real limit, a busy machine also fails sound jobs, such as a new worker's import
of its game. Here a job's time starts when `faulty_games` marks its thread or process as stuck.
"""

import asyncio
import os
import threading
from contextlib import asynccontextmanager
from contextvars import ContextVar
from pathlib import Path
from types import SimpleNamespace

from tabletop_engines._cli import main
from tabletop_engines._table import jobs
from tabletop_engines._table.workers import Worker

POLL = 0.02  # seconds
bounded = jobs._bounded
stuck_marks = ContextVar("stuck_marks")


async def bounded_once_stuck(work, seconds):
    def noting_who_works():
        worker = getattr(getattr(work, "func", None), "__self__", None)
        number = worker.process.pid if isinstance(worker, Worker) else threading.get_native_id()
        marks.append(Path(os.environ["FAULT_MARKS"], f"stuck-{number}"))
        return work()

    stuck_marks.set(marks := [])
    return await bounded(noting_who_works, seconds)


@asynccontextmanager
async def timeout_once_stuck(seconds):
    async def watch():
        while not (marks and marks[0].exists()):
            await asyncio.sleep(POLL)
        marks[0].unlink()
        limit.reschedule(asyncio.get_running_loop().time() + seconds)

    marks = stuck_marks.get()
    async with asyncio.timeout(None) as limit:
        watching = asyncio.create_task(watch())
        try:
            yield
        finally:
            watching.cancel()


if __name__ == "__main__":
    jobs._bounded = bounded_once_stuck
    jobs.asyncio = SimpleNamespace(**{**vars(asyncio), "timeout": timeout_once_stuck})
    raise SystemExit(main())
