"""What holds between steps: the pending decision fits the table.

Errors name fields that a view has too.
"""

from tabletop_engines.authoring import require

from .._model.cards import (
    Position,
)
from .._model.goods import RESOURCES
from .._model.state import HAND_SIZE, Debt, Phase, State
from .pieces import orbits_around

_IN_DEBT = (Phase.DEBT, Phase.OFFER, Phase.REPLY)


def check_flow(state: State) -> None:
    phase = state.phase
    is_over = state.result is not None
    require((phase is Phase.OVER) == is_over, "phase", "it is 'over' just when there is a result")
    reason = "it is 'debt', 'offer' or 'reply' just when there is a debt"
    require((phase in _IN_DEBT) == (state.debt is not None), "phase", reason)
    if phase is not Phase.REPLY:
        require(state.to_act in (state.active, None), "to_act", "it is the active seat's decision")
    if phase is not Phase.MOVE and phase is not Phase.OVER and state.debt is None:
        require(not state.moved, "moved", "no vehicle moves before the move phase")
    if phase is Phase.SHIFT or phase is Phase.DRAW:
        room = len(state.hands[state.active]) < HAND_SIZE
        require(room, "phase", f"a hand of {HAND_SIZE} leaves no room for the draw that is due")
        require(phase is Phase.SHIFT or any(state.piles), "phase", "there is no card to draw")
    if phase is Phase.SHIFT:
        require(state.laid_at, "laid_at", "a shift follows the laying of a card")
    if state.round == 0:
        _check_fourth_cards(state)
    if state.laid_at:
        _check_stranded(state, state.laid_at)
    if state.debt is not None:
        _check_trade(state, state.debt)


def _check_fourth_cards(state: State) -> None:
    drawing = state.beginner and state.phase is Phase.DRAW
    require(drawing, "round", "round 0 is for the beginners' fourth cards")
    require(sum(map(len, state.stacks)) == 1, "round", "only Earth is laid before round 1")
    players, first = state.players, state.first_player
    drawn = [(seat - first) % players < (state.active - first) % players for seat in state.seats]
    full = [len(hand) == HAND_SIZE for hand in state.hands]
    require(full == drawn, "active", "fourth cards are drawn clockwise from the first player")


def _check_stranded(state: State, laid_at: Position) -> None:
    here = [each for each in state.fleets[state.active] if each and each.position is laid_at]
    adrift = sum(each.lane not in orbits_around(state, each) for each in here)
    reason = "a vehicle there is in a lane that has no orbit; only one may be, while it is shifted"
    require(adrift <= (state.phase is Phase.SHIFT), "laid_at", reason)


def _check_trade(state: State, debt: Debt) -> None:
    require(debt.owed.total, "debt.owed", "nothing is owed, so debt must be None")
    if state.phase is Phase.DEBT:
        return
    require(debt.trades, "debt.trades", "no trade is open")
    trade, stock = debt.trades[-1], state.stocks[state.active]
    require(
        0 < trade.amount <= debt.owed.of(trade.wanted),
        "debt.trades",
        "it asks for more than is owed",
    )
    if state.phase is Phase.OFFER:
        unpriced = trade.payment is None and not trade.countered
        require(unpriced, "debt.trades", "the offer is still to be made")
        require(any(map(stock.of, RESOURCES)), "phase", "the active seat has nothing to offer")
    elif trade.countered:
        require(state.to_act == state.active, "to_act", "it is for the buyer to reply")
        require(trade.payment and trade.price, "debt.trades", "the partner has named no price")
        held = trade.amount <= state.stocks[trade.partner].of(trade.wanted)
        require(held, "debt.trades", "what was asked is not in the partner's stock")
    else:
        require(state.to_act == trade.partner, "to_act", "it is for the partner to reply")
        held = trade.payment is not None and 0 < trade.price <= stock.of(trade.payment)
        require(held, "debt.trades", "the offer is not in the seat's stock")
