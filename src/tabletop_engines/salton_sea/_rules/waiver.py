"""SS-157: an action that was begun under revision 1, when only developing had a fee, goes on."""

from tabletop_engines.authoring import replace

from .._model.cards import Effect, Operation
from .._model.components import ActionCards, Components
from .._model.state import State


def without_fees(state: State) -> State:
    """Return a state whose action in hand is free of fees, as is all it could repeat or copy."""
    effect = state.effect and _waived(state.effect)
    return replace(state, components=_waived_set(state.components), effect=effect)


def _waived(effect: Effect) -> Effect:
    return effect if effect.operation is Operation.DEVELOP else replace(effect, fee=0)


def _waived_set(components: Components) -> Components:
    def cards(table: ActionCards) -> ActionCards:
        kinds = [replace(kind, effect=_waived(kind.effect)) for kind in table.kinds]
        return replace(table, kinds=tuple(kinds))

    spaces = tuple(map(_waived, components.spaces.effects))
    return replace(
        components,
        spaces=replace(components.spaces, effects=spaces),
        starting_cards=cards(components.starting_cards),
        action_cards=cards(components.action_cards),
    )
