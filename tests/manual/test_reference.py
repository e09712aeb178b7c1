"""The reference lists every public name, and its examples run."""

import doctest
import inspect
import re
from importlib.resources import files

import pytest

import tabletop_engines
from tabletop_engines import Game, Host, Match, Story, authoring
from tests.manual.test_examples import ROOT, blocks

REFERENCE = ROOT / "docs/reference"
METHODS = {
    f"{kind.__name__}.{name}": method
    for kind in (Game, Match, Story, Host)
    for name, method in inspect.getmembers(kind, inspect.isfunction)
    if not name.startswith("_")
}


@pytest.mark.parametrize("name", METHODS)
def test_a_method_has_an_example_that_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shipped = files("tabletop_engines.edison") / "components.toml"
    (tmp_path / "mine.toml").write_bytes(shipped.read_bytes())
    exec(*blocks(REFERENCE / "index.md", "python"), names := {})
    test = doctest.DocTestParser().get_doctest(METHODS[name].__doc__, names, name, None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert tried and not failed


def test_every_public_name_is_on_a_page():
    pages = "".join(page.read_text("utf-8") for page in REFERENCE.glob("*.md"))
    listed = set(re.findall(r"^::: tabletop_engines\.(.+)", pages, re.M))
    own = set(authoring.__all__) - set(tabletop_engines.__all__)
    assert {*tabletop_engines.__all__, *(f"authoring.{name}" for name in own)} <= listed
