"""What makes a component set possible."""

from collections import Counter
from itertools import pairwise

from tabletop_engines.authoring import require

from .._model.cards import Card
from .._model.components import Components, Curves, Deck, Island
from .._model.geography import Geography, geography
from .._model.hexes import HOLES, SIGNS, Terrain, around
from .._model.plants import FUELS
from .._model.state import (
    TERRORISTS,
)

_FIRST_PRICES = (2, 5, 4)  # Of coal, oil and uranium (CA-2).


def check_components(components: Components) -> None:
    island, land = components.island, geography(components)
    _check_map(island, land)
    _check_mines(island, land)
    _check_rivers(island, land)
    _check_deck(components.deck)
    _check_curves(components.curves)


def _check_map(island: Island, land: Geography) -> None:
    columns = len(island.map[0].terrains)
    for index, row in enumerate(island.map):
        reason = f"this row has {len(row.terrains)} hexes, and the first has {columns}"
        require(len(row.terrains) == columns, f"island.map[{index}]", reason)
    reason = f"{TERRORISTS} terrorists must leave a land hex free for a prospector"
    require(len(land.terrain) > TERRORISTS, "island.map", reason)
    counts = Counter(land.terrain.values())
    for hole in HOLES:
        require(counts[hole] > 0, "island.map", f"the map has no hole {SIGNS[hole]}")
        require(counts[hole] == 1, "island.map", f"hole {SIGNS[hole]} is on the map twice")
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


def _check_deck(deck: Deck) -> None:
    require(deck.cards.count(Card.ERA) == 1, "deck.cards", "exactly one card changes the era")
    distinct = len(set(deck.die_markers)) == len(deck.die_markers)
    require(distinct, "deck.die_markers", "each face of the die has its own marker")


def _check_curves(curves: Curves) -> None:
    for fuel, price in zip(FUELS, _FIRST_PRICES, strict=True):
        require(curves.of(fuel)[0] == price, f"curves.{fuel}[0]", f"{fuel} starts at {price}")
