"""Setting up a position, and fixing its luck."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

import attrs

from .._core.base.copying import replace
from .._core.base.errors import FormatError, SetupError, quote, suggest, under
from .._core.base.fields import Mark
from .._core.base.tuples import put
from .._core.codec import shape_of
from .._core.codec.boards import Board
from .._core.codec.containers import Optional, Series
from .._core.codec.objects import Record
from .._core.codec.scalars import Shape
from .._core.game.game import Game, checked_game, parts_of
from .._core.model.chance import Chance
from .._core.model.events import ByChance
from .._core.model.grid import Grid
from .._core.model.pile import Pile
from .._core.model.protocols import A, E, S, V
from .._core.model.step import Step

_PATH = re.compile(r"\w+(\.\w+|\[[0-9]{1,5}\])*", re.ASCII)
_LUCKS_TRIED = 20_000


def arrange(game: Game[S, A, E, V], state: S, edits: Mapping[str, object], *, seed: int = 0) -> S:
    """Return a state whose deciding seat sees the table of `state`, but for some edits.

    A piece that an edit puts somewhere leaves the place where it was, all that follows from
    the edits is worked out, and what the seat cannot see is dealt afresh.

    Args:
        game: The game.
        state: Where to start, such as an opening.
        edits: Values by their path in the view, such as `{"racers[0].space": 9}` or
            `{"board.c4": 1}`. They are written as in a component file, or as the game's records.
        seed: Fixes the secrets and the luck.

    Raises:
        FormatError: It names the path that does not exist, or whose value cannot stand.
    """
    if not isinstance(edits, Mapping):
        raise SetupError(f"edits map paths in the view to values, not {quote(edits)}")
    parts = parts_of(checked_game(game))
    before = view = game.view(state, game.to_act(state))
    wanted = {}
    for path, value in edits.items():
        try:
            view = _edited(view, parts.codec.record(type(view)), _keys(path), value)
        except FormatError as error:
            raise under(error, str(path)) from None
        wanted[path] = _found(view, path)
    if parts.secrets.make_room:
        view = parts.secrets.make_room(before, view)
    arranged = game.sample(view, seed)
    for path, value in wanted.items():
        if any(other.startswith((f"{path}.", f"{path}[")) for other in wanted):
            continue  # A later edit went inside this one.
        # Another seat's secrets may be set, and only that seat sees them.
        seats = (view.seat, *range(arranged.players))
        seen = [_found(game.view(arranged, seat), path) for seat in seats]
        if not any(_alike(value, each) for each in seen):
            reason = f"the rest of the position makes it {seen[0]!r}, not {value!r}"
            raise FormatError(reason, field=path)
    return arranged


def _keys(path: object) -> list[str]:
    if not isinstance(path, str) or not _PATH.fullmatch(path):
        raise FormatError('expected a path such as "seats[0].hand"')
    return re.findall(r"\w+", path)


def _edited(old: Any, shape: Shape, keys: list[str], value: object) -> Any:
    if not keys:
        return shape.read(value)
    key, *rest = keys
    shape = shape.inner if isinstance(shape, Optional) and old is not None else shape
    if isinstance(shape, Record):
        if key not in shape.shapes:
            raise FormatError(f"there is no field {key!r}; {suggest(key, shape.shapes)}")
        return replace(old, **{key: _edited(getattr(old, key), shape.shapes[key], rest, value)})
    if isinstance(shape, Board):
        if key not in shape.names:
            raise FormatError(f"there is no cell {key!r} on {shape.geometry}")
        return old.put(key, _edited(old[key], shape.item, rest, value))
    if not (isinstance(shape, Series) and key.isdecimal() and int(key) < len(old)):
        found = f"a list of {len(old)}" if isinstance(shape, Series) else quote(old)
        raise FormatError(f"there is no {key} in {found}")
    if isinstance(old, frozenset) or (isinstance(old, Pile) and old.face_down):
        why = "a set has no order" if isinstance(old, frozenset) else "this pile is face down"
        raise FormatError(f"{why}, so give all of it")
    return shape.make(put(tuple(old), int(key), _edited(old[int(key)], shape.item, rest, value)))


def _found(value: Any, path: str) -> object:
    for key in _keys(path):
        if isinstance(value, Grid):
            value = value[key]
        elif key.isdecimal():
            value = value[int(key)] if _has(value, int(key)) else None
        else:
            value = getattr(value, key, None)
    return value


def _has(items: Any, index: int) -> bool:
    return bool(items) and index < len(items) and not getattr(items, "face_down", False)


def _alike(wanted: object, found: object) -> bool:
    """A game may keep a hand or a list of pieces in an order of its own."""
    if isinstance(wanted, tuple) and isinstance(found, tuple):
        return Counter(map(_gist, wanted)) == Counter(map(_gist, found))
    return _gist(wanted) == _gist(found)


def _gist(value: object) -> object:
    """Leave out of a record the fields that follow from the rest of the position."""
    kind: type = type(value)
    if not attrs.has(kind) or not (derived := shape_of(kind).marked(Mark.DERIVED)):
        return value
    return kind, *(getattr(value, name) for name in shape_of(kind).shapes if name not in derived)


def rig(game: Game[S, A, E, V], state: S, action: A, until: Callable[[Step[S, A, E]], object]) -> S:
    """Return this state with other luck, so that `until` holds for an action's step.

    Only the dice change: cards that lie in a deck stay in their order.

    Raises:
        SetupError: No luck was found that does it.
        IllegalActionError: The rules refuse the action.
    """
    if not callable(until):
        raise SetupError(f"until is a function of a step, not {quote(until)}")
    rigged: Any = state
    for seed in range(_LUCKS_TRIED):
        step = checked_game(game).step(rigged, action)
        if until(step):
            lucky: S = rigged
            return lucky
        if not any(isinstance(event, ByChance) for event in step.events):
            raise SetupError("this step uses no chance, so no luck can change it")
        rigged = replace(rigged, chance=Chance(seed, rigged.chance.counter))
    raise SetupError(f"none of {_LUCKS_TRIED:,} tries gave such a step: is it possible?")
