"""The parts behind a `Game`, which the layers above it use openly."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

from ..base.records import record
from ..base.refusals import SHARED_REFUSALS
from ..codec import Codec, shape_of
from ..codec.containers import Stack
from ..formats.kinds import Formats
from ..model.agenda import PileShown
from ..model.protocols import A, Bot, CardT, E, S, TaskT, V
from ..model.tactics import Tactics
from ..rules.flow import Flow, Folder
from ..rules.referee import Referee
from ..rules.rules import Rules, Secrets
from ..rules.sampling import Sampler
from ..rules.scoring import Scorer
from ..rules.validation import Validator
from ..show.wording import Messages

if TYPE_CHECKING:
    from ..show.show import Show
    from .display import Display


@record(eq=False)
class Extras(Generic[S, A, V]):
    """What a game has beyond its rules. Each function imports its part when first called."""

    messages: Messages
    show: "Callable[[], Show[V]] | None"
    bot: Callable[[], Bot[V, A]]
    tactics: Callable[[], Tactics[S, A, V]]


class Parts(Generic[S, A, E, V]):
    """One game's rules, with every default filled in, wired to the core's machinery."""

    def __init__(
        self, rules: Rules[S, A, E, V], extras: Extras[S, A, V], flow: type[Flow[Any, Any]]
    ) -> None:
        assert rules.secrets is not None
        assert rules.options is not None
        self.rules = rules
        self.extras = extras
        self.options = rules.options
        self.secrets: Secrets[S, V] = rules.secrets
        self.codec = _codec(rules, rules.secrets.view_type)
        self.codec.union("Event")  # Now `shape_of` need not work them out a second time.
        self.scorer = Scorer(rules)
        self.folder = Folder(rules.folds, self.scorer.result)
        self.validator = Validator(rules, self.codec, self.folder)
        self.referee = Referee(rules, self.codec, self.folder, self.validator, flow)
        self.sampler = Sampler(self.secrets, self.validator, self.referee)
        self.formats = Formats(rules, self.codec, self.validator)

    @cached_property
    def display(self) -> "Display[S, A, E, V]":
        """Words, drawings, previews, odds, notation, the schema and component files.

        This is the core's one lazy boundary: dealing and playing need nothing behind it.
        """
        from .display import Display

        return Display(self)


def _codec(rules: Rules, view_type: type) -> Codec:
    roles = {
        "Action": tuple(rules.actions),
        "Event": tuple(rules.events),
        "Refusal": (*rules.refusals, *SHARED_REFUSALS),
        "Task": tuple(rules.tasks),
    }
    held = shape_of(rules.state).within() if PileShown in rules.events else ()
    cards = tuple(dict.fromkeys(pile.item.hint for pile in held if isinstance(pile, Stack)))
    meanings: dict[Any, Any] = {A: "Action", E: "Event", V: view_type, TaskT: "Task", CardT: cards}
    return Codec(roles, meanings)
