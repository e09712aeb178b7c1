"""Making do with a terminal or a pipe that lacks some characters, or is closed."""

import codecs
import io
import os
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
    "o": "°",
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


def suit_any_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 - it lasts until the exit
    codecs.register_error(_HANDLER, _make_do)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _HANDLER), (sys.stderr, _HANDLER)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def drop_unwritable_output() -> None:
    """Keep Python from trying again, with a traceback, as it exits."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
