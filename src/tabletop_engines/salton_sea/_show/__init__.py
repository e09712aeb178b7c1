"""Words and drawings."""

from tabletop_engines.authoring import Show

from .._model.view import View
from . import notes, scores, targets, words
from .menus import menu
from .panels import panels
from .pieces import piece
from .rules import rules
from .stakes import EFFECTS
from .status import status
from .text import render_text

SHOW: Show[View] = Show(
    phrase=words.phrase,
    piece=piece,
    working=scores.working,
    tie_break=scores.tie_break,
    explain=notes.explain,
    prompt=words.prompt,
    heading=words.heading,
    status=status,
    rules=rules,
    menu=menu,
    effects=EFFECTS,
    targets=targets.targets,
    text=render_text,
    panels=panels,
)
