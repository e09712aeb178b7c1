"""Which actions are open, and why the others are not."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from tabletop_engines.authoring import ActionSpace, Refusal, Rule, deciding_seat, per_set
from tabletop_engines.refusals import NotNow

from .. import actions, refusals
from .._model.cards import CARDS, COMPANIES, DOLLARS, SPACES, Card, Effect, Operation, worth
from .._model.components import CONTRACTS, RESEARCH_CARDS, TILES, Components, census, printed
from .._model.state import Board, Phase, State
from ..actions import Action
from ..events import Event
from . import commerce, management, money, plant, turn, wells
from .effects import NOT_ON_OFFER, Obstacle, effect_in_hand, improved
from .operations import COPIES, PROCEDURES, REPEATS, obstacle, obstacle_to, ways
from .rewards import stack_in_hand
from .waiver import without_fees

_BOARDS_KEPT = 256
_HANDS_KEPT = 1024

_Opening: TypeAlias = tuple[Action, Obstacle, Effect]

_PLACES = {space: actions.Place(space) for space in SPACES}
_PLAYS = {card: actions.PlayCard(card) for card in CARDS}
_PAYMENTS = {card: actions.Pay(card) for card in CARDS}
_FULFILMENTS = tuple(map(actions.Fulfil, range(CONTRACTS)))
_RESEARCH_USES = tuple(map(actions.UseResearch, range(RESEARCH_CARDS)))
_TILE_USES = tuple(map(actions.UseTile, range(TILES)))
_TILE_PICKS = tuple(map(actions.PickTile, range(TILES)))
_BEGIN, _DECLINE, _END_TURN = actions.Start(), actions.Decline(), actions.EndTurn()
_NOT_NOW, _PERMANENT = NotNow(), refusals.PermanentResearch()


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
    sold = most(Operation.SELL)
    return ActionSpace(
        [
            _BEGIN,
            *_PLACES.values(),
            *[_PLAYS[card] for card in cards],
            *_RESEARCH_USES,
            *_FULFILMENTS,
            *_TILE_USES,
            *REPEATS.values(),
            *[copy for original, copy in COPIES.items() if original in printed(components)],
            *wells.TAKINGS,
            *wells.DRILLINGS[: most(Operation.DRILL)],
            *wells.EXTRACTIONS[: most(Operation.EXTRACT)],
            *plant.batches(most(Operation.PROCESS)),
            *plant.INTENSIFICATIONS,
            *plant.repairs(most(Operation.REPAIR)),
            *[sale for each in COMPANIES for sale in commerce.sales(each, sold, sold, sold, sold)],
            *commerce.SIGNINGS,
            *management.RESEARCH_PURCHASES,
            *management.purchases(most(Operation.SHARES), True),
            *[_PAYMENTS[card] for card in cards],
            *[taking for row in money.TAKINGS.values() for taking in row],
            *money.DRAWS.values(),
            *_TILE_PICKS,
            _DECLINE,
            _END_TURN,
        ]
    )


def action_space(state: State) -> ActionSpace[Action]:
    return _action_space(state.components)


def legal_actions(state: State) -> tuple[Action, ...]:
    seat, phase = deciding_seat(state), state.phase
    board, hand = state.seats[seat], state.hands[seat]
    if phase is Phase.ACTION:
        return tuple(_openings(state, board, hand))
    if phase is Phase.PAY:
        return _payments(hand)
    if phase is Phase.DETAIL:
        return _details(state, board, hand) or _details(without_fees(state), board, hand)
    if phase is Phase.COLLECT:
        return tuple(money.collectable(state))
    if phase is Phase.FEE:
        return _fees(state, hand) or _fees(without_fees(state), hand)
    if phase is Phase.AFTER_ACTION:
        tiles = turn.usable_tiles(state, board, worth(hand))
        return (*[_TILE_USES[tile] for tile in tiles], _END_TURN)
    if phase is Phase.TILE:
        return tuple([_TILE_PICKS[tile] for tile in stack_in_hand(state)])
    if phase is Phase.INTENSIFY:
        return (*plant.intensifications(state, board), _DECLINE)
    return (*wells.claims_on_offer(state), _DECLINE) if phase is Phase.FREE_CLAIM else (_BEGIN,)


def _details(state: State, board: Board, hand: tuple[Card, ...]) -> tuple[Action, ...]:
    return tuple(ways(state, board, effect_in_hand(state, board), worth(hand)))


def _fees(state: State, hand: tuple[Card, ...]) -> tuple[Action, ...]:
    return tuple([fee for fee in _payments(hand) if _why_not_pay(state, fee) is None])


@lru_cache(_HANDS_KEPT)
def _payments(hand: tuple[Card, ...]) -> tuple[actions.Pay, ...]:
    return tuple([_PAYMENTS[card] for card in dict.fromkeys(hand)])


class _Repertoire(NamedTuple):
    """Where a seat's engineers may go, with each effect as its permanent research improves it."""

    spaces: tuple[tuple[Operation | None, Action, Obstacle, Effect], ...]
    """Each is named if it can be blocked."""
    cards: dict[Card, _Opening]
    research: tuple[_Opening | None, ...]
    needs: tuple[tuple[int, int, int], ...]
    """For each contract."""


@lru_cache(_BOARDS_KEPT)
def _repertoire(components: Components, research: tuple[int, ...]) -> _Repertoire:
    box = components.research.cards
    return _improved_by(components, tuple(sorted([n for n in research if box[n].permanent])))


@lru_cache(_BOARDS_KEPT)
def _improved_by(components: Components, research: tuple[int, ...]) -> _Repertoire:
    def opening(action: Action, effect: Effect) -> _Opening:
        return action, obstacle_to(effect), improved(components, research, effect)

    spaces, cards = [], {}
    for source, effect in printed(components).items():
        if isinstance(source, Card):
            cards[source] = opening(_PLAYS[source], effect)
        else:
            name = None if source is Operation.FINANCE else source
            spaces.append((name, *opening(_PLACES[source], effect)))
    uses = zip(_RESEARCH_USES, components.research.cards, strict=True)
    fulfilling = improved(components, research, commerce.FULFILLING)
    return _Repertoire(
        tuple(spaces),
        cards,
        tuple([None if card.permanent else opening(use, card.effect) for use, card in uses]),
        tuple([commerce.needs(card, fulfilling) for card in components.contracts.cards]),
    )


def _openings(state: State, board: Board, hand: tuple[Card, ...]) -> list[Action]:
    """SS-9, SS-40."""
    spaces, cards, uses, needs = _repertoire(state.components, board.research)
    cash, occupied, found, last = worth(hand), board.occupied, [], None
    for space, action, blocked, effect in spaces:
        if space not in occupied and blocked(state, board, effect, cash) is None:
            found.append(action)
    for card in hand:
        if card is not last:  # Like cards lie together.
            action, blocked, effect = cards[last := card]
            if blocked(state, board, effect, cash - DOLLARS[card]) is None:
                found.append(action)
    for research in board.research:
        if (use := uses[research]) and research not in board.used_research:
            action, blocked, effect = use
            if blocked(state, board, effect, cash) is None:
                found.append(action)
    for contract in board.contracts:
        brine, energy, lithium = needs[contract]
        stocked = brine <= board.brine and energy <= board.energy and lithium <= board.lithium
        if stocked and contract not in board.fulfilled:
            found.append(_FULFILMENTS[contract])
    if board.tiles:
        found += [_TILE_USES[tile] for tile in turn.usable_tiles(state, board, cash)]
    return found


def _board_and_cash(state: State) -> tuple[Board, int]:
    """SS-12, SS-135: neither a played card nor one gained this turn is money."""
    seat = state.to_act
    assert seat is not None
    return state.seats[seat], worth(state.hands[seat])


def _why_not_place(state: State, action: actions.Place) -> Refusal | None:
    board, cash = _board_and_cash(state)
    if action.space in board.occupied and action.space is not Operation.FINANCE:  # SS-10, SS-41
        return refusals.SpaceBlocked(action.space)
    return obstacle(state, board, printed(state.components)[action.space], cash)


def _why_not_play_card(state: State, action: actions.PlayCard) -> Refusal | None:
    card = action.card
    if card not in state.hands[deciding_seat(state)]:
        return refusals.CardNotHeld(card)
    board, cash = _board_and_cash(state)
    return obstacle(state, board, printed(state.components)[card], cash - DOLLARS[card])


def _why_not_use_research(state: State, action: actions.UseResearch) -> Refusal | None:
    """SS-36."""
    card = state.components.research.cards[action.research]
    if card.permanent:
        return _PERMANENT
    board, cash = _board_and_cash(state)
    if action.research in board.used_research:
        return refusals.AlreadyUsed()
    if action.research not in board.research:
        return refusals.NotOnYourBoard()
    return obstacle(state, board, card.effect, cash)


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
            return _NOT_NOW
        board, cash = _board_and_cash(state)
        return why_not(state, board, effect_in_hand(state, board), cash, action)

    return why_not_detail


_why_not_buy_claim = _detail_of(Operation.CLAIM)


def _why_not_take_claim(state: State, action: actions.TakeClaim) -> Refusal | None:
    if state.phase is Phase.FREE_CLAIM:
        return None if action.claim in state.claims.shown else NOT_ON_OFFER
    return _why_not_buy_claim(state, action)


def _why_not_pay(state: State, action: actions.Pay) -> Refusal | None:
    if action.card not in state.hands[deciding_seat(state)]:
        return refusals.CardNotHeld(action.card)
    if state.phase is Phase.FEE and state.effect is not None:
        board, cash = _board_and_cash(state)
        if obstacle(state, board, state.effect, cash - DOLLARS[action.card]):
            return refusals.FeeTooLarge(action.card)
    return None


def _why_not_pick_tile(state: State, action: actions.PickTile) -> Refusal | None:
    return None if action.tile in stack_in_hand(state) else NOT_ON_OFFER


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
