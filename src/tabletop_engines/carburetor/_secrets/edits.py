"""Checks on a view that may have been edited. Errors name the view's own fields."""

from tabletop_engines import FormatError
from tabletop_engines.authoring import require

from .._check import pieces
from .._model.state import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
)
from .._model.view import View
from .sample import piles_of, plants_of


def check(view: View) -> None:
    seated = FEWEST_PLAYERS <= view.players <= MOST_PLAYERS
    require(seated, "seats", f"expected {FEWEST_PLAYERS} to {MOST_PLAYERS}, not {view.players}")
    pieces.check_seats(view)
    pieces.check_terrorists(view)
    built = pieces.check_plants(view, plants_of(view))
    for seat in range(view.players):
        _check_crew(view, seat)
    for index, plant in enumerate(view.plants):
        if fault := pieces.fuel_fault(view, plant.kind, plant.hexes[0], plant.fuel):
            raise FormatError(fault, field=f"plants[{index}].fuel")
    listed = set()
    for index, (hex, pile) in enumerate(piles_of(view)):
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
