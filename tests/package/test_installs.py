"""A new user's install, from each source, in a clean environment outside the checkout."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tabletop_engines import GAME_NAMES

ROOT = Path(__file__).parents[2]
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(folder, *command, typed=""):
    ended = subprocess.run(
        command, cwd=folder, env=CLEAN, input=typed, capture_output=True, encoding="utf-8"
    )
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    run(ROOT, sys.executable, "-m", "build", "--outdir", dist)
    (wheel,), (sdist,) = dist.glob("*.whl"), dist.glob("*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{ROOT.as_uri()}"}


def test_the_wheel_works_without_being_unpacked(sources, tmp_path):
    program = (
        "import sys; sys.path.insert(0, sys.argv[1]); from tabletop_engines import edison;"
        "view = edison.view(edison.new_game(players=2), 0);"
        "print(edison.__file__, edison.GAME.render_text(view))"
    )
    printed = run(tmp_path, sys.executable, "-X", "utf8", "-c", program, sources["wheel"])
    assert ".whl" in printed and "Play a card" in printed


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_every_game_plays_saves_and_replays(sources, source, tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    run(tmp_path, scripts / "pip", "install", sources[source])
    listed = json.loads(run(tmp_path, scripts / "pip", "list", "--format=json"))
    installed = {each["name"].replace("_", "-") for each in listed} - {"pip", "setuptools"}
    assert installed == {"tabletop-engines", "attrs", "typing-extensions"}
    assert list(tmp_path.glob("env/**/tabletop_engines/py.typed"))

    program = ROOT / "tests/node/every_game.py"
    assert run(tmp_path, scripts / "python", program) == run(ROOT, sys.executable, program)
    command = scripts / "tabletop-engines"
    for name in GAME_NAMES:
        file = f"{name}.jsonl"
        run(tmp_path, command, "play", name, "--players", "2", "--save", file, typed="1\n1\n")
        run(tmp_path, command, "play", name, "--resume", file, "--seats", "bot")
        replayed = run(tmp_path, command, "replay", file)
        assert "The game is over" in replayed and "Verified" in replayed
