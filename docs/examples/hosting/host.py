"""A stateless site over SQLite. Any number of processes may serve one match."""

import sqlite3
import time

from tabletop_engines import Clock, HistoryError, Host, Match

KEPT = 20  # The steps that a snapshot keeps.
QUICK = ("sync", "move", "preview", "why_not", "explain", "panels")  # A snapshot serves these.
TABLES = """
CREATE TABLE IF NOT EXISTS matches (id PRIMARY KEY, host, snapshot, deadline);
CREATE TABLE IF NOT EXISTS logs (match, position, lines, PRIMARY KEY (match, position));
"""


class Site:
    """One connection, for one thread. It remembers nothing between calls."""

    def __init__(self, path, now=time.time):
        self.db, self.now = sqlite3.connect(path, isolation_level=None, timeout=60), now
        self.db.executescript(TABLES)

    def create(self, key, game, names, clock, seed=None):
        state = game.new_game(players=len(names), seed=seed)
        match = Match.start(game, state, meta={"names": names})
        with self._transaction():
            self.db.execute("INSERT INTO logs VALUES (?, 0, ?)", (key, match.dumps()))
            self._store(key, Host(match, clock=clock).tick(self.now()), match.token)

    def handle(self, key, seat, request):
        """Return the reply to a JSON-RPC request. `seat` is from your own sign-in."""
        with self._transaction():
            before = self._load(key, isinstance(request, dict) and request.get("method") in QUICK)
            host, reply = before.handle(request, seat=seat, now=self.now())
            if (host := host.play_bots(now=self.now())) is not before:
                self._store(key, host, before.match.token)
        return reply

    def expire(self):
        """Call it from a timer. Any request makes the seats that are out of time forfeit."""
        due = self.db.execute("SELECT id FROM matches WHERE deadline <= ?", (self.now(),))
        for (key,) in due.fetchall():
            self.handle(key, None, rpc("sync", last=0))

    def log(self, key):
        rows = self.db.execute("SELECT lines FROM logs WHERE match = ? ORDER BY position", (key,))
        return "".join(lines for (lines,) in rows)

    def _transaction(self):
        """Take the write lock before reading, so that racing requests go one by one."""
        self.db.execute("BEGIN IMMEDIATE")
        return self.db  # In a `with`, it commits, or rolls back on an error.

    def _load(self, key, quick):
        rows = self.db.execute("SELECT host, snapshot FROM matches WHERE id = ?", (key,))
        for host, snapshot in rows.fetchall():
            return Host.loads(host, Match.loads(snapshot if quick else self.log(key)))
        raise LookupError(f"there is no match {key!r}")

    def _store(self, key, host, token):
        match = host.match
        try:
            lines = match.dumps(since=token)
        except HistoryError:  # A take-back has dropped steps, so the log is written anew.
            self.db.execute("DELETE FROM logs WHERE match = ?", (key,))
            lines = match.dumps()
        if lines:
            self.db.execute("INSERT INTO logs VALUES (?, ?, ?)", (key, match.position, lines))
        row = key, host.dumps(), match.snapshot(keep=KEPT), host.deadline
        self.db.execute("REPLACE INTO matches VALUES (?, ?, ?, ?)", row)


def rpc(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


if __name__ == "__main__":
    from tabletop_engines import edison

    site = Site(":memory:")
    site.create("demo", edison.GAME, ["Red", "Green", "Blue"], Clock(move=60))
    token = site.handle("demo", 0, rpc("sync"))["result"]["token"]
    move = rpc("move", token=token, action="play forward")
    site.handle("demo", 0, move)
    print("The same move again:", site.handle("demo", 0, move)["error"]["data"]["refusal"]["type"])
    site.handle("demo", 2, rpc("resign"))
    site.now = lambda: time.time() + 61
    site.expire()
    state = site.handle("demo", None, rpc("sync"))["result"]
    print(*(forfeit["text"] for forfeit in state["forfeits"]), state["prompt"])
