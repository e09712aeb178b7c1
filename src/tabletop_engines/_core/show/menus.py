"""An action's place in a menu, made from its fields."""

from collections.abc import Iterator
from typing import Any

from ..base.fields import Mark
from ..base.records import snake_case
from ..codec import shape_of
from ..codec.objects import Record
from ..model.frames import MenuEntry
from .voice import Voice


def derived_menu(action: Any, voice: Voice) -> tuple[MenuEntry, ...]:
    """Return the action's kind, and then each of its fields in order."""
    return MenuEntry("", voice.say(f"menu.{action.code}")), *_entries(action, voice)


def _entries(holder: object, voice: Voice) -> Iterator[MenuEntry]:
    shape = shape_of(type(holder))
    for name, value in voice.fields(holder).items():
        field = shape.shapes[name]
        if isinstance(field, Record) and not _has_a_name(field.cls, voice):
            yield from _entries(value, voice)
        else:
            title = voice.word(voice.term(f"field.{name}"), "cap")
            is_amount = type(value) is int and Mark.SEAT not in field.marks
            yield MenuEntry(title, voice.word(value, "cap"), value if is_amount else None)


def _has_a_name(cls: Any, voice: Voice) -> bool:
    return cls.__str__ is not object.__str__ or voice.has(f"term.{snake_case(cls.__name__)}")
