"""From a state to what one seat sees, and back. The seed is the only secret."""

from functools import lru_cache

from tabletop_engines.authoring import Dice, require

from ._model.cards import CARDS, Card
from ._model.components import full_deck
from ._model.hexes import Hex
from ._model.lookup import at, grid, piles, plants_by_hex, waste_by_hex
from ._model.plants import FUELS
from ._model.state import ACTIONS_EACH, NOTHING_SPENT, PILE_SIGNS, SLOTS, Phase, Plant, State
from ._model.view import PlantView, Prices, Prospector, SeatView, View
from ._rules.accounts import net
from ._rules.production import output, queue
from ._rules.purchases import price
from ._rules.scoring import plant_values, shortfall


def view(state: State, seat: int | None) -> View:
    values = plant_values(state)
    return View(
        seat=seat,
        components=state.components,
        monopoly_margin=state.monopoly_margin,
        max_rounds=state.max_rounds,
        seats=tuple([_seat_view(state, each, values) for each in range(state.players)]),
        plants=_plants(state),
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
        discards=_discards(full_deck(state.components), state.deck),
        prices=Prices(*[price(state, fuel) for fuel in FUELS]),
        queue=tuple(queue(state)) if state.burning else (),
        net=net(state),
    )


def _plants(state: State) -> tuple[PlantView, ...]:
    built, seen = plants_by_hex(state.plants), []
    for plant in state.plants:
        hex = plant.hexes[0]
        fuel, paid = at(state.fuel, hex), output(state, built, plant.kind, hex)
        seen.append(PlantView(plant.hexes, plant.kind, plant.owner, fuel, paid))
    return tuple(seen)


def _seat_view(state: State, seat: int, values: list[int]) -> SeatView:
    acting = seat == state.to_act and state.phase is Phase.ACTIONS
    prospectors = [
        Prospector(slot, hex, ACTIONS_EACH - state.spent[slot] if acting else 0)
        for slot, hex in enumerate(state.crews[seat])
        if hex is not None
    ]
    lack = shortfall(state, seat, values)
    return SeatView(state.cash[seat], tuple(prospectors), state.hostages[seat], values[seat], lack)


@lru_cache(1)
def _discards(every: tuple[Card, ...], deck: tuple[Card, ...]) -> tuple[Card, ...]:
    drawn = list(every)
    for card in deck:
        drawn.remove(card)
    return tuple(drawn)


def sample(view: View, dice: Dice) -> State:
    plants = (Plant(tuple(sorted(p.hexes)), p.kind, p.owner) for p in view.plants)
    island = view.components.island
    distinct = len(waste_by_hex(view.waste)) == len(view.waste)
    require(distinct, "waste", "a hex is listed twice")
    return State(
        components=view.components,
        monopoly_margin=view.monopoly_margin,
        max_rounds=view.max_rounds,
        cash=tuple(seen.cash for seen in view.seats),
        crews=tuple(map(_slots, view.seats)),
        hostages=tuple(seen.hostages for seen in view.seats),
        plants=tuple(sorted(plants, key=lambda plant: plant.hexes)),
        fuel=grid(island, 0, [(plant.hexes[0], plant.fuel) for plant in view.plants]),
        waste=grid(island, 0, [(p.hex, PILE_SIGNS[p.colour] * p.count) for p in view.waste]),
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
    )


def _slots(seen: SeatView) -> tuple[Hex | None, ...]:
    hexes = {each.slot: each.hex for each in seen.prospectors}
    require(len(hexes) == len(seen.prospectors), "seats", "two prospectors share a slot")
    return tuple(map(hexes.get, range(SLOTS)))


def _spent(view: View) -> tuple[int, ...]:
    left = {each.slot: each.actions_left for each in view.seats[view.current].prospectors}
    return tuple(ACTIONS_EACH - left.get(slot, ACTIONS_EACH) for slot in range(SLOTS))
