"""Every value that a field may hold, and so every action of a kind."""

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Any

from ..base.records import DefinitionError
from ..codec import Codec
from ..codec.containers import Optional, Series
from ..codec.objects import Record, Union
from ..codec.scalars import Flag, Integer, Shape, Word

MOST_VALUES = 100_000


def every_action(kind: type, players: int) -> list[Any]:
    """Return an action for each value of each field, in order."""
    return list(values(Codec({}, {}).record(kind), players, kind.__name__))


def values(shape: Shape, players: int, where: str) -> Sequence[Any]:
    """Return all that a shape allows, or raise `DefinitionError` if that is too much."""
    match shape:
        case Flag():
            return False, True
        case Word():
            return list(shape.members.values())
        case Integer() if shape.high - shape.low < MOST_VALUES:
            return range(players) if shape.is_seat else range(shape.low, shape.high + 1)
        case Optional():
            return [None, *values(shape.inner, players, where)]
        case Union():
            return [
                each for kind in shape.by_type.values() for each in values(kind, players, where)
            ]
        case Record():
            fields = {n: values(each, players, f"{where}.{n}") for n, each in shape.shapes.items()}
            if prod(map(len, fields.values())) <= MOST_VALUES:
                rows = product(*fields.values())
                return [shape.cls(**dict(zip(fields, row, strict=True))) for row in rows]
        case Series():
            items = values(shape.item, players, where)
            if shape.high < MOST_VALUES.bit_length() and len(items) ** shape.high <= MOST_VALUES:
                sizes = range(shape.low, shape.high + 1)
                lists = (row for size in sizes for row in product(items, repeat=size))
                return list(dict.fromkeys(map(shape.make, lists)))
    raise DefinitionError(
        f"{where} has too many values to list (the limit is {MOST_VALUES:,}): use an enum, or "
        "bound it as in `Annotated[int, Range(1, 6)]`, or split the decision into several steps"
    )
