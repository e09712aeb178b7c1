"""Keeping what has been worked out. It lives here, so nothing mutable hangs from a state."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache, wraps
from typing import TypeVar

C = TypeVar("C", bound=Hashable)
K = TypeVar("K")
T = TypeVar("T")

_SETS_KEPT = 32


def per_class(work_out: Callable[[type], T]) -> Callable[[type], T]:
    """Work something out once for each class."""
    return cache(work_out)


def latest(work_out: Callable[[K], T]) -> Callable[[K], T]:
    """Keep the answer for the last immutable object asked about, without hashing it."""
    last: tuple[K, T] | None = None

    @wraps(work_out)
    def look_up(key: K) -> T:
        nonlocal last
        found = last  # Read once: another thread may replace it.
        if found is None or found[0] is not key:
            found = last = key, work_out(key)
        return found[1]

    return look_up


def per_set(work_out: Callable[[C], T]) -> Callable[[C], T]:
    """Work something out once per component set, and keep it for the last few sets."""
    return latest(lru_cache(_SETS_KEPT)(work_out))
