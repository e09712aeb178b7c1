"""tomllib's complaints, reworded for someone who types a file by hand."""

import re

from ..base.errors import FormatError

_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_QUOTED_EACH_SIDE = 60

_CLOSING_QUOTE = "a closing quote like the opening one, on the same line"
_ONCE = "each key and [table] only once, and this one is given earlier"
# By how tomllib's message begins.
_WANTS = {
    "Unclosed array": "a comma after the item before, or ] to end the list",
    "Unclosed inline table": "a comma, or } to end the table on the same line",
    "Expected '=' after a key": "= after the key, and _ for a space within one",
    "Invalid value": (
        'a value: a number, true or false in small letters, "text in straight quotes", '
        "a [list] or a {table}"
    ),
    "Invalid statement": "key = value, a [table], or # before a comment",
    "Invalid initial character for a key": "a key, and no comma or line break before a }",
    "Expected newline or end": (
        "the line to end: a number has no unit, comma or leading 0, and a comment begins with #"
    ),
    "Expected ']' at the end": "] after the table's name, and _ for a space within one",
    "Expected ']]' at the end": "]] after the table's name, and _ for a space within one",
    "Illegal character '\\n'": _CLOSING_QUOTE,
    "Found invalid character '\\n'": _CLOSING_QUOTE,
    "Unterminated string": _CLOSING_QUOTE,
    'Expected "\'"': _CLOSING_QUOTE,
    "Unescaped '\\'": "\\\\ for a backslash within quotes",
    "Cannot overwrite": _ONCE,
    "Cannot declare": _ONCE,
    "Cannot redefine": _ONCE,
    "Cannot mutate": _ONCE,
    "Duplicate inline table key": _ONCE,
}


def explained(message: str, lines: list[str]) -> FormatError:
    """Return an error that quotes the line, marks the place and says what TOML wants there."""
    if (place := _PLACE.search(message)) and place[1]:
        number, column = int(place[1]), int(place[2]) - 1
    else:
        number = max((n for n, line in enumerate(lines, 1) if line.strip()), default=1)
        column = len(lines[number - 1])
    line = lines[number - 1].replace("\t", " ")
    before, after = line[:column].lstrip(), line[column:].rstrip()
    if len(before) > _QUOTED_EACH_SIDE:
        before = "..." + before[-_QUOTED_EACH_SIDE:]
    if len(after) > _QUOTED_EACH_SIDE:
        after = after[:_QUOTED_EACH_SIDE] + "..."
    wants = (f"expected {want}" for start, want in _WANTS.items() if message.startswith(start))
    cause = next(wants, _PLACE.sub("", message))
    return FormatError(f"not valid TOML at `{before}<HERE>{after}`: {cause}", line=number)
