"""Words and drawings."""

from tabletop_engines.authoring import Show

from .._model.view import View
from . import notes, pieces, words
from .effects import EFFECTS
from .menus import menu
from .panels import panels
from .rules import rules
from .status import status
from .targets import targets
from .text import render_text

SHOW: Show[View] = Show(
    phrase=words.phrase,
    piece=pieces.piece,
    prompt=words.prompt,
    working=words.working,
    heading=words.heading,
    status=status,
    rules=rules,
    menu=menu,
    effects=EFFECTS,
    targets=targets,
    explain=notes.explain,
    panels=panels,
    text=render_text,
)
