"""Tables in play. Their logs are rows in SQLite, written before anyone hears of a move."""

import asyncio
import json
import secrets
import sqlite3
from contextlib import suppress
from random import Random

from tabletop_engines import Match, Wording

SCHEMA = """
CREATE TABLE IF NOT EXISTS tables (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS links (key TEXT PRIMARY KEY, table_id INTEGER NOT NULL, seat INTEGER);
CREATE TABLE IF NOT EXISTS lines (
    table_id INTEGER, position INTEGER, line TEXT NOT NULL, PRIMARY KEY (table_id, position)
);
"""


class Table:
    """One match. Only the event loop's thread touches it, so it needs no lock."""

    def __init__(self, db: sqlite3.Connection, table_id: int, bot_pause: float) -> None:
        self.db, self.id, self.bot_pause = db, table_id, bot_pause
        row = db.execute("SELECT settings FROM tables WHERE id = ?", [table_id]).fetchone()
        settings = json.loads(row[0])
        self.wording = Wording(settings["lang"], settings["names"])
        self.bots = settings["bots"]
        rows = db.execute("SELECT line FROM lines WHERE table_id = ? ORDER BY position", [table_id])
        self.match = Match.loads("".join(line for (line,) in rows))
        self.changed = asyncio.Event()
        self.bot_turn: asyncio.TimerHandle | None = None
        self.wake_bot()

    def advance(self, match: Match) -> None:
        """Store the match one step on, or one step back; then tell those who wait."""
        with self.db:
            if match.position > self.match.position:
                row = [self.id, match.position, match.dumps(since=self.match.position)]
                self.db.execute("INSERT INTO lines VALUES (?, ?, ?)", row)
            else:
                drop = "DELETE FROM lines WHERE table_id = ? AND position > ?"
                self.db.execute(drop, [self.id, match.position])
        self.match = match
        self.changed.set()
        self.changed = asyncio.Event()
        self.wake_bot()

    async def moved_on_from(self, token: str | None, patience: float) -> None:
        if token == self.match.token:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.changed.wait(), patience)

    def wake_bot(self) -> None:
        if self.bot_turn is not None:
            self.bot_turn.cancel()
        if self.match.game.to_act(self.match.state) in self.bots:
            self.bot_turn = asyncio.get_running_loop().call_later(self.bot_pause, self.play_bot)

    def play_bot(self) -> None:
        game, state = self.match.game, self.match.state
        view = game.view(state, game.to_act(state))
        action = game.bot(view, game.legal_actions(state), Random(self.match.position))
        self.advance(self.match.play(action))


class Tables:
    """Every table, found by the secret key in a link."""

    def __init__(self, file: str, bot_pause: float) -> None:
        self.db = sqlite3.connect(file)
        self.db.executescript(SCHEMA)
        self.bot_pause = bot_pause
        self.open: dict[int, Table] = {}

    def create(self, match: Match, wording: Wording, bots: list[int]) -> dict[int | None, str]:
        """Store a new table, and return a key for each person and one for spectators."""
        people = [seat for seat in range(match.game.players(match.state)) if seat not in bots]
        keys = {seat: secrets.token_urlsafe(16) for seat in [*people, None]}
        settings = json.dumps({"lang": wording.lang, "names": wording.names, "bots": bots})
        with self.db:
            table_id = self.db.execute("INSERT INTO tables VALUES (NULL, ?)", [settings]).lastrowid
            self.db.execute("INSERT INTO lines VALUES (?, 0, ?)", [table_id, match.dumps()])
            links = [(key, table_id, seat) for seat, key in keys.items()]
            self.db.executemany("INSERT INTO links VALUES (?, ?, ?)", links)
        return keys

    def find(self, key: str) -> tuple[Table, int | None] | None:
        """Return a key's table and seat."""
        row = self.db.execute("SELECT table_id, seat FROM links WHERE key = ?", [key]).fetchone()
        if row is None:
            return None
        table_id, seat = row
        if table_id not in self.open:
            self.open[table_id] = Table(self.db, table_id, self.bot_pause)
        return self.open[table_id], seat
