"""The web table in a real process, on a loopback port."""

import asyncio
import json
import os
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from time import monotonic, sleep
from typing import NamedTuple

from tabletop_engines import Host, Match, get_game
from tabletop_engines._table.seating import Seating
from tabletop_engines._table.settings import Settings
from tabletop_engines._table.tables import Tables

SEED = 3**80
SERVE = ["-m", "tabletop_engines", "serve"]
DOCS = Path(__file__).parents[2] / "docs"
FAULTY = [
    f"{part}_{fault}"
    for part in ("bot", "rule", "drawing")
    for fault in ("raises", "exits", "blocks", "spins")
]


class Answer(NamedTuple):
    status: int
    headers: dict
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Server:
    def __init__(self, database, *flags, env=None, stderr=None, serve=SERVE):
        self.database, self.port, self.env, self.stderr = database, 0, env, stderr
        self.command = [sys.executable, *serve, "--database", str(database)]
        self.command += ["--seed", str(SEED), "--bot-pause", "0", *flags]
        self.start()

    def start(self):
        command = [*self.command, "--port", str(self.port)]
        self.process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=self.stderr,
            text=True,
            env=self.env,
            start_new_session=True,
        )
        self.url = self.process.stdout.readline().split()[-1]
        self.port = int(self.url.rpartition(":")[2])

    def stop(self, signal):
        """Signal the server and its workers, as a terminal does, and return the exit status."""
        os.killpg(self.process.pid, signal)
        return self.process.wait(60)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def ask(self, path, data=None, *, body=None, headers=None, method=None):
        """GET, or POST if there is JSON data or a body."""
        body = body if data is None else json.dumps(data)
        headers = {"Content-Type": "application/json", **(headers or {})}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method or ("GET" if body is None else "POST"), path, body, headers)
            answer = connection.getresponse()
            return Answer(answer.status, dict(answer.getheaders()), answer.read().decode())

    def reply(self, key, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return self.ask(f"/table/{key}/rpc", request).json

    def call(self, key, method, **params):
        reply = self.reply(key, method, **params)
        assert "result" in reply, reply
        return reply["result"]

    def seats(self, key):
        return self.ask(f"/table/{key}/seats").json

    def deal(self, game="edison", kinds=("human", "human"), names=(), **more):
        """Return a key for each person, then the spectators'."""
        names = names or ["Red", "Green", "Blue", "Gold", "Grey", "Pink"]
        players = [{"name": name, "kind": kind} for name, kind in zip(names, kinds, strict=False)]
        links = self.ask("/tables", {"game": game, "players": players, **more}).json
        return [link["key"] for link in links]

    def open(self, match, lang="en"):
        """Make a table from a match's log, and return its keys."""
        links = self.ask(f"/api/logs?lang={lang}", body=match.dumps().encode()).json
        return [link["key"] for link in links]

    def stored(self, key):
        query = "SELECT line FROM lines JOIN links USING (table_id) WHERE key = ? ORDER BY position"
        with closing(sqlite3.connect(self.database)) as db:
            return Match.loads("".join(line for (line,) in db.execute(query, [key])))

    def play(self, key, action=None):
        """Play an action given as notation, or else the game's bot's."""
        match = self.stored(key)
        game = match.game
        chosen = game.parse_action(action) if action else bots_choice(match)
        move = {"token": self.call(key, "sync", last=0)["token"], "action": game.to_json(chosen)}
        answer = self.ask(f"/table/{key}/move", move)
        assert answer.status == 204, answer.text


def bots_choice(match):
    game, state = match.game, match.state
    view = game.view(state, match.to_act)
    return game.bot(view, game.legal_actions(state), Random(match.position))


def played_until(name, wanted, *, players=2, seed=1, seats=None, **options):
    """Return the first position of a game between bots that is as `wanted`."""
    game = get_game(name)
    names = ["Red", "Green", "Blue", "Gold", "Grey", "Pink"][:players]
    meta = {"names": names, "seats": seats or ["human"] * players}
    match = Match.start(game, game.new_game(players=players, seed=seed, **options), meta=meta)
    while not wanted(match):
        match = match.play(bots_choice(match))
    return match


def is_over(match):
    return match.result is not None


def at_a_table(tmp_path, scenario, kinds, **settings):
    async def run():
        tables = Tables(Settings(str(tmp_path / "db"), **settings))
        seating = Seating("en", ("Red", "Green"), kinds)
        match = played_until("edison", lambda match: True)
        keys = await tables.create(match.dumps(), Host(match).dumps(), seating, seating.people)
        try:
            await asyncio.wait_for(scenario(tables, next(iter(keys))), 60)
        finally:
            tables.close()

    asyncio.run(run())


def with_scores_swapped(match):
    """Return a finished match for two whose log was edited to name the other winner."""
    *lines, last = match.dumps().splitlines()
    step = json.loads(last)
    score = step["events"][-1]["score"]
    for by_seat in ("points", "ranks", "breakdown"):
        score[by_seat].reverse()
    score["winners"] = [1 - seat for seat in score["winners"]]
    return Match.loads("\n".join([*lines, json.dumps(step)]))


def documented(heading, language="sh"):
    """Return the first block of code under a heading of the table's guide."""
    section = (DOCS / "guides/table.md").read_text(encoding="utf-8").split(f"# {heading}\n")[1]
    return section.split(f"```{language}\n")[1].split("```")[0]


def eventually(holds):
    deadline = monotonic() + 60
    while not (found := holds()):
        assert monotonic() < deadline, "it never came to pass"
        sleep(0.02)
    return found


def with_own_games(folder):
    """Return an environment in which the manual's own games are installed."""
    games = DOCS / "examples/own_games"
    project = tomllib.loads((games / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    (offers,) = project["entry-points"].values()
    return with_games(folder, games, offers)


def with_faulty_games(folder):
    """Return an environment in which the games of `faulty_games.py` are installed."""
    offers = {name: f"faulty_games:{name}" for name in FAULTY}
    return {**with_games(folder, Path(__file__).parent, offers), "FAULT_MARKS": str(folder)}


def with_games(folder, source, offers):
    (info := folder / "more_games-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: more-games\nVersion: 1.0\n")
    lines = ["[tabletop_engines.games]", *(f"{name} = {place}" for name, place in offers.items())]
    (info / "entry_points.txt").write_text("\n".join(lines))
    paths = [str(folder), str(source), *filter(None, [os.environ.get("PYTHONPATH")])]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
