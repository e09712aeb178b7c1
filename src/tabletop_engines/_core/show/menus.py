"""An action's place in a menu, made from its fields."""

from collections.abc import Hashable, Iterator
from typing import Any

from ..codec import shape_of
from ..codec.boards import Place
from ..codec.objects import Record
from ..model.frames import MenuEntry
from .plain_parts import bare, kind_of, piece_kinds
from .plain_targets import PLACES
from .plain_words import has_a_name
from .voice import Voice


def derived_menu(action: Any, view: Any, voice: Voice) -> tuple[MenuEntry, ...]:
    """Return the action's kind, and then each of its fields in order. A card is one entry."""
    entries = _entries(action, piece_kinds(type(view)), voice)
    return MenuEntry("", voice.say(f"menu.{action.code}")), *entries


def _entries(holder: object, pieces: frozenset[Hashable], voice: Voice) -> Iterator[MenuEntry]:
    shape = shape_of(type(holder))
    for name, value in voice.fields(holder).items():
        field = shape.shapes[name]
        is_piece = kind_of(field) in pieces
        if isinstance(field, Record) and not (is_piece or has_a_name(field.cls, voice)):
            yield from _entries(value, pieces, voice)
        else:
            title = voice.word(voice.term(f"field.{name}"), "cap")
            is_amount = type(value) is int and not (is_piece or name in PLACES)
            forms = () if isinstance(bare(field), Place) else ("cap",)
            yield MenuEntry(title, voice.word(value, *forms), value if is_amount else None)
