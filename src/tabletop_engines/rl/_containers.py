"""Blocks of features for records and lists."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, zip_longest
from operator import attrgetter
from typing import Any

from ._values import ABSENT, LARGEST, Alphabet, Block, Cells, Feature, NoRoomError, magnitude

TRACE = 24
"""How many places one `float32` tells apart."""

_WEIGHTS = [0.5 ** (depth + 1) for depth in range(TRACE)]
_ADVICE = "declare its greatest length with Range or Room"


class Fields(Block):
    """Some of a record's fields, one after another."""

    def __init__(self, blocks: Mapping[str, Block]) -> None:
        super().__init__(each for name, block in blocks.items() for each in block.named(f".{name}"))
        offsets = accumulate([block.size for block in blocks.values()], initial=0)
        self.parts = [
            (name, b.update, at) for (name, b), at in zip(blocks.items(), offsets, strict=False)
        ]
        # With two spare names, the getter gives a tuple however few the fields are.
        self.read = attrgetter(*blocks, "__class__", "__class__")
        self.nothing = (ABSENT,) * len(blocks)

    def update(self, cells: Cells, at: int, old: Any, new: Any) -> None:
        olds = self.nothing if old is ABSENT else self.read(old)
        news = self.nothing if new is ABSENT else self.read(new)
        for part, was, now in zip(self.parts, olds, news, strict=False):
            if was is not now and was != now:
                name, update, offset = part
                try:
                    update(cells, at + offset, was, now)
                except NoRoomError as error:
                    error.path.insert(0, name)
                    raise


class Slots(Block):
    """A list, with a block for each place."""

    def __init__(self, item: Block, places: Sequence[object]) -> None:
        super().__init__(each for place in places for each in item.named(f"[{place}]"))
        self.item, self.room = item, len(places)

    def update(self, cells: Cells, at: int, old: Any, new: Any) -> None:
        old, new = () if old is ABSENT else old, () if new is ABSENT else new
        if len(new) > self.room:
            raise NoRoomError(f"{len(new)} items, with room for {self.room}; {_ADVICE}")
        update, size = self.item.update, self.item.size
        for was, now in zip_longest(old, new, fillvalue=ABSENT):
            if was is not now and was != now:
                update(cells, at, was, now)
            at += size


class Tally(Block):
    """A list of few values, such as cards: how many of each it has, and where they lie.

    A value's trace adds 1/2 if it is last, 1/4 if it is next to last, and so on: in binary, it
    spells the value's places. Places deeper than the traces reach must hold their values in
    ascending order, which the counts then tell.
    """

    def __init__(self, alphabet: Alphabet, room: int) -> None:
        self.index, self.values = alphabet.place, len(alphabet.labels)
        traces = -(-room // TRACE)
        self.room = traces * TRACE
        features = [Feature(f"#{label}", 0, magnitude(LARGEST)) for label in alphabet.labels]
        for trace in range(1, traces + 1):
            features += [Feature("@" * trace + label) for label in alphabet.labels]
        super().__init__(features)

    def update(self, cells: Cells, at: int, old: Any, new: Any) -> None:
        index, values, room = self.index, self.values, self.room
        if old is not ABSENT:
            for cell in {index(item) for item in old}:
                for trace in range(at + cell, at + self.size, values):
                    cells[trace] = 0
        if new is ABSENT:
            return
        indices = [index(item) for item in new]
        if room and len(indices) > room and indices[:-room] != sorted(indices[:-room]):
            raise NoRoomError(f"{len(new)} items out of order, with room for {room}; {_ADVICE}")
        for cell in set(indices):
            cells[at + cell] = magnitude(indices.count(cell))
        while indices and room:
            at, room = at + values, room - TRACE
            for cell, weight in zip(reversed(indices), _WEIGHTS, strict=False):
                cells[at + cell] += weight
            del indices[-TRACE:]
