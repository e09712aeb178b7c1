"""SVG elements for a game's drawings. Every string is escaped unless it is already `Svg`."""

from .._core.show.svg import *  # noqa: F403
