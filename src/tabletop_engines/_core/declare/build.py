"""From `Rules` to a `Game`. What a shipped game does not need is imported only when asked for."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from ..base.copying import replace
from ..base.records import record
from ..base.tuples import FrozenMap
from ..game.game import Game
from ..game.parts import Parts
from ..model.protocols import A, Bot, C, E, S, V, random_bot
from ..model.variant import Variant
from ..registry import GAME_NAMES
from ..rules.rules import Rules
from ..show.catalogue import Catalogue, Messages

if TYPE_CHECKING:
    from ..model.tactics import Tactics
    from ..show.show import Show


@record
class Options:
    """This game has no rule options."""


def build(
    rules: Rules[S, A, E, V, C],
    *,
    messages: Messages | None = None,
    show: "Callable[[], Show[V]] | None" = None,
    bot: Callable[[], Bot[V, A]] | None = None,
    tactics: "Callable[[], Tactics[S, A, V]] | None" = None,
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
    # Our own games start sooner for being audited by the tests instead.
    is_shipped = rules.state.__module__.startswith("tabletop_engines.")
    kind: type[Parts[S, A, E, V]] = Parts
    if not is_shipped:
        rules, kind = _checked(rules)
    variants = (Variant(v.name, tuple(v.players), FrozenMap(v.options)) for v in rules.variants)
    rules = replace(
        rules,
        title=rules.title or rules.name.replace("_", " ").title(),
        variants=tuple(variants),
        events=tuple(rules.events or rules.folds.by_type),
        options=rules.options or Options,
    )

    def derived(lang: str) -> Mapping[str, str]:
        from .words import derived_messages

        return derived_messages(rules, lang)

    catalogue = Catalogue(messages or {}, derived)
    parts = kind(rules, catalogue, show, bot or (lambda: random_bot), tactics)
    if not is_shipped:
        from .audit import audit_parts

        audit_parts(parts)
    game: Game[S, A, E, V, C] = Game(parts)
    _draw_in_notebooks(game, parts.secrets.view_type)
    return game


def _checked(rules: Rules[S, A, E, V, C]) -> tuple[Rules[S, A, E, V, C], type[Parts[S, A, E, V]]]:
    from .audit import audit_rules
    from .classes import State
    from .defaults import completed
    from .foresight import DeclaredParts

    audit_rules(rules, GAME_NAMES)
    rules = completed(rules)
    assert rules.secrets is not None
    return rules, DeclaredParts if issubclass(rules.secrets.view_type, State) else Parts


def _draw_in_notebooks(game: Game, view_type: Any) -> None:
    def drawn(view: Any) -> str | None:
        return game.render_svg(view) if getattr(view, "is_view", True) else None

    if "_repr_svg_" not in vars(view_type):
        view_type._repr_svg_ = drawn
