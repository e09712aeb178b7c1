"""Loading what the command line names as `module:name`.

Importing runs code, so never pass these functions text that was read from a file.
"""

import os
import re
import sys
from importlib import import_module
from typing import Any

from tabletop_engines import Game, SetupError, get_game
from tabletop_engines.bots import Bot

_IMPORT_PATH = re.compile(r"(\w+(?:\.\w+)*?)(?:\.py)?:(\w+)")


def is_import_path(text: str) -> bool:
    return ":" in text


def load_game(text: str) -> Game:
    """Return an installed game, or import `module:GAME`."""
    if not is_import_path(text):
        return get_game(text)
    module, name = _split(text, "module:GAME")
    game = _import(module, name)
    if not isinstance(game, Game):
        raise SetupError(f"the module {module} has no game called {name}")
    return game


def load_bot(text: str) -> Bot[Any, Any]:
    """Import `module:function`."""
    module, name = _split(text, "module:function")
    bot: Bot[Any, Any] = _import(module, name)
    if isinstance(bot, type):
        raise SetupError(f"{name} is a class; name a function, or an instance of the class")
    if not callable(bot):
        raise SetupError(f"the module {module} has no function called {name}")
    return bot


def _split(text: str, expected: str) -> tuple[str, str]:
    if not (path := _IMPORT_PATH.fullmatch(text.strip())):
        raise SetupError(f"expected {expected}, from the module's folder, not {text[:60]!r}")
    return path[1], path[2]


def _import(module: str, name: str) -> Any:
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        return getattr(import_module(module), name, None)
    except ModuleNotFoundError as error:
        if not f"{module}.".startswith(f"{error.name}."):
            raise  # The author's own import failed, and its traceback says where.
        raise SetupError(f"there is no module {module}, in this folder or installed") from None
