"""Actions as short lines, such as `move zeppelin track`.

A line is the action's code, then its fields' values in order, less any last ones that are
at their defaults. Whatever has a JSON form has a notation. `-` is `None`, and brackets enclose
a list whose end would otherwise be unclear.
"""

import json
import re
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from typing import Any

from ..base.errors import FormatError, quote, suggest
from ..codec import Codec, keyword
from ..codec.containers import Bag, Either, Optional, Series, Stack
from ..codec.objects import Record, Union
from ..codec.scalars import Flag, Integer, Shape, Word, expected

LONGEST_LINE = 65_536

_NOTHING, _OPEN, _CLOSE = "-", "[", "]"
_BARE = re.compile(r'[^\s,()\[\]"]+')
_WORD = re.compile(rf'"(?:[^"\\]|\\.)*"?|[()\[\]]|{_BARE.pattern}')
_BRACKETS = {"(": _OPEN, ")": _CLOSE}  # Either kind will do, and an error quotes what was typed.
_INTEGER = re.compile(r"[+-]?[0-9]{1,20}")
_MOST_PIECES = 6
"""How many words a keyword may be typed as, with spaces for its underscores."""


class _Words:
    """What is left of a typed line. A `loose` reading lets a keyword span several words."""

    def __init__(self, text: str, *, loose: bool) -> None:
        self.left = deque[str](_WORD.findall(text))
        self.loose = loose

    @property
    def ended(self) -> bool:
        return not self.left or self._is_next(_CLOSE)

    def _is_next(self, word: str) -> bool:
        return _BRACKETS.get(self.left[0], self.left[0]) == word

    def skip(self, word: str) -> bool:
        if self.left and self._is_next(word):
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
        self._kinds = self._actions.by_tag

    def write(self, action: Any) -> str:
        """Return an action's line."""
        if type(action) not in self._actions.by_type:
            raise FormatError(f"expected one of this game's actions, found {quote(action)}")
        shape = self._actions.by_type[type(action)]
        shape.encode(action)  # Only to check it.
        values = [(name, getattr(action, name)) for name in shape.shapes]
        while values and shape.defaults.get(values[-1][0], ...) == values[-1][1]:
            values.pop()
        words = [action.code]
        for count, (name, value) in enumerate(values, 1):
            words += _write(shape.shapes[name], name, value, last=count == len(values))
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
        kind = self._kinds[code]
        blanks = [
            f"[{_blank(shape, name)}]" if name in kind.defaults else _blank(shape, name)
            for name, shape in kind.shapes.items()
        ]
        return " ".join([code, *blanks])

    def _read_line(self, words: _Words) -> Any:
        if (code := words.choose(self._kinds)) is None:
            raise FormatError(self._no_such_action(words))
        try:
            data = _read_fields(self._kinds[code], words)
            if words.left:
                raise FormatError(f"{quote(words.left[0])} is one word too many")
            return self._actions.decode(data)
        except FormatError as error:
            raise FormatError(f"{error} (the form is {self.form(code)!r})") from None

    def _no_such_action(self, words: _Words) -> str:
        if not words.left:
            return f"no action is given; {suggest('', self._kinds)}"
        typed = words.left[0]
        for guess in (typed, " ".join(islice(words.left, 2))):
            if near := get_close_matches(keyword(guess)[:60], self._kinds, n=1):
                return f"unknown action {quote(typed)}; did you mean {self.form(near[0])!r}?"
        return f"unknown action {quote(typed)}; expected one of {', '.join(self._kinds)}"


def _blank(shape: Shape, name: str) -> str:
    if isinstance(shape, Record):
        return " ".join(_blank(inner, key) for key, inner in shape.shapes.items())
    if isinstance(shape, Series):
        return " ".join([name.upper()] * _size(shape)) or f"{name.upper()}..."
    return name if isinstance(shape, Flag) else name.upper()


def _write(shape: Shape, name: str, value: Any, *, last: bool = False) -> list[str]:
    match shape:
        case Optional():
            return [_NOTHING] if value is None else _write(shape.inner, name, value, last=last)
        case Either():
            return _write(shape.member(value), name, value)
        case Union():
            return [value.code, *_write_fields(shape.by_type[type(value)], value)]
        case Record():
            return _grouped(_write_fields(shape, value), bounded=True)
        case Series():
            items = list(value)
            if isinstance(shape, Bag):  # In the order of its JSON.
                items.sort(key=lambda item: repr(shape.item.encode(item)))
            words = [word for item in items for word in _write(shape.item, name, item)]
            return _grouped(words, bounded=last or bool(_size(shape)))
        case Flag():
            return [name if value else f"not_{name}"]
    return [_spelt(shape.encode(value))]


def _write_fields(record: Record, value: object) -> list[str]:
    fields = record.shapes.items()
    return [word for name, shape in fields for word in _write(shape, name, getattr(value, name))]


def _read_fields(record: Record, words: _Words) -> dict[str, Any]:
    data: dict[str, Any] = record.head.copy()
    for name, shape in record.shapes.items():
        left_out = words.ended and name in record.defaults
        data[name] = shape.encode(record.defaults[name]) if left_out else _read(shape, name, words)
    return data


def _read(shape: Shape, name: str, words: _Words) -> Any:
    """Return the JSON of the value that comes next."""
    match shape:
        case Optional():
            return None if words.skip(_NOTHING) else _read(shape.inner, name, words)
        case Union():
            return _read_fields(_pick(shape.by_tag, name, words), words)
        case Record() | Series():
            return _read_group(shape, name, words)
    members = shape.parts or (shape,)
    choices = {word: data for each in members for word, data in _choices(each, name).items()}
    if not any(isinstance(each, Integer) for each in members):
        return _pick(choices, name, words) if choices else _unquoted(words.take(name))
    if (word := words.choose(choices)) is not None:
        return choices[word]
    if not _INTEGER.fullmatch(word := words.take(name)):
        raise expected(f"a whole number for {name.upper()}", word)
    return int(word)


def _read_group(shape: Record | Series, name: str, words: _Words) -> Any:
    opened = words.skip(_OPEN)
    data: Any
    if isinstance(shape, Record):
        data = _read_fields(shape, words)
    elif size := _size(shape):
        data = [_read(shape.item, name, words) for _ in range(size)]
    else:
        data = []
        while not words.ended and len(data) < LONGEST_LINE:
            data.append(_read(shape.item, name, words))
    if opened and not words.skip(_CLOSE):
        raise FormatError(f"the bracket around {name.upper()} does not close where it ends")
    return {"size": len(data), "cards": data} if isinstance(shape, Stack) else data


def _size(series: Series) -> int:
    """Return a list's length if it is fixed, or else 0."""
    return series.low if series.low == series.high else 0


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


def _choices(shape: Shape, name: str) -> dict[str, Any]:
    """Return a field's JSON values by their words, if it has a list of them."""
    if isinstance(shape, Flag):
        return {name: True, f"not_{name}": False, "true": True, "false": False}
    return {_spelt(data): data for data in shape.members} if isinstance(shape, Word) else {}


def _pick(choices: Mapping[str, Any], name: str, words: _Words) -> Any:
    if (word := words.choose(choices)) is None:
        typed = words.take(name)
        advice = suggest(keyword(typed), choices)
        raise FormatError(f"{quote(typed)} is no {name.upper()}; {advice}")
    return choices[word]


def _spelt(value: object) -> str:
    if isinstance(value, str) and _BARE.fullmatch(value) and value != _NOTHING:
        return value
    return json.dumps(value, ensure_ascii=False)


def _unquoted(word: str) -> Any:
    try:
        return word if _BARE.fullmatch(word) else json.loads(word)
    except ValueError:
        raise expected('a word, or "text in quotes"', word) from None
