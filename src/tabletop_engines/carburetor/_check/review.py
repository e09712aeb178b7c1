"""Remarks on a component set that loads, but is unlike the box or has a value with no effect."""

from collections.abc import Iterator
from itertools import pairwise

from .._model.cards import NAMED_HOLES, NAMED_MARKERS, SWINGS
from .._model.components import Components, Curves, Deck, Island
from .._model.geography import Geography, geography
from .._model.hexes import HOLES, SIGNS, Terrain
from .._model.plants import FUELS

_OIL_CRISIS_ERA, _OIL_CRISIS_RISE = 3, 3  # The printed oil curve jumps in the third era (CA-17).


def review(components: Components) -> Iterator[str]:
    yield from _map(components.island, geography(components))
    yield from _rivers(components.island)
    yield from _deck(components.deck)
    yield from _curves(components.curves)


def _map(island: Island, land: Geography) -> Iterator[str]:
    present = set(land.terrain.values())
    for terrain in Terrain:
        if terrain not in (*present, *HOLES, Terrain.WATER):
            yield f"island.map: the box's island has {terrain} hexes, and this one has none"
    if not any(land.fusion_sites.values()):
        yield "island.map: no three plains without a mine meet, so fusion can never be built"
    for fuel in FUELS:
        if not island.mines.of(fuel):
            yield f"island.mines.{fuel}: the box's island has some, and this one has none"


def _rivers(island: Island) -> Iterator[str]:
    known: set[object] = set()
    for index, river in enumerate(island.rivers):
        course = {*river, *pairwise(river)}
        if course <= known:
            yield f"island.rivers[{index}]: it adds nothing to the rivers before, so has no effect"
        known |= course


def _deck(deck: Deck) -> Iterator[str]:
    cards = set(deck.cards)
    if cards.isdisjoint(NAMED_HOLES):
        yield "island.weathercock: no card brings a terrorist, so it has no effect"
    for card, hole in NAMED_HOLES.items():
        if card not in cards:
            yield f"deck.cards: no card brings a terrorist out of hole {SIGNS[hole]}"
    if cards.isdisjoint(SWINGS):
        yield "deck.die_markers: no card says up or down, so it has no effect"
    if cards.isdisjoint(NAMED_MARKERS):
        yield "deck.cards: the box has cards that name a marker, and this deck has none"


def _curves(curves: Curves) -> Iterator[str]:
    before, now = curves.oil[_OIL_CRISIS_ERA - 2 : _OIL_CRISIS_ERA]
    if now - before != _OIL_CRISIS_RISE:
        yield (
            f"curves.oil: it moves by {now - before} into era {_OIL_CRISIS_ERA}, "
            f"and the rulebook's rises by {_OIL_CRISIS_RISE}"
        )
