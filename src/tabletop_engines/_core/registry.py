"""Games by name. Each is imported only when asked for."""

import copyreg
import re
from pkgutil import resolve_name
from typing import Any, cast

from .base.errors import SetupError, quote, suggest
from .game.game import Game

_SHIPPED = {
    "edison": "tabletop_engines.edison:GAME",
    "prospector": "tabletop_engines.prospector:GAME",
    "carburetor": "tabletop_engines.carburetor:GAME",
    "salton_sea": "tabletop_engines.salton_sea:GAME",
}

GAME_NAMES: tuple[str, ...] = tuple(_SHIPPED)
"""The names of the games that ship with the library."""


def get_game(name: str) -> Game:
    """Return a game's handle. Letter case, hyphens and spaces in the name are forgiven.

    Raises:
        SetupError: There is no such game.
    """
    tidy = re.sub(r"[\s-]+", "_", name.strip().lower()) if isinstance(name, str) else ""
    if tidy not in GAME_NAMES:
        raise SetupError(f"there is no game called {quote(name)}; {suggest(tidy, GAME_NAMES)}")
    return cast("Game", resolve_name(_SHIPPED[tidy]))


def _reduce(game: Game) -> tuple[Any, ...]:
    return get_game, (game.name,)


copyreg.pickle(Game, _reduce)
