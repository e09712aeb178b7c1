"""The state behind a view, which may have been edited. Errors name the view's own fields."""

from operator import attrgetter

from tabletop_engines import FormatError
from tabletop_engines.authoring import Dice, latest, replace, require

from .._check import pieces
from .._model.cards import CARDS, Card
from .._model.components import cards_but, full_deck
from .._model.hexes import Hex
from .._model.lookup import grid
from .._model.state import (
    ACTIONS_EACH,
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    NOTHING_SPENT,
    PILE_SIGNS,
    SLOTS,
    Crew,
    Phase,
    Plant,
    State,
)
from .._model.view import SeatView, View


def check(view: View) -> None:
    seated = FEWEST_PLAYERS <= view.players <= MOST_PLAYERS
    require(seated, "seats", f"expected {FEWEST_PLAYERS} to {MOST_PLAYERS}, not {view.players}")
    pieces.check_seats(view)
    pieces.check_terrorists(view)
    built = pieces.check_plants(view, _plants(view))
    for seat in range(view.players):
        _check_crew(view, seat)
    for index, plant in enumerate(view.plants):
        if fault := pieces.fuel_fault(view, plant.kind, plant.hexes[0], plant.fuel):
            raise FormatError(fault, field=f"plants[{index}].fuel")
    listed = set()
    for index, (hex, pile) in enumerate(_piles(view)):
        fault = pieces.waste_fault(view, built, hex, pile)
        if fault or hex in listed:
            raise FormatError(fault or f"{hex} is listed twice", field=f"waste[{index}]")
        listed.add(hex)


def _check_crew(view: View, seat: int) -> None:
    seen, slots = view.seats[seat], set()
    for index, each in enumerate(seen.prospectors):
        path = f"seats[{seat}].prospectors[{index}]"
        require(each.slot not in slots, f"{path}.slot", f"two prospectors share slot {each.slot}")
        pieces.check_ashore(view, each.hex, f"{path}.hex", "a prospector")
        slots.add(each.slot)
    pieces.check_hostages(len(slots), seen.hostages, f"seats[{seat}].hostages")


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
        plants=tuple(sorted(_plants(view), key=attrgetter("hexes"))),
        fuel=grid(island, [(plant.hexes[0], plant.fuel) for plant in view.plants]),
        waste=grid(island, _piles(view)),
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


def _plants(view: View) -> list[Plant]:
    return [Plant(tuple(sorted(each.hexes)), each.kind, each.owner) for each in view.plants]


def _piles(view: View) -> list[tuple[Hex, int]]:
    return [(each.hex, PILE_SIGNS[each.colour] * each.count) for each in view.waste]


def _crew(seen: SeatView) -> Crew:
    hexes = {each.slot: each.hex for each in seen.prospectors}
    return tuple(map(hexes.get, range(SLOTS)))


def _spent(view: View) -> tuple[int, ...]:
    left = {each.slot: each.actions_left for each in view.seats[view.current].prospectors}
    return tuple([ACTIONS_EACH - left.get(slot, ACTIONS_EACH) for slot in range(SLOTS)])


def make_room(before: View, view: View) -> View:
    """Clear the ground for each plant or pile that an edit has put down, and move its cards."""
    new_plants = {hex for each in view.plants if each not in before.plants for hex in each.hexes}
    new_piles = {each.hex for each in view.waste if each not in before.waste}
    plants = [p for p in view.plants if p not in before.plants or new_piles.isdisjoint(p.hexes)]
    waste = [pile for pile in view.waste if pile.hex in new_piles or pile.hex not in new_plants]
    lairs = [
        hex for hex in view.terrorists if hex not in new_plants or hex not in before.terrorists
    ]
    return replace(
        view,
        plants=tuple(plants),
        waste=tuple(waste),
        terrorists=tuple(lairs),
        deck=_deck_left(before, view),
    )


def _deck_left(before: View, view: View) -> tuple[Card, ...]:
    """Return the deck, less the cards that an edit has put face up."""
    if view.deck != before.deck:
        return view.deck
    face_up = view.discards
    if view.card and view.card is not before.card and view.card not in face_up:
        face_up = (*face_up, view.card)
    pieces.check_cards(view, face_up, "discards" if face_up is view.discards else "card")
    return cards_but(full_deck(view.components), face_up)
