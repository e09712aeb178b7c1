"""Visiting the chosen parts of a value, however deep they lie."""

from collections.abc import Callable, Iterator
from operator import is_
from typing import Any, NamedTuple, TypeAlias

from ..base.copying import replace
from ..base.fields import Mark
from ..base.records import DefinitionError
from ..model.grid import Grid
from ..model.pile import Pile
from .annotations import shape_of
from .boards import Board
from .containers import Optional, Series
from .objects import Record, Union
from .scalars import Shape


class Site(NamedTuple):
    """A chosen part of a type.

    Attributes:
        where: Its path, for messages.
        shape: Its shape.
        is_owned: Whether some seat owns what lies there.
    """

    where: str
    shape: Shape
    is_owned: bool


Visit: TypeAlias = Callable[[Any, Site, int | None], Any]
"""What becomes of a chosen value, given its site and the seat that owns it."""
Walk: TypeAlias = Callable[[Any, Visit, int | None], Any]


class Walker:
    """Rebuilds a record with each chosen part visited. What no visit changes is not copied.

    In a state, a seat owns its item of `seats`. Elsewhere, the nearest field `seat` is the owner.

    Attributes:
        sites: Every chosen part.
    """

    def __init__(self, root: Record, chooses: Callable[[Shape], object], *, is_state: bool) -> None:
        self.sites: list[Site] = []
        self._chooses = chooses
        self._seats = f"{root.cls.__name__}.seats" if is_state else None
        self._walk = self._plan(root, root.cls.__name__, False)

    def __call__(self, value: Any, visit: Visit) -> Any:
        return self._walk(value, visit, None) if self._walk else value

    def listed(self, value: Any) -> list[tuple[Any, Site, int | None]]:
        """Return each chosen value with its site and owner, in the order of the fields."""
        found = []

        def note(part: Any, site: Site, owner: int | None) -> Any:
            found.append((part, site, owner))
            return part

        self(value, note)
        return found

    def _plan(self, shape: Shape, where: str, owned: bool) -> Walk | None:
        if not self._chooses(shape):
            return self._plan_within(shape, where, owned)
        self.sites.append(site := Site(where, shape, owned))
        if (inner := self._plan_within(shape, where, owned)) is None:
            return lambda value, visit, owner: visit(value, site, owner)
        return lambda value, visit, owner: inner(visit(value, site, owner), visit, owner)

    def _plan_within(self, shape: Shape, where: str, owned: bool) -> Walk | None:
        match shape:
            case Optional():
                inner = self._plan(shape.inner, where, owned)
                return inner and (lambda v, *rest: None if v is None else inner(v, *rest))
            case Series():
                return self._plan_series(shape, where, owned)
            case Board():
                return self._plan_board(shape, where, owned)
            case Record():
                return self._plan_record(shape, where, owned)
            case Union():
                members = shape.by_type.items()
                walks = {c: self._plan(s, f"{where}.{c.__name__}", owned) for c, s in members}
                if any(walks.values()):
                    return lambda v, *rest: walk(v, *rest) if (walk := walks[type(v)]) else v
        return None

    def _plan_series(self, shape: Series, where: str, owned: bool) -> Walk | None:
        is_seats = where == self._seats
        if (item := self._plan(shape.item, f"{where}[]", owned or is_seats)) is None:
            return None
        if shape.make is not tuple:
            what = "piles" if self._seats else "a secret that cannot be hidden"
            advice = "use a tuple of piles" if self._seats else "mark the whole field"
            raise DefinitionError(f"{where} is a {shape.make.__name__} that holds {what}: {advice}")

        def walk_items(items: Any, visit: Visit, owner: int | None) -> Any:
            seen = [item(each, visit, n if is_seats else owner) for n, each in enumerate(items)]
            return items if all(map(is_, seen, items)) else tuple(seen)

        return walk_items

    def _plan_board(self, shape: Board, where: str, owned: bool) -> Walk | None:
        if (item := self._plan(shape.item, f"{where}[]", owned)) is None:
            return None

        def walk_cells(grid: Any, visit: Visit, owner: int | None) -> Any:
            seen = tuple(item(each, visit, owner) for each in grid.values())
            return grid if all(map(is_, seen, grid.values())) else Grid(grid.geometry, seen)

        return walk_cells

    def _plan_record(self, shape: Record, where: str, owned: bool) -> Walk | None:
        owns = self._seats is None and "seat" in shape.shapes
        plans = {n: self._plan(s, f"{where}.{n}", owned or owns) for n, s in shape.shapes.items()}
        walks = [(name, walk) for name, walk in plans.items() if walk]

        def walk_fields(value: Any, visit: Visit, owner: int | None) -> Any:
            changes, owner = {}, value.seat if owns else owner
            for name, walk in walks:
                old = getattr(value, name)
                if (new := walk(old, visit, owner)) is not old:
                    changes[name] = new
            return replace(value, **changes) if changes else value

        return walk_fields if walks else None


def seats_in(event: object, mark: Mark = Mark.SEAT) -> list[int]:
    """Return the seats in an event's fields that carry a mark."""

    def seats(value: Any) -> Iterator[int]:
        if type(value) is int:
            yield value
        elif isinstance(value, tuple) or (isinstance(value, Pile) and not value.face_down):
            yield from (seat for each in value for seat in seats(each))
        elif isinstance(value, frozenset):
            yield from sorted(seats(tuple(value)))

    names = shape_of(type(event)).marked(mark)
    return [seat for name in names for seat in seats(getattr(event, name))]
