"""From `Rules` to a `Game`."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from ..base.records import Interned, share_always
from ..codec.containers import Optional
from ..game.game import Game
from ..game.parts import Extras, Parts
from ..model.protocols import A, Bot, C, E, S, V, random_bot
from ..model.tactics import Tactics
from ..rules.flow import Flow
from ..rules.rules import Rules
from ..show.wording import Messages
from .audit import audit_parts, audit_rules
from .classes import State
from .defaults import completed
from .turn import Turn

if TYPE_CHECKING:
    from ..show.show import Show


def build(
    rules: Rules[S, A, E, V, C],
    *,
    messages: Messages | None = None,
    show: "Callable[[], Show[V]] | None" = None,
    bot: Callable[[], Bot[V, A]] | None = None,
    tactics: Callable[[], Tactics[S, A, V]] | None = None,
) -> Game[S, A, E, V, C]:
    """Return the game that some rules make.

    Args:
        rules: The rules.
        messages: Templates by language and key, or the name of a package that holds them as
            `en.toml` and so on. What is missing is worded from class and field names.
        show: Returns its words and drawings; plain ones, if left out. This and the next two
            are called when first needed, so they may import what dealing does not need.
        bot: Returns its opponent; a random one, if left out.
        tactics: Returns help for `bots.strong`.

    Raises:
        DefinitionError: It says what is wrong with the rules, and what to do.
    """
    audit_rules(rules)
    extras = Extras(
        messages or {}, show, cache(bot or (lambda: random_bot)), cache(tactics or Tactics)
    )
    parts = Parts(completed(rules), extras, Turn if issubclass(rules.state, State) else Flow)
    audit_parts(parts)
    _speed_up_interning(parts)
    game: Game[S, A, E, V, C] = Game(parts)
    _draw_in_notebooks(game, parts.secrets.view_type)
    return game


def _draw_in_notebooks(game: Game, view_type: Any) -> None:
    def drawn(view: Any) -> str | None:
        return game.render_svg(view) if getattr(view, "is_view", True) else None

    if "_repr_svg_" not in vars(view_type):
        view_type._repr_svg_ = drawn


def _speed_up_interning(parts: Parts) -> None:
    """Callers make actions of any junk, so those keep the check that each value can be shared."""
    for kind, shape in parts.codec.records.items():
        fields = (each.inner if isinstance(each, Optional) else each for each in shape.parts)
        is_flat = not any(each.parts or each.is_record for each in fields)
        if is_flat and issubclass(kind, Interned) and kind not in parts.rules.actions:
            share_always(kind)
