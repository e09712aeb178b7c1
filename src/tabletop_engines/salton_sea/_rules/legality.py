"""Which actions are open, and why the others are not."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from tabletop_engines.authoring import ActionSpace, Refusal, Rule, deciding_seat, per_set
from tabletop_engines.refusals import NotNow

from .. import actions, refusals
from .._model.cards import CARDS, DOLLARS, EACH_COMPANY, Card, Operation, worth
from .._model.components import TILES, Components, census, printed
from .._model.state import Board, Phase, State
from ..actions import Action
from ..events import Event
from . import commerce, management, money, plant, turn, wells
from .effects import effect_in_hand
from .openings import BLOCKABLE, FULFILMENTS, PLACES, PLAYS, RESEARCH_USES, TILE_USES, openings
from .operations import COPIES, PROCEDURES, REPEATS, is_possible, obstacle, usable_tiles, ways
from .rewards import stack_in_hand
from .waiver import without_fees

_HANDS_KEPT = 1024

_PAYMENTS = {card: actions.Pay(card) for card in CARDS}
_TILE_PICKS = tuple(map(actions.PickTile, range(TILES)))


def _strongest(components: Components, operation: Operation) -> int:
    research = components.research.cards
    effects = [*printed(components).values(), *(tile.effect for tile in components.benefits.tiles)]
    effects += [card.effect for card in research if not card.permanent]
    extras = [card.effect for card in research if card.permanent]
    base = max(effect.strength for effect in effects if effect.operation is operation)
    return base + sum(extra.strength for extra in extras if extra.operation is operation)


@per_set
def _action_space(components: Components) -> ActionSpace[Action]:
    def most(operation: Operation) -> int:
        return _strongest(components, operation)

    cards = [card for card in CARDS if card in census(components)]
    sales = commerce.sales(most(Operation.SELL)).values()
    return ActionSpace(
        [
            actions.Start(),
            *PLACES.values(),
            *[PLAYS[card] for card in cards],
            *RESEARCH_USES,
            *FULFILMENTS,
            *TILE_USES,
            *REPEATS.values(),
            *[copy for original, copy in COPIES.items() if original in printed(components)],
            *wells.TAKINGS,
            *wells.DRILLINGS[: most(Operation.DRILL)],
            *wells.EXTRACTIONS[: most(Operation.EXTRACT)],
            *plant.batches(most(Operation.PROCESS)),
            *plant.INTENSIFICATIONS,
            *plant.repairs(most(Operation.REPAIR)),
            *[each[buyer] for buyer in EACH_COMPANY for each in sales],
            *commerce.SIGNINGS,
            *management.RESEARCH_PURCHASES,
            *management.purchases(most(Operation.SHARES), True),
            *[_PAYMENTS[card] for card in cards],
            *[taking for row in money.TAKINGS.values() for taking in row],
            *money.DRAWS.values(),
            *_TILE_PICKS,
            actions.Decline(),
            actions.EndTurn(),
        ]
    )


def action_space(state: State) -> ActionSpace[Action]:
    return _action_space(state.components)


def legal_actions(state: State) -> tuple[Action, ...]:
    seat = state.to_act or 0
    return _ANSWERS[state.phase](state, state.seats[seat], state.hands[seat])


def _details(state: State, board: Board, hand: tuple[Card, ...]) -> tuple[Action, ...]:
    effect, cash = effect_in_hand(state, board), worth(hand)
    found = PROCEDURES[effect.operation].ways(state, board, effect, cash)
    if not found:
        state = without_fees(state)
        found = ways(state, board, effect_in_hand(state, board), cash)
    return tuple(found)


def _fees(state: State, board: Board, hand: tuple[Card, ...]) -> tuple[Action, ...]:
    def leaving_enough(state: State) -> tuple[Action, ...]:
        return tuple([fee for fee in _payments(hand) if _why_not_pay(state, fee) is None])

    return leaving_enough(state) or leaving_enough(without_fees(state))


def _last_tiles(state: State, board: Board, hand: tuple[Card, ...]) -> tuple[Action, ...]:
    return (
        *[TILE_USES[tile] for tile in usable_tiles(state, board, worth(hand))],
        actions.EndTurn(),
    )


@lru_cache(_HANDS_KEPT)
def _payments(hand: tuple[Card, ...]) -> tuple[actions.Pay, ...]:
    return tuple([_PAYMENTS[card] for card in dict.fromkeys(hand)])


_ANSWERS: dict[Phase, Callable[[State, Board, tuple[Card, ...]], tuple[Action, ...]]] = {
    Phase.START: lambda *_: (actions.Start(),),
    Phase.ACTION: openings,
    Phase.DETAIL: _details,
    Phase.FEE: _fees,
    Phase.PAY: lambda _state, _board, hand: _payments(hand),
    Phase.COLLECT: lambda state, _board, _hand: money.collectable(state),
    Phase.TILE: lambda state, *_: tuple([_TILE_PICKS[tile] for tile in stack_in_hand(state)]),
    Phase.FREE_CLAIM: lambda state, *_: (*wells.claims_on_offer(state), actions.Decline()),
    Phase.INTENSIFY: lambda state, board, _: (
        *plant.intensifications(state, board),
        actions.Decline(),
    ),
    Phase.AFTER_ACTION: _last_tiles,
}


def _board_and_cash(state: State) -> tuple[Board, int]:
    """SS-12, SS-135: neither a played card nor one gained this turn is money."""
    seat = deciding_seat(state)
    return state.seats[seat], worth(state.hands[seat])


def _why_not_place(state: State, action: actions.Place) -> Refusal | None:
    board, cash = _board_and_cash(state)
    if action.space in board.occupied and action.space in BLOCKABLE:
        return refusals.SpaceBlocked(action.space)
    return obstacle(state, board, printed(state.components)[action.space], cash)


def _why_not_play_card(state: State, action: actions.PlayCard) -> Refusal | None:
    card = action.card
    if card not in state.hands[deciding_seat(state)]:
        return refusals.CardNotHeld(card)
    board, cash = _board_and_cash(state)
    return obstacle(state, board, printed(state.components)[card], cash - DOLLARS[card])


def _why_not_use_research(state: State, action: actions.UseResearch) -> Refusal | None:
    board, cash = _board_and_cash(state)
    if ban := management.bar_to_use(state, board, action.research):
        return ban()
    return obstacle(state, board, state.components.research.cards[action.research].effect, cash)


def _why_not_fulfil(state: State, action: actions.Fulfil) -> Refusal | None:
    return commerce.why_not_fulfil(state, state.seats[deciding_seat(state)], action.contract)


def _why_not_use_tile(state: State, action: actions.UseTile) -> Refusal | None:
    board, cash = _board_and_cash(state)
    if action.tile not in board.tiles:
        used = action.tile in board.used_tiles
        return refusals.AlreadyUsed() if used else refusals.NotOnYourBoard()
    if state.tile_used:
        return refusals.OneTileATurn()
    return obstacle(state, board, state.components.benefits.tiles[action.tile].effect, cash)


def _detail_of(operation: Operation) -> Callable[[State, Any], Refusal | None]:
    why_not = PROCEDURES[operation].why_not

    def why_not_detail(state: State, action: Action) -> Refusal | None:
        effect = state.effect
        if effect is None or effect.operation is not operation:
            return NotNow()
        board, cash = _board_and_cash(state)
        return why_not(state, board, effect_in_hand(state, board), cash, action)

    return why_not_detail


_why_not_buy_claim = _detail_of(Operation.CLAIM)


def _why_not_take_claim(state: State, action: actions.TakeClaim) -> Refusal | None:
    if state.phase is Phase.FREE_CLAIM:
        return None if action.claim in state.claims.shown else refusals.NotOnOffer()
    return _why_not_buy_claim(state, action)


def _why_not_pay(state: State, action: actions.Pay) -> Refusal | None:
    if action.card not in state.hands[deciding_seat(state)]:
        return refusals.CardNotHeld(action.card)
    if state.phase is Phase.FEE and state.effect is not None:
        board, cash = _board_and_cash(state)
        if not is_possible(state, board, state.effect, cash - DOLLARS[action.card]):
            return refusals.FeeTooLarge(action.card)
    return None


def _why_not_pick_tile(state: State, action: actions.PickTile) -> Refusal | None:
    return None if action.tile in stack_in_hand(state) else refusals.NotOnOffer()


def _why_not_intensify(state: State, action: actions.Intensify) -> Refusal | None:
    room = action in plant.intensifications(state, state.seats[deciding_seat(state)])
    return None if room else refusals.NoRoom(action.product)


RULES: dict[type[Action], Rule[State, Event]] = {
    actions.Start: Rule(turn.start, during=[Phase.START]),
    actions.Place: Rule(turn.place, _why_not_place, during=[Phase.ACTION]),
    actions.PlayCard: Rule(turn.play_card, _why_not_play_card, during=[Phase.ACTION]),
    actions.UseResearch: Rule(turn.use_research, _why_not_use_research, during=[Phase.ACTION]),
    actions.Fulfil: Rule(turn.fulfil, _why_not_fulfil, during=[Phase.ACTION]),
    actions.UseTile: Rule(
        turn.use_tile, _why_not_use_tile, during=[Phase.ACTION, Phase.AFTER_ACTION]
    ),
    actions.Repeat: Rule(turn.repeat, _detail_of(Operation.REPEAT), during=[Phase.DETAIL]),
    actions.CopySpace: Rule(turn.copy, _detail_of(Operation.COPY), during=[Phase.DETAIL]),
    actions.CopyCard: Rule(turn.copy, _detail_of(Operation.COPY), during=[Phase.DETAIL]),
    actions.TakeClaim: Rule(
        turn.take_claim, _why_not_take_claim, during=[Phase.DETAIL, Phase.FREE_CLAIM]
    ),
    actions.Drill: Rule(turn.carry_out, _detail_of(Operation.DRILL), during=[Phase.DETAIL]),
    actions.Extract: Rule(turn.carry_out, _detail_of(Operation.EXTRACT), during=[Phase.DETAIL]),
    actions.Process: Rule(turn.carry_out, _detail_of(Operation.PROCESS), during=[Phase.DETAIL]),
    actions.Intensify: Rule(turn.intensify, _why_not_intensify, during=[Phase.INTENSIFY]),
    actions.Repair: Rule(turn.carry_out, _detail_of(Operation.REPAIR), during=[Phase.DETAIL]),
    actions.Sell: Rule(turn.carry_out, _detail_of(Operation.SELL), during=[Phase.DETAIL]),
    actions.Sign: Rule(turn.carry_out, _detail_of(Operation.SIGN), during=[Phase.DETAIL]),
    actions.BuyResearch: Rule(
        turn.carry_out, _detail_of(Operation.RESEARCH), during=[Phase.DETAIL]
    ),
    actions.BuyShares: Rule(turn.carry_out, _detail_of(Operation.SHARES), during=[Phase.DETAIL]),
    actions.Pay: Rule(turn.pay, _why_not_pay, during=[Phase.PAY, Phase.FEE]),
    actions.TakeCard: Rule(turn.collect, money.why_not_collect, during=[Phase.COLLECT]),
    actions.TakeDiscard: Rule(turn.collect, money.why_not_collect, during=[Phase.COLLECT]),
    actions.PickTile: Rule(turn.pick_tile, _why_not_pick_tile, during=[Phase.TILE]),
    actions.Decline: Rule(turn.decline, during=[Phase.INTENSIFY, Phase.FREE_CLAIM]),
    actions.EndTurn: Rule(turn.end_turn, during=[Phase.AFTER_ACTION]),
}
