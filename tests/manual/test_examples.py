"""The examples in the README and the manual run as written."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
from importlib.resources import files
from pathlib import Path

import pytest

from tabletop_engines import GAME_NAMES
from tabletop_engines._cli.parser import parser
from tests.support import finished, usual

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RELEASED = sorted(Path(__file__).with_name("released").glob("*/*.txt"))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def python(folder, *arguments):
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "src"), "PYTHONUTF8": "1"}
    command = [sys.executable, *arguments]
    ended = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    assert ended.returncode == 0, (ended.stdout + ended.stderr).decode()[-3000:]
    return ended.stdout.decode()


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_a_pages_python_runs_from_top_to_bottom(page, tmp_path):
    run_program("\n\n".join(blocks(page, "python")), tmp_path)


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_the_examples_of_a_released_manual_still_run(file, tmp_path):
    run_program(file.read_text("utf-8"), tmp_path)


def run_program(program, tmp_path):
    # The files that the pages' shell commands make.
    (tmp_path / "mine.toml").write_bytes(
        (files("tabletop_engines.edison") / "components.toml").read_bytes()
    )
    (tmp_path / "logs").mkdir()
    finished(usual("edison")).save(tmp_path / "logs/edison.jsonl")

    (tmp_path / "example.py").write_text(program, encoding="utf-8")
    if tests := program.count("def test_"):
        report = python(tmp_path, "-m", "pytest", "-q", "example.py")
        assert report.splitlines()[-1].startswith(f"{tests} passed")
    else:
        python(tmp_path, "example.py")


def test_every_command_in_the_manual_parses():
    shell = "\n".join(block for page in PAGES for block in blocks(page, "sh"))
    commands = re.findall(r"tabletop-engines ([^>#\n]+)", shell)
    assert commands
    for command in commands:
        assert parser().parse_args(shlex.split(command)).run


def test_the_search_bot_beats_random_play():
    assert '--8<-- "examples/search_bot.py"' in (ROOT / "docs/guides/bots.md").read_text("utf-8")
    printed = python(ROOT, "docs/examples/search_bot.py")
    assert int(re.search(r"won (\d+) of 10", printed)[1]) >= 8


def test_the_pictures_are_what_the_library_draws(tmp_path):
    python(ROOT, "docs/examples/pictures.py", tmp_path)
    drawn = {file.name: file.read_text("utf-8") for file in tmp_path.iterdir()}
    kept = {name: (ROOT / "docs/pictures" / name).read_text("utf-8") for name in drawn}
    stale = [name for name in drawn if drawn[name] != kept[name]]
    assert drawn and not stale, "run: python docs/examples/pictures.py docs/pictures"


def test_each_games_page_has_the_rules_that_the_library_gives(tmp_path):
    pages = {page.name: page.read_text("utf-8") for page in (ROOT / "docs/games").iterdir()}
    for name, text in pages.items():
        assert "<!-- rules: " in text, name
        (tmp_path / name).write_text(text, "utf-8")
    python(ROOT, "docs/examples/rules_pages.py", tmp_path)
    written = {name: (tmp_path / name).read_text("utf-8") for name in pages}
    assert written == pages, "run: python docs/examples/rules_pages.py docs/games"


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_games_page_opens_with_a_picture_and_an_item_for_each_call_out(name):
    slug = name.replace("_", "-")
    opening = (ROOT / f"docs/games/{slug}.md").read_text("utf-8").split("\n## ")[1]
    scene = tomllib.loads((ROOT / "docs/examples/pictures.toml").read_text("utf-8"))[name]
    assert opening.startswith("How to play\n") and f"../pictures/{slug}-labelled.svg" in opening
    numbers = [int(number) for number in re.findall(r"^(\d+)\. ", opening, re.M)]
    assert numbers == list(range(1, len(scene["call_outs"]) + 1))


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_rule_id_is_on_its_page_and_named_by_a_test(name):
    def ids(pattern, *paths):
        text = "\n".join(path.read_text("utf-8") for path in paths)
        return {int(number) for number in re.findall(pattern, text)}

    prefix = {"edison": "ED", "prospector": "PR", "carburetor": "CA", "salton_sea": "SS"}[name]
    listed = ids(rf"\| {prefix}-(\d+) \|", ROOT / f"docs/games/{name.replace('_', '-')}.md")
    tested = ids(rf"(?<![a-z]){prefix.lower()}_(\d+)", *(ROOT / "tests" / name).glob("*.py"))
    cited = ids(rf"{prefix}-(\d+)", *(ROOT / "src/tabletop_engines" / name).rglob("*.py"))
    assert listed == tested == set(range(1, max(listed) + 1)) and cited <= listed
