"""Records: the frozen attrs classes that states, views, actions and events are made of."""

import re
from enum import Enum
from functools import lru_cache, partial
from inspect import Signature, signature
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar

import attrs

__all__ = ["DefinitionError", "Interned", "Tagged", "record", "snake_case"]

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_MOST_INTERNED = 4096
_DESCRIBED_FIELD = type(attrs.field())


class DefinitionError(TypeError):
    """A mistake in how a game is written. It is its author's to mend, so no `TabletopError`."""


def snake_case(name: str) -> str:
    """Turn `VehicleMoved` into `vehicle_moved`."""
    return _WORD_START.sub("_", name).lower()


def _as_value(cls: Any) -> Any:
    """Give a class the equality, hash and repr that attrs would, less a game's bulky `components`.

    attrs compiles these for each class, which slows a game's import. Yet pytest names the field
    that differs only for attrs' own `__eq__`, so the first comparison puts that one in place.
    """
    names = [field.name for field in attrs.fields(cls)]
    identity = attrgetter("__class__", *names)

    def equals(self: object, other: object) -> Any:
        cls.__eq__ = attrs.make_class(cls.__name__, names, init=False, repr=False).__eq__
        return cls.__eq__(self, other)

    def show(self: object) -> str:
        values = (f"{n}=..." if n == "components" else f"{n}={getattr(self, n)!r}" for n in names)
        return f"{type(self).__name__}({', '.join(values)})"

    cls.__eq__, cls.__hash__, cls.__repr__ = equals, lambda self: hash(identity(self)), show
    return cls


def _is_ordinary(cls: type) -> bool:
    """Say whether a class leaves comparing and printing to attrs, with no field set apart."""
    own = vars(cls)
    inherited = (f for base in cls.__mro__[1:] if attrs.has(base) for f in attrs.fields(base))
    return (
        own.keys().isdisjoint(("__eq__", "__hash__", "__repr__"))
        and _DESCRIBED_FIELD not in map(type, own.values())
        and all(f.eq and not f.eq_key and f.repr is True and f.hash is None for f in inherited)
    )


if TYPE_CHECKING:
    from attrs import frozen as record
else:

    def record(cls=None, /, **options):
        """Make a frozen attrs class with slots. This is `attrs.frozen`, and takes its options."""
        if cls is None:
            return partial(record, **options)
        if options.keys() <= {"kw_only"} and _is_ordinary(cls):
            return _as_value(attrs.frozen(cls, eq=False, repr=False, **options))
        return attrs.frozen(cls, **options)


class Tagged:
    """An action, event or refusal: something known by a stable code."""

    __slots__ = ()

    code: ClassVar[str]
    """The class name in snake_case, which is also its `"type"` in JSON."""

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        cls.code = snake_case(cls.__name__)


def _is_plain(value: object) -> bool:
    """Say whether a value may be shared.

    The cache tells types apart only at the top: within a tuple, `True`, `1` and the members of two
    `IntEnum`s are all equal. So a tuple is shared only if it holds plain integers.
    """
    if type(value) is tuple:
        return all(type(part) in (int, tuple) and _is_plain(part) for part in value)
    return value is None or type(value) in (int, bool, str) or isinstance(value, Enum)


class _Interning(type):
    """Looks a record up among the recent ones before it builds another."""

    if not TYPE_CHECKING:  # Checkers must go on seeing each record's own initialiser.

        def __init__(cls, *definition, **keywords):
            super().__init__(*definition, **keywords)

            def build(*values):
                if not all(map(_is_plain, values)):
                    raise TypeError
                return type.__call__(cls, *values)

            recent = lru_cache(_MOST_INTERNED, typed=True)(build)

            def make(*values, **named):
                if not named:
                    try:
                        return recent(*values)
                    except TypeError:  # Not for sharing; a wrong call fails again below.
                        pass
                return type.__call__(cls, *values, **named)

            cls._make = staticmethod(make)

        __call__ = property(attrgetter("_make"))

    @property
    def __signature__(cls) -> Signature:
        whole = signature(vars(cls).get("__init__", object.__init__))
        return whole.replace(parameters=list(whole.parameters.values())[1:])


class Interned(metaclass=_Interning):
    """A base for a small record that play builds again and again: equal ones are shared.

    It saves time and memory where the fields are numbers, enums or tuples of numbers.
    """

    __slots__ = ()


def share_always(cls: Any) -> None:
    """Let an `Interned` class whose fields are all single values go straight to its cache."""
    cls._make = lru_cache(_MOST_INTERNED, typed=True)(partial(type.__call__, cls))
