"""Words and drawings."""

from tabletop_engines.authoring import Show

from .._model.view import View
from ..events import CardLaid, UpkeepPaid
from . import effects, notes, pieces, standings, words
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
    working=standings.working,
    tie_break=standings.tie_break,
    heading=words.heading,
    status=status,
    rules=rules,
    menu=menu,
    effects={CardLaid: effects.card_laid, UpkeepPaid: effects.upkeep_paid},
    targets=targets,
    explain=notes.explain,
    panels=panels,
    text=render_text,
)
