"""Games from outside the library, as an author's package offers them."""

import sys
from importlib import invalidate_caches

import pytest

from tabletop_engines._core import registry

RENAMED = """
from attrs import evolve
from tabletop_engines import edison
from tabletop_engines._core.game.game import parts_of
from tabletop_engines.authoring import build

parts = parts_of(edison.GAME)
GAME = build(
    evolve(parts.rules, name={name!r}, title="Derby"),
    messages="tabletop_engines.edison._show",
    show=lambda: parts.display.show,
    bot=lambda: lambda view, actions, rng: actions[0],
)
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Return a function that installs a one-module package with an entry point for a game."""
    site, modules = tmp_path / "site", []
    site.mkdir()
    monkeypatch.syspath_prepend(site)

    def package(module, name, source=None):
        (site / f"{module}.py").write_text(source or RENAMED.format(name=name), encoding="utf-8")
        about = site / f"{module}-1.0.dist-info"
        about.mkdir()
        (about / "METADATA").write_text(f"Name: {module}\nVersion: 1.0\n")
        (about / "entry_points.txt").write_text(f"[{registry.GROUP}]\n{name} = {module}:GAME\n")
        modules.append(module)
        invalidate_caches()

    yield package
    registry._named.cache_clear()
    for module in modules:
        sys.modules.pop(module, None)
