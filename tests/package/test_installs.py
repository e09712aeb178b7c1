"""The bare package, from each source, in a clean environment outside the checkout."""

import json
import sys
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

from tabletop_engines import GAME_NAMES
from tests.package.users import ROOT, User, run


@pytest.fixture(scope="module", params=["wheel", "sdist", "git"])
def user(sources, request, tmp_path_factory):
    return User(tmp_path_factory.mktemp(request.param), sources[request.param])


def test_the_wheel_works_without_being_unpacked(sources, tmp_path):
    program = (
        "import sys; sys.path.insert(0, sys.argv[1]); from tabletop_engines import edison;"
        "view = edison.view(edison.new_game(players=2), 0);"
        "print(edison.__file__, edison.GAME.render_text(view))"
    )
    wheel = url2pathname(urlparse(sources["wheel"]).path)
    printed = run(tmp_path, sys.executable, "-X", "utf8", "-c", program, wheel)
    assert ".whl" in printed and "Play a card" in printed


def test_it_is_typed_and_needs_two_packages(user):
    listed = json.loads(user.pip("list", "--format=json"))
    installed = {each["name"].replace("_", "-") for each in listed}
    assert installed == {"tabletop-engines", "attrs", "typing-extensions"}
    assert list(user.folder.glob("env/**/tabletop_engines/py.typed"))


def test_every_game_plays_saves_and_replays(user):
    program = ROOT / "tests/node/every_game.py"
    assert user.run("python", program) == run(ROOT, sys.executable, program)
    for name in GAME_NAMES:
        file, play = f"{name}.jsonl", ("tabletop-engines", "play", name)
        user.run(*play, "--players", "2", "--save", file, typed="1\n1\n")
        user.run(*play, "--resume", file, "--seats", "bot")
        replayed = user.run("tabletop-engines", "replay", file)
        assert "The game is over" in replayed and "Verified" in replayed


def test_the_clients_files_are_there(user):
    assert "export " in user.run("tabletop-engines", "client")
    assert "export " in user.run("tabletop-engines", "client", "--types")


def test_what_needs_an_extra_says_what_to_install(user):
    (line,) = user.run("tabletop-engines", "serve", "--port", "0", fails=True).splitlines()
    assert 'pip install "tabletop-engines[table]"' in line
    assert "tabletop-engines[rl]" in user.python("import tabletop_engines.rl", fails=True)
    assert "tabletop-engines[spiel]" in user.python("import tabletop_engines.spiel", fails=True)
    matches = "from tabletop_engines import edison, testing; testing.matches(edison.GAME)"
    assert "tabletop-engines[testing]" in user.python(matches, fails=True)
