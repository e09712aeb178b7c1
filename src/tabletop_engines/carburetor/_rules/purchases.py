"""Buying fuel and prospectors, and paying ransoms."""

from tabletop_engines.authoring import Refusal, latest

from .. import actions, events, refusals
from .._model.facts import PROSPECTOR_COST, RANSOM
from .._model.hexes import Hex
from .._model.lookup import at, holdings, plants_by_hex
from .._model.plants import FUEL_OF, Fuel, PlantKind
from .._model.state import SLOTS, Reason, State, pieces
from .accounts import GameFlow, covers, pay, too_dear


def price(state: State, fuel: Fuel) -> int:
    """The marker's price, less 1 for each use of a mine this turn (CA-31, CA-34, CA-42)."""
    discounted: int = getattr(state.markers, fuel) - state.exploited.count(fuel)
    return discounted if discounted > 0 else 0


def _unfilled(state: State, kind: PlantKind, plants: list[Hex]) -> list[Hex]:
    """CA-44: those of these plants that have room for another pastille."""
    fuel, full, found = state.fuel, state.components.capacity.of(kind), []
    for hex in plants:
        if fuel[hex[0]][hex[1]] < full:
            found.append(hex)  # noqa: PERF401 - a comprehension is slower
    return found


@latest
def refuellable(state: State) -> list[tuple[PlantKind, list[Hex]]]:
    """Return, by kind, the current seat's plants with room for a pastille that it can afford."""
    cash, found = state.cash[state.current], []
    for kind, hexes in holdings(state.plants)[state.current].items():
        if kind not in FUEL_OF or not covers(cash, price(state, FUEL_OF[kind])):
            continue
        if unfilled := _unfilled(state, kind, hexes):
            found.append((kind, unfilled))
    return found


def can_hire(state: State) -> bool:
    """Cash is seldom enough, so it is looked at before a refusal is built."""
    has_cash = covers(state.cash[state.current], PROSPECTOR_COST)
    return has_cash and why_not_hire(state, actions.BuyProspector()) is None


def can_ransom(state: State) -> bool:
    has_cash = covers(state.cash[state.current], RANSOM)
    return has_cash and why_not_ransom(state, actions.Ransom()) is None


def can_buy(state: State) -> bool:
    return bool(refuellable(state)) or can_ransom(state) or can_hire(state)


def why_not_refuel(state: State, action: actions.Refuel) -> Refusal | None:
    plant = plants_by_hex(state.plants).get(action.hex)
    if plant is None:
        return refusals.NoPlantThere(action.hex)
    if plant.owner != state.current:
        return refusals.NotYourPlant(plant.owner)
    if not _unfilled(state, plant.kind, [action.hex]):
        return refusals.NoRoomForFuel(action.hex)
    return too_dear(state, price(state, FUEL_OF[plant.kind]))


def refuel(flow: GameFlow, action: actions.Refuel) -> None:
    _buy_fuel(flow, plants_by_hex(flow.state.plants)[action.hex].kind, [action.hex])


def _own_plants(state: State, kind: PlantKind) -> list[Hex]:
    return holdings(state.plants)[state.current].get(kind, [])


def why_not_refuel_all(state: State, action: actions.RefuelAll) -> Refusal | None:
    if not _unfilled(state, action.kind, _own_plants(state, action.kind)):
        return refusals.NothingToRefuel(action.kind)
    return too_dear(state, price(state, FUEL_OF[action.kind]))


def refuel_all(flow: GameFlow, action: actions.RefuelAll) -> None:
    """Fill the seat's plants of a kind in order, as far as its cash goes."""
    state, kind = flow.state, action.kind
    full, each = state.components.capacity.of(kind), price(state, FUEL_OF[kind])
    gaps = [hex for hex in _own_plants(state, kind) for _ in range(full - at(state.fuel, hex))]
    _buy_fuel(flow, kind, gaps[: state.cash[state.current] // each] if each else gaps)


def _buy_fuel(flow: GameFlow, kind: PlantKind, plants: list[Hex]) -> None:
    state, fuel = flow.state, FUEL_OF[kind]
    flow.emit(events.FuelBought(state.current, fuel, tuple(plants)))
    pay(flow, len(plants) * price(state, fuel), Reason.FUEL, kind)


def has_free_slot(state: State, seat: int) -> bool:
    """A seat has six prospectors at most, counting its hostages (CA-43)."""
    return pieces(state, seat) < SLOTS


def _has_hired(state: State) -> bool:
    """A seat buys one prospector a turn at most (CA-58)."""
    return Reason.PROSPECTOR in [entry.reason for entry in state.sheet]


def why_not_hire(state: State, action: actions.BuyProspector) -> Refusal | None:
    if not has_free_slot(state, state.current):
        return refusals.TooManyProspectors()
    return refusals.AlreadyHired() if _has_hired(state) else too_dear(state, PROSPECTOR_COST)


def hire(flow: GameFlow) -> None:
    flow.emit(events.ProspectorBought(flow.state.current))
    pay(flow, PROSPECTOR_COST, Reason.PROSPECTOR)


def why_not_ransom(state: State, action: actions.Ransom) -> Refusal | None:
    return too_dear(state, RANSOM) if state.hostages[state.current] else refusals.NoHostage()


def ransom(flow: GameFlow) -> None:
    """A seat pays to free one of its hostages (CA-51)."""
    flow.emit(events.HostageRansomed(flow.state.current))
    pay(flow, RANSOM, Reason.RANSOM)
