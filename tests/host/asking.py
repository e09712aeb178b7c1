"""Asking a host as a frontend would."""

import json

from tabletop_engines import Host, Match
from tests.host.market import GAME


def request(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


class Table:
    """Keeps the latest host, and the time."""

    def __init__(self, host):
        self.host, self.now = host, 0

    def ask(self, seat, method, **params):
        self.host, reply = self.host.handle(request(method, **params), seat=seat, now=self.now)
        return json.loads(json.dumps(reply, allow_nan=False))

    def get(self, seat, method="sync", **params):
        reply = self.ask(seat, method, **params)
        assert "result" in reply, reply
        return reply["result"]

    def move(self, seat, *actions):
        for action in actions:
            self.get(seat, "move", token=self.host.token, action=action)

    def undo(self, seat, **params):
        """Return the refusal's code, or `None`."""
        return refusal(self.ask(seat, "undo", token=self.host.token, **params))

    @property
    def position(self):
        return self.host.match.position


def refusal(reply):
    if "error" not in reply:
        return None
    assert reply["error"]["code"] == -32000 and reply["error"]["message"], reply
    return reply["error"]["data"]["refusal"]["type"]


def market(players=2, seed=1, **options):
    return Table(Host(Match.start(GAME, GAME.new_game(players=players, seed=seed)), **options))
