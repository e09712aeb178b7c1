"""Frozen attrs classes that are quick to define and quick to copy.

Every speed trick on classes lives here, so that rules stay plain. Type checkers see
`record` as `attrs.frozen` and `replace` as `attrs.evolve`, which is how they behave.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, ParamSpec, TypeVar, cast

import attrs

__all__ = ["Tagged", "interned", "record", "replace", "snake_case"]

P = ParamSpec("P")
T = TypeVar("T")

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_MOST_INTERNED = 4096


def snake_case(name: str) -> str:
    """Turn `VehicleMoved` into `vehicle_moved`."""
    return _WORD_START.sub("_", name).lower()


class Tagged:
    """An action, event or refusal: something known by a stable code."""

    __slots__ = ()

    code: ClassVar[str]
    """The class name in snake_case, which is also its `"type"` in JSON."""

    def __init_subclass__(cls) -> None:
        cls.code = snake_case(cls.__name__)


def interned(make: Callable[P, T]) -> Callable[P, T]:
    """Wrap a record class so that recent equal records are built once and shared."""
    return cast("Callable[P, T]", lru_cache(_MOST_INTERNED, typed=True)(make))


def _frozen(cls: type[Any]) -> type[Any]:
    # attrs compiles its comparisons per class, which doubles the time to import a game.
    made = attrs.frozen(cls, eq=False, repr=False, weakref_slot=False, getstate_setstate=False)
    names = tuple(field.name for field in attrs.fields(made))
    identity = attrgetter("__class__", *names)

    def equals(self: object, other: object) -> Any:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or identity(self) == identity(other)

    def show(self: object) -> str:
        values = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        return f"{type(self).__name__}({values})"

    methods = {
        "__eq__": equals,
        "__hash__": lambda self: hash(identity(self)),
        "__repr__": show,
        "__reduce__": lambda self: (type(self), tuple([getattr(self, name) for name in names])),
    }
    for name, method in methods.items():
        setattr(made, name, method)
    return made


def _thawer(cls: type[Any]) -> Callable[[Any], Any]:
    """Compile a function that copies a record into a writable twin of its class."""
    writable = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    twin = type(cls.__name__, (cls,), {"__slots__": (), **writable})
    lines = [f"new.{field.name} = old.{field.name}" for field in attrs.fields(cls)]
    if hasattr(cls, "_attrs_cached_hash"):
        lines.append("new._attrs_cached_hash = None")
    scope: dict[str, Any] = {"twin": twin}
    exec("\n ".join(["def thaw(old):", "new = twin()", *lines, "return new"]), scope)
    return cast("Callable[[Any], Any]", scope["thaw"])


_THAWERS: dict[type, Callable[[Any], Any]] = {}

if TYPE_CHECKING:
    from attrs import evolve as replace
    from attrs import frozen as record
else:

    def record(cls=None, **options):
        """Make a frozen attrs class; with options, such as `cache_hash`, attrs' own."""
        return attrs.frozen(**options) if cls is None else _frozen(cls)

    def replace(old, /, **changes):
        """Copy a record with some fields changed, five times faster than `attrs.evolve`."""
        cls = type(old)
        try:
            new = _THAWERS[cls](old)
        except KeyError:
            new = _THAWERS.setdefault(cls, _thawer(cls))(old)
        for name in changes:
            setattr(new, name, changes[name])
        new.__class__ = cls
        return new
