"""Edits to immutable collections."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """Return `items` with `item` at `index`; `IndexError` if there is no such place."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Return `items` less one `item`; `ValueError` if it is not there."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


class FrozenMap(Mapping[str, T]):
    """A read-only mapping that hashes and pickles."""

    __slots__ = ("_items",)

    def __init__(self, items: Mapping[str, T]) -> None:
        self._items = dict(items)

    def __getitem__(self, key: str) -> T:
        return self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __reduce__(self) -> tuple[type, tuple[dict[str, T]]]:
        return FrozenMap, (self._items,)

    def __repr__(self) -> str:
        return repr(self._items)
