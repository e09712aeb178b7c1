"""Draw the manual's pictures into a folder: each game, as its deciding seat sees it."""

import sys
from pathlib import Path

from tabletop_engines import GAME_NAMES, Match, get_game
from tabletop_engines.bots import play_out

for game in map(get_game, GAME_NAMES):
    opening = Match.start(game, game.new_game(players=4, seed=3))
    match = play_out(opening, [game.bot] * 4, seed=1)
    state = match.goto(match.length * 3 // 5).state
    picture = game.render_svg(game.view(state, game.to_act(state)))
    Path(sys.argv[1], f"{game.name.replace('_', '-')}.svg").write_text(picture, encoding="utf-8")
