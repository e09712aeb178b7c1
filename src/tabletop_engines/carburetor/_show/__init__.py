"""Words and drawings."""

from tabletop_engines.authoring import Show

from .._model.view import View
from . import words
from .svg import panels
from .text import render_text

SHOW: Show[View] = Show(
    phrase=words.phrase,
    prompt=words.prompt,
    targets=words.targets,
    text=render_text,
    panels=panels,
)
