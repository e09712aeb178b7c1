"""A Griffe extension: the reference lists a record's fields once, with their plain types."""

import re
from importlib import import_module
from typing import get_type_hints

import attrs
import griffe

# No record here is public, and some need an extra to be imported.
UNLISTED = tuple(f"tabletop_engines.{name}" for name in ("_core.game", "_table", "rl", "spiel"))
MADE_BY_THE_CORE = ("Game", "Match", "Story", "BotDecision", "Turn", "Voice", "Flow")
MODULE_PATH = re.compile(r"(?:\w+\.)+(?=\w)|~|<(?:class|enum) '|'>")


def spelt(hint):
    text = MODULE_PATH.sub("", repr(hint))
    return re.sub(r"^Optional\[(.*)\]$", r"\1 | None", text)


class PlainFields(griffe.Extension):
    def on_class_members(self, *, cls, **_):
        if cls.name in MADE_BY_THE_CORE:
            cls.members.pop("__init__", None)
        if cls.name in ("Flow", "Turn"):  # Their docstrings list what rules may read.
            for name, member in list(cls.members.items()):
                if member.is_attribute and member.docstring is None:
                    cls.del_member(name)
        if cls.module.path.startswith(UNLISTED):
            return
        made = getattr(import_module(cls.module.path), cls.name, None)
        if made is None or not attrs.has(made) or cls.docstring is None:
            return
        hints = get_type_hints(made)
        names = [field.name for field in attrs.fields(made)]
        for name in cls.members.keys() & names:
            cls.del_member(name)
        if cls.name == "State" or not names:  # A state's fields are storage.
            return
        sections = cls.docstring.parse("google", warnings=False)
        tables = [each for each in sections if each.kind is griffe.DocstringSectionKind.attributes]
        told = {row.name: row.description for table in tables for row in table.value}
        rows = [
            griffe.DocstringAttribute(
                name,
                description=told.get(name, ""),
                annotation=griffe.parse_docstring_annotation(spelt(hints[name]), cls.docstring),
            )
            for name in names
        ]
        others = [each for each in sections if each not in tables]
        cls.docstring.parsed = [*others, griffe.DocstringSectionAttributes(rows)]
