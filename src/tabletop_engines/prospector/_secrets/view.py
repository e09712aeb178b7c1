"""What one seat sees of a state."""

from collections.abc import Iterator, Sequence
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


_last_seen: dict[int, tuple[tuple[object, ...], SeatView]] = {}


def _seats(state: State, sky: Sky, viewer: int | None) -> Iterator[SeatView]:
    """Reuse each seat's last view while all that it is made of is the same, without hashing."""
    # Hidden totals are shown at the end (PR-23).
    hidden = state.hidden_totals and state.result is None
    table = state.components, sky, state.beginner, state.cost_of_living
    lasts: Sequence[Goods | None] = state.last_earned or (None,) * state.players
    led = [()] * state.players if state.race else _leads(state.stocks)
    owned = zip(state.hands, state.fleets, state.stocks, state.earned, lasts, led, strict=True)
    for seat, (hand, fleet, stock, earned, before, leading) in enumerate(owned):
        facts = (*table, hand, fleet, stock, earned, before, leading, seat == viewer, hidden)
        last = _last_seen.get(seat)
        if last is None or last[0] != facts:
            last = _last_seen[seat] = facts, _seat(*facts)
        yield last[1]


def _seat(
    components: Components,
    sky: Sky,
    beginner: bool,
    cost_of_living: bool,
    hand: Hand,
    fleet: Fleet,
    stock: Goods,
    earned: Goods,
    last_earned: Goods | None,
    led: tuple[Resource, ...],
    is_viewer: bool,
    totals_hidden: bool,
) -> SeatView:
    counted, outlook = is_viewer or not totals_hidden, _outlook(components, sky, fleet)
    return SeatView(
        hand if is_viewer else None,
        backs(hand),
        fleet,
        stock if counted else None,
        earned,
        outlook.prospects,
        upkeep(components, fleet) if cost_of_living else NOTHING,
        last_earned if counted else None,
        outlook.kinds,
        outlook.idle,
        led,
        faces(components, hand, beginner) if is_viewer else (),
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
