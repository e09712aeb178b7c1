"""Hiding what is marked `Secret` or `Sealed` in an event, however deep it lies."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeAlias, TypeVar, Union, get_args, get_origin

import attrs

from ..base.copying import replace
from ..base.fields import Mark, has_mark, hints
from ..base.records import DefinitionError

E = TypeVar("E")

_Visit: TypeAlias = Callable[[Any, Mark, int | None], Any]
"""What becomes of a marked value, given its mark and the seat that owns it."""
_Walk: TypeAlias = Callable[[Any, _Visit, int | None], Any]
"""Rebuilds a value with each marked part visited. It is also given the nearest `seat` field."""

_EVENT_MARKS = (Mark.SEALED, Mark.SECRET)


def redact(event: E, seat: int | None) -> E:
    """Return the event as `seat` sees it."""
    kind: type = type(event)
    if not (fields := secret_fields(kind)):
        return event

    def hide(value: object, mark: Mark, owner: int | None) -> object:
        return value if mark is Mark.SECRET and seat is not None and owner == seat else None

    hidden: E = _walk_record(fields, event, hide, None)
    return hidden


def redacted_field(item: object) -> str | None:
    """Return the name of a field in which something has been hidden, if there is one."""
    kind: type = type(item)
    for name, walk in secret_fields(kind):
        met: list[object] = []
        walk(getattr(item, name), lambda value, *_: met.append(value) or value, None)  # type: ignore[func-returns-value]  # noqa: B023
        if None in met:
            return name
    return None


@cache
def secret_fields(cls: type, owned: bool = False) -> tuple[tuple[str, _Walk], ...]:
    """Return the fields of a record that hold a secret, or raise if one cannot be kept."""
    owned = owned or "seat" in hints(cls)
    walks = {
        name: _plan(hint, f"{cls.__name__}.{name}", owned) for name, hint in hints(cls).items()
    }
    return tuple((name, walk) for name, walk in walks.items() if walk)


def _walk_record(
    fields: tuple[tuple[str, _Walk], ...], value: Any, visit: _Visit, owner: int | None
) -> Any:
    owner = getattr(value, "seat", owner)
    return replace(
        value, **{name: walk(getattr(value, name), visit, owner) for name, walk in fields}
    )


def _plan(hint: Any, where: str, owned: bool) -> _Walk | None:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _plan_marked(parts[0], parts[1:], where, owned)
    if origin in (Union, UnionType):
        return _plan_union([part for part in parts if part is not NoneType], where, owned)
    if origin is tuple and len(set(parts) - {...}) == 1:
        item = _plan(parts[0], where, owned)
        return item and (lambda items, *rest: tuple([item(each, *rest) for each in items]))
    if any(_plan(part, where, owned) for part in parts):
        raise DefinitionError(f"{where} has a secret that cannot be hidden: mark the whole field")
    if hasattr(hint, "__value__") or hasattr(hint, "__supertype__"):  # `type X = ...`, `NewType`
        return _plan(getattr(hint, "__value__", None) or hint.__supertype__, where, owned)
    if isinstance(cls := origin or hint, type) and attrs.has(cls):
        fields = secret_fields(cls, owned)
        return (lambda value, *rest: _walk_record(fields, value, *rest)) if fields else None
    return None


def _plan_marked(hint: Any, marks: tuple[object, ...], where: str, owned: bool) -> _Walk | None:
    if Mark.MINE in marks or Mark.HIDDEN in marks:
        raise DefinitionError(f"{where}: Mine and Hidden mark a state; use Secret or Sealed here")
    inner = _plan(hint, where, owned)
    mark = next((each for each in _EVENT_MARKS if each in marks), None)
    if mark is None:
        return inner
    if mark is Mark.SECRET and not owned:
        raise DefinitionError(
            f"{where} is Secret, but whose? Give its event a field `seat: Seat`, "
            "or mark it Sealed to hide it from everyone"
        )

    def walk(value: Any, visit: _Visit, owner: int | None) -> Any:
        seen = visit(value, mark, owner)
        return inner(seen, visit, owner) if inner else seen

    return walk


def _plan_union(members: list[Any], where: str, owned: bool) -> _Walk | None:
    walks = {member: _plan(member, where, owned) for member in members}
    if not any(walks.values()):
        return None
    if len(members) > 1 and any(has_mark(each, mark) for each in members for mark in _EVENT_MARKS):
        raise DefinitionError(f"{where} is secret only in part: mark the whole field")

    def walk(value: Any, visit: _Visit, owner: int | None) -> Any:
        if value is None:
            return None
        member = walks[type(value) if len(members) > 1 else members[0]]
        return member(value, visit, owner) if member else value

    return walk
