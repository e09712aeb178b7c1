"""Positions on a small test island, so that the tests outlive any change to the stand-ins.

The river parts a western plain from an eastern one. It rises on (2, 5), and a tributary from
(4, 6) joins it at its mouth. There is coal on (1, 3), oil on (4, 1) and uranium on (1, 2).
"""

from itertools import count

from attrs import evolve

from tabletop_engines import Source, carburetor
from tabletop_engines._core.model.chance import Chance, Dice
from tabletop_engines.carburetor import (
    GAME,
    Card,
    Colour,
    Curves,
    Direction,
    Island,
    Marker,
    Markers,
    Mines,
    Phase,
    PlantKind,
    PlantView,
    Prospector,
    Row,
    SeatView,
    Waste,
)
from tabletop_engines.carburetor.actions import EndTurn
from tests.support import offered

COAL, OIL, NUCLEAR, SOLAR, WIND, HYDRO, FUSION = PlantKind
BLACK, WHITE = Colour
NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST = range(1, 7)

MAP = (
    "p c d ^ ^ 2 ^ 4 6",
    " c d d ^ ^ ^ ^ ^ ^",
    "c . . . . r . . ^",
    " c . . . . r . . d",
    "~ . . . . r r . ~",
    " ~ ~ ~ c ~ r ~ ~ ~",
)
RIVERS = (((2, 5), (3, 5), (4, 5), (5, 5)), ((4, 6), (5, 5)))
TRIANGLE = ((2, 3), (3, 2), (3, 3))
SHIPPED = carburetor.new_game(players=2).components


def components(rows=MAP, rivers=RIVERS, **capacity):
    mines = Mines(coal=((1, 3),), oil=((4, 1),), uranium=((1, 2),))
    island = Island(
        Source.STAND_IN, tuple(map(Row.from_text, rows)), rivers, tuple(Direction), mines
    )
    curves = Curves(Source.STAND_IN, (2, 2, 1, 1, 1, 1), (5, 4, 7, 7, 9, 12), (4, 3, 3, 3, 3, 3))
    deck = evolve(SHIPPED.deck, die_markers=tuple(Marker))
    room = evolve(SHIPPED.capacity, **{"coal": 1, "oil": 1, "nuclear": 1} | capacity)
    return evolve(SHIPPED, island=island, curves=curves, deck=deck, capacity=room)


COMPONENTS = components()
_CALM_CARDS = tuple(Card.UP if "terrorist" in card else card for card in COMPONENTS.deck.cards)
NO_TERRORISTS = evolve(COMPONENTS, deck=evolve(COMPONENTS.deck, cards=_CALM_CARDS))


def plant(kind, *hexes, owner=0, fuel=0):
    return PlantView(hexes, kind, owner, fuel, 0)


def black(hex, pastilles=1):
    return Waste(hex, BLACK, pastilles)


def white(hex, pastilles=1):
    return Waste(hex, WHITE, pastilles)


def markers(**levels):
    return Markers(**{"coal": 2, "oil": 5, "uranium": 4, "sun": 0, "wind": 0, "rain": 0} | levels)


def position(*crews, cash=100, hostages=0, components=COMPONENTS, **changes):
    """Return seat 0's actions phase. Each crew lists one seat's hexes; there are two at least.

    `cash` and `hostages` are seat 0's, or a tuple with every seat's.
    """
    crews = [*crews, [], []][: max(2, len(crews))]
    cash, hostages = (
        each if isinstance(each, tuple) else (each, *[0] * (len(crews) - 1))
        for each in (cash, hostages)
    )
    seats = tuple(
        SeatView(money, tuple(Prospector(*each, 2) for each in enumerate(crew)), held, 0, 0)
        for crew, money, held in zip(crews, cash, hostages, strict=True)
    )
    opening = carburetor.new_game(players=len(crews), components=components)
    usual = {"first_player": 0, "current": 0, "to_act": 0, "round": 1, "die": 1, "arrival": None}
    usual |= {"phase": Phase.ACTIONS, "monopoly_margin": 1_000_000, "seats": seats}
    changes = {
        key: tuple(each) if isinstance(each, list) else each for key, each in changes.items()
    }
    return GAME.sample(evolve(see(opening), **usual | changes), 1)


def shopping(*crews, **changes):
    return position(*crews, phase=Phase.PURCHASES, **changes)


def rigged(state, die, card):
    """Return the state with its next roll and its next card fixed."""
    chances = (Chance(seed, 1) for seed in count())
    chance = next(each for each in chances if Dice(each.seed, each.counter).below(6) + 1 == die)
    return evolve(state, chance=chance, deck=(Card(card),) if card else ())


def begin(*crews, die=4, card="uranium", **changes):
    """Return the step that begins seat 0's turn, up to its first decision."""
    last = max(2, len(crews)) - 1
    state = shopping(*crews, current=last, to_act=last, **changes)
    return GAME.step(rigged(state, die, card), EndTurn())


def see(state):
    return carburetor.view(state, None)


def hexes(state, kind):
    return {action.hex for action in offered(state, kind)}


def cash(state, seat=0):
    return see(state).seats[seat].cash


def crew(state, seat=0):
    return [each.hex for each in see(state).seats[seat].prospectors]


def told(step, code):
    return [event for event in step.events if event.code == code]
