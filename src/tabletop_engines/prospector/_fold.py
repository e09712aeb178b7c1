"""What each event does to a state."""

from tabletop_engines.authoring import Folds, known, put, replace, without

from . import events
from ._model.cards import COLUMN, PILE_OF, Position, in_order
from ._model.goods import NOTHING, Goods, only
from ._model.state import SHIP, Debt, Fleet, LaidCard, Phase, State, Trade, Vehicle

folds: Folds[State, events.Event] = Folds()

_PHASES = {
    events.ShiftDue: Phase.SHIFT,
    events.BuildDue: Phase.BUILD,
    events.MoveDue: Phase.MOVE,
    events.DebtDue: Phase.DEBT,
    events.OfferDue: Phase.OFFER,
    events.ReplyDue: Phase.REPLY,
}


def _vehicle_in(state: State, seat: int, slot: int) -> Vehicle:
    return known(state.fleets[seat][slot])


def _fleets_with(state: State, seat: int, slot: int, vehicle: Vehicle) -> tuple[Fleet, ...]:
    fleet = list(state.fleets[seat])
    fleet[slot] = vehicle
    return put(state.fleets, seat, tuple(fleet))


def _debt(state: State) -> Debt:
    return known(state.debt)


def _bought(state: State, seat: int, goods: Goods, price: Goods) -> State:
    debt = _debt(state)
    stocks = put(state.stocks, seat, state.stocks[seat] - price)
    return replace(state, stocks=stocks, debt=Debt(debt.owed - goods, debt.trades))


@folds
def decision_due(
    state: State,
    event: events.ShiftDue
    | events.BuildDue
    | events.MoveDue
    | events.DebtDue
    | events.OfferDue
    | events.ReplyDue,
) -> State:
    return replace(state, phase=_PHASES[type(event)], to_act=event.seat)


@folds
def draw_due(state: State, event: events.DrawDue) -> State:
    # Beginners draw their fourth cards before any turn has begun.
    return replace(state, phase=Phase.DRAW, to_act=event.seat, active=event.seat)


@folds
def nothing_changed(
    state: State,
    event: events.Passed
    | events.OfferDeclined
    | events.CounterDeclined
    | events.RaceWon
    | events.LotsDrawn,
) -> State:
    return state


@folds
def round_began(state: State, event: events.RoundBegan) -> State:
    return replace(
        state,
        round=event.round,
        first_player=event.first_player,
        earned=(NOTHING,) * state.players,
        last_earned=state.earned if state.round else (),
    )


@folds
def turn_began(state: State, event: events.TurnBegan) -> State:
    seat = event.seat
    return replace(
        state,
        active=seat,
        to_act=seat,
        phase=Phase.CARD,
        laid_at=None,
        docked=event.docked,
        moved=(),
    )


@folds
def card_laid(state: State, event: events.CardLaid) -> State:
    column = COLUMN[event.position]
    stack = (*state.stacks[column], LaidCard(event.card, event.flipped))
    hands = put(state.hands, event.seat, without(state.hands[event.seat], event.card))
    stacks = put(state.stacks, column, stack)
    return replace(state, hands=hands, stacks=stacks, laid_at=event.position)


@folds
def cards_swept(state: State, event: events.CardsSwept) -> State:
    piles = list(state.piles)
    for card in event.cards:
        piles[COLUMN[PILE_OF[card]]] += (card,)
    column = COLUMN[event.position]
    stack = tuple([laid for laid in state.stacks[column] if laid.card not in event.cards])
    return replace(state, piles=tuple(piles), stacks=put(state.stacks, column, stack))


@folds
def pile_shuffled(state: State, event: events.PileShuffled) -> State:
    piles = put(state.piles, COLUMN[event.pile], known(event.order))
    return replace(state, piles=piles)


@folds
def card_exchanged(state: State, event: events.CardExchanged) -> State:
    card, column = known(event.card), COLUMN[event.pile]
    piles = put(state.piles, column, (*state.piles[column], card))
    hands = put(state.hands, event.seat, without(state.hands[event.seat], card))
    return replace(state, piles=piles, hands=hands)


@folds
def card_drawn(state: State, event: events.CardDrawn) -> State:
    card, column = known(event.card), COLUMN[event.pile]
    piles = put(state.piles, column, without(state.piles[column], card))
    hands = put(state.hands, event.seat, in_order((*state.hands[event.seat], card)))
    return replace(state, piles=piles, hands=hands)


@folds
def vehicle_shifted(state: State, event: events.VehicleShifted) -> State:
    seat, slot = event.seat, event.slot
    vehicle = Vehicle(_vehicle_in(state, seat, slot).level, event.position, event.lane)
    docked = tuple([each for each in state.docked if each != slot])
    return replace(state, fleets=_fleets_with(state, seat, slot, vehicle), docked=docked)


@folds
def ship_built(state: State, event: events.ShipBuilt) -> State:
    if state.fleets[event.seat][event.slot] is not None:
        raise ValueError("the slot is taken")
    ship = Vehicle(SHIP, Position.EARTH, event.lane)
    return replace(state, fleets=_fleets_with(state, event.seat, event.slot, ship))


@folds
def vehicles_merged(state: State, event: events.VehiclesMerged) -> State:
    kept, *freed = event.slots
    fleet = list(state.fleets[event.seat])
    fleet[kept] = Vehicle(event.level, event.position, _vehicle_in(state, event.seat, kept).lane)
    for slot in freed:
        fleet[slot] = None
    docked = tuple([slot for slot in state.docked if slot not in freed])
    return replace(state, fleets=put(state.fleets, event.seat, tuple(fleet)), docked=docked)


@folds
def vehicle_moved(state: State, event: events.ShipFlew | events.OrbitChanged) -> State:
    seat, slot = event.seat, event.slot
    vehicle = Vehicle(_vehicle_in(state, seat, slot).level, event.position, event.lane)
    fleets = _fleets_with(state, seat, slot, vehicle)
    return replace(state, fleets=fleets, moved=(*state.moved, slot))


@folds
def vehicle_earned(state: State, event: events.VehicleEarned) -> State:
    seat = event.seat
    stocks = put(state.stocks, seat, state.stocks[seat] + event.goods)
    earned = put(state.earned, seat, state.earned[seat] + event.goods)
    return replace(state, stocks=stocks, earned=earned)


@folds
def depot_changed(state: State, event: events.DepotFilled | events.DepotEmptied) -> State:
    before = _vehicle_in(state, event.seat, event.slot)
    factory = Vehicle(event.level, before.position, before.lane)
    return replace(state, fleets=_fleets_with(state, event.seat, event.slot, factory))


@folds
def upkeep_paid(state: State, event: events.UpkeepPaid) -> State:
    stocks = put(state.stocks, event.seat, state.stocks[event.seat] - event.paid)
    return replace(state, stocks=stocks, debt=Debt(event.owed, ()) if event.owed.total else None)


@folds
def government_paid(state: State, event: events.GovernmentPaid) -> State:
    return _bought(state, event.seat, only(event.wanted, 1), only(event.payment, event.price))


@folds
def partner_asked(state: State, event: events.PartnerAsked) -> State:
    debt, trade = _debt(state), Trade(event.partner, event.wanted, event.amount, None, 0)
    return replace(state, debt=Debt(debt.owed, (*debt.trades, trade)))


@folds
def offer_made(state: State, event: events.OfferMade) -> State:
    debt = _debt(state)
    trade = replace(debt.trades[-1], payment=event.payment, price=event.price)
    return replace(state, debt=Debt(debt.owed, put(debt.trades, -1, trade)))


@folds
def counter_made(state: State, event: events.CounterMade) -> State:
    debt = _debt(state)
    trade = replace(debt.trades[-1], payment=event.payment, price=event.price, countered=True)
    return replace(state, debt=Debt(debt.owed, put(debt.trades, -1, trade)))


@folds
def offer_accepted(state: State, event: events.OfferAccepted) -> State:
    state = _bought(state, event.buyer, event.gave, event.took)
    stock = state.stocks[event.seat] + event.took - event.gave
    return replace(state, stocks=put(state.stocks, event.seat, stock))


@folds
def debt_closed(state: State, event: events.DebtSettled | events.DebtAbandoned) -> State:
    return replace(state, debt=None)


@folds
def game_ended(state: State, event: events.GameEnded) -> State:
    return replace(state, phase=Phase.OVER)
