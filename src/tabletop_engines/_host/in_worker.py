"""The host that the client's `inWorker` runs in Pyodide. Only JSON text crosses to JavaScript."""

import json
from typing import Any

from .._core.base.errors import SetupError, quote, suggest
from .._core.match.match import Match
from .._core.registry import get_game
from ..bots import random_bot, strong
from .host import Host


class Table:
    """One match, dealt from the client's `Setup`."""

    def __init__(self, setup: str) -> None:
        asked = json.loads(setup)
        game, seats = get_game(asked.get("game")), asked.get("seats", ())
        kinds: dict[str, Any] = {"human": None, "bot": game.bot, "random": random_bot}
        kinds["strong"] = strong(game)
        for kind in seats:
            if kind not in kinds:
                raise SetupError(f"no kind of seat {quote(kind)}; {suggest(kind, kinds)}")
        if asked.get("clock"):
            raise SetupError("a clock needs a server to keep it: leave it out, or use newTable")
        options = {key: asked[key] for key in ("variant", "seed") if key in asked}
        match = Match.start(game, game.new_game(players=len(seats), **options))
        bots = [kinds[kind] for kind in seats]
        self._host = Host(match, bots=bots, undo=asked.get("undo", "fair"))

    @property
    def token(self) -> str:
        """Changes whenever the screens have something to learn."""
        host = self._host
        return f"{host.token} {host._ledger.undo_request}"

    def answer(self, order: str) -> str:
        """Return the reply to a `message` from a `seat`."""
        asked = json.loads(order)
        self._host, reply = self._host.handle(asked["message"], seat=asked["seat"])
        return json.dumps(reply)

    def play_a_bot(self) -> None:
        """Play one step, if it is a bot's."""
        if decision := self._host.bot_decision():
            self._host = self._host.play_bot(decision, decision())
