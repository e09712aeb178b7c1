"""Write what the games of a release's folder give, with the library that is on the path.

    python record.py GAMES OUT

The files beside each release's games were written by that release. Never write them again.
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from random import Random

from tabletop_engines import Match

PLAYERS = {"tic_tac_toe": 2, "liars_dice": 3, "crazy_eights": 3, "namesakes": 2}
OWN_TYPES = ("Status", "Hint", "Agenda", "Voyage", "Crew", "TellAction", "HintedEvent")
VIEWS = 8


def played(game, players):
    match, rng = Match.start(game, game.new_game(players=players, seed=7)), Random(7)
    while actions := game.legal_actions(match.state):
        match = match.play(actions[int(rng.random() * len(actions))])
    return match


def record(name, games, out):
    game = import_module(name).GAME
    match = played(game, PLAYERS[name])
    (out / f"{name}.jsonl").write_bytes(match.dumps().encode())
    if (stored := games / f"{name}.jsonl").exists():
        match = Match.load(stored, game)
        match.verify()
    positions = sorted({match.length * n // VIEWS for n in range(VIEWS + 1)})
    views = (game.view(match.goto(n).state, seat) for n in positions for seat in (0, None))
    lines = "".join(json.dumps(game.to_json(view)) + "\n" for view in views)
    (out / f"{name}.views.jsonl").write_bytes(lines.encode())
    if name == "namesakes":
        types = {key: each for key, each in game.schema()["$defs"].items() if key in OWN_TYPES}
        (out / f"{name}.types.json").write_bytes(json.dumps(types, sort_keys=True).encode())


if __name__ == "__main__":
    games, out = map(Path, sys.argv[1:])
    sys.path.insert(0, str(games))
    for each in PLAYERS:
        record(each, games, out)
