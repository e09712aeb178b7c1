"""Play, save, load and draw each game, and print what must be the same everywhere."""

import tempfile
from hashlib import sha256
from pathlib import Path

from tabletop_engines import GAME_NAMES, Match, Wording, get_game
from tabletop_engines.bots import play_out, random_bot

for game in map(get_game, GAME_NAMES):
    opening = Match.start(game, game.new_game(players=2, seed=2**100 + 1))
    match = play_out(opening, [game.bot, random_bot], seed=1)
    with tempfile.TemporaryDirectory() as folder:
        match.save(Path(folder, "game.jsonl"))
        loaded = Match.load(Path(folder, "game.jsonl"))
    loaded.verify()
    frame = loaded.frame(0, wording=Wording("fr"))
    assert frame.score and game.render_svg(frame.view).startswith("<svg")
    print(game.name, frame.score.points, sha256(loaded.dumps().encode()).hexdigest())
