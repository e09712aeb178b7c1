"""Words and drawings."""

from tabletop_engines.authoring import Show

from .._model.view import View
from ..actions import Action
from . import words
from .svg import render_svg
from .text import render_text

SHOW: Show[Action, View] = Show(
    phrase=words.phrase,
    prompt=words.prompt,
    targets=words.targets,
    render_text=render_text,
    render_svg=render_svg,
)
