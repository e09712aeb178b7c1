"""Copying a record with changes, which is most of what a fold does.

Type checkers see `replace` as `attrs.evolve`, which is how it behaves.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

__all__ = ["replace", "setter"]

T = TypeVar("T")

_THAWERS: dict[type, Callable[[Any], Any] | None] = {}


def _only_stores(cls: type[Any]) -> bool:
    """Say whether an instance is its fields and no more, and its initialiser only stores them."""
    fields = attrs.fields(cls)
    slots = {name for base in cls.__mro__[:-1] for name in vars(base).get("__slots__", ["?"])}
    plain = all(f.init and f.alias == f.name and not (f.converter or f.validator) for f in fields)
    hooked = any(hasattr(cls, f"__attrs_{hook}__") for hook in ("init", "pre_init", "post_init"))
    return plain and not hooked and slots - {"__weakref__"} == {field.name for field in fields}


def _copier(cls: type[Any], changed: str | None = None) -> Callable[..., Any] | None:
    """Compile a function that copies a record into a writable twin of its class.

    If a field is to be `changed`, the function takes its value too, and freezes the copy.
    """
    if not _only_stores(cls):
        return None
    writable = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    metaclass: Any = type(cls)
    twin = metaclass(cls.__name__, (cls,), {"__slots__": (), **writable})
    scope: dict[str, Any] = {"cls": cls, "twin": twin, "blank": object.__new__}
    lines = ["new = twin()" if metaclass is type else "new = blank(twin)"]
    lines += [f"new.{f.name} = old.{f.name}" for f in attrs.fields(cls) if f.name != changed]
    lines += [f"new.{changed} = value", "new.__class__ = cls"] if changed else []
    exec("\n ".join([f"def copy(old{', value' * bool(changed)}):", *lines, "return new"]), scope)
    copy: Callable[..., Any] = scope["copy"]
    return copy


def setter(cls: type[T], name: str) -> Callable[[T, Any], T]:
    """Return a `replace` of one field, which is quicker still."""
    return _copier(cls, name) or (lambda old, value: replace(old, **{name: value}))


if TYPE_CHECKING:
    from attrs import evolve as replace
else:

    def replace(old, /, **changes):
        """Copy a record with some fields changed, several times faster than `attrs.evolve`."""
        cls = type(old)
        try:
            thaw = _THAWERS[cls]
        except KeyError:
            thaw = _THAWERS[cls] = _copier(cls)
        if thaw is None:
            return attrs.evolve(old, **changes)
        new = thaw(old)
        for name in changes:
            setattr(new, name, changes[name])
        new.__class__ = cls
        return new
