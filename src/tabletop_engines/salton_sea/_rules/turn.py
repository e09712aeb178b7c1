"""The flow of play: what each decision sets off, up to the next one."""

from collections.abc import Callable
from typing import Any

from tabletop_engines.authoring import deciding_seat

from .. import actions, events
from .._model.cards import Effect, Operation, worth
from .._model.components import REPEAT_FEE
from .._model.state import GMI, Board, Phase, State
from . import commerce, gmi, management, money, plant, wells
from .effects import GameFlow, effect_in_hand, improved
from .objectives import award_short_term
from .operations import PROCEDURES, usable_tiles, ways
from .rewards import take_tile
from .rounds import end_round

PERFORM: dict[type, Callable[[GameFlow, int, Effect, Any], None]] = {
    actions.TakeClaim: wells.buy_claim,
    actions.Drill: wells.drill,
    actions.Extract: wells.extract,
    actions.Process: plant.process,
    actions.Repair: plant.repair,
    actions.Sell: commerce.sell,
    actions.Sign: commerce.sign,
    actions.BuyResearch: management.research,
    actions.BuyShares: management.buy_shares,
}
_FOREGONE = (Operation.DRILL, Operation.EXTRACT)
"""Where one way is all there is, it is done unasked: it buys nothing and names no card."""


# Opening an action


def start(flow: GameFlow, action: actions.Start) -> None:
    _begin_turn(flow, flow.state.first_player)


def place(flow: GameFlow, action: actions.Place) -> None:
    seat = deciding_seat(flow.state)
    flow.emit(events.EngineerPlaced(seat, action.space))
    _begin_action(flow, seat)


def play_card(flow: GameFlow, action: actions.PlayCard) -> None:
    seat = deciding_seat(flow.state)
    flow.emit(events.CardPlayed(seat, action.card))
    _begin_action(flow, seat)


def use_research(flow: GameFlow, action: actions.UseResearch) -> None:
    seat = deciding_seat(flow.state)
    flow.emit(events.ResearchUsed(seat, action.research))
    _begin_action(flow, seat)


def use_tile(flow: GameFlow, action: actions.UseTile) -> None:
    seat = deciding_seat(flow.state)
    flow.emit(events.TileUsed(seat, action.tile))
    _begin_action(flow, seat)


def fulfil(flow: GameFlow, action: actions.Fulfil) -> None:
    seat = deciding_seat(flow.state)
    effect = improved(flow.state.components, flow.state.seats[seat].research, commerce.FULFILLING)
    commerce.fulfil(flow, seat, effect, action.contract)
    _settle(flow, seat)


def repeat(flow: GameFlow, action: actions.Repeat) -> None:
    seat = deciding_seat(flow.state)
    flow.emit(events.SpaceRepeated(seat, action.space))
    money.charge(flow, seat, REPEAT_FEE)
    _ask(flow, seat, Phase.FEE)


def copy(flow: GameFlow, action: actions.CopySpace | actions.CopyCard) -> None:
    seat = deciding_seat(flow.state)
    if isinstance(action, actions.CopySpace):
        flow.emit(events.SpaceCopied(seat, action.space))
    else:
        flow.emit(events.CardCopied(seat, action.card))
    _begin_action(flow, seat)


def _begin_action(flow: GameFlow, seat: int) -> None:
    state = flow.state
    assert state.effect is not None
    operation, board = state.effect.operation, state.seats[seat]
    if operation in PROCEDURES:
        if not (operation in _FOREGONE and _did_the_only_way(flow, seat, board)):
            _ask(flow, seat, Phase.DETAIL)
            return
    elif operation is Operation.FINANCE:
        money.finance(flow, seat)
    else:
        management.invest(flow, seat, effect_in_hand(state, board))
    _settle(flow, seat)


def _did_the_only_way(flow: GameFlow, seat: int, board: Board) -> bool:
    effect = effect_in_hand(flow.state, board)
    found = ways(flow.state, board, effect, 0)
    if len(found) == 1:
        PERFORM[type(found[0])](flow, seat, effect, found[0])
    return len(found) == 1


# Carrying it out


def carry_out(flow: GameFlow, action: actions.Action) -> None:
    state = flow.state
    seat = deciding_seat(state)
    PERFORM[type(action)](flow, seat, effect_in_hand(state, state.seats[seat]), action)
    _settle(flow, seat)


def take_claim(flow: GameFlow, action: actions.TakeClaim) -> None:
    if flow.state.phase is Phase.DETAIL:
        carry_out(flow, action)
        return
    seat = deciding_seat(flow.state)
    flow.emit(events.ClaimTaken(seat, action.claim))  # SS-145: no surcharge either.
    _settle(flow, seat)


def pay(flow: GameFlow, action: actions.Pay) -> None:
    seat = deciding_seat(flow.state)
    money.pay(flow, seat, action.card)
    if flow.state.phase is Phase.FEE:
        _begin_action(flow, seat)
    else:
        _settle(flow, seat)


def collect(flow: GameFlow, action: actions.TakeCard | actions.TakeDiscard) -> None:
    seat = deciding_seat(flow.state)
    money.collect(flow, seat, action)
    _settle(flow, seat)


def pick_tile(flow: GameFlow, action: actions.PickTile) -> None:
    seat = deciding_seat(flow.state)
    take_tile(flow, seat, action.tile)
    _settle(flow, seat)


def intensify(flow: GameFlow, action: actions.Intensify) -> None:
    state = flow.state
    seat = deciding_seat(state)
    board = state.seats[seat]
    damage = plant.intensifying_damage(state, board, effect_in_hand(state, board), action.product)
    flow.emit(events.ProductionIntensified(seat, action.product, damage))
    _finish(flow, seat)


def decline(flow: GameFlow, action: actions.Decline) -> None:
    seat = deciding_seat(flow.state)
    flow.emit(events.OfferDeclined(seat))
    _finish(flow, seat)


def end_turn(flow: GameFlow, action: actions.EndTurn) -> None:
    _begin_turn(flow, deciding_seat(flow.state) + 1)


def _ask(flow: GameFlow, seat: int, phase: Phase) -> None:
    if flow.state.phase is not phase:
        flow.emit(events.DecisionDue(seat, phase))


def _settle(flow: GameFlow, seat: int) -> None:
    """Ask for the next thing that the action has left open. Money comes first."""
    state = flow.state
    if state.owed or state.income:
        _ask(flow, seat, Phase.PAY if state.owed else Phase.COLLECT)
        return
    if state.buyer is not None:
        commerce.advance_asset(flow, state.buyer)
    if None in state.claims.shown:
        wells.refill_claims(flow)
    if state.picks:
        _ask(flow, seat, Phase.TILE)
    elif state.free_claim and wells.claims_on_offer(flow.state):
        _ask(flow, seat, Phase.FREE_CLAIM)
    elif state.free_claim:
        decline(flow, actions.Decline())
    elif (
        state.effect and state.effect.operation is Operation.PROCESS and _may_intensify(state, seat)
    ):
        _ask(flow, seat, Phase.INTENSIFY)
    else:
        _finish(flow, seat)


def _may_intensify(state: State, seat: int) -> bool:
    """Intensifying needs room, and a process open to both products (SS-24, SS-140, SS-141)."""
    board = state.seats[seat]
    return effect_in_hand(state, board).only is None and bool(plant.intensifications(state, board))


def _finish(flow: GameFlow, seat: int) -> None:
    award_short_term(flow, seat)
    state = flow.state
    board = state.seats[seat]
    if not state.acted:  # A tile was used first, so the engineer is still to be placed.
        flow.emit(events.DecisionDue(seat, Phase.ACTION))
    elif board.tiles and usable_tiles(state, board, worth(state.hands[seat])):
        flow.emit(events.DecisionDue(seat, Phase.AFTER_ACTION))
    else:
        _begin_turn(flow, seat + 1)


def _begin_turn(flow: GameFlow, seat: int) -> None:
    """SS-9, SS-10, SS-131: go clockwise from `seat` to a player with an idle engineer."""
    while flow.state.result is None:
        boards = flow.state.seats
        ready = seat % len(boards)
        if not boards[ready].idle:
            seat += 1
            if not any(each.idle for each in boards):
                end_round(flow)
                seat = flow.state.first_player
            continue
        flow.emit(events.TurnBegan(ready))
        if not (flow.state.gmi_row and ready == GMI):
            return
        gmi.take_turn(flow)
        seat = ready + 1
