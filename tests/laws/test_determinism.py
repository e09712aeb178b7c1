"""Set-up, seed and actions fix a log's bytes, and a seed a bot's play, wherever it runs."""

import builtins
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from random import Random

import crazy_eights
import four_in_a_row
import leduc
import liars_dice
import pytest
import tic_tac_toe

from tabletop_engines import GAME_NAMES, get_game
from tabletop_engines.bots import play_out, random_bot, strong
from tests.support import begun, finished, usual

DECLARED = (tic_tac_toe, four_in_a_row, leduc, liars_dice, crazy_eights)
GAMES = {
    game.name: game for game in (*map(get_game, GAME_NAMES), *(each.GAME for each in DECLARED))
}

# Game, players, the effort of `strong` or else `GAME.bot`, steps, and the digest of the actions.
# A change to a bot or to the rules may change a digest. Another Python or platform must not.
BOT_GAMES = [
    ("edison", 3, None, 999, "fe0fdc2cd562"),
    ("edison", 2, 0.05, 999, "0a1b0e88cbd7"),
    ("edison", 4, 0.05, 30, "a2f80871b009"),
    ("prospector", 4, None, 999, "9da6982edf35"),  # With `sum`, 3.11 and 3.12 differ here.
    ("prospector", 2, 0.3, 60, "631005ce7615"),
    ("carburetor", 3, None, 400, "2d275c2cd503"),
    ("carburetor", 2, 0.1, 150, "f0d6b442277a"),
    ("salton_sea", 3, None, 999, "f63ae87962fd"),
    ("salton_sea", 2, 1, 80, "a144a650a62b"),
    ("tic_tac_toe", 2, 0.05, 9, "50c195a6e8f5"),
    ("four_in_a_row", 2, 0.1, 20, "83d9c4f71fa3"),
    ("leduc", 2, 0.3, 8, "029dba820575"),
    ("liars_dice", 3, 0.05, 30, "f66e18648063"),
    ("crazy_eights", 3, None, 200, "e2fbaae20533"),
    ("crazy_eights", 3, 0.05, 30, "283b00c01c6b"),
]


def bot_game(name, players, effort, steps):
    """Return a digest of the first actions that bots play on seed 16."""
    game, played = GAMES[name], sha256()
    bot = strong(game, effort=effort) if effort else game.bot
    state = game.new_game(players=players, seed=16)
    rngs = [Random(f"16/{seat}") for seat in range(players)]
    for _ in range(steps):
        if (seat := state.to_act) is None:
            break
        action = bot(game.view(state, seat), game.legal_actions(state), rngs[seat])
        played.update(game.notation(action).encode())
        state = game.apply(state, action)
    return played.hexdigest()[:12]


@pytest.mark.parametrize("row", BOT_GAMES, ids=lambda row: "-".join(map(str, row[:3])))
def test_one_seed_gives_one_bot_game_on_every_python(row, monkeypatch):
    def sum_without_floats(values, start=0, plain=sum):
        total = plain(values, start)
        if isinstance(total, float):
            caller = sys._getframe(1)
            adders.add(f"{caller.f_code.co_filename}:{caller.f_lineno}")
        return total

    adders = set()
    with monkeypatch.context() as patch:
        patch.setattr(builtins, "sum", sum_without_floats)
        digest = bot_game(*row[:-1])
    assert not adders, "`sum` rounds floats differently from Python 3.12 on: use `math.fsum`"
    assert digest == row[-1]


def fingerprint():
    policies = ("random", "bot")
    logs = (finished(usual(name), policy).dumps() for name in GAME_NAMES for policy in policies)
    return sha256("".join(logs).encode()).hexdigest()


@pytest.mark.parametrize("hash_seed", ["1", "4242"])
def test_another_process_writes_the_same_bytes(hash_seed):
    program = "from tests.laws.test_determinism import fingerprint; print(fingerprint())"
    environment = {
        **os.environ,
        "PYTHONHASHSEED": hash_seed,
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.strip() == fingerprint()


@pytest.mark.parametrize("name", GAME_NAMES)
def test_threads_that_share_a_match_get_the_same_results(name):
    shared = begun(name)

    def branch(seed):
        match = play_out(shared, [random_bot] * 3, seed=seed)
        view = match.game.view(shared.state, seed)
        refusals = [match.game.why_not(view, step.action) for step in match.steps[:50]]
        return shared.frame(seed), match.token, refusals

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(branch, [0, 1, 0, 1]))
    finally:
        sys.setswitchinterval(interval)
    assert together == [branch(0), branch(1)] * 2


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_game_imports_no_other_game_and_no_optional_package(name):
    program = (
        f"import sys, tabletop_engines.{name}, tabletop_engines.testing;"
        "print(*{part for module in sys.modules for part in module.split('.')[:2]})"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert loaded & {*GAME_NAMES, "hypothesis"} == {name}
