"""Laying out text in a fixed-width font, whatever the script."""

from .._core.base.errors import printable
from .._core.show.text import clip, table, width

__all__ = ["clip", "printable", "table", "width"]
