"""What holds of a state after every event.

Loading a log checks each step, so a message is built only when there is a fault.
"""

from tabletop_engines import FormatError
from tabletop_engines.authoring import require

from .._model.cards import CARDS
from .._model.components import full_deck
from .._model.hexes import Hex
from .._model.lookup import Grid, plants_by_hex
from .._model.state import ACTIONS_EACH, MOST_CASH, SLOTS, State
from . import pieces

_LONGEST_SHEET = 10_000  # As for any list in a log.


def check_pieces(state: State, before: State | None) -> None:
    """Check the pieces, passing over those that a checked state `before` has too."""
    pieces.check_seats(state)
    require(min(state.cash) >= 0 and max(state.cash) <= MOST_CASH, "cash", "it is out of range")
    if state.round > state.max_rounds:
        reason = f"{state.round} is past max_rounds; expected {state.max_rounds} at most"
        raise FormatError(reason, field="round")
    require(max(state.spent) <= ACTIONS_EACH, "spent", "a prospector has two actions")
    require(
        len(state.exploited) <= SLOTS * ACTIONS_EACH,
        "exploited",
        "it lists more mines than a turn has actions",
    )
    require(len(state.sheet) <= _LONGEST_SHEET, "sheet", "it is too long")
    if before is None or before.crews is not state.crews or before.hostages is not state.hostages:
        _check_crews(state, before)
    if before is None or before.accounts is not state.accounts:
        require(
            len(state.accounts) in (0, state.players),
            "accounts",
            "expected one for each seat, or none",
        )
    if before is None or before.terrorists is not state.terrorists:
        pieces.check_terrorists(state)
        in_order = list(state.terrorists) == sorted(state.terrorists)
        require(in_order, "terrorists", "expected them in the order of hexes")
    if before is None or before.deck is not state.deck:
        _check_deck(state)
    _check_board(state, before)


def _check_crews(state: State, before: State | None) -> None:
    require(len(state.crews) == state.players, "crews", "expected one crew for each seat")
    require(len(state.hostages) == state.players, "hostages", "expected a count for each seat")
    for seat, crew in enumerate(state.crews):
        if before and before.crews[seat] is crew and before.hostages is state.hostages:
            continue
        pieces.check_hostages(SLOTS - crew.count(None), state.hostages[seat], "hostages")
        for hex in filter(None, crew):
            pieces.check_ashore(state, hex, "crews", "a prospector")


def _check_deck(state: State) -> None:
    rest = iter(full_deck(state.components))  # `in` consumes this, which also checks the order.
    if not all(card in rest for card in state.deck):
        pieces.check_cards(state, state.deck, "deck")
        raise FormatError(f"expected the order of Card: {', '.join(CARDS)}", field="deck")


def _check_board(state: State, before: State | None) -> None:
    known = before if before and before.plants is state.plants else None
    if known is None:
        pieces.check_plants(state, state.plants)
        sites = [plant.hexes for plant in state.plants]
        require(sites == sorted(sites), "plants", "expected them in the order of hexes")
    built = plants_by_hex(state.plants)
    if known is None or known.fuel is not state.fuel:
        _check_shape(state, state.fuel, "fuel")
        for hex, load in _new_pastilles(state.fuel, known.fuel if known else None):
            require(hex in built, "fuel", "there is fuel on a hex with no plant")
            if fault := pieces.fuel_fault(state, built[hex].kind, hex, load):
                raise FormatError(fault, field="fuel")
    if before is None or before.waste is not state.waste:
        _check_shape(state, state.waste, "waste")
        for hex, pile in _new_pastilles(state.waste, before.waste if before else None):
            if fault := pieces.waste_fault(state, built, hex, pile):
                raise FormatError(fault, field="waste")
    if known is None:
        clean = not any(state.waste[row][column] for row, column in built)
        require(clean, "waste", "there is waste under a plant")


def _check_shape(state: State, cells: Grid[int], field: str) -> None:
    rows = state.components.island.map
    fits = list(map(len, cells)) == [len(rows[0].terrains)] * len(rows)
    require(fits, field, "it is not the size of the map")


def _new_pastilles(cells: Grid[int], known: Grid[int] | None) -> list[tuple[Hex, int]]:
    """Return each hex that holds some, with its number, unless that is already `known`."""
    return [
        ((row, column), number)
        for row, line in enumerate(cells)
        if known is None or known[row] is not line
        for column, number in enumerate(line)
        if number and (known is None or known[row][column] != number)
    ]
