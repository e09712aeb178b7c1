"""The difference between two values, as RFC 6902 operations on their JSON, and the way back.

The walk is over the values, so a part that both share, such as the components, costs nothing.
"""

import json
from collections.abc import Iterator
from typing import Any, TypeAlias

from ..base.copying import replace
from ..base.errors import FormatError, quote, under
from ..codec.boards import Board
from ..codec.containers import Optional, Series
from ..codec.objects import Record, Union
from ..codec.scalars import Shape

Operation: TypeAlias = dict[str, Any]


def patch(shape: Shape, old: object, new: object) -> list[Operation]:
    """Return the operations that turn the JSON of `old` into that of `new`."""
    return list(_changes(shape, old, new, ""))


def _changes(shape: Shape, old: Any, new: Any, path: str) -> Iterator[Operation]:
    if old is new:
        return
    if isinstance(shape, Optional) and old is not None and new is not None:
        shape = shape.inner
    if isinstance(shape, Union) and type(old) is type(new):
        shape = shape.by_type[type(new)]
    if isinstance(shape, Record):
        yield from _record_changes(shape, old, new, path)
    elif old == new:
        return
    elif isinstance(shape, Board):
        for cell, was in old.items():
            yield from _changes(shape.item, was, new[cell], f"{path}/{cell}")
    elif type(shape) is Series:  # A set or a pile is replaced whole.
        operations = list(_series_changes(shape.item, old, new, path))
        if len(operations) > 1:
            whole = [_put("replace", path, shape, new)]
            operations = min(operations, whole, key=lambda each: len(json.dumps(each)))
        yield from operations
    else:
        yield _put("replace", path, shape, new)


def _record_changes(shape: Record, old: object, new: object, path: str) -> Iterator[Operation]:
    for name, field in shape.shapes.items():
        was, now = getattr(old, name), getattr(new, name)
        if was is now:
            continue
        place = f"{path}/{name}"  # An identifier has nothing that a pointer must escape.
        if name not in shape.added or shape.added[name] not in (was, now):
            yield from _changes(field, was, now, place)
        elif now != shape.added[name]:  # JSON leaves such a field out while it has its default.
            yield _put("add", place, field, now)
        elif was != now:
            yield {"op": "remove", "path": place}


def _series_changes(
    item: Shape, old: tuple[object, ...], new: tuple[object, ...], path: str
) -> Iterator[Operation]:
    # With the common end set aside, a card that leaves or joins a hand is one operation.
    old_end, new_end = len(old), len(new)
    while old_end and new_end and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    paired = min(old_end, new_end)
    for index in range(paired):
        yield from _changes(item, old[index], new[index], f"{path}/{index}")
    for _ in range(paired, old_end):
        yield {"op": "remove", "path": f"{path}/{paired}"}
    for index in range(paired, new_end):
        yield _put("add", f"{path}/{index}", item, new[index])


def _put(op: str, path: str, shape: Shape, value: object) -> Operation:
    return {"op": op, "path": path, "value": shape.encode(value)}


def patched(shape: Shape, value: Any, operations: object) -> Any:
    """Return a value after operations such as `patch` gives, or raise `FormatError`."""
    if type(operations) is not list:
        raise FormatError(f"expected a list of operations, found {quote(operations)}")
    for index, each in enumerate(operations):
        op, path = (each.get("op"), each.get("path")) if type(each) is dict else (None, None)
        if op not in ("add", "replace", "remove") or type(path) is not str or path[:1] != "/":
            raise under(FormatError("expected an add, replace or remove, with its path"), index)
        try:
            value = _applied(shape, value, path.split("/")[1:], each)
        except FormatError as error:
            raise under(error, index) from None
    return value


def _applied(shape: Shape, old: Any, keys: list[str], operation: Operation) -> Any:
    if not keys:
        return shape.decode(operation.get("value", ...))
    (key, *rest), op = keys, operation["op"]
    if isinstance(shape, Optional) and old is not None:
        shape = shape.inner
    if isinstance(shape, Union):
        shape = shape.by_type[type(old)]
    if isinstance(shape, Record) and key in shape.shapes:
        if op == "remove" and not rest and key in shape.added:
            return replace(old, **{key: shape.added[key]})
        field = _applied(shape.shapes[key], getattr(old, key), rest, operation)
        return replace(old, **{key: field})
    if isinstance(shape, Board) and key in shape.names:
        return old.put(key, _applied(shape.item, old[key], rest, operation))
    if type(shape) is Series and key.isdecimal() and len(key) < 6:
        index, inserts, removes = int(key), op == "add" and not rest, op == "remove" and not rest
        if index < len(old) + inserts and len(old) + inserts <= shape.high:
            was = None if inserts else old[index]
            items = () if removes else (_applied(shape.item, was, rest, operation),)
            return old[:index] + items + old[index + (not inserts) :]
    raise FormatError(f"the view has no {quote(operation['path'])}")
