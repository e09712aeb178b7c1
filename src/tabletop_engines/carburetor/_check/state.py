"""What makes a state coherent."""

from itertools import chain, combinations

from tabletop_engines import FormatError
from tabletop_engines.authoring import require

from .._model.cards import CARDS
from .._model.components import full_deck
from .._model.geography import geography
from .._model.hexes import Hex, around
from .._model.lookup import Grid, at, colour_of, plants_by_hex
from .._model.plants import BLUEPRINTS, WASTE_LIMITS, PlantKind
from .._model.state import (
    ACTIONS_EACH,
    MOST_CASH,
    SLOTS,
    TERRORISTS,
    Arrival,
    Phase,
    Plant,
    State,
    pieces,
)

_LONGEST_SHEET = 10_000  # As for any list in a log.


def check_pieces(state: State, before: State | None) -> None:
    """Check the pieces, passing over those that a checked state `before` has too."""
    named = max(state.first_player, state.current, state.to_act or 0)
    require(named < state.players, "to_act", "a seat is named that is not at the table")
    require(min(state.cash) >= 0 and max(state.cash) <= MOST_CASH, "cash", "it is out of range")
    require(state.round <= state.max_rounds, "round", "it is past max_rounds")
    require(max(state.spent) <= ACTIONS_EACH, "spent", "a prospector has two actions")
    require(len(state.exploited) <= SLOTS * ACTIONS_EACH, "exploited", "more than the actions")
    require(len(state.sheet) <= _LONGEST_SHEET, "sheet", "it is too long")
    if before is None or before.crews is not state.crews or before.hostages is not state.hostages:
        _check_crews(state, before)
    if before is None or before.accounts is not state.accounts:
        require(len(state.accounts) in (0, state.players), "accounts", "each seat has its own")
    if before is None or before.terrorists is not state.terrorists:
        _check_terrorists(state)
    if before is None or before.deck is not state.deck:
        _check_cards(state)
    _check_board(state, before)


def _check_crews(state: State, before: State | None) -> None:
    land = geography(state.components).terrain
    require(len(state.crews) == state.players, "crews", "each seat has one")
    require(len(state.hostages) == state.players, "hostages", "each seat has a count")
    for seat, crew in enumerate(state.crews):
        if before and before.crews[seat] is crew and before.hostages is state.hostages:
            continue
        six = state.hostages[seat] >= 0 and pieces(state, seat) <= SLOTS
        require(six, "hostages", "a seat has six prospectors at most, hostages included")
        for hex in crew:
            if hex is not None and hex not in land:
                raise FormatError("a prospector is in deep water", field="crews")


def _check_terrorists(state: State) -> None:
    land, terrorists = geography(state.components).terrain, state.terrorists
    require(len(terrorists) <= TERRORISTS, "terrorists", "there are ten at most")
    require(land.keys() >= set(terrorists), "terrorists", "one is in deep water")
    require(list(terrorists) == sorted(terrorists), "terrorists", "they keep the order of hexes")


def _check_cards(state: State) -> None:
    rest = iter(full_deck(state.components))  # Each search goes on from the last card found.
    if not all(card in rest for card in state.deck):
        in_order = list(state.deck) == sorted(state.deck, key=CARDS.index)
        require(in_order, "deck", "it keeps the order of Card")
        raise FormatError("it has a card that the components do not", field="deck")


def _check_board(state: State, before: State | None) -> None:
    known = before if before and before.plants is state.plants else None
    if known is None:
        _check_plants(state)
    if known is None or known.fuel is not state.fuel:
        _check_shape(state, state.fuel, "fuel")
        _check_fuel(state, _new_pastilles(state.fuel, known.fuel if known else None))
    if before is None or before.waste is not state.waste:
        _check_shape(state, state.waste, "waste")
        _check_waste(state, _new_pastilles(state.waste, before.waste if before else None))
    if known is None:
        clean = not any(state.waste[row][column] for row, column in plants_by_hex(state.plants))
        require(clean, "waste", "some lies under a plant")


def _check_shape(state: State, cells: Grid[int], field: str) -> None:
    rows = state.components.island.map
    fits = list(map(len, cells)) == [len(rows[0].terrains)] * len(rows)
    require(fits, field, "it is not the size of the map")


def _new_pastilles(cells: Grid[int], known: Grid[int] | None) -> list[tuple[Hex, int]]:
    """Return each hex that holds some, with its number, unless that is already `known`."""
    return [
        ((row, column), number)
        for row, line in enumerate(cells)
        if known is None or known[row] is not line
        for column, number in enumerate(line)
        if number and (known is None or known[row][column] != number)
    ]


def _check_plants(state: State) -> None:
    land = geography(state.components)
    for plant in state.plants:
        require(plant.owner < state.players, "plants", "one has no such owner")
        if plant.kind is PlantKind.FUSION or len(plant.hexes) > 1:
            require(_is_triangle(plant), "plants", "fusion, alone, covers three hexes that touch")
        for hex in plant.hexes:
            suits = land.terrain.get(hex) in BLUEPRINTS[plant.kind].terrains
            require(suits and hex not in land.mines, "plants", "one is on the wrong ground")
    covered = sum([len(plant.hexes) for plant in state.plants])
    require(len(plants_by_hex(state.plants)) == covered, "plants", "two share a hex")
    sites = [plant.hexes for plant in state.plants]
    require(sites == sorted(sites), "plants", "they keep the order of hexes")


def _is_triangle(plant: Plant) -> bool:
    sides = [a < b and b in around(a) for a, b in combinations(plant.hexes, 2)]
    return plant.kind is PlantKind.FUSION and sides == [True, True, True]


def _check_fuel(state: State, loads: list[tuple[Hex, int]]) -> None:
    built, capacity = plants_by_hex(state.plants), state.components.capacity
    for hex, load in loads:
        require(hex in built, "fuel", "some lies outside the plants")
        fits = 0 < load <= capacity.of(built[hex].kind)
        require(fits, "fuel", "a plant has more than it holds, or less than none")


def _check_waste(state: State, piles: list[tuple[Hex, int]]) -> None:
    land, built = geography(state.components).terrain, plants_by_hex(state.plants)
    for hex, pile in piles:
        require(hex in land, "waste", "some lies at sea")
        require(hex not in built, "waste", "some lies under a plant")
        fits = abs(pile) <= WASTE_LIMITS[colour_of(pile)]
        require(fits, "waste", "a hex holds two black pastilles or three white")


def check_flow(state: State) -> None:
    phase, arrival = state.phase, state.arrival
    require((phase is Phase.OVER) == (state.result is not None), "phase", "it belies the result")
    require((phase is Phase.PLACEMENT) == (arrival is not None), "arrival", "it belies the phase")
    require(
        (phase is Phase.PRODUCTION) == (state.burning is not None), "burning", "it belies the phase"
    )
    opening = arrival is Arrival.OPENING
    require(opening == (state.round == 0), "round", "round 0 is the opening placement")
    require(opening == (state.die is None), "die", "it is rolled in every turn but the opening")
    if opening:
        require(state.current == state.first_player, "current", "the first player opens")
    elif arrival is Arrival.ERA:
        require(state.era > 1, "era", "the first era brings no prospector")
    else:
        require(state.to_act in (state.current, None), "to_act", "it is another seat's turn")
    if arrival is not None:
        require(pieces(state, state.to_act or 0) < SLOTS, "arrival", "no prospector to place")
    if state.burning is not None:
        plant = plants_by_hex(state.plants).get(state.burning)
        ready = (
            plant is not None and plant.owner == state.current and at(state.fuel, state.burning) > 0
        )
        require(ready, "burning", "it is not a fuelled plant of the seat that decides")
    _check_encounters(state)


def _check_encounters(state: State) -> None:
    lairs = set(state.terrorists)
    require(lairs or state.phase is not Phase.TERRORIST, "phase", "there is no terrorist to move")
    standing = chain.from_iterable(state.crews)
    alone = lairs.isdisjoint(standing) and plants_by_hex(state.plants).keys().isdisjoint(lairs)
    require(alone, "terrorists", "one shares its hex with a plant or a prospector")
