"""All that it takes to write a game. The four that ship use nothing else."""

from .._core.base.copying import replace
from .._core.base.errors import require
from .._core.base.fields import Added, Count, Derived, Range, Sealed, Seat, Secret, known
from .._core.base.memo import latest, per_set
from .._core.base.records import DefinitionError, Interned, Tagged, record
from .._core.base.refusals import Refusal
from .._core.base.tuples import put, without
from .._core.declare.build import build
from .._core.model.chance import Chance, Dice
from .._core.model.components import ComponentSet
from .._core.model.events import ByChance, Ending, NewTurn
from .._core.model.protocols import Bot, deciding_seat
from .._core.model.score import tally
from .._core.model.tactics import Tactics
from .._core.rules.flow import Flow, Folds
from .._core.rules.rules import Checks, ComponentFile, Rule, Rules, Secrets, Setup
from .._core.rules.space import ActionSpace
from .._core.show.show import Show
from .._core.show.voice import Voice

__all__ = [
    "ActionSpace",
    "Added",
    "Bot",
    "ByChance",
    "Chance",
    "Checks",
    "ComponentFile",
    "ComponentSet",
    "Count",
    "DefinitionError",
    "Derived",
    "Dice",
    "Ending",
    "Flow",
    "Folds",
    "Interned",
    "NewTurn",
    "Range",
    "Refusal",
    "Rule",
    "Rules",
    "Sealed",
    "Seat",
    "Secret",
    "Secrets",
    "Setup",
    "Show",
    "Tactics",
    "Tagged",
    "Voice",
    "build",
    "deciding_seat",
    "known",
    "latest",
    "per_set",
    "put",
    "record",
    "replace",
    "require",
    "tally",
    "without",
]
