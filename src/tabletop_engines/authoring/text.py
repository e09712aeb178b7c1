"""Laying out text in a fixed-width font, whatever the script."""

from .._core.base.errors import printable
from .._core.show.text import clip, page, table, width, wrap

__all__ = ["clip", "page", "printable", "table", "width", "wrap"]
