"""Games by name: those that ship, then those of installed packages, each imported when asked."""

import copyreg
import re
import sys
import warnings
from collections.abc import Iterator
from functools import cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

from .base.errors import UPGRADE, SetupError, UnknownGameError, printable, quote, suggest
from .game.game import Game, parts_of

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "tabletop_engines.games"

_SHIPPED = {
    "edison": "tabletop_engines.edison:GAME",
    "prospector": "tabletop_engines.prospector:GAME",
    "carburetor": "tabletop_engines.carburetor:GAME",
    "salton_sea": "tabletop_engines.salton_sea:GAME",
}

GAME_NAMES: tuple[str, ...] = tuple(_SHIPPED)
"""The names of the games that ship with the library."""


def available_games() -> tuple[str, ...]:
    """Return every name that `get_game` knows: `GAME_NAMES`, then installed games, sorted.

    A package offers a game by an entry point in the group `tabletop_engines.games`. Each is
    imported; one that cannot be used is left out, with a `RuntimeWarning` that says why.
    """
    names = list(GAME_NAMES)
    for name, offers in sorted(_offers().items()):
        try:
            _load(name, offers)
        except SetupError as error:
            warnings.warn(str(error), RuntimeWarning, stacklevel=2)
        else:
            names.append(name)
    return tuple(names)


def get_game(name: str) -> Game:
    """Return a shipped or installed game. Letter case, hyphens and spaces are forgiven.

    Raises:
        SetupError: There is no such game, or its package is broken or shares its name.
    """
    try:
        return _named(_tidy(name))
    except _NotInstalledError as missing:
        advice = suggest(_tidy(name), missing.known)
        raise SetupError(f"there is no game called {quote(name)}; {advice}") from None


def game_of_log(name: object) -> Game:
    """Return the game that a log names. The name is only looked up, never imported."""
    try:
        return _named(_tidy(name))
    except _NotInstalledError:
        reason = (
            f"the game {quote(name)} is not installed: install the package that offers it as a "
            f"{GROUP} entry point, or give its Game along with the log; {UPGRADE}"
        )
        raise UnknownGameError(reason, field="game") from None
    except SetupError as error:
        raise UnknownGameError(str(error), field="game") from error


class _NotInstalledError(Exception):
    def __init__(self, known: list[str]) -> None:
        self.known = known


def _tidy(name: object) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower()) if isinstance(name, str) else ""


@cache
def _named(name: str) -> Game:
    if name in _SHIPPED:
        return cast("Game", resolve_name(_SHIPPED[name]))
    offers = _offers()
    if name not in offers:
        raise _NotInstalledError([*GAME_NAMES, *sorted(offers.keys() - _SHIPPED)])
    return _load(name, offers[name])


def _offers() -> dict[str, list["EntryPoint"]]:
    """Scan the installed packages. It is slow, so a shipped game never waits for it."""
    from importlib.metadata import distributions

    offers: dict[str, list[EntryPoint]] = {}
    seen = set()
    for package in distributions():
        try:
            points = package.entry_points.select(group=GROUP)
        except (TypeError, ValueError):  # Its entry_points.txt is malformed.
            if GROUP in (package.read_text("entry_points.txt") or ""):
                why = f"the games of {package.name} are left out: its entry points are malformed"
                warnings.warn(printable(why), RuntimeWarning, stacklevel=3)
            continue
        if points and package.name not in seen:  # Python imports the first copy on its path.
            seen.add(package.name)
            for point in points:
                offers.setdefault(_tidy(point.name), []).append(point)
    return offers


def is_taken(name: str, state: type) -> bool:
    """Say whether a shipped game has this name, and another state."""
    return name in _SHIPPED and not state.__module__.startswith(_SHIPPED[name].partition(":")[0])


def _load(name: str, offers: list["EntryPoint"]) -> Game:
    def refused(why: str) -> SetupError:
        sources = sorted(f"{point.dist and point.dist.name} ({point.value})" for point in offers)
        return SetupError(printable(f"the game {name!r} of {' and '.join(sources)} {why}"))

    if name in _SHIPPED:
        raise refused("is ignored: a game of that name ships with tabletop-engines")
    if len({point.value for point in offers}) > 1:
        raise refused("is offered more than once: uninstall all but one")
    try:
        game = offers[0].load()
    except (Exception, SystemExit) as error:
        raise refused(f"cannot be imported: {type(error).__name__}: {error}") from error
    if not isinstance(game, Game):
        raise refused(f"is not a Game but {quote(game)}")
    if game.name != name:
        raise refused(f"calls itself {game.name!r}: give its entry point that name")
    return game


def _reduce(game: Game) -> tuple[Any, ...]:
    """Pickle a game as its name if it is the one that ships, and otherwise as its import path."""
    if game.name in _SHIPPED and game is get_game(game.name):
        return get_game, (game.name,)
    if (path := next(paths_to(game), None)) is None:
        from pickle import PicklingError  # Only pickle calls this, so it is loaded by now.

        raise PicklingError(
            f"the game {game.name!r} cannot be pickled, since no module holds it: "
            "assign it to a name at the top of its module, such as GAME"
        )
    return _imported, (path, game.name)


def paths_to(game: Game) -> Iterator[str]:
    """Yield a game's import paths, beginning with its state's module and that one's relatives."""
    home = parts_of(game).rules.state.__module__

    def distance(module: str) -> tuple[bool, ...]:
        is_stranger = module.partition(".")[0] != home.partition(".")[0]
        return module != home, is_stranger, module.startswith("__")

    for module in sorted(sys.modules, key=distance):
        names = dict(getattr(sys.modules.get(module), "__dict__", {}))
        yield from (f"{module}:{name}" for name, value in names.items() if value is game)


def _imported(path: str, name: str) -> Game:
    game = resolve_name(path)
    if not isinstance(game, Game) or game.name != name:
        raise SetupError(f"{path} is not the game {name!r} in this process")
    return game


copyreg.pickle(Game, _reduce)
