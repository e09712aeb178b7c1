"""Frozen attrs classes that are quick to define and quick to copy.

Every speed trick on classes lives here, so that rules stay plain. Type checkers see
`record` as `attrs.frozen` and `replace` as `attrs.evolve`, which is how they behave.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, ParamSpec, TypeVar, cast

import attrs

__all__ = ["Tagged", "interned", "record", "replace", "snake_case"]

P = ParamSpec("P")
T = TypeVar("T")

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_MOST_INTERNED = 4096
_MADE_BY_ATTRS = ("__init__", "__attrs_attrs__", "__attrs_props__")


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


class _LeftToAttrs:
    """A class attribute that attrs makes when it is first needed.

    attrs takes 0.3 ms a class. A game has up to 150, and dealing needs few of them.
    """

    def __init__(self, declared: type[Any], name: str) -> None:
        self._declared = declared
        self._name = name

    def __set_name__(self, owner: type[Any], name: str) -> None:
        self._owner = owner

    def __get__(self, instance: object, owner: type[Any]) -> Any:
        made = attrs.frozen(self._declared, eq=False, repr=False, getstate_setstate=False)
        made.__init__.__qualname__ = f"{self._owner.__qualname__}.__init__"
        for name in _MADE_BY_ATTRS:
            setattr(self._owner, name, getattr(made, name, None))
        value = vars(self._owner)[self._name]
        return value.__get__(instance, owner) if callable(value) else value


def _refuse(self: object, *change: object) -> NoReturn:
    raise attrs.exceptions.FrozenInstanceError


def _frozen(cls: type[Any]) -> type[Any]:
    names = tuple(cls.__annotations__)
    identity = attrgetter("__class__", *names)

    def equals(self: object, other: object) -> Any:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or identity(self) == identity(other)

    def show(self: object) -> str:
        values = ", ".join(f"{name}={getattr(self, name)!r}" for name in names)
        return f"{type(self).__name__}({values})"

    left_out = (*names, "__dict__", "__weakref__")
    body = {name: value for name, value in vars(cls).items() if name not in left_out}
    body |= {name: _LeftToAttrs(cls, name) for name in _MADE_BY_ATTRS}
    body |= {
        "__annotations__": cls.__annotations__,
        "__qualname__": cls.__qualname__,
        "__slots__": names,
        "__match_args__": names,
        "__setattr__": _refuse,
        "__delattr__": _refuse,
        "__eq__": equals,
        "__hash__": lambda self: hash(identity(self)),
        "__repr__": show,
        "__reduce__": lambda self: (type(self), tuple([getattr(self, name) for name in names])),
    }
    return type(cls.__name__, cls.__bases__, body)


def _thawer(cls: type[Any]) -> Callable[[Any], Any]:
    """Compile a function that copies a record into a writable twin of its class."""
    writable = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    twin = type(cls.__name__, (cls,), {"__slots__": (), **writable})
    lines = [f"new.{name} = old.{name}" for name in cls.__match_args__]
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
