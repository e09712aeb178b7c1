"""Words and drawings."""

from tabletop_engines.authoring import Show

from .._model.view import View
from ..events import VehiclePresented, VehicleScored
from . import notes, words
from .panels import panels
from .rules import rules
from .status import status, vehicle_scored
from .targets import targets
from .text import render_text

SHOW: Show[View] = Show(
    phrase=words.phrase,
    piece=words.piece,
    prompt=words.prompt,
    working=words.working,
    heading=words.heading,
    status=status,
    rules=rules,
    menu=words.menu,
    effects=dict.fromkeys([VehicleScored, VehiclePresented], vehicle_scored),
    targets=targets,
    explain=notes.explain,
    panels=panels,
    text=render_text,
)
