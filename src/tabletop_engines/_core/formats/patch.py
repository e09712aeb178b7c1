"""The difference between two values, as RFC 6902 operations on their JSON.

The walk is over the values, so a part that both share, such as the components, costs nothing.
"""

import json
from collections.abc import Iterator
from typing import Any, TypeAlias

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
