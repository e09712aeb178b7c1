"""Actions as short lines, such as `move zeppelin track`.

A line is the action's code, then its fields' values in order, less any last ones that are
at their defaults. It is worked out from the JSON Schema, so whatever has a JSON form has a
notation. `-` is `None`, and brackets enclose a list whose end would otherwise be unclear.
"""

import json
import re
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any

import attrs

from ..base.errors import FormatError, quote, suggest
from ..codec import Codec, keyword
from ..codec.objects import TAG
from ..codec.scalars import Schema, expected

LONGEST_LINE = 65_536

_NOTHING, _OPEN, _CLOSE = "-", "[", "]"
_BARE = re.compile(r'[^\s,()\[\]"]+')
_WORD = re.compile(rf'"(?:[^"\\]|\\.)*"?|[()\[\]]|{_BARE.pattern}')
_BRACKETS = {"(": _OPEN, ")": _CLOSE}
_INTEGER = re.compile(r"[+-]?[0-9]{1,20}")
_MOST_PIECES = 6
"""How many words a keyword may be typed as, with spaces for its underscores."""


class _Words:
    """What is left of a typed line. A `loose` reading lets a keyword span several words."""

    def __init__(self, text: str, *, loose: bool) -> None:
        self.left = deque(_BRACKETS.get(word, word) for word in _WORD.findall(text))
        self.loose = loose

    @property
    def ended(self) -> bool:
        return not self.left or self.left[0] == _CLOSE

    def skip(self, word: str) -> bool:
        if self.left and self.left[0] == word:
            self.left.popleft()
            return True
        return False

    def take(self, name: str) -> str:
        if self.ended:
            raise FormatError(f"{name.upper()} is missing")
        return self.left.popleft()

    def choose(self, known: Mapping[str, object]) -> str | None:
        """Take the known word that comes next, if one does."""
        if not self.loose:
            return self.left.popleft() if self.left and self.left[0] in known else None
        folded = {keyword(word): word for word in known}
        for count in range(min(_MOST_PIECES, len(self.left)), 0, -1):
            typed = " ".join(islice(self.left, count))
            if word := typed if typed in known else folded.get(keyword(typed)):
                for _ in range(count):
                    self.left.popleft()
                return word
        return None


class Notation:
    """Writes and reads one game's actions."""

    def __init__(self, codec: Codec) -> None:
        self._actions = codec.union("Action")
        self._definitions: Schema = {}
        self._kinds = self._members(self._actions.schema(self._definitions))
        for shape in list(codec.records.values()):
            fields = self._definitions.get(shape.name, {}).get("properties", {})
            for name, default in shape.defaults.items():
                if name in fields and not isinstance(default, attrs.Factory):  # type: ignore[arg-type]
                    fields[name] = {**fields[name], "default": shape.shapes[name].encode(default)}

    def write(self, action: object) -> str:
        """Return an action's line."""
        if type(action) not in self._actions.by_type:
            raise FormatError(f"expected one of this game's actions, found {quote(action)}")
        data = self._actions.encode(action)
        fields = _fields(self._kinds[data[TAG]])
        values = [(name, data.get(name, form.get("default"))) for name, form in fields.items()]
        while values and fields[values[-1][0]].get("default", ...) == values[-1][1]:
            values.pop()
        words = [data[TAG]]
        for count, (name, value) in enumerate(values, 1):
            words += self._write(fields[name], name, value, last=count == len(values))
        return " ".join(_join_brackets(words))

    def read(self, text: str) -> Any:
        """Return the action that a line stands for."""
        if not isinstance(text, str):
            raise expected("an action written as text", text)
        if len(text) > LONGEST_LINE:
            raise expected(f"at most {LONGEST_LINE} characters", len(text))
        # Word for word first, so that forgiveness never changes what a written line means.
        with suppress(FormatError):
            return self._read_line(_Words(text, loose=False))
        return self._read_line(_Words(text, loose=True))

    def form(self, code: str) -> str:
        """Return how a kind of action is written, such as `move VEHICLE ROUTE`."""
        blanks = [
            f"[{self._blank(form, name)}]" if "default" in form else self._blank(form, name)
            for name, form in _fields(self._kinds[code]).items()
        ]
        return " ".join([code, *blanks])

    def _blank(self, form: Schema, name: str) -> str:
        form = self._defined(form)
        if "properties" in form:
            return " ".join(self._blank(inner, key) for key, inner in _fields(form).items())
        if "items" in form:
            return (
                " ".join([name.upper()] * size) if (size := _size(form)) else f"{name.upper()}..."
            )
        return name if form.get("type") == "boolean" else name.upper()

    def _defined(self, form: Schema) -> Schema:
        return self._definitions[form["$ref"].rpartition("/")[2]] if "$ref" in form else form

    def _members(self, union: Schema) -> dict[str, Schema]:
        members = map(self._defined, union["oneOf"])
        return {member["properties"][TAG]["const"]: member for member in members}

    def _write(self, form: Schema, name: str, data: Any, *, last: bool = False) -> list[str]:
        form = self._defined(form)
        if data is None:
            return [_NOTHING]
        if "anyOf" in form:
            return self._write(form["anyOf"][0], name, data, last=last)
        if "oneOf" in form:
            return [data[TAG], *self._write_fields(self._members(form)[data[TAG]], data)]
        if "properties" in form:
            return _grouped(self._write_fields(form, data), bounded=True)
        if "items" in form:
            words = [word for item in data for word in self._write(form["items"], name, item)]
            return _grouped(words, bounded=last or bool(_size(form)))
        if choices := _choices(form, name):
            return [next(word for word, value in choices.items() if value == data)]
        return [_spelt(data)]

    def _write_fields(self, record: Schema, data: dict[str, Any]) -> list[str]:
        return [
            word
            for name, form in _fields(record).items()
            for word in self._write(form, name, data.get(name, form.get("default")))
        ]

    def _read_line(self, words: _Words) -> Any:
        if (code := words.choose(self._kinds)) is None:
            raise FormatError(self._no_such_action(words))
        try:
            data = self._read_fields(self._kinds[code], words)
            if words.left:
                raise FormatError(f"{quote(words.left[0])} is one word too many")
            return self._actions.decode(data)
        except FormatError as error:
            raise FormatError(f"{error} (the form is {self.form(code)!r})") from None

    def _no_such_action(self, words: _Words) -> str:
        from difflib import get_close_matches

        if not words.left:
            return f"no action is given; {suggest('', self._kinds)}"
        typed = words.left[0]
        for guess in (typed, " ".join(islice(words.left, 2))):
            if near := get_close_matches(keyword(guess)[:60], self._kinds, n=1):
                return f"unknown action {quote(typed)}; did you mean {self.form(near[0])!r}?"
        return f"unknown action {quote(typed)}; expected one of {', '.join(self._kinds)}"

    def _read_fields(self, record: Schema, words: _Words) -> dict[str, Any]:
        data = {TAG: record["properties"][TAG]["const"]} if _is_tagged(record) else {}
        for name, form in _fields(record).items():
            left_out = words.ended and "default" in form
            data[name] = form["default"] if left_out else self._read(form, name, words)
        return data

    def _read(self, form: Schema, name: str, words: _Words) -> Any:
        form = self._defined(form)
        if "anyOf" in form:
            return None if words.skip(_NOTHING) else self._read(form["anyOf"][0], name, words)
        if "oneOf" in form:
            return self._read_fields(_pick(self._members(form), name, words), words)
        if "properties" in form or "items" in form:
            return self._read_group(form, name, words)
        if choices := _choices(form, name):
            return _pick(choices, name, words)
        word = words.take(name)
        if form.get("type") != "integer":
            return _unquoted(word)
        if not _INTEGER.fullmatch(word):
            raise expected(f"a whole number for {name.upper()}", word)
        return int(word)

    def _read_group(self, form: Schema, name: str, words: _Words) -> Any:
        opened = words.skip(_OPEN)
        data: Any
        if "properties" in form:
            data = self._read_fields(form, words)
        elif size := _size(form):
            data = [self._read(form["items"], name, words) for _ in range(size)]
        else:
            data = []
            while not words.ended and len(data) < LONGEST_LINE:
                data.append(self._read(form["items"], name, words))
        if opened and not words.skip(_CLOSE):
            raise FormatError(f"the bracket around {name.upper()} does not close where it ends")
        return data


@lru_cache(maxsize=32)
def notation_of(codec: Codec) -> Notation:
    """Return the notation of the game that a codec serves."""
    return Notation(codec)


def _is_tagged(record: Schema) -> bool:
    return "const" in record["properties"].get(TAG, ())


def _fields(record: Schema) -> dict[str, Schema]:
    return dict(islice(record["properties"].items(), _is_tagged(record), None))


def _size(array: Schema) -> int:
    """Return a list's length if it is fixed, or else 0."""
    size: int = array.get("minItems", 0)
    return size if size == array.get("maxItems") else 0


def _grouped(words: list[str], *, bounded: bool) -> list[str]:
    """Bracket a record or list unless a reader can tell where it starts and ends."""
    is_clear = bounded and words and words[0] not in (_OPEN, _NOTHING)
    return words if is_clear else [_OPEN, *words, _CLOSE]


def _join_brackets(words: list[str]) -> list[str]:
    joined: list[str] = []
    for before, word in zip([None, *words], words, strict=False):
        if before == _OPEN or word == _CLOSE:
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _choices(form: Schema, name: str) -> dict[str, Any]:
    """Return a field's values by their words, if it has a list of them."""
    if form.get("type") == "boolean":
        return {name: True, f"not_{name}": False, "true": True, "false": False}
    values = form.get("enum", [form["const"]] if "const" in form else [])
    return {_spelt(value): value for value in values}


def _pick(choices: Mapping[str, Any], name: str, words: _Words) -> Any:
    if (word := words.choose(choices)) is None:
        typed = words.take(name)
        advice = suggest(keyword(typed), choices)
        raise FormatError(f"{quote(typed)} is no {name.upper()}; {advice}")
    return choices[word]


def _spelt(value: object) -> str:
    if value is None:
        return _NOTHING
    if isinstance(value, str) and _BARE.fullmatch(value) and value != _NOTHING:
        return value
    return json.dumps(value, ensure_ascii=False)


def _unquoted(word: str) -> Any:
    try:
        return word if _BARE.fullmatch(word) else json.loads(word)
    except ValueError:
        raise expected('a word, or "text in quotes"', word) from None
