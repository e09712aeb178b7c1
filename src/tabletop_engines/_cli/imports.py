"""Loading what the command line names as `module:name`."""

import os
import re
import sys
from importlib import import_module

from tabletop_engines import Game, SetupError, get_game

_IMPORT_PATH = re.compile(r"(\w+(?:\.\w+)*?)(?:\.py)?:(\w+)")


def load_game(text: str) -> Game:
    """Return an installed game, or import `module:GAME`. Never give it text from a file."""
    if ":" not in text:
        return get_game(text)
    if not (path := _IMPORT_PATH.fullmatch(text.strip())):
        raise SetupError(f"expected module:GAME, from the module's folder, not {text[:60]!r}")
    module, name = path.groups()
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        game = getattr(import_module(module), name, None)
    except ModuleNotFoundError as error:
        if not f"{module}.".startswith(f"{error.name}."):
            raise  # The author's own import failed, and its traceback says where.
        raise SetupError(f"there is no module {module}, in this folder or installed") from None
    if not isinstance(game, Game):
        raise SetupError(f"the module {module} has no game called {name}")
    return game
