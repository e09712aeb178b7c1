"""Chance as a keyed hash of seed and counter, so that seen outcomes predict nothing."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from hashlib import blake2b
from itertools import chain, count
from struct import Struct
from typing import Annotated, TypeVar

from ..base.arguments import whole
from ..base.errors import SetupError, quote
from ..base.fields import MAX_SEED, Range, Seed
from ..base.records import record

T = TypeVar("T")

_FRESH_SEED_BYTES = 16
_WORD = 2**32
_BLOCK_NAME = Struct("<QQ")
_BLOCK_WORDS = Struct("<16I")


def seed_key(seed: int) -> bytes:
    """Return a seed as a BLAKE2b key."""
    return seed.to_bytes(32, "little")


def fresh_seed() -> int:
    """Return 128 bits from the operating system."""
    return int.from_bytes(os.urandom(_FRESH_SEED_BYTES), "little")


def checked_seed(seed: object) -> int:
    """Return `seed`, or raise `SetupError` if it is not one."""
    number = whole(seed)
    if number is None or not 0 <= number <= MAX_SEED:
        raise SetupError(f"a seed is an integer from 0 to 2**256 - 1, not {quote(seed)}")
    return number


def _block(key: bytes, counter: int, block: int) -> tuple[int, ...]:
    digest = blake2b(_BLOCK_NAME.pack(counter, block), key=key).digest()
    return _BLOCK_WORDS.unpack(digest)[::-1]


class Dice:
    """The stream of draws that one tick of the chance counter gives."""

    __slots__ = ("_words",)

    def __init__(self, seed: int, counter: int) -> None:
        self._words = chain.from_iterable(map(partial(_block, seed_key(seed), counter), count()))

    def below(self, limit: int) -> int:
        """Draw one of `0..limit-1`, each as likely."""
        if not 0 < limit <= _WORD:
            raise ValueError(f"dice draw from 1 to 2**32 possibilities, not {limit}")
        word = next(self._words)
        # Words in the last, partial run of `limit` would favour small results.
        while word >= _WORD - _WORD % limit:
            word = next(self._words)
        return word % limit

    def pick(self, items: Sequence[T]) -> T:
        """Draw one of `items`."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """Return `items` in an order drawn by Fisher and Yates' method."""
        pile = list(items)
        size, surely_fair = len(pile), _WORD - len(pile)
        for word in self._words if size > 1 else ():
            # This is `below(size)`, without the cost of a call for each item.
            if word < surely_fair or word < _WORD - _WORD % size:
                other, size = word % size, size - 1
                pile[size], pile[other] = pile[other], pile[size]
                if size == 1:
                    break
        return tuple(pile)


@record
class Chance:
    """A game's source of luck, which its state stores and only the core reads or moves."""

    seed: Seed = 0
    counter: Annotated[int, Range(0, 2**53 - 1)] = 0
