"""Filling in message templates.

A template holds placeholders:

- `{cost}` is the value: a number, a player's name, a game term or a list of them;
- `{points:+}` is a signed number, and `{vehicle:cap}` starts with a capital;
- `{vehicle:the}` is another form of a term, here from the key `term.vehicle.rocket.the`;
- `{cost|coin|coins}` is the singular or the plural that suits a number or a list.
"""

import re
from collections.abc import Iterable, Iterator
from enum import Enum

from ..base.errors import UPGRADE, FormatError, SetupError, quote
from ..base.fields import Mark, hints, marked
from ..base.records import Tagged, snake_case
from ..rules.redaction import redacted_field
from .catalogue import Catalogue
from .wording import LANGUAGES, Wording

PLACEHOLDER = re.compile(r"\{(\w+)((?::[\w+]+)*)(?:\|([^{}|]*)\|([^{}|]*))?\}")

# A bare code that several kinds share stands for the first of them.
_KNOWN_BY_CODE = ("refusal", "event", "action", "score", "variant", "prompt")


class Voice:
    """One game's messages in one wording, for a table of so many players."""

    def __init__(self, catalogue: Catalogue, wording: Wording, players: int) -> None:
        self.lang = wording.lang
        self._templates = catalogue.templates(self.lang if self.lang in LANGUAGES else "en")
        self._overrides = wording.messages or {}
        self._names = wording.names
        self._players = players

    def say(self, key: str, /, **values: object) -> str:
        """Fill in the template at `key`. Values are never read as templates."""

        def fill(found: re.Match[str]) -> str:
            name, forms, singular, plural = found.groups()
            if name not in values:
                known = ", ".join(values) or "none"
                raise SetupError(f"message {key} has no placeholder {{{name}}}; it has: {known}")
            if singular is not None:
                return singular if self._is_singular(values[name]) else plural
            return self.word(values[name], *forms.split(":")[1:])

        return PLACEHOLDER.sub(fill, self._template(key))

    def tell(self, key: str, item: Tagged, /, **values: object) -> str:
        """Fill in a template from an item's fields and `values`.

        A redacted event takes the template at `key.hidden`.
        """
        kind: type = type(item)
        fields = {name: getattr(item, name) for name in hints(kind)}
        for name in marked(kind, Mark.SEAT):
            seats = fields[name]
            if seats is not None:
                many = isinstance(seats, tuple)
                fields[name] = tuple(map(self.name, seats)) if many else self.name(seats)
        return self.say(f"{key}.hidden" if redacted_field(item) else key, **fields | values)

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
            key = ".".join(["term", snake_case(type(value).__name__), value.value])
            inflected = ".".join([key, *inflections])
            known = inflected in self._overrides or inflected in self._templates
            text = self.say(inflected if known else key)
        elif isinstance(value, tuple | list):
            text = self.join(self.word(item, *inflections) for item in value)
        else:
            text = f"{value:+}" if "+" in forms and isinstance(value, int) else str(value)
        return text[:1].upper() + text[1:] if "cap" in forms else text

    def join(self, words: Iterable[str]) -> str:
        """Return "a, b and c", or the word for nothing."""
        *others, last = list(words) or [self.say("list.empty")]
        return self.say("list.and", others=", ".join(others), last=last) if others else last

    def _template(self, key: str) -> str:
        if key in self._overrides:
            return self._overrides[key]
        for broader in self._broader_keys(key) if self._overrides else ():
            if broader in self._overrides:
                return self._overrides[broader]
        if key not in self._templates:
            raise FormatError(f"this game has no message {quote(key)} ({UPGRADE})")
        return self._templates[key]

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

    def _is_singular(self, value: object) -> bool:
        count = len(value) if isinstance(value, tuple | list) else value
        # French counts zero as singular.
        return count in ((-1, 0, 1) if self.lang.split("-")[0] == "fr" else (-1, 1))
