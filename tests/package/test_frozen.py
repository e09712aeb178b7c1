"""A PyInstaller application, built with no flags from a user's install."""

import os
import venv

from tabletop_engines import GAME_NAMES
from tests.package.test_installs import ROOT, run

PROGRAM = """
from random import Random
from tabletop_engines import Match, Wording, available_games, bots, get_game

for game in map(get_game, available_games()):
    state = game.new_game(players=2, seed=1)
    seat, actions = game.to_act(state), game.legal_actions(state)
    view = game.view(state, seat)
    action = game.bot(view, actions, Random(1))
    match = Match.loads(Match.start(game, state).play(action).dumps())
    drawn = game.render_text(view, wording=Wording("fr")) + game.render_svg(view)
    hints = bots.hints(game, view, effort=0.01)
    print(game.name, ascii((game.notation(action), match.token, hints, drawn)))
"""


def test_a_frozen_program_draws_and_plays_every_installed_game(tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(tmp_path, scripts / "pip", "install", "pyinstaller", ROOT, ROOT / "docs/examples/own_games")
    (tmp_path / "app.py").write_text(PROGRAM)
    run(tmp_path, scripts / "pyinstaller", "app.py")
    printed = run(tmp_path, tmp_path / "dist/app/app")
    assert printed == run(tmp_path, scripts / "python", "app.py")
    names = {line.split()[0] for line in printed.splitlines()}
    assert names == {*GAME_NAMES, "crazy_eights", "liars_dice", "tic_tac_toe"}
    assert list(tmp_path.glob("dist/app/**/tabletop_engines/_table/static/table.html"))
