"""Words and drawings."""

from tabletop_engines.authoring import Show

from .._model.view import View
from . import targets, words
from .panels import panels
from .text import render_text

SHOW: Show[View] = Show(
    phrase=words.phrase,
    prompt=words.prompt,
    heading=words.heading,
    targets=targets.targets,
    text=render_text,
    panels=panels,
)
