"""The state behind a view, which hides nothing but the seed."""

from operator import attrgetter

from tabletop_engines.authoring import Dice, latest

from .._model.cards import CARDS
from .._model.hexes import Hex
from .._model.lookup import grid
from .._model.state import (
    ACTIONS_EACH,
    NOTHING_SPENT,
    PILE_SIGNS,
    SLOTS,
    Crew,
    Phase,
    Plant,
    State,
)
from .._model.view import SeatView, View


def sample(view: View, dice: Dice) -> State:
    return _state_behind(view)


@latest
def _state_behind(view: View) -> State:
    island = view.components.island
    accounts = tuple([seen.last_totals for seen in view.seats])
    return State(
        components=view.components,
        monopoly_margin=view.monopoly_margin,
        max_rounds=view.max_rounds,
        cash=tuple([seen.cash for seen in view.seats]),
        crews=tuple([_crew(seen) for seen in view.seats]),
        hostages=tuple([seen.hostages for seen in view.seats]),
        plants=tuple(sorted(plants_of(view), key=attrgetter("hexes"))),
        fuel=grid(island, [(plant.hexes[0], plant.fuel) for plant in view.plants]),
        waste=grid(island, piles_of(view)),
        terrorists=tuple(sorted(view.terrorists)),
        era=view.era,
        markers=view.markers,
        deck=tuple(sorted(view.deck, key=CARDS.index)),
        first_player=view.first_player,
        round=view.round,
        current=view.current,
        die=view.die,
        card=view.card,
        spent=_spent(view) if view.phase is Phase.ACTIONS else NOTHING_SPENT,
        exploited=view.exploited,
        sheet=view.sheet,
        phase=view.phase,
        arrival=view.arrival,
        burning=view.burning,
        to_act=view.to_act,
        result=view.result,
        ending=view.ending,
        accounts=accounts if any(accounts) else (),
    )


def plants_of(view: View) -> list[Plant]:
    return [Plant(tuple(sorted(each.hexes)), each.kind, each.owner) for each in view.plants]


def piles_of(view: View) -> list[tuple[Hex, int]]:
    return [(each.hex, PILE_SIGNS[each.colour] * each.count) for each in view.waste]


def _crew(seen: SeatView) -> Crew:
    hexes = {each.slot: each.hex for each in seen.prospectors}
    return tuple(map(hexes.get, range(SLOTS)))


def _spent(view: View) -> tuple[int, ...]:
    left = {each.slot: each.actions_left for each in view.seats[view.current].prospectors}
    return tuple([ACTIONS_EACH - left.get(slot, ACTIONS_EACH) for slot in range(SLOTS)])
