"""What holds after every event: ranges, and every piece in one place."""

from collections.abc import Sequence
from itertools import chain
from operator import attrgetter, is_

from tabletop_engines import FormatError
from tabletop_engines.authoring import require

from .._model.cards import (
    CARDS,
    COLUMN,
    PILE_OF,
    PLACES,
    POSITIONS,
    Card,
    Position,
    drawn_cards,
    in_order,
)
from .._model.faces import card_orbits
from .._model.goods import MOST_GOODS, RESOURCES
from .._model.state import HAND_SIZE, LARGEST_CREW, MOST_REQUESTS, Debt, Phase, State, Vehicle

_IN_PLAY = {
    False: frozenset(drawn_cards(beginner=False)),
    True: frozenset([*drawn_cards(beginner=True), Card.EARTH_BEGINNER]),
}
_OF_PILE = [frozenset(card for card in CARDS if PILE_OF[card] is each) for each in POSITIONS]
_FIT_FOR = [frozenset(card for card in CARDS if each in PLACES[card]) for each in POSITIONS]
_CARDS = attrgetter("piles", "stacks", "hands")
_AMOUNTS = attrgetter(*RESOURCES)


def check_pieces(state: State, before: State | None) -> None:
    players = state.players
    sizes = len(state.hands) == len(state.stocks) == len(state.earned) == players
    require(sizes, "fleets", "each seat has a hand, a fleet, a stock and its earnings")
    require(len(state.last_earned) in (0, players), "last_earned", "it has an entry for each seat")
    for field in ("first_player", "active", "to_act"):
        if (getattr(state, field) or 0) >= players:
            raise FormatError(f"expected a seat from 0 to {players - 1}", field=field)
    require(state.race or not state.hidden_totals, "hidden_totals", "only the race can hide totals")
    require(state.round <= state.rounds, "round", "it is past the last round")
    if before is None or not all(map(is_, _CARDS(state), _CARDS(before))):
        _check_cards(state)
    _check_fleets(state)
    for field, each_seat in (
        ("stocks", state.stocks),
        ("earned", state.earned + state.last_earned),
    ):
        amounts = list(chain(*map(_AMOUNTS, each_seat)))
        require(
            min(amounts) >= 0 and max(amounts) <= MOST_GOODS, field, "an amount is out of range"
        )
    if state.debt is not None:
        _check_debt(state, state.debt)


def _check_cards(state: State) -> None:
    laid = [[each.card for each in stack] for stack in state.stacks]
    cards, in_play = list(chain(*state.piles, *state.hands, *laid)), _IN_PLAY[state.beginner]
    if len(cards) != len(in_play) or in_play != set(cards):
        raise _miscounted(state, laid)
    _check_belonging("piles", state.piles, _OF_PILE, "is in another position's pile")
    _check_belonging("stacks", laid, _FIT_FOR, "is laid on another position")
    earth, field = laid[COLUMN[Position.EARTH]], f"stacks[{COLUMN[Position.EARTH]}]"
    require(earth, field, "expected a card, since one always lies on Earth")
    if state.beginner:
        require(earth == [Card.EARTH_BEGINNER], field, "the beginners' Earth lies uncovered")
    filled = [column for column, stack in enumerate(laid) if stack]
    if filled[-1] - filled[0] >= len(filled):
        gap = laid.index([], filled[0])
        reason = f"expected a card on {POSITIONS[gap]}, or the laid cards leave a gap"
        raise FormatError(reason, field=f"stacks[{gap}]")
    for seat, hand in enumerate(state.hands):
        if len(hand) > HAND_SIZE or hand != in_order(hand):
            reason = "a hand is up to four cards, in the order of Card"
            raise FormatError(reason, field=f"hands[{seat}]")


def _miscounted(state: State, laid: list[list[Card]]) -> FormatError:
    """Find the card that is one too many, or else one that is missing."""
    rule, in_play = "each card of the game is in one pile, hand or stack", _IN_PLAY[state.beginner]
    found: dict[Card, str] = {}
    for name, lots in (("piles", state.piles), ("stacks", laid), ("hands", state.hands)):
        for index, lot in enumerate(lots):
            field = f"{name}[{index}]"
            for card in lot:
                if card not in in_play:
                    return FormatError(f"{card} is no card of this variant", field=field)
                if card in found:
                    return FormatError(f"{card} is already in {found[card]}; {rule}", field=field)
                found[card] = field
    return FormatError(f"{min(in_play - found.keys())} is missing; {rule}", field="piles")


def _check_belonging(
    name: str, lots: Sequence[Sequence[Card]], allowed: list[frozenset[Card]], fault: str
) -> None:
    for column, fitting in enumerate(allowed):
        if not fitting.issuperset(lots[column]):
            card = min(set(lots[column]) - fitting)
            reason = f"{card} {fault}; expected a card for {POSITIONS[column]}"
            raise FormatError(reason, field=f"{name}[{column}]")


def orbits_around(state: State, vehicle: Vehicle) -> frozenset[int]:
    stack = state.stacks[COLUMN[vehicle.position]]
    if not stack:
        return frozenset()
    return card_orbits(state.components)[stack[-1].card][stack[-1].flipped].present


def _check_adrift(state: State, seat: int, vehicle: Vehicle, field: str) -> None:
    """A vehicle is off its orbit only between its own seat's cover and the shift."""
    piece, lanes = f"the {vehicle.kind} at {vehicle.position}", orbits_around(state, vehicle)
    require(lanes, field, f"{piece} is where no card is laid")
    covered = (seat, vehicle.position) == (state.active, state.laid_at)
    expected = f"expected one of {sorted(lanes)}, found {vehicle.lane}"
    reason = f"{piece} is in a lane that has no orbit; {expected}"
    require(covered and state.phase in (Phase.CARD, Phase.SHIFT), f"{field}.lane", reason)


def _check_fleets(state: State) -> None:
    slots = state.components.pieces.vehicles
    for seat, fleet in enumerate(state.fleets):
        if len(fleet) != slots:
            reason = f"expected {slots} slots, one for each piece; a piece not in use is None"
            raise FormatError(reason, field=f"fleets[{seat}]")
        for slot, vehicle in enumerate(fleet):
            if vehicle and vehicle.lane not in orbits_around(state, vehicle):
                _check_adrift(state, seat, vehicle, f"fleets[{seat}][{slot}]")
    fleet = state.fleets[state.active]
    for field, named in (("docked", state.docked), ("moved", state.moved)):
        if named:
            real = len(set(named)) == len(named) and all(s < slots and fleet[s] for s in named)
            require(real, field, "it names vehicles of the active seat, once each")


def _check_debt(state: State, debt: Debt) -> None:
    require(state.cost_of_living, "debt", "only the cost of living brings debts")
    most = LARGEST_CREW * state.components.pieces.vehicles
    owed = debt.owed.amounts
    require(
        min(owed) >= 0 and max(owed) <= most,
        "debt.owed",
        "it is negative, or more than any fleet needs",
    )
    require(len(debt.trades) <= MOST_REQUESTS, "debt.trades", f"at most {MOST_REQUESTS} a turn")
    for trade in debt.trades:
        other = trade.partner < state.players and trade.partner != state.active
        require(other, "debt.trades", "a partner is another seat at the table")
