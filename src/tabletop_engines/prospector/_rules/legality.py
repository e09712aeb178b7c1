"""Which actions are open, and why the others are not."""

from collections.abc import Callable, Iterator
from itertools import product, starmap

from tabletop_engines.authoring import ActionSpace, Refusal, Rule, per_set

from .. import actions, refusals
from .._model.cards import CARDS, POSITIONS, drawn_cards
from .._model.components import LANES, Components
from .._model.goods import RESOURCES
from .._model.state import LARGEST_CREW, Phase, State
from ..actions import Action
from ..events import Event
from . import building, cards, movement, trade, turn, upkeep
from .orbits import sky_of

_PASS = actions.Pass()
_OR_PASS: tuple[Action, ...] = (_PASS,)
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
    yield from starmap(actions.Shift, product(slots, LANES))
    yield from cards.DRAWS
    yield from building.BUILDS
    yield from building.groupings(slots)
    yield from starmap(actions.Fly, product(slots, POSITIONS))
    yield from starmap(actions.ChangeOrbit, product(slots, LANES))
    yield _PASS
    if state.cost_of_living:
        most = LARGEST_CREW * len(slots)
        prices = range(1, upkeep.GOVERNMENT_RATE * most + 1)
        yield from upkeep.PURCHASES
        yield from starmap(actions.Ask, product(state.seats, RESOURCES, range(1, most + 1)))
        yield from starmap(actions.Offer, product(RESOURCES, prices))
        yield from (actions.Accept(), actions.Decline(), actions.AbandonDebt())
        yield from starmap(actions.Counter, product(RESOURCES, prices))


def legal_actions(state: State) -> tuple[Action, ...]:
    return _LISTS[state.phase](state)


def _card_actions(state: State) -> tuple[Action, ...]:
    hand, lays = state.hands[state.active], _tables(state.components).lays[state.beginner]
    sky = sky_of(state)
    found: list[Action] = [
        lay
        for card in hand
        for lay in lays[card]
        if lay.position in sky.open and cards.why_not_cover(state, sky, lay) is None
    ]
    return (*found, *map(_EXCHANGES.__getitem__, hand), _PASS)


def _shift_actions(state: State) -> tuple[Action, ...]:
    shifts = cards.shifts(state)
    return (*shifts, _PASS) if cards.stranded_slot(state) is None else shifts


_LISTS: dict[Phase, Callable[[State], tuple[Action, ...]]] = {
    Phase.CARD: _card_actions,
    Phase.SHIFT: _shift_actions,
    Phase.DRAW: cards.draws,
    Phase.BUILD: lambda state: building.builds(state) + building.merges(state) + _OR_PASS,
    Phase.MOVE: lambda state: movement.moves(state) + _OR_PASS,
    Phase.DEBT: trade.remedies,
    Phase.OFFER: trade.offers,
    Phase.REPLY: trade.replies,
}


def _why_not_exchange(state: State, action: actions.Exchange) -> Refusal | None:
    return None if action.card in state.hands[state.active] else refusals.CardNotHeld(action.card)


def _why_not_pass(state: State, action: actions.Pass) -> Refusal | None:
    """A seat may pass, unless one of its vehicles has lost its orbit (PR-31, PR-32)."""
    stranded = cards.stranded_slot(state) if state.phase is Phase.SHIFT else None
    return None if stranded is None else refusals.MustShift(stranded)


RULES: dict[type[Action], Rule[State, Event]] = {
    actions.Lay: Rule(turn.lay, cards.why_not_lay, cards.why_never_lay, during=[Phase.CARD]),
    actions.Exchange: Rule(turn.exchange, _why_not_exchange, during=[Phase.CARD]),
    actions.Shift: Rule(turn.shift, cards.why_not_shift, during=[Phase.SHIFT]),
    actions.Draw: Rule(turn.draw, cards.why_not_draw, during=[Phase.DRAW]),
    actions.Build: Rule(turn.build, building.why_not_build, during=[Phase.BUILD]),
    actions.Merge: Rule(turn.merge, building.why_not_merge, during=[Phase.BUILD]),
    actions.Fly: Rule(turn.fly, movement.why_not_move, during=[Phase.MOVE]),
    actions.ChangeOrbit: Rule(turn.change_orbit, movement.why_not_move, during=[Phase.MOVE]),
    actions.Pass: Rule(
        turn.pass_, _why_not_pass, during=[Phase.CARD, Phase.SHIFT, Phase.BUILD, Phase.MOVE]
    ),
    actions.BuyFromGovernment: Rule(
        turn.buy_from_government, upkeep.why_not_buy, during=[Phase.DEBT]
    ),
    actions.Ask: Rule(turn.ask, trade.why_not_ask, during=[Phase.DEBT]),
    actions.Offer: Rule(turn.offer, trade.why_not_offer, during=[Phase.OFFER]),
    actions.Accept: Rule(turn.accept, trade.why_not_accept, during=[Phase.REPLY]),
    actions.Decline: Rule(turn.decline, during=[Phase.REPLY]),
    actions.AbandonDebt: Rule(turn.abandon_debt, upkeep.why_not_abandon, during=[Phase.DEBT]),
    actions.Counter: Rule(turn.counter, trade.why_not_counter, during=[Phase.REPLY]),
}
