"""Handling standard streams that are closed, or cannot encode some characters."""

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


def _replace_with_lookalikes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_lookalike, error.object[error.start : error.end])), error.end


def configure_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 - it lasts until the exit
    codecs.register_error(_HANDLER, _replace_with_lookalikes)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _HANDLER), (sys.stderr, _HANDLER)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def drop_unwritable_output() -> None:
    """Discard output that cannot be written, or Python would print a traceback at exit."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
