"""What one seat sees, with all that a screen would otherwise have to work out."""

from functools import lru_cache
from typing import NamedTuple

from tabletop_engines.authoring import latest, per_set

from .._model.components import Components, cards_but, full_deck
from .._model.facts import KindView
from .._model.lookup import at, piles, plants_by_hex
from .._model.plants import BLUEPRINTS, FUELS, WASTE_OF, PlantKind
from .._model.state import (
    ACTIONS_EACH,
    MOST_PLAYERS,
    SLOTS,
    Crew,
    Phase,
    Plant,
    State,
    filed,
    totals,
)
from .._model.view import PlantView, Prices, Prospector, SeatView, View
from .._rules.accounts import net
from .._rules.production import WEATHER, output, queue
from .._rules.prospectors import bribe
from .._rules.purchases import price
from .._rules.scoring import plant_values, shortfalls
from .._rules.terrorists import destination

_FUSION_SIZE = 3  # The hexes that a fusion plant covers (CA-48).
_ALL_SPENT = (ACTIONS_EACH,) * SLOTS


def view(state: State, seat: int | None) -> View:
    works, island = _works(state), state.components.island
    picking = state.terrorists if state.phase is Phase.TERRORIST and state.die else ()
    return View(
        seat=seat,
        components=state.components,
        monopoly_margin=state.monopoly_margin,
        max_rounds=state.max_rounds,
        seats=_seats(state, works.incomes),
        plants=works.plants,
        waste=piles(state.waste),
        terrorists=state.terrorists,
        era=state.era,
        markers=state.markers,
        deck=state.deck,
        first_player=state.first_player,
        round=state.round,
        current=state.current,
        die=state.die,
        card=state.card,
        exploited=state.exploited,
        sheet=state.sheet,
        phase=state.phase,
        arrival=state.arrival,
        burning=state.burning,
        to_act=state.to_act,
        result=state.result,
        discards=cards_but(full_deck(state.components), state.deck),
        prices=Prices(*[price(state, fuel) for fuel in FUELS]),
        queue=tuple(queue(state)) if state.burning else (),
        net=net(state.sheet),
        ending=state.ending,
        totals=totals(state.sheet),
        direction=island.weathercock[state.die - 1] if state.die else None,
        destinations=tuple([destination(state, hex) for hex in picking]),
        kinds=_kinds(state.components),
        indents=_indents(state.components),
    )


@per_set
def _kinds(components: Components) -> tuple[KindView, ...]:
    return tuple(
        KindView(
            kind=kind,
            terrains=plan.terrains,
            size=_FUSION_SIZE if kind is PlantKind.FUSION else 1,
            cost=plan.cost,
            demolition=plan.demolition,
            corruption=bribe(kind),
            output=plan.output,
            weather=WEATHER.get(kind),
            fuel=plan.fuel,
            colour=WASTE_OF.get(kind),
            capacity=components.capacity.of(kind),
        )
        for kind, plan in BLUEPRINTS.items()
    )


@per_set
def _indents(components: Components) -> tuple[int, ...]:
    return tuple(row % 2 for row in range(len(components.island.map)))


class _Works(NamedTuple):
    """The plants as a view has them, and what they were worked out from."""

    state: State
    outputs: list[int]
    incomes: list[int]
    plants: tuple[PlantView, ...]


@latest
def _last_works(plants: tuple[Plant, ...]) -> list[_Works]:
    """Return the place that keeps the last `_Works` of these plants. Most steps change none."""
    return []


def _works(state: State) -> _Works:
    kept = _last_works(state.plants)
    last = kept[0] if kept else None
    if last and last.state.markers is state.markers and last.state.components is state.components:
        if last.state.fuel is state.fuel:
            return last
        outputs, incomes = last.outputs, last.incomes
    else:
        built, incomes = plants_by_hex(state.plants), [0] * MOST_PLAYERS
        outputs = [output(state, built, plant.kind, plant.hexes[0]) for plant in state.plants]
        for plant, paid in zip(state.plants, outputs, strict=True):
            incomes[plant.owner] += paid
    plants = [
        PlantView(plant.hexes, plant.kind, plant.owner, at(state.fuel, plant.hexes[0]), paid)
        for plant, paid in zip(state.plants, outputs, strict=True)
    ]
    kept[:] = [works := _Works(state, outputs, incomes, tuple(plants))]
    return works


def _seats(state: State, incomes: list[int]) -> tuple[SeatView, ...]:
    acting = state.to_act if state.phase is Phase.ACTIONS else None
    values, lacks, accounts = plant_values(state), shortfalls(state), filed(state)
    return tuple(
        [
            SeatView(
                cash=cash,
                prospectors=_crew(state.crews[seat], state.spent if seat == acting else _ALL_SPENT),
                hostages=state.hostages[seat],
                plant_value=values[seat],
                shortfall=lacks[seat],
                last_totals=accounts[seat],
                last_net=net(accounts[seat]),
                income=incomes[seat],
                points=cash + values[seat],
            )
            for seat, cash in enumerate(state.cash)
        ]
    )


@lru_cache(2 * MOST_PLAYERS)
def _crew(hexes: Crew, spent: tuple[int, ...]) -> tuple[Prospector, ...]:
    return tuple(
        [Prospector(slot, hex, ACTIONS_EACH - spent[slot]) for slot, hex in enumerate(hexes) if hex]
    )
