"""The shapes of grids, and of their cells and columns."""

from collections.abc import Callable, Mapping
from typing import Any

from ..base.errors import FormatError, quote, under
from ..model.grid import LETTERS, Geometry, Grid
from .objects import check_keys, tidy_keys
from .scalars import Definitions, Schema, Shape, Word, expected


class Place(Word):
    """A cell or a column of one board. It is written by its name, such as `c4` or `c`."""

    def __init__(self, geometry: Geometry, *, is_column: bool) -> None:
        columns = dict(zip(LETTERS, range(geometry.columns), strict=False))
        members: Mapping[str, object] = (
            columns if is_column else {str(c): c for c in geometry.cells}
        )
        super().__init__(members)
        self.members = dict(members)
        self.geometry, self.is_column = geometry, is_column
        self._names = {value: name for name, value in members.items()}
        self._type = type(next(iter(self._names)))

    def encode(self, value: Any, /) -> Any:
        if type(value) is not self._type or value not in self._names:
            cells = f"a Cell of {self.geometry}"
            raise expected(f"0 to {len(self._names) - 1}" if self.is_column else cells, value)
        return self._names[value]

    def decode(self, data: Any, /) -> Any:
        if type(data) is not str or data not in self.members:
            names, what = list(self.members), "column" if self.is_column else "cell"
            raise expected(f"a {what} from {names[0]} to {names[-1]}", data)
        return self.members[data]

    def read(self, data: Any) -> Any:
        return self.decode(data.strip().lower() if isinstance(data, str) else self.encode(data))


class Board(Shape):
    """A `Grid`, which is an object in JSON, with a key for each cell."""

    def __init__(self, item: Shape, geometry: Geometry) -> None:
        self.item, self.geometry = item, geometry
        self.parts = (item,)
        self.names = dict.fromkeys(map(str, geometry.cells)).keys()

    def encode(self, value: Any, /) -> Any:
        if type(value) is not Grid or value.geometry != self.geometry:
            raise FormatError(f"expected a Grid of {self.geometry}, found {quote(value)}")
        return dict(zip(self.names, self._each(self.item.encode, value), strict=True))

    def decode(self, data: Any, /) -> Any:
        if type(data) is not dict:
            raise expected("an object with a key for each cell", data)
        return self._grid(self.item.decode, data)

    def read(self, data: Any) -> Any:
        if type(data) is Grid:
            return self.decode(self.encode(data))
        return self._grid(self.item.read, tidy_keys(data))

    def _grid(self, convert: Callable[[Any], Any], data: dict[str, Any]) -> Grid[Any]:
        if data.keys() != self.names:
            check_keys(data, self.names, optional=())
        return Grid(self.geometry, tuple(self._each(convert, data)))

    def _each(self, convert: Callable[[Any], Any], cells: Any) -> list[Any]:
        done = []
        for name in self.names:
            try:
                done.append(convert(cells[name]))
            except FormatError as error:
                raise under(error, name) from None
        return done

    def schema(self, definitions: Definitions) -> Schema:
        return {
            "type": "object",
            "propertyNames": {"enum": list(self.names)},
            "additionalProperties": self.item.schema(definitions),
            "minProperties": len(self.names),
        }
