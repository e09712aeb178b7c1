"""What each event does to a state."""

from operator import attrgetter

from tabletop_engines.authoring import Folds, put, replace, without

from . import events
from ._model.components import full_deck
from ._model.hexes import Hex
from ._model.lookup import Grid, at, plants_by_hex, put_at
from ._model.state import (
    NOTHING_SPENT,
    PILE_SIGNS,
    Crew,
    Entry,
    Phase,
    Plant,
    State,
    filed,
    totals,
)

folds: Folds[State, events.Event] = Folds()

_PHASES = {
    events.TerroristDue: Phase.TERRORIST,
    events.ActionsDue: Phase.ACTIONS,
    events.PurchasesDue: Phase.PURCHASES,
}


def _with_prospector(state: State, seat: int, slot: int, hex: Hex | None) -> tuple[Crew, ...]:
    """Return the crews with a prospector that is on the island moved, or taken off."""
    crews, crew = list(state.crews), list(state.crews[seat])
    if crew[slot] is None:
        raise ValueError("the prospector is not on the island")
    crew[slot] = hex
    crews[seat] = tuple(crew)
    return tuple(crews)


def _plus(numbers: tuple[int, ...], index: int, change: int) -> tuple[int, ...]:
    changed = list(numbers)
    changed[index] += change
    return tuple(changed)


def _with_fuel(state: State, fuel: Grid[int], hex: Hex, change: int) -> Grid[int]:
    if hex not in plants_by_hex(state.plants):
        raise ValueError("there is no such plant")
    return put_at(fuel, hex, fuel[hex[0]][hex[1]] + change)


def _without_plant(state: State, hex: Hex) -> State:
    plants = without(state.plants, plants_by_hex(state.plants)[hex])
    return replace(state, plants=plants, fuel=put_at(state.fuel, hex, 0))


# The flow of play


@folds
def decision_due(
    state: State, event: events.TerroristDue | events.ActionsDue | events.PurchasesDue
) -> State:
    phase = _PHASES[type(event)]
    if state.phase is phase and state.to_act == event.seat:  # One purchase after another.
        return state
    return replace(state, phase=phase, to_act=event.seat, arrival=None, burning=None)


@folds
def placement_due(state: State, event: events.PlacementDue) -> State:
    return replace(state, phase=Phase.PLACEMENT, to_act=event.seat, arrival=event.arrival)


@folds
def production_due(state: State, event: events.ProductionDue) -> State:
    return replace(
        state, phase=Phase.PRODUCTION, to_act=event.seat, arrival=None, burning=event.plant
    )


@folds
def nothing_changed(
    state: State,
    event: events.TerroristStayed
    | events.CardHadNoEffect
    | events.PlantsIdled
    | events.ProspectorBought
    | events.MonopolyReached
    | events.RoundsRanOut,
) -> State:
    return state


@folds
def turn_began(state: State, event: events.TurnBegan) -> State:
    return replace(
        state,
        round=event.round,
        current=event.seat,
        card=None,
        spent=NOTHING_SPENT,
        exploited=(),
        sheet=(),
        burning=None,
        to_act=None,
    )


@folds
def payment_made(state: State, event: events.PaymentMade) -> State:
    cash = _plus(state.cash, event.seat, event.amount)
    entry = Entry(event.amount, event.reason, event.kind)
    return replace(state, cash=cash, sheet=(*state.sheet, entry))


@folds
def turn_ended(state: State, event: events.TurnEnded) -> State:
    """CA-36: the turn's totals stay in sight until the seat's next turn ends."""
    before, now = filed(state), totals(state.sheet)
    if before[event.seat] == now:
        return state
    accounts = put(before, event.seat, now)
    return replace(state, accounts=accounts if any(accounts) else ())


@folds
def game_ended(state: State, event: events.GameEnded) -> State:
    return replace(state, phase=Phase.OVER, arrival=None, burning=None)


# The die, the cards and the terrorists


@folds
def die_rolled(state: State, event: events.DieRolled) -> State:
    return replace(state, die=event.die)


@folds
def deck_shuffled(state: State, event: events.DeckShuffled) -> State:
    return replace(state, deck=full_deck(state.components))


@folds
def card_drawn(state: State, event: events.CardDrawn) -> State:
    deck = without(state.deck, event.card)
    return replace(state, deck=deck, card=event.card)


@folds
def marker_moved(state: State, event: events.MarkerMoved) -> State:
    return replace(state, markers=replace(state.markers, **{event.marker: event.level}))


@folds
def era_began(state: State, event: events.EraBegan) -> State:
    return replace(state, era=event.era)


@folds
def terrorist_appeared(state: State, event: events.TerroristAppeared) -> State:
    return replace(state, terrorists=tuple(sorted((*state.terrorists, event.hex))))


@folds
def terrorist_moved(state: State, event: events.TerroristMoved) -> State:
    others = without(state.terrorists, event.origin)
    return replace(state, terrorists=tuple(sorted((*others, event.hex))))


@folds
def terrorist_left(state: State, event: events.TerroristLeft) -> State:
    return replace(state, terrorists=without(state.terrorists, event.hex))


@folds
def plant_destroyed(state: State, event: events.PlantDestroyed) -> State:
    return _without_plant(state, event.hex)


@folds
def hostage_taken(state: State, event: events.HostageTaken) -> State:
    crews = _with_prospector(state, event.seat, event.prospector, None)
    return replace(state, crews=crews, hostages=_plus(state.hostages, event.seat, 1))


# Prospectors


@folds
def prospector_placed(state: State, event: events.ProspectorPlaced) -> State:
    crew = state.crews[event.seat]
    if crew[event.prospector] is not None:
        raise ValueError("the prospector is already on the island")
    crew = put(crew, event.prospector, event.hex)
    return replace(state, crews=put(state.crews, event.seat, crew))


@folds
def hostage_ransomed(state: State, event: events.HostageRansomed) -> State:
    return replace(state, hostages=_plus(state.hostages, event.seat, -1))


@folds
def prospector_moved(state: State, event: events.ProspectorMoved) -> State:
    crews = _with_prospector(state, event.seat, event.prospector, event.hex)
    return replace(state, crews=crews, spent=_plus(state.spent, event.prospector, 1))


@folds
def plant_built(state: State, event: events.PlantBuilt) -> State:
    plants = sorted(
        (*state.plants, Plant(event.hexes, event.kind, event.seat)), key=attrgetter("hexes")
    )
    return replace(state, plants=tuple(plants), spent=_plus(state.spent, event.prospector, 1))


@folds
def plant_demolished(state: State, event: events.PlantDemolished) -> State:
    return replace(_without_plant(state, event.hex), spent=_plus(state.spent, event.prospector, 1))


@folds
def waste_cleaned(state: State, event: events.WasteCleaned) -> State:
    if not at(state.waste, event.hex):
        raise ValueError("the hex is clean")
    waste = put_at(state.waste, event.hex, 0)
    return replace(state, waste=waste, spent=_plus(state.spent, event.prospector, 1))


@folds
def mine_exploited(state: State, event: events.MineExploited) -> State:
    exploited = (*state.exploited, event.fuel)
    return replace(state, exploited=exploited, spent=_plus(state.spent, event.prospector, 1))


@folds
def plant_corrupted(state: State, event: events.PlantCorrupted) -> State:
    index = state.plants.index(plants_by_hex(state.plants)[event.hex])
    plants = put(state.plants, index, replace(state.plants[index], owner=event.seat))
    return replace(state, plants=plants, spent=_plus(state.spent, event.prospector, 1))


@folds
def prospector_kidnapped(state: State, event: events.ProspectorKidnapped) -> State:
    crews = _with_prospector(state, event.victim, event.captive, None)
    return replace(state, crews=crews, spent=_plus(state.spent, event.prospector, 1))


# Fuel and waste


@folds
def fuel_bought(state: State, event: events.FuelBought) -> State:
    fuel = state.fuel
    for hex in dict.fromkeys(event.plants):
        fuel = _with_fuel(state, fuel, hex, event.plants.count(hex))
    return replace(state, fuel=fuel)


@folds
def fuel_burnt(state: State, event: events.FuelBurnt) -> State:
    pile, pastille = at(state.waste, event.hex), PILE_SIGNS[event.colour]
    if pile * pastille < 0:
        raise ValueError("the hex holds the other colour")
    waste = put_at(state.waste, event.hex, pile + pastille)
    return replace(state, fuel=_with_fuel(state, state.fuel, event.plant, -1), waste=waste)
