"""Boards of squares or hexes, and what lies on them."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from string import ascii_lowercase
from typing import Annotated, Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from ..base.fields import Range
from ..base.records import DefinitionError

T = TypeVar("T")
_Step: TypeAlias = tuple[int, int]
_Axis: TypeAlias = tuple[int, int, tuple[tuple[int, ...], ...]]

LETTERS = ascii_lowercase
LONGEST_SIDE = len(LETTERS)
_new = object.__new__
_NAME = re.compile("([a-z])([1-9][0-9]?)")


class Meaning(Enum):
    """What a number stands for on the table."""

    COLUMN = auto()
    DIE = auto()


Column: TypeAlias = Annotated[int, Meaning.COLUMN]
"""A column of a board, from 0, as in `Annotated[Column, BOARD]`. It is written as a letter."""

Die: TypeAlias = Annotated[int, Range(1, 6), Meaning.DIE]
"""A number from 1 to 6 that is drawn as a die."""


class Cell(str):
    """A place on a board, such as `Cell("c4")`. A field names its board: `Annotated[Cell, BOARD]`.

    Attributes:
        column: From 0 on the left, which is `a`.
        row: From 0 at the bottom, which is `1`.
    """

    __slots__ = ("column", "row")

    column: int
    row: int

    def __new__(cls, name: str) -> Self:
        """Take a column's letter and a row's number."""
        if not (found := _NAME.fullmatch(name)):
            raise ValueError(f"a cell is a letter and a number, such as 'c4', not {name!r}")
        cell = super().__new__(cls, name)
        cell.column, cell.row = LETTERS.index(found[1]), int(found[2]) - 1
        return cell

    def __reduce__(self) -> tuple[Any, ...]:
        return Cell, (str(self),)


class Geometry:
    """The cells of a board, and how they touch. It also marks the fields that use that board.

    Attributes:
        columns: How many columns it has.
        rows: How many rows it has.
        cells: All of them, row by row from `a1` at the bottom left.
    """

    _AXES: ClassVar[tuple[_Step, ...]]

    def __init__(self, columns: int, rows: int) -> None:
        if not all(type(side) is int and 1 <= side <= LONGEST_SIDE for side in (columns, rows)):
            raise DefinitionError(
                f"a board has 1 to {LONGEST_SIDE} columns and rows, not {columns!r} by {rows!r}"
            )
        self.columns, self.rows = columns, rows
        self._lay_out(cut=0)

    def _lay_out(self, cut: int) -> None:
        """Make the tables, less `cut` diagonals at the bottom left and at the top right."""
        self._key = type(self), self.columns, self.rows, cut
        self._at = {
            (column, row): Cell(f"{LETTERS[column]}{row + 1}")
            for row in range(self.rows)
            for column in range(self.columns)
            if cut <= column + row <= self.columns + self.rows - 2 - cut
        }
        self.cells: tuple[Cell, ...] = tuple(self._at.values())
        self._places: dict[str, int] = {cell: place for place, cell in enumerate(self.cells)}
        self._columns = {
            n: tuple(cell for cell in self.cells if cell.column == n) for n in range(self.columns)
        }
        self._around: dict[tuple[str, int], tuple[Cell, ...]] = {}
        self._lines: dict[tuple[int, str | None], tuple[tuple[Cell, ...], ...]] = {}
        self._rays: dict[int, dict[str, tuple[int, tuple[_Axis, ...]]]] = {}

    def column(self, n: int) -> tuple[Cell, ...]:
        """Return a column's cells, from the bottom up. Column 0 is `a`."""
        return self._columns[n]

    def neighbours(self, cell: str) -> tuple[Cell, ...]:
        """Return the cells that share an edge with one."""
        return self._beside(cell, len(self._AXES))

    def lines(self, length: int, through: str | None = None) -> tuple[tuple[Cell, ...], ...]:
        """Return each straight run of so many cells, diagonals too; or those through one cell."""
        if (key := (length, through)) not in self._lines:
            if through is None:
                starts = ((cell, step) for cell in self.cells for step in self._AXES)
                runs = [(cell, *self._ray(cell, *step))[:length] for cell, step in starts]
            else:
                cell = self._own(through)
                runs = [run for run in self.lines(length) if cell in run]
            self._lines[key] = tuple(dict.fromkeys(run for run in runs if len(run) == length))
        return self._lines[key]

    def filled(self, value: T) -> "Grid[T]":
        """Return a grid with one value in every cell."""
        return Grid(self, (value,) * len(self.cells))

    def _own(self, cell: str) -> Cell:
        if cell not in self._places:
            raise _missing(cell)
        return self.cells[self._places[cell]]

    def _ray(self, cell: Cell, right: int, up: int) -> Iterator[Cell]:
        column, row = cell.column, cell.row
        while found := self._at.get((column := column + right, row := row + up)):
            yield found

    def _beside(self, cell: str, axes: int) -> tuple[Cell, ...]:
        if (key := (cell, axes)) not in self._around:
            cell = self._own(cell)
            steps = [(way * x, way * y) for way in (1, -1) for x, y in self._AXES[:axes]]
            near = (self._at.get((cell.column + x, cell.row + y)) for x, y in steps)
            self._around[key] = tuple(filter(None, near))
        return self._around[key]

    def _axes(self, through: str, length: int) -> tuple[int, tuple[_Axis, ...]]:
        """Return a cell's place, and each axis on which a line of some length fits through it.

        An axis has the places of the cells on either side, the nearest first. Before those come
        two places, at least one of which every such line covers, so that most are soon ruled out.
        """
        cell, found, reach = self._own(through), [], length // 2
        for x, y in self._AXES:
            rays = [[self._places[c] for c in self._ray(cell, n * x, n * y)] for n in (1, -1)]
            if 1 + sum(map(len, rays)) >= length:
                far = [[self._places[cell], *ray][reach] for ray in rays if len(ray) >= reach]
                found.append((far[0], far[-1], tuple(map(tuple, rays))))
        return self._rays.setdefault(length, {}).setdefault(cell, (self._places[cell], (*found,)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Geometry) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared, self._key

    def __repr__(self) -> str:
        name, cut = type(self).__name__, self._key[-1]
        return f"{name}.of_radius({cut})" if cut else f"{name}({self.columns}, {self.rows})"


def _missing(cell: object) -> KeyError:
    return KeyError(f"{cell!r} is no cell of this board")


@cache
def _shared(kind: type[Geometry], columns: int, rows: int, cut: int) -> Geometry:
    """Unpickle a geometry once, so that grids sent to a worker share its tables."""
    geometry = kind(columns, rows)
    geometry._lay_out(cut)
    return geometry


class Squares(Geometry):
    """A board of squares, so many `columns` wide and `rows` high."""

    _AXES = (1, 0), (0, 1), (1, 1), (-1, 1)

    def neighbours(self, cell: str, *, diagonal: bool = False) -> tuple[Cell, ...]:
        """Return the cells that share an edge with one; with `diagonal`, a corner will do."""
        return self._beside(cell, 4 if diagonal else 2)


class Hexes(Geometry):
    """A rhombus of hexes. Each row lies half a cell to the right of the row below it."""

    _AXES = (1, 0), (0, 1), (-1, 1)

    @classmethod
    def of_radius(cls, radius: int) -> Self:
        """Return a hexagon of hexes: a middle cell, with so many rings around it."""
        hexes = cls(2 * radius + 1, 2 * radius + 1)
        hexes._lay_out(cut=radius)
        return hexes


class Grid(Generic[T]):
    """An immutable board with a value in each cell. `BOARD.filled(value)` makes one.

    Its field names the board, as in `Annotated[Grid[Seat | None], BOARD]`.

    Attributes:
        geometry: That board.
    """

    __slots__ = ("_values", "geometry")

    def __init__(self, geometry: Geometry, values: tuple[T, ...]) -> None:
        self.geometry = geometry
        self._values = values

    def __getitem__(self, cell: str) -> T:
        try:
            return self._values[self.geometry._places[cell]]
        except KeyError:
            raise _missing(cell) from None

    def put(self, cell: str, value: T) -> "Grid[T]":
        """Return this grid with another value in one cell."""
        geometry, values = self.geometry, [*self._values]
        try:
            values[geometry._places[cell]] = value
        except KeyError:
            raise _missing(cell) from None
        grid: Grid[T] = _new(Grid)  # Nearly every step puts something, and `__init__` is slower.
        grid.geometry, grid._values = geometry, tuple(values)
        return grid

    def items(self) -> Iterator[tuple[Cell, T]]:
        """Yield each cell with its value, in the order of the board's `cells`."""
        return zip(self.geometry.cells, self._values, strict=True)

    def values(self) -> tuple[T, ...]:
        """Return the values, in the order of the board's `cells`."""
        return self._values

    def has_line(self, length: int, through: str) -> bool:
        """Say whether a cell is one of so many in a straight line with one value, not `None`."""
        values, geometry = self._values, self.geometry
        try:
            place, axes = geometry._rays[length][through]
        except KeyError:
            place, axes = geometry._axes(through, length)
        if (value := values[place]) is None:
            return False
        for here, there, rays in axes:
            one, other = values[here], values[there]
            # Most cells are empty, and `==` is slow to say that `None` differs.
            if (one is not None and one == value) or (other is not None and other == value):
                count = 1
                for ray in rays:
                    for place in ray:
                        if values[place] != value:
                            break
                        count += 1
                if count >= length:
                    return True
        return False

    __iter__: ClassVar[None] = None  # Cells or values? `items` and `values` say which.

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        return self._values == other._values and self.geometry == other.geometry

    def __hash__(self) -> int:
        return hash(self._values)

    def __repr__(self) -> str:
        held = {cell: value for cell, value in self.items() if value is not None}
        return f"Grid({self.geometry}, {held})"
