"""Long lists of choices, as a tree of short ones."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

SHORT_LIST = 12
_LONGEST_UNSPLIT = 24
_MOST_GROUPS = 20
_MOST_SAMPLES = 4
_WORD = re.compile(r"\s*(?:\w+-(?=\d)|[^\s,()]+|\S)")
_ENDING = re.compile(r"(end|pass|decline|skip|stop|done)(_|$)")


class Option(NamedTuple):
    """A choice: its place in the frame's list, its label, and its action as JSON."""

    number: int
    label: str
    action: dict[str, Any]


def is_ending(action: dict[str, Any]) -> bool:
    """Whether an action declines to do more, and so belongs in the page's fixed place."""
    return len(action) == 1 and bool(_ENDING.match(action["type"]))


def grouped(options: Sequence[Option]) -> list[Any]:
    """Return a list of choices' numbers and of groups, each a `title` with such `items`."""
    if len(options) <= SHORT_LIST:
        return [option.number for option in options]
    parts = next(_splits(options), None)
    if parts is None:
        return _in_runs(options)
    return [
        {"title": _title(part), "items": grouped(part)} if len(part) > 1 else part[0].number
        for part in parts
    ]


def _splits(options: Sequence[Option]) -> Iterator[list[list[Option]]]:
    """Split by the actions' kind, then by each field, wherever the labels tell the parts apart."""
    fields = [dict(_fields(option.action)) for option in options]
    for name in fields[0]:
        by_value: dict[object, list[Option]] = {}
        for option, own in zip(options, fields, strict=True):
            by_value.setdefault(own.get(name), []).append(option)
        parts = list(by_value.values())
        titles = {_title(part) for part in parts} - {"…"}
        if 1 < len(parts) <= min(_MOST_GROUPS, len(options) // 2) and len(titles) == len(parts):
            yield parts


def _fields(value: object, path: str = "") -> Iterator[tuple[str, object]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _fields(inner, f"{path}.{key}")
    else:
        yield path, value


def _title(options: Sequence[Option]) -> str:
    """Keep the words that all the labels share, such as "Fly ship A to …"."""
    labels = [_WORD.findall(option.label) for option in options]
    first = labels[0]

    def is_shared(n: int) -> bool:
        return all(label.count(first[n]) > first[:n].count(first[n]) for label in labels)

    places = groupby(range(len(first)), is_shared)
    runs = [(kept, "".join(first[n] for n in run)) for kept, run in places]
    title = "".join(words if kept else " …" for kept, words in runs)
    title = re.sub(r"…\W*…|…[\s,(].*…", "…", title)  # Scraps between two gaps mean nothing.
    title = re.sub(r"…\W*$", "…", title).replace("- …", "-…").strip()
    if title == f"{first[0]} …":  # One word says too little: add what may follow it.
        seconds = list(dict.fromkeys(label[1].strip() for label in labels if len(label) > 1))
        return f"{first[0]} {', '.join(seconds[:_MOST_SAMPLES])} …"
    return title


def _in_runs(options: Sequence[Option]) -> list[Any]:
    if len(options) <= _LONGEST_UNSPLIT:
        return [option.number for option in options]
    runs = (options[start : start + SHORT_LIST] for start in range(0, len(options), SHORT_LIST))
    return [
        {"title": f"{run[0].label} … {run[-1].label}", "items": [each.number for each in run]}
        for run in runs
    ]
