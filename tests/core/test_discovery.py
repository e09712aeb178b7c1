# ruff: noqa: F811
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from tabletop_engines import (
    GAME_NAMES,
    Match,
    SetupError,
    UnknownGameError,
    available_games,
    edison,
    get_game,
)
from tabletop_engines.bots import random_bot, simulate
from tests.outside import RENAMED, install  # noqa: F401
from tests.support import altered, begun


def log_of(name):
    return begun("edison", 3).dumps().replace('"game":"edison"', f'"game":"{name}"')


def test_an_installed_game_is_listed_found_and_opens_its_logs(install):
    install("derby_game", "soap_derby")
    assert available_games()[:4] == GAME_NAMES and "soap_derby" in available_games()
    game = get_game("Soap-Derby")
    assert game is sys.modules["derby_game"].GAME
    assert Match.loads(log_of("soap_derby")).game is game
    with pytest.raises(SetupError, match="did you mean 'soap_derby'"):
        get_game("soap_darby")


def test_a_log_of_a_missing_game_says_what_to_install_and_opens_once_it_is(install):
    with pytest.raises(UnknownGameError, match="'derby' is not installed: install the package"):
        Match.loads(log_of("derby"))
    install("derby_game", "derby")
    assert Match.loads(log_of("derby")).position == 3


@pytest.mark.parametrize("name", ["derby_game", "derby_game:GAME"])
def test_a_log_never_has_a_module_imported(install, name):
    install("derby_game", "derby")
    with pytest.raises(UnknownGameError):
        Match.loads(log_of(name))
    assert "derby_game" not in sys.modules


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import gearbox", "ModuleNotFoundError: No module named 'gearbox'"),
        ("def (", "SyntaxError"),
        ("raise SystemExit('no licence')", "SystemExit: no licence"),
        ("OTHER = 1", "has no attribute 'GAME'"),
        ("GAME = 1", "is not a Game"),
        (RENAMED.format(name="other"), "calls itself 'other'"),
    ],
    ids=lambda text: text.strip()[:20],
)
def test_a_broken_plug_in_is_reported_and_stops_no_other(install, source, cause):
    install("broken_game", "broken", source)
    install("derby_game", "derby")
    with pytest.warns(RuntimeWarning, match=f"broken_game.*{cause}"):
        names = available_games()
    assert "derby" in names and "broken" not in names and get_game("derby").name == "derby"
    with pytest.raises(SetupError, match=cause):
        get_game("broken")
    with pytest.raises(UnknownGameError, match=cause):
        Match.loads(log_of("broken"))


def test_two_packages_cannot_share_a_name(install):
    install("first_derby", "derby")
    install("second_derby", "derby")
    with pytest.raises(SetupError, match=r"first_derby .* and second_derby .* more than once"):
        get_game("derby")


def test_a_package_cannot_take_a_shipped_name(install):
    install("usurper", "edison", "raise AssertionError")
    with pytest.warns(RuntimeWarning, match="usurper.*ships with"):
        assert available_games().count("edison") == 1
    assert get_game("edison") is edison.GAME


def test_a_game_with_a_shipped_name_does_not_unpickle_as_the_shipped_one(monkeypatch):
    twin = altered(edison.GAME, revision=9)
    with pytest.raises(pickle.PicklingError, match="no module holds it"):
        pickle.dumps(twin)
    with ProcessPoolExecutor(1) as pool, pytest.raises(SetupError, match="no module holds it"):
        simulate(twin, [random_bot] * 2, games=1, seed=1, executor=pool)
    monkeypatch.setattr("tests.support.TWIN", twin, raising=False)
    assert pickle.loads(pickle.dumps(twin)) is twin


def test_an_outside_game_plays_in_a_fresh_process(install):
    install("derby_game", "derby")
    game, bots = get_game("derby"), [random_bot] * 2
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        outcomes = list(simulate(game, bots, games=2, seed=1, executor=pool))
    assert outcomes == list(simulate(game, bots, games=2, seed=1))
