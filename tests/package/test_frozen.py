"""A PyInstaller application, built with no flags from a user's install."""

from tabletop_engines import GAME_NAMES
from tests.package.users import OWN_GAMES, OWN_NAMES, User, run

PROGRAM = """
from random import Random
from tabletop_engines import Match, Wording, available_games, bots, get_game

for game in map(get_game, available_games()):
    state = game.new_game(players=game.variants[0].players[0], seed=1)
    seat, actions = game.to_act(state), game.legal_actions(state)
    view = game.view(state, seat)
    action = game.bot(view, actions, Random(1))
    match = Match.loads(Match.start(game, state).play(action).dumps())
    drawn = game.render_text(view, wording=Wording("fr")) + game.render_svg(view)
    hints = bots.hints(game, view, effort=0.01)
    print(game.name, ascii((game.notation(action), match.token, hints, drawn)))
"""


def test_a_frozen_program_draws_and_plays_every_installed_game(sources, tmp_path):
    user = User(tmp_path, "pyinstaller", sources["wheel"], OWN_GAMES)
    expected = user.python(PROGRAM)
    user.run("pyinstaller", "program.py")
    printed = run(tmp_path, tmp_path / "dist/program/program")
    assert printed == expected
    assert {line.split()[0] for line in printed.splitlines()} == {*GAME_NAMES, *OWN_NAMES}
    assert list(tmp_path.glob("dist/program/**/tabletop_engines/_table/static/table.html"))
