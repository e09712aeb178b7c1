"""Copying a record with changes, which is most of what a fold does.

Type checkers see `replace` as `attrs.evolve`, which is how it behaves.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import attrs

__all__ = ["replace"]

_THAWERS: dict[type, Callable[[Any], Any] | None] = {}


def _only_stores(cls: type[Any]) -> bool:
    """Say whether an instance is its fields and no more, and its initialiser only stores them."""
    fields = attrs.fields(cls)
    slots = {name for base in cls.__mro__[:-1] for name in vars(base).get("__slots__", ["?"])}
    plain = all(f.init and f.alias == f.name and not (f.converter or f.validator) for f in fields)
    hooked = any(hasattr(cls, f"__attrs_{hook}__") for hook in ("init", "pre_init", "post_init"))
    return plain and not hooked and slots - {"__weakref__"} == {field.name for field in fields}


def _thawer(cls: type[Any]) -> Callable[[Any], Any] | None:
    """Compile a function that copies a record into a writable twin of its class."""
    if not _only_stores(cls):
        return None
    writable = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    metaclass: Any = type(cls)
    twin = metaclass(cls.__name__, (cls,), {"__slots__": (), **writable})
    scope: dict[str, Any] = {"twin": twin, "blank": object.__new__}
    make = "twin()" if metaclass is type else "blank(twin)"
    lines = [f"new.{field.name} = old.{field.name}" for field in attrs.fields(cls)]
    exec("\n ".join(["def thaw(old):", f"new = {make}", *lines, "return new"]), scope)
    thaw: Callable[[Any], Any] = scope["thaw"]
    return thaw


if TYPE_CHECKING:
    from attrs import evolve as replace
else:

    def replace(old, /, **changes):
        """Copy a record with some fields changed, several times faster than `attrs.evolve`."""
        cls = type(old)
        try:
            thaw = _THAWERS[cls]
        except KeyError:
            thaw = _THAWERS[cls] = _thawer(cls)
        if thaw is None:
            return attrs.evolve(old, **changes)
        new = thaw(old)
        for name in changes:
            setattr(new, name, changes[name])
        new.__class__ = cls
        return new
