"""Set-up, seed and actions fix a log's bytes, wherever it is played."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from tabletop_engines import GAME_NAMES
from tabletop_engines.bots import play_out, random_bot
from tests.support import begun, finished, usual


def fingerprint():
    policies = ("random", "bot")
    logs = (finished(usual(name), policy).dumps() for name in GAME_NAMES for policy in policies)
    return sha256("".join(logs).encode()).hexdigest()


@pytest.mark.parametrize("hash_seed", ["1", "4242"])
def test_another_process_writes_the_same_bytes(hash_seed):
    program = "from tests.laws.test_determinism import fingerprint; print(fingerprint())"
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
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
