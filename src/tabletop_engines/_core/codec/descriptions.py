"""What docstrings say of a record and its fields, for the schema and for derived words."""

import re
from collections.abc import Mapping
from inspect import cleandoc, get_annotations
from typing import ClassVar, get_origin

from ..base.fields import Mark
from .scalars import Shape

_ATTRIBUTE = re.compile(r"^    (\w+): (.*(?:\n {8}.*)*)", re.MULTILINE)


def summary(cls: type) -> str:
    """Return the first paragraph of a class's docstring, on one line."""
    return " ".join(cleandoc(cls.__doc__ or "").split("\n\n")[0].split())


def field_descriptions(cls: type, shapes: Mapping[str, Shape]) -> dict[str, str]:
    """Describe each field by its line under `Attributes:`, or else by what its record says."""
    written: dict[str, str] = {}
    for base in reversed(cls.__mro__):
        section = cleandoc(base.__doc__ or "").partition("Attributes:\n")[2]
        hints = get_annotations(base)
        for name, text in _ATTRIBUTE.findall(section):
            if get_origin(hints.get(name)) is not ClassVar:  # A field may be called as one is.
                written[name] = " ".join(text.split())
    return {name: written.get(name) or _derived(cls, name, shape) for name, shape in shapes.items()}


def _derived(cls: type, name: str, shape: Shape) -> str:
    is_seat = any(Mark.SEAT in each.marks for each in shape.within(records=False))
    words = [f"The {name.replace('_', ' ')}.", "Seats count from 0." * is_seat, summary(cls)]
    return " ".join(filter(None, words))
