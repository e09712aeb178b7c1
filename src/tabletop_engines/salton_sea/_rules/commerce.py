"""Selling, and signing and fulfilling contracts."""

from functools import cache

from tabletop_engines.authoring import Refusal

from .. import events, refusals
from .._model.cards import COMPANIES, EACH_COMPANY, ORDER, RESOURCES, Company, Effect, Operation
from .._model.components import CONTRACT_SLOTS, CONTRACTS, Contract, Prices
from .._model.state import Board, Cause, State
from ..actions import Action, Sell, Sign
from .costs import incur
from .effects import (
    Ban,
    GameFlow,
    Procedure,
    ban,
    improved,
    in_stock,
    lacking,
    splits,
    too_many,
)
from .rewards import award, grant, grant_bonus

FULFILLING = Effect(Operation.FULFIL)

SIGNINGS = tuple(map(Sign, range(CONTRACTS)))

_NO_SLOT = ban(refusals.NoFreeSlot, Operation.SIGN)
_NO_CONTRACT = ban(refusals.NothingOnOffer, Operation.SIGN)


# Sell


def is_open(state: State, index: int) -> bool:
    """A company buys until its asset marker reaches the last space (SS-29)."""
    spaces = len(state.components.companies.tracks[index].share_price)
    return state.firms[index].asset + 1 < spaces


def prices(state: State, index: int) -> Prices:
    return state.components.prices.tiles[state.firms[index].prices]


@cache
def sales(most: int) -> dict[tuple[int, ...], list[Sell]]:
    """Return every load of up to `most` units, with its sale to each company."""
    loads = splits(most, len(RESOURCES))
    return {load: [Sell(company, *load) for company in COMPANIES] for load in loads}


def _bar_to_sale(state: State, board: Board, effect: Effect, cash: int) -> Ban:
    """A sale takes one unit of any resource, and an open company (SS-26)."""
    if not (board.brine or board.energy or board.lithium):
        return refusals.NothingToSell
    for index in EACH_COMPANY:
        if is_open(state, index):
            return None
    return refusals.AllCompaniesClosed


def _sales(state: State, board: Board, effect: Effect, cash: int) -> list[Action]:
    stocked = [each for load, each in sales(effect.strength).items() if in_stock(board, load)]
    return [each[buyer] for buyer in EACH_COMPANY if is_open(state, buyer) for each in stocked]


def _why_not_sell(
    state: State, board: Board, effect: Effect, cash: int, action: Sell
) -> Refusal | None:
    if not is_open(state, ORDER[action.company]):
        return refusals.BuyerClosed(action.company)
    brine, energy, lithium = action.brine, action.energy, action.lithium
    return too_many(effect, brine + energy + lithium) or lacking(board, brine, energy, lithium)


def sell(flow: GameFlow, seat: int, effect: Effect, action: Sell) -> None:
    """SS-26, SS-143: the marker moves once the money is collected."""
    goods = action.brine, action.energy, action.lithium
    flow.emit(events.ResourcesSold(seat, action.company, *goods))
    incur(flow, seat, effect)
    income = prices(flow.state, ORDER[action.company]).of(*goods)
    grant_bonus(flow, seat, effect, sum(goods), income)


def advance_asset(flow: GameFlow, company: Company) -> None:
    """A sale moves the marker, which may change prices or close the company (SS-27 to SS-29)."""
    index = ORDER[company]
    firm, tracks = flow.state.firms[index], flow.state.components.companies.tracks[index]
    space = firm.asset + 1
    flow.emit(events.AssetAdvanced(company, space))
    if space in tracks.changes and firm.future:
        flow.reveal()
        flow.emit(events.PricesChanged(company, firm.future[0]))
    if not is_open(flow.state, index):
        flow.emit(events.CompanyClosed(company))


# Sign


def _bar_to_signing(state: State, board: Board, effect: Effect, cash: int) -> Ban:
    """Signing takes a free slot and a contract on offer (SS-30)."""
    if len(board.contracts) >= CONTRACT_SLOTS:
        return _NO_SLOT
    for contract in state.contracts.shown:
        if contract is not None:
            return None
    return _NO_CONTRACT


def _signings(state: State, board: Board, effect: Effect, cash: int) -> list[Action]:
    if _bar_to_signing(state, board, effect, cash):
        return []
    return [SIGNINGS[contract] for contract in state.contracts.shown if contract is not None]


def _why_not_sign(
    state: State, board: Board, effect: Effect, cash: int, action: Sign
) -> Refusal | None:
    if barred := _bar_to_signing(state, board, effect, cash):
        return barred()
    return None if action.contract in state.contracts.shown else refusals.NotOnOffer()


def sign(flow: GameFlow, seat: int, effect: Effect, action: Sign) -> None:
    flow.emit(events.ContractSigned(seat, action.contract))
    incur(flow, seat, effect)
    grant_bonus(flow, seat, effect)


# Fulfil


def needs(card: Contract, effect: Effect) -> tuple[int, int, int]:
    """Return the brine, energy and lithium that a contract takes (SS-68)."""
    return max(0, card.brine - effect.brine_spared), card.energy, card.lithium


def why_not_fulfil(state: State, board: Board, contract: int) -> Refusal | None:
    if contract in board.fulfilled:
        return refusals.AlreadyUsed()
    if contract not in board.contracts:
        return refusals.NotOnYourBoard()
    effect = improved(state.components, board.research, FULFILLING)
    return lacking(board, *needs(state.components.contracts.cards[contract], effect))


def fulfil(flow: GameFlow, seat: int, effect: Effect, contract: int) -> None:
    """Hand over the goods, and take the reward and any bonus (SS-31, SS-64, SS-65, SS-144)."""
    card = flow.state.components.contracts.cards[contract]
    flow.emit(events.ContractFulfilled(seat, contract, *needs(card, effect)))
    award(flow, seat, effect.bonus_points(), Cause.BONUSES)
    grant(flow, seat, card.reward, Cause.CONTRACTS, effect.bonus_money())


SELL = Procedure(_bar_to_sale, _sales, _why_not_sell)
SIGN = Procedure(_bar_to_signing, _signings, _why_not_sign)
