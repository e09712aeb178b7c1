"""How fast the web table answers a move with 50 tables in play, and what a kill loses."""

import asyncio
import gzip
import json
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
from websockets.asyncio.client import connect

from tabletop_engines import GAME_NAMES
from tests.table.serving import Server, played_until

TABLES = 50
SEATS = ["human", "human", "bot"]
PEOPLE = SEATS.count("human")
UNDER_WAY = {"edison": 10, "prospector": 60, "carburetor": 150, "salton_sea": 100}  # steps
THINKING = (1, 3)  # seconds
WARM_UP, MEASURED = 4, 25  # seconds
TARGET = 100  # ms


class Page:
    """A person's page. It asks what the real one does without animations, and moves at random."""

    def __init__(self, server, key):
        self.port, self.key = server.port, key
        self.table = None
        self.asking = asyncio.Lock()
        self.news = asyncio.Event()
        self.accepted = {}  # Actions, by the position that they were played at.
        self.answers, self.screens, self.sizes = [], [], []

    async def ask(self, path, data):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        body = json.dumps(data)
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\n"
            "Connection: close\r\nAccept-Encoding: gzip\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        assert head.startswith(b"HTTP/1.1 20"), (path, head, answer)
        if data["method"] == "panels":
            self.sizes.append(len(answer))
        return json.loads(gzip.decompress(answer) if b"gzip" in head else answer or "null")

    async def call(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return (await self.ask(f"/table/{self.key}/rpc", request))["result"]

    async def catch_up(self, past):
        """Fetch the news, unless the page has already left the token `past` behind."""
        async with self.asking:
            if self.table is None or past(self.table["token"]):
                table = await self.call("sync", since=self.table and self.table["token"])
                await self.call("panels", position=table["position"])
                self.table = table
        self.news.set()

    async def follow(self):
        async with connect(
            f"ws://127.0.0.1:{self.port}/table/{self.key}/changes", proxy=None
        ) as bell:
            async for token in bell:
                await self.catch_up(token.__ne__)

    async def play(self, rng):
        while True:
            while not self.table["choices"]:
                self.news.clear()
                await self.news.wait()
            await asyncio.sleep(rng.uniform(*THINKING))
            table = self.table
            move = {"token": table["token"], "action": rng.choice(table["choices"])["action"]}
            await self.call("preview", action=move["action"])
            sent = perf_counter()
            await self.call("move", **move)
            self.answers.append(perf_counter() - sent)
            self.accepted[table["position"]] = move["action"]
            await self.catch_up(table["token"].__eq__)
            self.screens.append(perf_counter() - sent)


def deal(server):
    matches = [
        played_until(name, lambda now: now.position >= UNDER_WAY[now.game.name], **set_up)
        for set_up in ({"players": len(SEATS), "seats": SEATS, "seed": seed} for seed in (1, 2))
        for name in GAME_NAMES
    ]
    return [server.open(matches[n % len(matches)])[:-1] for n in range(TABLES)]


def cpu_seconds(server):
    """Return what the server's own process has used, and what its workers have."""
    own = psutil.Process(server.process.pid)
    return sum(own.cpu_times()[:2]), sum(sum(each.cpu_times()[:2]) for each in own.children())


def steps_played(pages):
    return sum(page.table["position"] for page in pages[::PEOPLE])


async def play_until_killed(server, pages):
    """Return how many steps were played in the measured time, and the CPU that they took."""
    await asyncio.gather(*(page.catch_up(None) for page in pages))
    tasks = [asyncio.create_task(page.follow()) for page in pages]
    tasks += [asyncio.create_task(page.play(Random(n))) for n, page in enumerate(pages)]
    await asyncio.sleep(WARM_UP)
    for page in pages:
        page.answers, page.screens, page.sizes = [], [], []
    before = steps_played(pages), *cpu_seconds(server)
    failed, _ = await asyncio.wait(tasks, timeout=MEASURED, return_when=asyncio.FIRST_COMPLETED)
    after = steps_played(pages), *cpu_seconds(server)
    assert not failed, failed
    server.kill()  # With moves on their way.
    await asyncio.sleep(0.2)  # An answer that was sent before the kill still counts.
    for task in tasks:
        task.cancel()
        with suppress(Exception, asyncio.CancelledError):
            await task
    return [end - start for start, end in zip(before, after, strict=True)]


def lost_moves(server, pages):
    """Start again on the same database, and count the accepted moves that it lacks."""
    server.start()
    lost = 0
    for first in range(0, len(pages), PEOPLE):
        match = server.stored(key := pages[first].key)
        assert server.ask(f"/table/{key}/seats").status == 200
        kept = dict(enumerate(step.action for step in match.steps))
        for page in pages[first : first + PEOPLE]:
            for position, action in page.accepted.items():
                lost += kept.get(position) != match.game.from_json("action", action)
    return lost


def p95(times):
    return quantiles(times, n=20)[-1] * 1000


def main():
    load = psutil.getloadavg()[0]
    with TemporaryDirectory() as folder, Server(Path(folder, "db"), "--bot-pause", "0.5") as server:
        pages = [Page(server, key) for keys in deal(server) for key in keys]
        steps, own, workers = asyncio.run(play_until_killed(server, pages))
        lost = lost_moves(server, pages)
    answers, screens, sizes = (
        [each for page in pages for each in getattr(page, name)]
        for name in ("answers", "screens", "sizes")
    )
    print(f"{TABLES} tables on {psutil.cpu_count()} cores, at a load of {load:.1f} beforehand")
    print(f"{steps:,} steps in {MEASURED} s, {len(answers):,} of them by people")
    print("| From sending a move to | Median, ms | 95th percentile, ms |")
    for name, times in (("its answer", answers), ("the mover's new panels", screens)):
        print(f"| {name} | {median(times) * 1000:.0f} | {p95(times):.0f} |")
    print(f"CPU for a step: {own / steps * 1000:.0f} ms serving,", end=" ")
    print(f"{workers / steps * 1000:.0f} ms drawing")
    print(f"The panels on the wire: {median(sizes):,.0f} bytes at the median")
    print(f"Lost in the kill: {lost} of {sum(len(page.accepted) for page in pages):,} moves")
    return lost > 0 or p95(answers) > TARGET


if __name__ == "__main__":
    sys.exit(main())
