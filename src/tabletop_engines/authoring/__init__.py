"""All that it takes to write a game. The four that ship use nothing else.

`define` makes a game from a `State`, its `Action`s and its `Event`s, and works out the rest.
It fills in `Rules`, the lower layer, which `build` takes directly from an author who wants
views, a legal list or checks of their own.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .._core.base.copying import replace
from .._core.base.errors import require
from .._core.base.fields import (
    Added,
    Audience,
    Count,
    Derived,
    Harmed,
    Helped,
    Range,
    Room,
    Sealed,
    Seat,
    Secret,
    Shared,
    Theirs,
    known,
)
from .._core.base.lookups import look_up
from .._core.base.memo import latest, per_set
from .._core.base.records import DefinitionError, Interned, Tagged, record
from .._core.base.refusals import Refusal
from .._core.base.tuples import put, without
from .._core.declare.build import build
from .._core.declare.classes import Action, ChanceEvent, Event, State, Task
from .._core.declare.turn import Turn
from .._core.model.chance import Chance, Dice
from .._core.model.components import ComponentSet
from .._core.model.events import Agreed, Bookkeeping, ByChance, Declining, Ending, NewTurn
from .._core.model.grid import Cell, Column, Die, Grid, Hexes, Squares
from .._core.model.pile import Hidden, Mine, Pile
from .._core.model.protocols import Bot, deciding_seat
from .._core.model.score import tally
from .._core.model.screens import Effect
from .._core.model.tactics import Tactics
from .._core.rules.flow import Flow, Folds
from .._core.rules.rehearsal import Rehearsal
from .._core.rules.rules import Checks, ComponentFile, Memory, Rule, Rules, Secrets, Setup
from .._core.rules.space import ActionSpace

if TYPE_CHECKING:
    from .._core.declare.define import define
    from .._core.show.show import Show
    from .._core.show.voice import Voice
    from . import svg as svg
    from . import text as text
else:
    # These need the core's words and drawings, which dealing and playing do not wait for.
    _HOMES = {"define": "declare.define", "Show": "show.show", "Voice": "show.voice"}

    def __dir__():
        return sorted({*globals(), *_HOMES})

    def __getattr__(name):
        if name in ("svg", "text"):
            return import_module(f"{__name__}.{name}")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"tabletop_engines._core.{_HOMES[name]}"), name)


__all__ = [
    "Action",
    "ActionSpace",
    "Added",
    "Agreed",
    "Audience",
    "Bookkeeping",
    "Bot",
    "ByChance",
    "Cell",
    "Chance",
    "ChanceEvent",
    "Checks",
    "Column",
    "ComponentFile",
    "ComponentSet",
    "Count",
    "Declining",
    "DefinitionError",
    "Derived",
    "Dice",
    "Die",
    "Effect",
    "Ending",
    "Event",
    "Flow",
    "Folds",
    "Grid",
    "Harmed",
    "Helped",
    "Hexes",
    "Hidden",
    "Interned",
    "Memory",
    "Mine",
    "NewTurn",
    "Pile",
    "Range",
    "Refusal",
    "Rehearsal",
    "Room",
    "Rule",
    "Rules",
    "Sealed",
    "Seat",
    "Secret",
    "Secrets",
    "Setup",
    "Shared",
    "Show",
    "Squares",
    "State",
    "Tactics",
    "Tagged",
    "Task",
    "Theirs",
    "Turn",
    "Voice",
    "build",
    "deciding_seat",
    "define",
    "known",
    "latest",
    "look_up",
    "per_set",
    "put",
    "record",
    "replace",
    "require",
    "tally",
    "without",
]
