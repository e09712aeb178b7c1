"""Which actions are open, and why the others are not."""

from collections.abc import Callable, Iterator
from itertools import product, starmap
from typing import Any, TypeVar

from ..._core.components import per_set
from ..._core.flow import ActionSpace, Rule
from ..._core.refusals import NotNow, Refusal
from .. import actions, refusals
from .._model.cards import CARDS, POSITIONS, drawn_cards
from .._model.components import LANES, Components
from .._model.goods import RESOURCES
from .._model.state import LARGEST_CREW, Phase, State
from ..actions import Action
from ..events import Event
from . import building, cards, movement, turn, upkeep
from .orbits import sky_of

A = TypeVar("A")

_CARD, _SHIFT, _DRAW, _BUILD, _MOVE, _DEBT, _OFFER, _REPLY, _ = Phase

_PASS = actions.Pass()
_EXCHANGES = {card: actions.Exchange(card) for card in CARDS}


class _Tables:
    """One component set's actions. The first index of each table is `beginner`."""

    def __init__(self, components: Components) -> None:
        self.lays = [
            {card: cards.ways_to_lay(components, card, beginner=beginner) for card in CARDS}
            for beginner in (False, True)
        ]
        self.spaces: list[dict[int, ActionSpace[Action]]] = [{}, {}]


_tables = per_set(_Tables)


def action_space(state: State) -> ActionSpace[Action]:
    spaces = _tables(state.components).spaces[state.beginner]
    traders = state.players if state.cost_of_living else 0
    if traders not in spaces:
        spaces[traders] = ActionSpace(_every_action(state))
    return spaces[traders]


def _every_action(state: State) -> Iterator[Action]:
    slots = tuple(range(state.components.pieces.vehicles))
    held = drawn_cards(beginner=state.beginner)
    for card in held:
        yield from _tables(state.components).lays[state.beginner][card]
    yield from (_EXCHANGES[card] for card in held)
    yield from starmap(cards.shift_action, product(slots, LANES))
    yield from cards.DRAWS
    yield from building.BUILDS
    yield from building.groupings(slots)
    yield from starmap(movement.fly_action, product(slots, POSITIONS))
    yield from starmap(movement.change_action, product(slots, LANES))
    yield _PASS
    if state.cost_of_living:
        most = LARGEST_CREW * len(slots)
        prices = range(1, upkeep.GOVERNMENT_RATE * most + 1)
        yield from upkeep.PURCHASES
        yield from starmap(upkeep.ask_action, product(state.seats, RESOURCES, range(1, most + 1)))
        yield from starmap(upkeep.offer_action, product(RESOURCES, prices))
        yield from (upkeep.ACCEPT, upkeep.DECLINE, upkeep.ABANDON)


def legal_actions(state: State) -> tuple[Action, ...]:
    return _LISTS[state.phase](state)


def _card_actions(state: State) -> tuple[Action, ...]:
    hand, lays = state.hands[state.active], _tables(state.components).lays[state.beginner]
    within_reach = sky_of(state).open
    found: list[Action] = [
        lay
        for card in hand
        for lay in lays[card]
        if lay.position in within_reach and cards.why_not_cover(state, lay) is None
    ]
    return (*found, *map(_EXCHANGES.__getitem__, hand), _PASS)


def _shift_actions(state: State) -> tuple[Action, ...]:
    shifts = cards.shifts(state)
    return (*shifts, _PASS) if cards.stranded_slot(state) is None else shifts


_LISTS: dict[Phase, Callable[[State], tuple[Action, ...]]] = {
    _CARD: _card_actions,
    _SHIFT: _shift_actions,
    _DRAW: cards.draws,
    _BUILD: lambda state: (*building.builds(state), *building.merges(state), _PASS),
    _MOVE: lambda state: (*movement.moves(state), _PASS),
    _DEBT: upkeep.remedies,
    _OFFER: upkeep.offers,
    _REPLY: upkeep.replies,
}


def _why_not_exchange(state: State, action: actions.Exchange) -> Refusal | None:
    return None if action.card in state.hands[state.active] else refusals.CardNotHeld(action.card)


def _why_not_pass(state: State, action: actions.Pass) -> Refusal | None:
    """PR-31, PR-32."""
    if state.phase is _SHIFT:
        stranded = cards.stranded_slot(state)
        return None if stranded is None else refusals.MustShift(stranded)
    return None if state.phase in (_CARD, _BUILD, _MOVE) else NotNow()


def _during(
    phase: Phase,
    why_not: Callable[[State, A], Refusal | None],
    resolve: Callable[[turn.Turn, A], None],
) -> Rule[State, A, Event]:
    def why_not_now(state: State, action: A) -> Refusal | None:
        return why_not(state, action) if state.phase is phase else NotNow()

    return Rule(why_not_now, resolve)


RULES: dict[type, Rule[State, Any, Event]] = {
    actions.Lay: _during(_CARD, cards.why_not_lay, turn.lay),
    actions.Exchange: _during(_CARD, _why_not_exchange, turn.exchange),
    actions.Shift: _during(_SHIFT, cards.why_not_shift, turn.shift),
    actions.Draw: _during(_DRAW, cards.why_not_draw, turn.draw),
    actions.Build: _during(_BUILD, building.why_not_build, turn.build),
    actions.Merge: _during(_BUILD, building.why_not_merge, turn.merge),
    actions.Fly: _during(_MOVE, movement.why_not_move, turn.fly),
    actions.ChangeOrbit: _during(_MOVE, movement.why_not_move, turn.change_orbit),
    actions.Pass: Rule(_why_not_pass, turn.pass_),
    actions.BuyFromGovernment: _during(_DEBT, upkeep.why_not_buy, turn.buy_from_government),
    actions.Ask: _during(_DEBT, upkeep.why_not_ask, turn.ask),
    actions.Offer: _during(_OFFER, upkeep.why_not_offer, turn.offer),
    actions.Accept: _during(_REPLY, upkeep.why_not_accept, turn.accept),
    actions.Decline: _during(_REPLY, lambda state, action: None, turn.decline),
    actions.AbandonDebt: _during(_DEBT, upkeep.why_not_abandon, turn.abandon_debt),
}
