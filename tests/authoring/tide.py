"""A small game with secret hands, a deck and a die, in which tests plant mistakes."""

import sys
from itertools import count
from pathlib import Path
from types import ModuleType

SOURCE = Path(__file__).with_name("tide_game.py").read_text("utf-8")
_NUMBERS = count()


def tide_with(edits):
    """Run the game's source with some of its text replaced, and return its module."""
    source = SOURCE.replace("from typing", "import random\nfrom typing", 1)
    source = source.replace(
        "from tabletop", "from tabletop_engines import Variant\nfrom tabletop", 1
    )
    for old, new in edits.items():
        assert old in source, old
        source = source.replace(old, new, 1)
    name = f"tide_{next(_NUMBERS)}"
    module = sys.modules[name] = ModuleType(name)
    exec(compile(source, f"{name}.py", "exec"), vars(module))
    return module
