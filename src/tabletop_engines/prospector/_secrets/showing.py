"""What one seat sees of a state."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tabletop_engines.authoring import latest

from .._model.cards import PILE_OF, POSITIONS, Position
from .._model.components import Components, Face
from .._model.faces import card_orbits
from .._model.goods import NOTHING, Goods, Resource
from .._model.state import KIND_OF, Fleet, Hand, Idle, State, VehicleKind
from .._model.view import Place, SeatView, View
from .._rules.orbits import Sky, sky_of
from .._rules.scoring import RACE_TARGET, leads
from .._rules.trade import partners
from .._rules.upkeep import upkeep
from .._rules.yields import income, why_idle

# A step changes little of the table, so the parts of the last few views are kept.
_KEPT = 64


def view(state: State, seat: int | None) -> View:
    sky = sky_of(state)
    return View(
        seat,
        state.components,
        state.beginner,
        state.race,
        state.hidden_totals,
        state.cost_of_living,
        state.rounds,
        _places(sky, tuple(map(len, state.piles))),
        tuple(_seats(state, sky, seat)),
        state.round,
        state.first_player,
        state.active,
        state.laid_at,
        state.docked,
        state.moved,
        state.debt,
        state.phase,
        state.to_act,
        state.result,
        partners(state) if state.debt else (),
        RACE_TARGET if state.race else None,
    )


@lru_cache(_KEPT)
def _places(sky: Sky, pile_sizes: tuple[int, ...]) -> tuple[Place, ...]:
    columns = zip(POSITIONS, sky.stacks, pile_sizes, sky.tops, sky.connected, strict=True)
    return tuple(
        [
            Place(position, stack, size, top.face if stack else None, _in_order(lanes))
            for position, stack, size, top, lanes in columns
        ]
    )


@cache
def _in_order(lanes: frozenset[int]) -> tuple[int, ...]:
    return tuple(sorted(lanes))


def _seats(state: State, sky: Sky, viewer: int | None) -> Iterator[SeatView]:
    components, led = state.components, _leads(state.stocks)
    for seat, (hand, fleet) in enumerate(zip(state.hands, state.fleets, strict=True)):
        own = seat == viewer
        counted = own or not state.hidden_totals or state.result is not None  # PR-23
        outlook = _outlook(components, sky, fleet)
        yield SeatView(
            hand if own else None,
            backs(hand),
            fleet,
            state.stocks[seat] if counted else None,
            state.earned[seat],
            outlook.prospects,
            upkeep(components, fleet) if state.cost_of_living else NOTHING,
            state.last_earned[seat] if counted and state.last_earned else None,
            outlook.kinds,
            outlook.idle,
            () if state.race else led[seat],
            faces(components, hand, state.beginner) if own else (),
        )


def backs(hand: Hand) -> tuple[Position, ...]:
    return tuple(map(PILE_OF.__getitem__, hand))


@lru_cache(_KEPT)
def faces(components: Components, hand: Hand, beginner: bool) -> tuple[tuple[Face, ...], ...]:
    """PR-21: a beginner's card has two ways up."""
    ways_up = map(card_orbits(components).__getitem__, hand)
    return tuple([(up.face, down.face) if beginner else (up.face,) for up, down in ways_up])


@latest
def _leads(stocks: tuple[Goods, ...]) -> list[tuple[Resource, ...]]:
    """All are tied for a resource that nobody has yet, which is no lead to show."""
    return [tuple(filter(stock.of, led)) for stock, led in zip(stocks, leads(stocks), strict=True)]


class _Outlook(NamedTuple):
    prospects: tuple[Goods, ...]
    kinds: tuple[VehicleKind | None, ...]
    idle: tuple[Idle | None, ...]


@lru_cache(_KEPT)
def _outlook(components: Components, sky: Sky, fleet: Fleet) -> _Outlook:
    return _Outlook(
        tuple([income(components, sky, each) if each else NOTHING for each in fleet]),
        tuple([KIND_OF[each.level] if each else None for each in fleet]),
        tuple([why_idle(sky, each) if each else None for each in fleet]),
    )
