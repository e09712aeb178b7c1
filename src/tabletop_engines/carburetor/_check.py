"""What makes a component set possible and a state coherent. No rule is consulted."""

from collections import Counter
from functools import lru_cache
from itertools import combinations, pairwise
from operator import lt

from .._core.errors import require
from .._core.fields import MAX_COUNT
from ._model.cards import CARDS, NAMED_HOLES, Card
from ._model.components import Components, Deck, Island
from ._model.geography import Geography, geography
from ._model.hexes import HOLES, SIGNS, Hex, Terrain, around
from ._model.lookup import plants_by_hex, waste_by_hex
from ._model.plants import BLUEPRINTS, FUELS, WASTE_LIMITS, PlantKind
from ._model.state import ACTIONS_EACH, MOST_CASH, SLOTS, TERRORISTS, Arrival, Phase, Plant, State

_PLACEMENT, _TERRORIST, _PRODUCTION, _, _, _OVER = Phase
_OPENING, _ERA = Arrival.OPENING, Arrival.ERA
_FUSION = PlantKind.FUSION

# The board of the last state that passed. A log changes it in few of its steps.
_sound_board: tuple[object, ...] = (None, None, None, None)


def check_components(components: Components) -> None:
    island, land = components.island, geography(components)
    _check_map(island, land)
    _check_mines(island, land)
    _check_rivers(island, land)
    _check_deck(components.deck, land)


def _check_map(island: Island, land: Geography) -> None:
    columns = len(island.map[0].terrains)
    for index, row in enumerate(island.map):
        reason = f"this row has {len(row.terrains)} hexes, and the first has {columns}"
        require(len(row.terrains) == columns, f"island.map[{index}]", reason)
    reason = f"{TERRORISTS} terrorists must leave a land hex free for a prospector"
    require(len(land.terrain) > TERRORISTS, "island.map", reason)
    counts = Counter(land.terrain.values())
    for hole in HOLES:
        require(counts[hole] <= 1, "island.map", f"hole {SIGNS[hole]} is on the map twice")
    distinct = len(set(island.weathercock)) == len(island.weathercock)
    require(distinct, "island.weathercock", "each face of the die has its own direction")


def _check_mines(island: Island, land: Geography) -> None:
    seen = set()
    for fuel in FUELS:
        for index, hex in enumerate(island.mines.of(fuel)):
            field = f"island.mines.{fuel}[{index}]"
            require(hex in land.terrain, field, f"{list(hex)} is water, or off the map")
            require(hex not in seen, field, f"{list(hex)} already has a mine")
            seen.add(hex)


def _check_rivers(island: Island, land: Geography) -> None:
    for index, river in enumerate(island.rivers):
        field = f"island.rivers[{index}]"
        for hex in river:
            reason = f"{list(hex)} is not a river hex on the map"
            require(island.terrain(hex) is Terrain.RIVER, field, reason)
        for above, below in pairwise(river):
            require(below in around(above), field, f"{list(below)} does not touch {list(above)}")
    for hex, terrain in land.terrain.items():
        if terrain is Terrain.RIVER:
            require(hex in land.upstream, "island.rivers", f"no river flows through {list(hex)}")
            reason = f"{list(hex)} lies upstream of itself"
            require(hex not in land.upstream[hex], "island.rivers", reason)


def _check_deck(deck: Deck, land: Geography) -> None:
    require(deck.cards.count(Card.ERA) == 1, "deck.cards", "exactly one card changes the era")
    for index, card in enumerate(deck.cards):
        if hole := NAMED_HOLES.get(card):
            require(
                hole in land.holes, f"deck.cards[{index}]", f"the map has no hole {SIGNS[hole]}"
            )


def check_pieces(state: State) -> None:
    land = geography(state.components).terrain
    named = max(state.first_player, state.current, state.to_act or 0)
    require(named < state.players, "seats", "a seat is named that is not at the table")
    for player in state.seats:
        require(0 <= player.cash <= MOST_CASH, "seats", "cash is out of range")
        six = player.hostages >= 0 and player.pieces <= SLOTS
        require(six, "seats", "a seat has six prospectors at most, hostages included")
        for hex in player.prospectors:
            if hex is not None and hex not in land:
                require(False, "seats", "a prospector is in deep water")
    terrorists = state.terrorists
    require(len(terrorists) <= TERRORISTS, "terrorists", "there are ten at most")
    require(land.keys() >= set(terrorists), "terrorists", "one is in deep water")
    require(list(terrorists) == sorted(terrorists), "terrorists", "they keep the order of hexes")
    require(state.round <= state.max_rounds, "round", "it is past max_rounds")
    require(max(state.spent) <= ACTIONS_EACH, "spent", "a prospector has two actions")
    require(len(state.exploited) <= SLOTS * ACTIONS_EACH, "exploited", "more than the actions")
    require(len(state.sheet) <= MAX_COUNT, "sheet", "it is too long")
    _check_cards(state.components.deck.cards, state.deck)
    _check_board(state)


@lru_cache(1)
def _check_cards(every: tuple[Card, ...], deck: tuple[Card, ...]) -> None:
    dealt = all(deck.count(card) <= every.count(card) for card in set(deck))
    require(dealt, "deck", "it has a card that the components do not")
    require(list(deck) == sorted(deck, key=CARDS.index), "deck", "it keeps the order of Card")


def _check_board(state: State) -> None:
    global _sound_board
    components, players, plants, waste = _sound_board
    same_game = components is state.components and players == state.players
    same_plants, same_waste = (
        same_game and plants is state.plants,
        same_game and waste is state.waste,
    )
    if same_plants and same_waste:
        return
    if not same_plants:
        _check_plants(state)
    if not same_waste:
        _check_waste(state)
    apart = plants_by_hex(state.plants).keys().isdisjoint(waste_by_hex(state.waste))
    require(apart, "waste", "some lies under a plant")
    _sound_board = state.components, state.players, state.plants, state.waste


def _in_order(hexes: list[Hex]) -> bool:
    return all(map(lt, hexes, hexes[1:]))


def _check_plants(state: State) -> None:
    land, capacity, players = geography(state.components), state.components.capacity, state.players
    covered = 0
    for plant in state.plants:
        covered += len(plant.hexes)
        if plant.owner >= players or (plant.fuel and not 0 < plant.fuel <= capacity.of(plant.kind)):
            require(False, "plants", "one has no such owner, or more fuel than it holds")
        if plant.kind is _FUSION or len(plant.hexes) > 1:
            require(_is_triangle(plant), "plants", "fusion, alone, covers three hexes that touch")
        for hex in plant.hexes:
            if land.terrain.get(hex) not in BLUEPRINTS[plant.kind].terrains or hex in land.mines:
                require(False, "plants", "one stands on the wrong terrain, or on a mine")
    require(len(plants_by_hex(state.plants)) == covered, "plants", "two share a hex")
    ordered = _in_order([plant.hexes[0] for plant in state.plants])
    require(ordered, "plants", "they keep the order of hexes")


def _is_triangle(plant: Plant) -> bool:
    sides = [a < b and b in around(a) for a, b in combinations(plant.hexes, 2)]
    return plant.kind is _FUSION and sides == [True, True, True]


def _check_waste(state: State) -> None:
    piles = waste_by_hex(state.waste)
    require(piles.keys() <= geography(state.components).terrain.keys(), "waste", "some is at sea")
    ordered = len(piles) == len(state.waste) and _in_order(list(piles))
    require(ordered, "waste", "each hex is listed once, in order")
    overfull = [pile for pile in state.waste if pile.count > WASTE_LIMITS[pile.colour]]
    require(not overfull, "waste", "a hex holds two black pastilles or three white")


def check_flow(state: State) -> None:
    phase, arrival = state.phase, state.arrival
    require((phase is _OVER) == (state.result is not None), "phase", "it belies the result")
    require((phase is _PLACEMENT) == (arrival is not None), "arrival", "it belies the phase")
    require((phase is _PRODUCTION) == (state.burning is not None), "burning", "it belies the phase")
    opening = arrival is _OPENING
    require(opening == (state.round == 0), "round", "round 0 is the opening placement")
    require(opening == (state.die is None), "die", "it is rolled in every turn but the opening")
    if opening:
        require(state.current == state.first_player, "current", "the first player opens")
    elif arrival is _ERA:
        require(state.era > 1, "era", "the first era brings no prospector")
    else:
        require(state.to_act in (state.current, None), "to_act", "it is another seat's turn")
    if arrival is not None:
        require(state.seats[state.to_act or 0].pieces < SLOTS, "seats", "no prospector to place")
    if state.burning is not None:
        plant = plants_by_hex(state.plants).get(state.burning)
        ready = plant is not None and plant.owner == state.current and plant.fuel > 0
        require(ready, "burning", "it is not a fuelled plant of the seat that decides")
    _check_terrorists(state)


def _check_terrorists(state: State) -> None:
    lairs = set(state.terrorists)
    require(lairs or state.phase is not _TERRORIST, "phase", "there is no terrorist to move")
    standing = [hex for player in state.seats for hex in player.prospectors]
    alone = lairs.isdisjoint(standing) and plants_by_hex(state.plants).keys().isdisjoint(lairs)
    require(alone, "terrorists", "one shares its hex with a plant or a prospector")
