"""A stateless host over SQLite. Any number of processes may serve one match."""

import sqlite3
import time
from contextlib import contextmanager

from tabletop_engines import HistoryError, IllegalActionError, Match, Wording
from tabletop_engines.bots import play_out

LAST = 20  # The steps that a snapshot keeps and that a screen is told.
TABLES = """
CREATE TABLE IF NOT EXISTS matches (id PRIMARY KEY, snapshot, deadline);
CREATE TABLE IF NOT EXISTS lines (match, position, line, PRIMARY KEY (match, position));
CREATE TABLE IF NOT EXISTS requests (match, seat, id, PRIMARY KEY (match, seat, id));
"""


class Host:
    """One connection, for one thread. It remembers nothing between calls."""

    def __init__(self, path, clock=time.time):
        self.db = sqlite3.connect(path, isolation_level=None, timeout=60)
        self.db.executescript(TABLES)
        self.clock = clock

    def create(self, key, game, names, seconds_a_move, seed=None):
        meta = {"names": names, "seconds_a_move": seconds_a_move}
        match = Match.start(game, game.new_game(players=len(names), seed=seed), meta=meta)
        with self._transaction():
            self.db.execute("INSERT INTO lines VALUES (?, 0, ?)", (key, match.dumps()))
            self._store(key, match, match)

    def look(self, key, seat, since=None):
        """Return what a screen needs, given the last token that it saw."""
        match = self._load(key)
        return match.delta(seat, since=since, last=LAST, wording=_wording(match))

    def handle(self, key, seat, request):
        """Serve a request once, however often it comes. `seat` is from your own sessions."""
        self.expire(key)
        with self._transaction():
            noted = "INSERT OR IGNORE INTO requests VALUES (?, ?, ?)"
            if self.db.execute(noted, (key, seat, str(request["id"]))).rowcount:
                match = self._load(key)
                try:
                    after = _carry_out(match, seat, request)
                except HistoryError:  # Take-backs have used the snapshot up.
                    after = _carry_out(Match.loads(self.log(key)), seat, request)
                self._store(key, match, after)
        return self.look(key, seat, request.get("token"))

    def expire(self, key):
        """Forfeit a seat that has run out of time. Call it from a timer too."""
        with self._transaction():
            due = "SELECT 1 FROM matches WHERE id = ? AND deadline <= ?"
            if self.db.execute(due, (key, self.clock())).fetchall():
                match = self._load(key)
                self._store(key, match, match.forfeit(match.to_act, reason="timeout"))

    def log(self, key):
        rows = self.db.execute("SELECT line FROM lines WHERE match = ? ORDER BY position", (key,))
        return "".join(line for (line,) in rows)

    @contextmanager
    def _transaction(self):
        """Take the write lock before reading, so that racing requests go one by one."""
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:  # It commits, or rolls back on an error.
            yield

    def _load(self, key):
        rows = self.db.execute("SELECT snapshot FROM matches WHERE id = ?", (key,)).fetchall()
        if not rows:
            raise LookupError(f"there is no match {key!r}")
        return Match.loads(rows[0][0])

    def _store(self, key, before, match):
        """Let bots play for the seats that left, then write the new lines and snapshot."""
        kept = min(before.position, match.position)  # A take-back drops lines.
        left = {forfeit.seat for forfeit in match.forfeits}
        seats = range(match.game.players(match.state))
        bots = [match.game.bot if seat in left else None for seat in seats]
        match = play_out(match, bots, seed=match.position)
        self.db.execute("DELETE FROM lines WHERE match = ? AND position > ?", (key, kept))
        lines = enumerate(match.dumps(since=kept).splitlines(keepends=True), kept + 1)
        self.db.executemany("INSERT INTO lines VALUES (?, ?, ?)", [(key, *row) for row in lines])
        deadline = None if match.result else self.clock() + match.meta["seconds_a_move"]
        row = key, match.snapshot(keep=LAST), deadline
        self.db.execute("REPLACE INTO matches VALUES (?, ?, ?)", row)


def _carry_out(match, seat, request):
    match request["do"]:
        case "move":
            action = match.game.from_json("action", request["action"])
            return match.submit(action, seat=seat, token=request["token"])
        case "take_back":
            return match.take_back(seat=seat, token=request["token"], turn=True)
        case "resign":
            return match.forfeit(seat)
    raise ValueError("a request's `do` is move, take_back or resign")


def _wording(match):
    return Wording(names=match.meta["names"])


if __name__ == "__main__":
    from tabletop_engines import edison

    host = Host(":memory:")
    host.create("demo", edison.GAME, ["Red", "Green", "Blue"], seconds_a_move=60)
    frame = host.look("demo", 0)
    move = {"do": "move", "action": frame["choices"][0]["action"], "token": frame["token"]}
    print(host.handle("demo", 0, {"id": "a", **move})["events"][0]["text"])
    try:
        host.handle("demo", 0, {"id": "b", **move})
    except IllegalActionError as error:
        print("The same move under a new id:", error.refusal.code)
    host.handle("demo", 2, {"id": "a", "do": "resign"})
    host.clock = lambda: time.time() + 61
    host.expire("demo")
    frame = host.look("demo", None)
    print(*(forfeit["text"] for forfeit in frame["forfeits"]), frame["prompt"])
