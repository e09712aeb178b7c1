"""Making do with a terminal or a pipe that lacks some characters."""

import codecs
import io
import sys
from unicodedata import normalize

_HANDLER = "tabletop-engines"
_LOOKALIKES = {
    "-": "─━–—−",
    "=": "═",
    "|": "│┃║╞╡",
    "+": "┌┐└┘├┤┬┴┼╭╮╰╯",
    ">": "→▶»",
    "<": "←◀«",
    "^": "↑▲",
    "v": "↓▼",
    "/": "╱",
    "\\": "╲",
    "x": "×╳",
    ".": "·…┄",
    "*": "•●★",
    "'": "’",
    "~": "±≈",
}
_PLAIN = {char: plain for plain, chars in _LOOKALIKES.items() for char in chars}


def _lookalike(char: str) -> str:
    """Return one ASCII character, so that a drawing's columns stay in line."""
    bare = normalize("NFKD", char)[0]
    return _PLAIN.get(char) or (bare if bare.isascii() else "?")


def _make_do(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_lookalike, error.object[error.start : error.end])), error.end


def suit_any_locale() -> None:
    codecs.register_error(_HANDLER, _make_do)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _HANDLER), (sys.stderr, _HANDLER)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
