"""What comes in the box, as `components.toml` lists it."""

import reprlib
from functools import lru_cache
from typing import Annotated, TypeAlias

from tabletop_engines import FormatError, Source
from tabletop_engines.authoring import ComponentSet, Range, look_up, per_set, record

from .cards import CARDS, DECK_SIZE, ERAS, FACES, Card, Level, Marker
from .hexes import LONGEST_SIDE, SIGNS, Direction, Hex, Terrain
from .plants import FUEL_OF, Fuel, PlantKind

MOST_FUEL = 5

_Hexes: TypeAlias = Annotated[tuple[Hex, ...], Range(0, 50)]
_Curve: TypeAlias = Annotated[tuple[Level, ...], Range(ERAS, ERAS)]
_Room: TypeAlias = Annotated[int, Range(1, MOST_FUEL)]

_TERRAINS = {sign: terrain for terrain, sign in SIGNS.items()}


@record
class Row:
    """The `terrains` of one row of the map, from the left."""

    terrains: Annotated[tuple[Terrain, ...], Range(1, LONGEST_SIDE)]

    @staticmethod
    def from_text(text: str) -> "Row":
        """Read a row written as `"~ c . . r ^ 2"`. Spaces are ignored.

        Raises:
            FormatError: A character is no terrain's.
        """
        signs = "".join(text.lower().split())
        for sign in signs:
            if sign not in _TERRAINS:
                raise FormatError(f"{reprlib.repr(sign)} is no terrain; use {' '.join(_TERRAINS)}")
        return Row(tuple(_TERRAINS[sign] for sign in signs))


@record
class Mines:
    """The hexes with a `coal` mine, an `oil` well and a `uranium` mine."""

    coal: _Hexes
    oil: _Hexes
    uranium: _Hexes

    def of(self, fuel: Fuel) -> tuple[Hex, ...]:
        """Return the hexes that give one fuel."""
        hexes: tuple[Hex, ...] = look_up("fuel", fuel, self)
        return hexes


@record
class Island:
    """The game board.

    Attributes:
        source: Where these facts come from.
        map: The rows of hexes, from the top.
        rivers: Each river's hexes, source first. A tributary repeats those that it shares.
        weathercock: Where a terrorist steps on each face of the die, from 1 to 6.
        mines: The mines and wells.
    """

    source: Source
    map: Annotated[tuple[Row, ...], Range(1, LONGEST_SIDE)]
    rivers: Annotated[tuple[_Hexes, ...], Range(0, 20)]
    weathercock: Annotated[tuple[Direction, ...], Range(FACES, FACES)]
    mines: Mines

    def terrain(self, hex: Hex) -> Terrain:
        """Return what a hex is made of. Off the map is water."""
        row, column = hex
        if 0 <= row < len(self.map) and 0 <= column < len(self.map[row].terrains):
            return self.map[row].terrains[column]
        return Terrain.WATER


@record
class Deck:
    """The fluctuation cards.

    Attributes:
        source: Where these facts come from.
        cards: All 27.
        die_markers: The marker that an up or down card moves on each face, from 1 to 6.
    """

    source: Source
    cards: Annotated[tuple[Card, ...], Range(DECK_SIZE, DECK_SIZE)]
    die_markers: Annotated[tuple[Marker, ...], Range(FACES, FACES)]


@record
class Curves:
    """The conjuncture board's curves for `coal`, `oil` and `uranium`: a price for each era."""

    source: Source
    coal: _Curve
    oil: _Curve
    uranium: _Curve

    def of(self, fuel: Fuel) -> tuple[int, ...]:
        """Return one fuel's curve."""
        curve: tuple[int, ...] = look_up("fuel", fuel, self)
        return curve


@record
class Capacity:
    """How many pastilles a `coal`, an `oil` and a `nuclear` plant hold."""

    source: Source
    coal: _Room
    oil: _Room
    nuclear: _Room

    def of(self, kind: PlantKind) -> int:
        """Return how many pastilles a kind of plant holds; 0 if it burns nothing."""
        room: int = getattr(self, kind) if kind in FUEL_OF else 0
        return room


@record(eq=False)
class Components(ComponentSet):
    """A component set. `GAME.load_components` reads one from a file."""

    island: Island
    deck: Deck
    curves: Curves
    capacity: Capacity


@per_set
def full_deck(components: Components) -> tuple[Card, ...]:
    return tuple(sorted(components.deck.cards, key=CARDS.index))


@lru_cache(1)
def cards_but(every: tuple[Card, ...], some: tuple[Card, ...]) -> tuple[Card, ...]:
    rest = list(every)
    for card in some:
        rest.remove(card)
    return tuple(rest)
