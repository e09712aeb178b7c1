"""Games by name. Each is imported only when asked for."""

import re
from importlib import import_module
from typing import TYPE_CHECKING, cast

from .errors import SetupError, quote, suggest

if TYPE_CHECKING:
    from .game import Game

GAME_NAMES: tuple[str, ...] = ("edison", "prospector", "carburetor", "salton_sea")
"""The names that `get_game` knows."""


def get_game(name: str) -> "Game":
    """Return a game's handle. Letter case, hyphens and spaces in the name are forgiven.

    Raises:
        SetupError: There is no such game.
    """
    tidy = re.sub(r"[\s-]+", "_", name.strip().lower()) if isinstance(name, str) else ""
    if tidy not in GAME_NAMES:
        raise SetupError(f"there is no game called {quote(name)}; {suggest(tidy, GAME_NAMES)}")
    return cast("Game", import_module(f"tabletop_engines.{tidy}").GAME)


class ShowsInNotebooks:
    """A view that draws itself with its game's `render_svg`."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return get_game(type(self).__module__.split(".")[1]).render_svg(self)
