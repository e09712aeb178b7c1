"""Chance as a keyed hash of seed and counter, so that seen outcomes predict nothing."""

import os
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from struct import Struct
from typing import Annotated, TypeVar

from ..base.arguments import whole
from ..base.errors import SetupError, quote
from ..base.fields import MAX_SEED, Range, Seed
from ..base.memo import latest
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


@latest
def _keyed(seed: int) -> blake2b:
    return blake2b(key=seed_key(seed))


class Dice:
    """The stream of draws that one tick of the chance counter gives."""

    __slots__ = ("_blocks", "_counter", "_seed", "_words")

    def __init__(self, seed: int, counter: int) -> None:
        self._seed = seed
        self._counter = counter
        self._blocks = 0
        self._words: list[int] = []

    def _next_block(self) -> list[int]:
        """Hash sixteen more words, which are drawn from the end."""
        hasher = _keyed(self._seed).copy()
        hasher.update(_BLOCK_NAME.pack(self._counter, self._blocks))
        self._blocks += 1
        self._words += _BLOCK_WORDS.unpack(hasher.digest())
        return self._words

    def below(self, limit: int) -> int:
        """Draw one of `0..limit-1`, each as likely."""
        if not 0 < limit <= _WORD:
            raise ValueError(f"dice draw from 1 to 2**32 possibilities, not {limit}")
        while True:
            word = (self._words or self._next_block()).pop()
            # Words in the last, partial run of `limit` would favour small results.
            if word < _WORD - _WORD % limit:
                return word % limit

    def pick(self, items: Sequence[T]) -> T:
        """Draw one of `items`."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """Return `items` in an order drawn by Fisher and Yates' method."""
        pile, words = list(items), self._words
        size, surely_fair = len(pile), _WORD - len(pile)
        while size > 1:
            # This is `below(size)`, without the cost of a call for each item.
            word = (words or self._next_block()).pop()
            if word < surely_fair or word < _WORD - _WORD % size:
                other, size = word % size, size - 1
                pile[size], pile[other] = pile[other], pile[size]
        return tuple(pile)


@record
class Chance:
    """A game's source of luck, which its state stores and only the core reads or moves."""

    seed: Seed = 0
    counter: Annotated[int, Range(0, 2**53 - 1)] = 0
