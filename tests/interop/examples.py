"""Every example game."""

import tomllib
from pathlib import Path
from pkgutil import resolve_name

PROJECT = Path(__file__).parents[2] / "docs/examples/own_games/pyproject.toml"
POINTS = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["entry-points"]
EXAMPLES = list(map(resolve_name, POINTS["tabletop_engines.games"].values()))
