"""The manual's example project, copied out of the checkout and installed beside the wheel."""

import json
from shutil import copytree

import pytest

from tabletop_engines import GAME_NAMES
from tests.package.users import OWN_GAMES, OWN_NAMES, User

LAWS = """
from tabletop_engines import available_games, get_game
from tabletop_engines.testing import check_laws

for name in available_games():
    print(name)
    if name in {own}:
        check_laws(get_game(name), games=4)
"""
MISTAKE = """
from tabletop_engines import authoring as te
from liars_dice import CalledALie
from tic_tac_toe import Grid

def play(turn: te.Turn[Grid]) -> None:
    turn.emit(CalledALie(0))
"""


@pytest.fixture(scope="module")
def author(sources, tmp_path_factory):
    folder = tmp_path_factory.mktemp("author")
    return User(folder, sources["wheel"], copytree(OWN_GAMES, folder / "project"), "mypy")


def test_they_are_found_and_keep_the_laws(author):
    assert author.python(LAWS.format(own=OWN_NAMES)).split() == [*GAME_NAMES, *OWN_NAMES]


def test_they_pass_mypy_strict_and_another_games_event_does_not(author):
    assert "no issues found in" in author.run("mypy", "--strict", "project")
    (author.folder / "mistake.py").write_text(MISTAKE)
    complaint = author.run("mypy", "--strict", "project", "mistake.py", fails=True)
    assert 'incompatible type "CalledALie"; expected "Event[Grid]"' in complaint


@pytest.mark.parametrize("name", OWN_NAMES)
def test_the_terminal_plays_them_on_a_pool_and_replays_their_logs(author, name):
    simulate = "tabletop-engines", "simulate", name, "--games", "4", "--seed", "1", "--json"
    pooled = author.run(*simulate, "--jobs", "2", "--logs", f"{name}_logs")
    assert json.loads(pooled) == json.loads(author.run(*simulate))
    log = min((author.folder / f"{name}_logs").iterdir())
    assert "Verified" in author.run("tabletop-engines", "replay", log)
