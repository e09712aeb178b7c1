"""What one seat sees, with all that a screen would otherwise have to work out."""

from tabletop_engines.authoring import per_set

from .._model.components import Components, cards_but, full_deck
from .._model.facts import KindView
from .._model.lookup import at, piles, plants_by_hex
from .._model.plants import BLUEPRINTS, FUELS, WASTE_OF, PlantKind
from .._model.state import ACTIONS_EACH, Phase, State, filed
from .._model.view import PlantView, Prices, Prospector, SeatView, View
from .._rules.accounts import net, totals
from .._rules.production import WEATHER, output, queue
from .._rules.prospectors import bribe
from .._rules.purchases import price
from .._rules.scoring import plant_values, shortfall
from .._rules.terrorists import destination

_FUSION_SIZE = 3  # CA-48


def view(state: State, seat: int | None) -> View:
    values, plants = plant_values(state), _plants(state)
    island = state.components.island
    picking = state.terrorists if state.phase is Phase.TERRORIST and state.die else ()
    return View(
        seat=seat,
        components=state.components,
        monopoly_margin=state.monopoly_margin,
        max_rounds=state.max_rounds,
        seats=tuple([_seat_view(state, each, values, plants) for each in range(state.players)]),
        plants=plants,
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


def _plants(state: State) -> tuple[PlantView, ...]:
    built, seen = plants_by_hex(state.plants), []
    for plant in state.plants:
        hex = plant.hexes[0]
        fuel, paid = at(state.fuel, hex), output(state, built, plant.kind, hex)
        seen.append(PlantView(plant.hexes, plant.kind, plant.owner, fuel, paid))
    return tuple(seen)


def _seat_view(
    state: State, seat: int, values: list[int], plants: tuple[PlantView, ...]
) -> SeatView:
    acting = seat == state.to_act and state.phase is Phase.ACTIONS
    prospectors = [
        Prospector(slot, hex, ACTIONS_EACH - state.spent[slot] if acting else 0)
        for slot, hex in enumerate(state.crews[seat])
        if hex is not None
    ]
    return SeatView(
        cash=state.cash[seat],
        prospectors=tuple(prospectors),
        hostages=state.hostages[seat],
        plant_value=values[seat],
        shortfall=shortfall(state, seat, values),
        last_sheet=filed(state)[seat],
        last_net=net(filed(state)[seat]),
        income=sum([plant.output for plant in plants if plant.owner == seat]),
        points=state.cash[seat] + values[seat],
    )
