"""Every value that a shape allows, and so every action of a kind."""

from collections.abc import Iterable, Sequence
from itertools import combinations, islice, product
from math import prod
from typing import Any

from ..base.fields import Mark
from ..base.records import DefinitionError
from .containers import Bag, Either, Optional, Series
from .objects import Record, Union
from .scalars import Flag, Integer, Shape, Word

MOST_VALUES = 100_000


def values(shape: Shape, players: int, where: str, most: int = MOST_VALUES) -> Sequence[Any]:
    """Return all that a shape allows, in order, or raise `DefinitionError` if it is too much."""
    found = list(islice(_each(shape, players, where, most), most + 1))
    if len(found) > most:
        raise _too_many(where, most)
    return found


def _each(shape: Shape, players: int, where: str, most: int) -> Iterable[Any]:
    match shape:
        case Flag():
            return False, True
        case Word():
            return shape.members.values()
        case Integer():
            return range(players) if Mark.SEAT in shape.marks else range(shape.low, shape.high + 1)
        case Optional():
            return None, *values(shape.inner, players, where, most)
        case Union() | Either():
            return (each for part in shape.parts for each in values(part, players, where, most))
        case Record():
            fields = {n: values(s, players, f"{where}.{n}", most) for n, s in shape.shapes.items()}
            if prod(map(len, fields.values())) <= most:
                rows = product(*fields.values())
                return (shape.cls(**dict(zip(fields, row, strict=True))) for row in rows)
        case Bag():
            items = values(shape.item, players, where, most)
            sizes = range(shape.low, min(shape.high, len(items)) + 1)
            return (frozenset(row) for size in sizes for row in combinations(items, size))
        case Series() if shape.high < MOST_VALUES.bit_length():
            items, sizes = (
                values(shape.item, players, where, most),
                range(shape.low, shape.high + 1),
            )
            if len(items) ** shape.high <= most:
                return (shape.make(row) for size in sizes for row in product(items, repeat=size))
    raise _too_many(where, most)


def _too_many(where: str, most: int) -> DefinitionError:
    return DefinitionError(
        f"{where} has too many values to list (the limit is {most:,}): use an enum, or "
        "bound it as in `Annotated[int, Range(1, 6)]`, or split the decision into several steps"
    )
