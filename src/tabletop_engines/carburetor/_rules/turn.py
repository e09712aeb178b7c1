"""The flow of play: what each decision sets off, up to the next one.

A turn is a row of stages. Each does what needs no choice, and says whether play must
stop there: for a decision, or because the game is over.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from tabletop_engines.authoring import known

from .. import actions, events
from .._model.cards import FACES, Card
from .._model.hexes import Hex
from .._model.state import Arrival
from . import accounts, conjuncture, production, prospectors, purchases, scoring, terrorists
from .accounts import GameFlow

_Stage: TypeAlias = Callable[[GameFlow], bool]


def _begin(flow: GameFlow) -> bool:
    """CA-3, CA-56: play passes to the left, and one roll serves the whole turn."""
    state = flow.state
    seat = (state.current + 1) % len(state.cash) if state.round else state.first_player
    flow.emit(events.TurnBegan(state.round + (seat == state.first_player), seat))
    flow.roll(lambda dice: events.DieRolled(seat, 1 + dice.below(FACES)))
    return False


def _terrorist(flow: GameFlow) -> bool:
    """The seat picks a terrorist to move, unless they all stand on one hex (CA-6)."""
    lairs = flow.state.terrorists
    if lairs and lairs[0] != lairs[-1]:  # They are sorted by hex.
        flow.emit(events.TerroristDue(flow.state.current))
        return True
    if lairs:
        terrorists.advance(flow, lairs[0])
    return False


def _card(flow: GameFlow) -> bool:
    card = conjuncture.draw(flow)
    if not conjuncture.obey(flow, card):
        flow.emit(events.CardHadNoEffect(card))
        return False
    return card is Card.ERA and _welcome_the_era(flow, placed=0)


def _production(flow: GameFlow) -> bool:
    production.collect_fuel_free(flow)
    return _offer_to_burn(flow, production.fuelled(flow.state))


def _actions(flow: GameFlow) -> bool:
    if able := prospectors.can_act(flow.state):
        flow.emit(events.ActionsDue(flow.state.current))
    return able


def _purchases(flow: GameFlow) -> bool:
    if able := purchases.can_buy(flow.state):
        flow.emit(events.PurchasesDue(flow.state.current))
    return able


def _end(flow: GameFlow) -> bool:
    state = flow.state
    flow.emit(events.TurnEnded(state.current, accounts.net(state.sheet)))
    last_of_round = (state.current + 1) % len(state.cash) == state.first_player
    return last_of_round and scoring.end_if_decided(flow)


# The stages of a turn, in the printed order (CA-5).
_STAGES = (_begin, _terrorist, _card, _production, _actions, _purchases, _end)
_NEXT: dict[_Stage, _Stage] = dict(zip(_STAGES, _STAGES[1:] + _STAGES[:1], strict=True))


def _go_on(flow: GameFlow, stage: _Stage) -> None:
    while not stage(flow):
        stage = _NEXT[stage]


def _ask_to_place(flow: GameFlow, arrival: Arrival, placed: int) -> bool:
    """Go round the table from the current seat, past those with six prospectors (CA-43)."""
    state = flow.state
    for offset in range(placed, state.players):
        seat = (state.current + offset) % state.players
        if purchases.has_free_slot(state, seat):
            flow.emit(events.PlacementDue(seat, arrival))
            return True
    return False


def _welcome_the_era(flow: GameFlow, placed: int) -> bool:
    """Each seat places a new prospector, and then fuels follow their curves (CA-16, then CA-17)."""
    if not (asked := _ask_to_place(flow, Arrival.ERA, placed)):
        conjuncture.follow_the_curves(flow)
    return asked


def _offer_to_burn(flow: GameFlow, plants: Sequence[Hex]) -> bool:
    """Ask about the first of these plants whose waste has somewhere to go."""
    for index, plant in enumerate(plants):
        if any(production.dump_sites(flow.state, plant)):
            if index:
                production.idle(flow, plants[:index], blocked=True)
            flow.emit(events.ProductionDue(flow.state.current, plant))
            return True
    production.idle(flow, plants, blocked=True)
    return False


def place(flow: GameFlow, action: actions.Place) -> None:
    state, seat = flow.state, known(flow.state.to_act)
    flow.emit(events.ProspectorPlaced(seat, state.crews[seat].index(None), action.hex))
    placed = (seat - state.current) % state.players + 1
    if state.arrival is Arrival.OPENING:  # Every seat places before the first turn (CA-4).
        if not _ask_to_place(flow, Arrival.OPENING, placed):
            _go_on(flow, _begin)
    elif state.arrival is Arrival.ERA:
        if not _welcome_the_era(flow, placed):
            _go_on(flow, _production)
    else:  # CA-51: the actions are over, so it first acts next turn.
        _go_on(flow, _purchases)


def move_terrorist(flow: GameFlow, action: actions.MoveTerrorist) -> None:
    terrorists.advance(flow, action.hex)
    _go_on(flow, _card)


def dump(flow: GameFlow, action: actions.Dump) -> None:
    plant, *rest = production.queue(flow.state)
    production.burn(flow, plant, action.hex)
    if not _offer_to_burn(flow, rest):
        _go_on(flow, _actions)


def skip(flow: GameFlow, action: actions.Skip) -> None:
    """A seat may leave a fuelled plant idle (CA-45)."""
    plant, *rest = production.queue(flow.state)
    production.idle(flow, [plant], blocked=False)
    if not _offer_to_burn(flow, rest):
        _go_on(flow, _actions)


def dump_rest(flow: GameFlow, action: actions.DumpRest) -> None:
    production.burn_all(flow, production.queue(flow.state))
    _go_on(flow, _actions)


def skip_rest(flow: GameFlow, action: actions.SkipRest) -> None:
    production.idle(flow, production.queue(flow.state), blocked=False)
    _go_on(flow, _actions)


def after_a_last_action(flow: GameFlow) -> None:
    """One prospector is done: the actions end with it, unless another can still act."""
    if not prospectors.can_act(flow.state):
        _go_on(flow, _purchases)


def end_actions(flow: GameFlow, action: actions.EndActions) -> None:
    """CA-50: unused actions lapse."""
    _go_on(flow, _purchases)


def refuel(flow: GameFlow, action: actions.Refuel) -> None:
    purchases.refuel(flow, action)
    _go_on(flow, _purchases)


def refuel_all(flow: GameFlow, action: actions.RefuelAll) -> None:
    purchases.refuel_all(flow, action)
    _go_on(flow, _purchases)


def buy_prospector(flow: GameFlow, action: actions.BuyProspector) -> None:
    purchases.hire(flow)
    flow.emit(events.PlacementDue(flow.state.current, Arrival.PURCHASE))


def ransom(flow: GameFlow, action: actions.Ransom) -> None:
    purchases.ransom(flow)
    flow.emit(events.PlacementDue(flow.state.current, Arrival.RANSOM))


def end_turn(flow: GameFlow, action: actions.EndTurn) -> None:
    _go_on(flow, _end)
