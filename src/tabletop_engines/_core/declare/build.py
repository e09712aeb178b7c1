"""From `Rules` to a `Game`."""

from collections.abc import Callable
from typing import Any

from ..base.copying import replace
from ..base.records import record
from ..base.tuples import FrozenMap
from ..game.game import Game
from ..game.parts import Parts
from ..model.protocols import A, Bot, C, E, S, V
from ..model.tactics import Tactics
from ..model.variant import Variant
from ..rules.rules import Rules
from ..show.catalogue import Catalogue, Messages
from ..show.show import Show


@record
class Options:
    """This game has no rule options."""


def build(
    rules: Rules[S, A, E, V, C],
    *,
    messages: Messages,
    show: Callable[[], Show[V]],
    bot: Callable[[], Bot[V, A]],
    tactics: Callable[[], Tactics[S, A, V]] = Tactics,
) -> Game[S, A, E, V, C]:
    """Return the game that some rules make."""
    rules = replace(
        rules,
        title=rules.title or rules.name.replace("_", " ").title(),
        variants=tuple(
            Variant(v.name, tuple(v.players), FrozenMap(v.options)) for v in rules.variants
        ),
        events=tuple(rules.events or rules.folds.by_type),
        options=rules.options or Options,
    )
    parts = Parts(rules, Catalogue(messages, dict), show, bot, tactics)
    game: Game[S, A, E, V, C] = Game(parts)
    view_type: Any = parts.secrets.view_type
    if "_repr_svg_" not in vars(view_type):  # A notebook draws a view.
        view_type._repr_svg_ = lambda view: game.render_svg(view)
    return game
