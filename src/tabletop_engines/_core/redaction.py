"""Hiding the fields of an event that are marked `Secret` or `Sealed`."""

from functools import cache
from typing import Any, TypeVar

from .fields import Mark, marked
from .records import replace

E = TypeVar("E")


@cache
def _hidden_fields(event_type: type) -> tuple[str, ...]:
    return marked(event_type, Mark.SEALED) + marked(event_type, Mark.SECRET)


def redact(event: E, seat: int | None) -> E:
    """Return the event as `seat` sees it."""
    record: Any = event
    kind: type = type(event)
    hidden = _hidden_fields(kind)
    if marked(kind, Mark.SECRET) and record.seat == seat:
        hidden = marked(kind, Mark.SEALED)
    return replace(record, **dict.fromkeys(hidden)) if hidden else event


def redacted_field(item: object) -> str | None:
    """Return the name of a field that has been hidden, if there is one."""
    kind: type = type(item)
    for name in _hidden_fields(kind):
        if getattr(item, name) is None:
            return name
    return None
