"""Blocks of features for single values, and what all blocks have in common."""

from collections.abc import Callable, Iterable, MutableSequence, Sequence
from math import copysign, sqrt
from typing import Any, NamedTuple, TypeAlias

Cells: TypeAlias = MutableSequence[float]

ABSENT: Any = object()
"""Stands for no value at all. Its features are all 0."""

SEAT = "\0"
"""Comes before a seat's number in a feature's name, so that a viewer's turn of it is found."""

LARGEST = 2**22
"""Up to here, `magnitude` gives each whole number a `float32` of its own."""


class Feature(NamedTuple):
    """One number of an observation. Its name goes on from its block's."""

    name: str
    low: float = 0.0
    high: float = 1.0


class NoRoomError(Exception):
    """A value that its block cannot hold. `path` gains a name at each record on the way out."""

    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.path: list[str] = []


class Block:
    """The features of one declared type."""

    def __init__(self, features: Iterable[Feature]) -> None:
        self.features = list(features)
        self.size = len(self.features)

    def named(self, prefix: str) -> list[Feature]:
        return [Feature(prefix + name, low, high) for name, low, high in self.features]

    def update(self, cells: Cells, at: int, old: Any, new: Any) -> None:
        """Turn the cells from `at` on, which hold `old`, into `new`. A step changes little."""
        raise NotImplementedError


class Alphabet(NamedTuple):
    """The few values of a type: their labels, and a value's place among them."""

    labels: Sequence[str]
    place: Callable[[Any], int]


class Flag(Block):
    """1 for true."""

    def __init__(self) -> None:
        super().__init__([Feature("")])

    def update(self, cells: Cells, at: int, old: Any, new: Any) -> None:
        cells[at] = new is True


class OneHot(Block):
    """A feature for each value, of which one is 1."""

    def __init__(self, alphabet: Alphabet) -> None:
        super().__init__(Feature(f"={label}") for label in alphabet.labels)
        self.index = alphabet.place

    def update(self, cells: Cells, at: int, old: Any, new: Any) -> None:
        if old is not ABSENT:
            cells[at + self.index(old)] = 0
        if new is not ABSENT:
            cells[at + self.index(new)] = 1


def magnitude(number: int) -> float:
    """Bring a number near 1, where networks learn best, and keep its sign and order."""
    return copysign(sqrt(abs(number)), number) / 4


class Number(Block):
    """A whole number's `magnitude`."""

    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = max(low, -LARGEST), min(high, LARGEST)
        super().__init__([Feature("", magnitude(min(self.low, 0)), magnitude(max(self.high, 1)))])

    def update(self, cells: Cells, at: int, old: Any, new: Any) -> None:
        if new is ABSENT:
            cells[at] = 0
        elif self.low <= new <= self.high:
            cells[at] = magnitude(new)
        else:
            raise NoRoomError(f"{new} is not from {self.low} to {self.high}")


class Both(Block):
    """One value, told in two ways."""

    def __init__(self, first: Block, second: Block) -> None:
        super().__init__([*first.features, *second.features])
        self.first, self.second = first, second

    def update(self, cells: Cells, at: int, old: Any, new: Any) -> None:
        self.first.update(cells, at, old, new)
        self.second.update(cells, at + self.first.size, old, new)


class Through(Block):
    """Another block, given something made from the value."""

    def __init__(self, convert: Callable[[Any], Any], inner: Block) -> None:
        super().__init__(inner.features)
        self.convert, self.inner = convert, inner

    def update(self, cells: Cells, at: int, old: Any, new: Any) -> None:
        old = old if old is ABSENT else self.convert(old)
        new = new if new is ABSENT else self.convert(new)
        if old is not new:
            self.inner.update(cells, at, old, new)


def optional(inner: Block) -> Block:
    """Return a block that also takes `None`, as all 0. A flag tells that from a value of 0."""
    return Through(lambda value: ABSENT if value is None else value, with_presence(inner))


def with_presence(inner: Block, sign: str = "?") -> Block:
    """Return a block in which no value is all 0."""
    return inner if isinstance(inner, OneHot) else _Present(inner, sign)


class _Present(Block):
    def __init__(self, inner: Block, sign: str) -> None:
        super().__init__([Feature(sign), *inner.features])
        self.inner = inner

    def update(self, cells: Cells, at: int, old: Any, new: Any) -> None:
        cells[at] = new is not ABSENT
        self.inner.update(cells, at + 1, old, new)
