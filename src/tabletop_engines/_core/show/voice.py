"""Filling in message templates.

A template holds placeholders:

- `{cost}` is the value: a number, a player's name, a game term or a list of them;
- `{points:+}` is a signed number, and `{vehicle:cap}` starts with a capital;
- `{vehicle:the}` is another form of a term, here from the key `term.vehicle.rocket.the`;
- `{cost|coin|coins}` is the form that suits a number, or the length of a list.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sized
from copy import copy
from enum import Enum
from typing import Any

import attrs

from ..base.errors import UPGRADE, FormatError, SetupError, quote
from ..base.fields import Mark
from ..base.records import snake_case
from ..codec import shape_of
from ..codec.scalars import Integer
from ..model.grid import LETTERS, Grid, Meaning
from ..model.pile import Pile
from ..model.screens import Section
from ..rules.redaction import redacted_field
from .catalogue import Catalogue
from .second_person import YOU
from .text import clip
from .wording import PLACEHOLDER, Wording, plural_form

_LONGEST_DRAWN_NAME = 24
# French drops the e of these before a vowel: "de Vert", but "d’Orange".
_SLOT = re.compile(rf"((?<![\w’-])(?:[Dd]|[Qq]u|[Ll]orsqu|[Pp]uisqu)e )?{PLACEHOLDER.pattern}")
_VOWELS = tuple("aeiouàâäéèêëîïôöùûüœæ")
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_RANKS = {"rank", "value", "number", "face"}
_COURT = {1: "ace", 11: "jack", 12: "queen", 13: "king", 14: "ace"}
# A bare code that several kinds share stands for the first of them.
_KNOWN_BY_CODE = ("refusal", "event", "action", "score", "variant", "prompt")


class Voice:
    """One game's messages in one wording, for a table of so many players."""

    def __init__(
        self, catalogue: Catalogue, wording: Wording, players: int, viewer: int | None = None
    ) -> None:
        self._lang = catalogue.spoken(wording)
        self._templates = catalogue.templates(self._lang)
        self._overrides = wording.messages or {}
        self._plural = wording.plural
        self._names = wording.names
        self._players = players
        self._you = viewer if wording.you else None
        self._is_borrowed = self._lang not in catalogue.languages
        self._says_you = False

    def about(self, seat: int | None) -> "Voice":
        """Return the voice for a sentence about a seat.

        If the wording calls that seat "you", it prefers each template's `<key>.you`.
        """
        says_you = self._you is not None and seat == self._you
        if says_you == self._says_you:
            return self
        voice = copy(self)
        voice._says_you = says_you
        return voice

    def say(self, key: str, /, **values: object) -> str:
        """Fill in the template at `key`. Values are never read as templates."""
        if self._says_you:
            key = self._in_second_person(key)
        override = self._override(key)
        if override is None and key not in self._templates:
            raise FormatError(f"this game has no message {quote(key)} ({UPGRADE})")

        def fill(found: re.Match[str]) -> str:
            before, name, forms, plurals = found.groups("")
            if name not in values:
                known = ", ".join(values) or "none"
                raise SetupError(f"message {key} has no placeholder {{{name}}}; it has: {known}")
            if plurals:
                form = self._form(values[name], None if override is None else self._plural)
                words: str = plurals[1:].split("|")[form]
            else:
                words = self.word(values[name], *forms.split(":")[1:])
            if before and self._lang == "fr" and words.lower().startswith(_VOWELS):
                return f"{before[:-2]}’{words}"
            return f"{before}{words}"

        return _SLOT.sub(fill, self._templates[key] if override is None else override)

    def has(self, key: str) -> bool:
        """Say whether there is a template at `key`."""
        return key in self._templates or self._override(key) is not None

    def term(self, key: str, /, **values: object) -> str:
        """Fill in the template at `key`; if there is none, the key's last part is the words."""
        if self.has(key):
            return self.say(key, **values)
        return key.rpartition(".")[2].replace("_", " ")

    def tell(self, key: str, item: object, /, **values: object) -> str:
        """Fill in a template from an item's fields and `values`.

        A redacted event takes the template at `key.hidden`.
        """
        hidden = redacted_field(item)
        return self.say(f"{key}.hidden" if hidden else key, **self.fields(item) | values)

    def fields(self, item: object) -> dict[str, Any]:
        """Return a record's fields by name, with names in place of seats and of columns."""
        shape = shape_of(type(item))
        fields = {name: getattr(item, name) for name in shape.shapes}
        for name in shape.marked(Mark.SEAT):
            fields[name] = _named(fields[name], self.name)
        for name in shape.marked(Meaning.COLUMN):
            fields[name] = _named(fields[name], LETTERS.__getitem__)
        return fields

    def section(self, name: str, /, *paragraphs: str | bool | None, **values: object) -> Section:
        """Return a part of the rules, from `rules.<name>.title` and `rules.<name>.<paragraph>`.

        A paragraph that is no string is left out, so write `view.advanced and "bets"`.
        """
        keys = [f"rules.{name}.{each}" for each in paragraphs if isinstance(each, str)]
        text = "\n".join(self.say(key, **values) for key in keys)
        return Section(self.say(f"rules.{name}.title", **values), text)

    def name(self, seat: int) -> str:
        """Return a player's name. A seat past the players is the game's own opponent."""
        if seat < len(self._names) and self._names[seat].strip():
            return self._names[seat]
        if seat >= self._players and "name.automaton" in self._templates:
            return self.say("name.automaton")
        return self.say("name.player", number=seat + 1)

    def word(self, value: object, *forms: str) -> str:
        """Put a value into words, as a placeholder would."""
        inflections = [form for form in forms if form not in ("cap", "+")]
        if isinstance(value, Enum):
            code = value.value if isinstance(value.value, str) else value.name.lower()
            key = f"term.{snake_case(type(value).__name__)}.{code}"
            inflected = ".".join([key, *inflections])
            text = self.term(inflected if self.has(inflected) else key)
        elif isinstance(value, str):
            text = str(value)  # A `Cell` is a kind of string, which JSON would refuse.
        elif value is None or isinstance(value, bool):
            text = self.say(f"value.{str(value).lower()}")
        elif isinstance(value, tuple | list | frozenset):
            words = [self.word(item, *inflections) for item in value]
            text = self.join(sorted(words) if isinstance(value, frozenset) else words)
        elif isinstance(value, Grid):
            text = self.join(f"{at} {self.word(x)}" for at, x in value.items() if x is not None)
        elif isinstance(value, Pile):
            down = value.face_down
            text = self.say("value.face_down", count=len(value)) if down else self.word([*value])
        elif attrs.has(type(value)) and type(value).__str__ is object.__str__:
            key, fields = f"term.{snake_case(type(value).__name__)}", self.fields(value)
            text = self.say(key, **fields) if self.has(key) else self._record(value, fields)
        else:
            text = f"{value:+}" if "+" in forms and isinstance(value, int) else str(value)
        return text[:1].upper() + text[1:] if "cap" in forms else text

    def _record(self, value: object, fields: dict[str, Any]) -> str:
        if (card := suited(value)) is None:
            return " ".join(self.word(each) for each in fields.values())
        rank, suit = card
        own = f"term.{snake_case(type(suit).__name__)}.{code_of(suit)}"
        suit = self.say(own if self.has(own) else f"french_suit.{code_of(suit)}")
        rank = self.say(f"court.{rank}") if rank in _COURT.values() else rank
        return self.say("value.card", rank=rank, suit=suit)

    def join(self, words: Iterable[str]) -> str:
        """Return "a, b and c", or the word for nothing."""
        *others, last = list(words) or [self.say("list.empty")]
        return self.say("list.and", others=", ".join(others), last=last) if others else last

    def _in_second_person(self, key: str) -> str:
        """Return the key to use for "you". A user's own words come before any that ship."""
        if self._overrides:
            for name in (key, *self._broader_keys(key)):
                if name + YOU in self._overrides:
                    return name + YOU
                if name in self._overrides:
                    return key
        return key + YOU if key + YOU in self._templates and not self._is_borrowed else key

    def _override(self, key: str) -> str | None:
        if not self._overrides:
            return None
        if key in self._overrides:
            return self._overrides[key]
        return next(
            (self._overrides[k] for k in self._broader_keys(key) if k in self._overrides), None
        )

    def _broader_keys(self, key: str) -> Iterator[str]:
        """Yield the other names by which a user may override a message."""
        kind, code, *case = key.split(".")
        plain = f"{kind}.{code}"
        if kind not in _KNOWN_BY_CODE or (case and plain in self._templates) or "hidden" in case:
            return
        yield plain
        worded = {tuple(each.split(".")[:2]) for each in self._templates if code in each}
        if not any(
            (other, code) in worded for other in _KNOWN_BY_CODE[: _KNOWN_BY_CODE.index(kind)]
        ):
            yield code

    def _form(self, value: object, plural: str | None) -> int:
        number = len(value) if isinstance(value, Sized) and not isinstance(value, str) else value
        amount = abs(number) if isinstance(number, int) else 2
        if plural is not None:
            return plural_form(plural, amount)
        return int(amount > 1 if self._lang == "fr" else amount != 1)  # French zero is singular.


def code_of(value: object) -> str:
    """Return the word that a string or a member of an enum is known by; else an empty one."""
    if isinstance(value, Enum):
        value = value.value if isinstance(value.value, str) else value.name
    return value.lower() if isinstance(value, str) else ""


def suited(card: object) -> tuple[Any, Any] | None:
    """Return the rank and the suit of a playing card: a record of those two and no more.

    An ace, jack, queen or king has that word as its rank, however the game writes it.
    """
    shapes = shape_of(type(card)).shapes if attrs.has(type(card)) else {}
    suits = [name for name in shapes if code_of(getattr(card, name)) in _SUITS]
    if len(shapes) != 2 or len(suits) != 1 or _RANKS.isdisjoint(shapes.keys() - suits):
        return None
    (name,) = shapes.keys() - suits
    rank, shape = getattr(card, name), shapes[name]
    if isinstance(shape, Integer):  # Only the ranks of a whole pack are surely not just numbers.
        court = _COURT.get(rank) if shape.high in (13, 14) else None
    else:
        court = next((x for x in _COURT.values() if code_of(rank) in (x, x[0])), None)
    return court or rank, getattr(card, suits[0])


def _named(value: Any, name: Callable[[int], str]) -> object:
    """Put a name in place of each number that a value holds."""
    if isinstance(value, Grid):
        return Grid(value.geometry, tuple(_named(each, name) for each in value.values()))
    if isinstance(value, frozenset):
        value = tuple(sorted(value, key=lambda number: repr(number).zfill(2)))
    if isinstance(value, tuple) or (isinstance(value, Pile) and not value.face_down):
        return tuple(_named(each, name) for each in value)
    return name(value) if type(value) is int else value


def clip_names(voice: Voice) -> None:
    """Keep the players' names short from now on, as a drawing needs them."""
    voice._names = tuple(clip(name, _LONGEST_DRAWN_NAME) for name in voice._names)
