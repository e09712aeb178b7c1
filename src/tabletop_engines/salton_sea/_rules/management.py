"""Research, shares and development."""

from functools import cache

from tabletop_engines.authoring import Refusal

from .. import events, refusals
from .._model.cards import COMPANIES, EACH_COMPANY, Effect, Operation
from .._model.components import RESEARCH_CARDS
from .._model.state import Board, Cause, State
from ..actions import Action, BuyResearch, BuyShares
from .costs import incur
from .effects import Ban, Bar, GameFlow, Procedure, ban, budget, refused, splits, too_dear, too_many
from .rewards import develop, gain_shares, grant, grant_bonus, share_room

RESEARCH_PURCHASES = tuple(map(BuyResearch, range(RESEARCH_CARDS)))

_NO_SLOT = ban(refusals.NoFreeSlot, Operation.RESEARCH)
_NO_RESEARCH = ban(refusals.NothingOnOffer, Operation.RESEARCH)


# Research


def has_research_slot(state: State, board: Board) -> bool:
    """The open warehouses set how much research a board holds (SS-35)."""
    return len(board.research) < state.components.warehouse.slots[board.warehouses]


def _bar_to_research(state: State, board: Board, effect: Effect, cash: int) -> Bar:
    if not has_research_slot(state, board):
        return _NO_SLOT
    cards, least = state.components.research.cards, None
    for card in state.research.shown:
        if card is not None:
            price = cards[card].cost
            if price <= cash:
                return None
            if least is None or price < least:
                least = price
    return _NO_RESEARCH if least is None else least


def _affordable_research(state: State, board: Board, effect: Effect, cash: int) -> list[Action]:
    if not has_research_slot(state, board):
        return []
    cards, most = state.components.research.cards, budget(effect, cash)
    return [
        RESEARCH_PURCHASES[card]
        for card in state.research.shown
        if card is not None and cards[card].cost <= most
    ]


def _why_not_research(
    state: State, board: Board, effect: Effect, cash: int, action: BuyResearch
) -> Refusal | None:
    if not has_research_slot(state, board):
        return _NO_SLOT()
    if action.research not in state.research.shown:
        return refusals.NotOnOffer()
    return too_dear(effect, state.components.research.cards[action.research].cost, cash)


def research(flow: GameFlow, seat: int, effect: Effect, action: BuyResearch) -> None:
    card = flow.state.components.research.cards[action.research]
    flow.emit(events.ResearchAcquired(seat, action.research))
    incur(flow, seat, effect, card.cost)
    grant(flow, seat, card.reward, Cause.RESEARCH)
    grant_bonus(flow, seat, effect)


def bar_to_use(state: State, board: Board, research: int) -> Ban:
    """Research that is not permanent is used once, from the seat's own board (SS-36)."""
    if research in board.used_research:
        return refusals.AlreadyUsed
    if research not in board.research:
        return refusals.NotOnYourBoard
    return (
        refusals.PermanentResearch if state.components.research.cards[research].permanent else None
    )


# Shares


def _is_mixed(bought: tuple[int, ...]) -> bool:
    """Only research lets a purchase hold the shares of several companies (SS-72)."""
    return sum(bought) not in bought


@cache
def purchases(most: int, mixes: bool) -> tuple[BuyShares, ...]:
    lots = splits(most, len(COMPANIES))
    return tuple(BuyShares(*lot) for lot in lots if mixes or not _is_mixed(lot))


def share_price(state: State, index: int) -> int:
    """A share costs what is printed by the company's asset marker (SS-37, SS-144)."""
    return state.components.companies.tracks[index].share_price[state.firms[index].asset]


def shares_price(state: State, action: BuyShares) -> int:
    price = 0
    for index, shares in enumerate((action.red, action.orange, action.blue)):
        if shares:
            price += shares * share_price(state, index)
    return price


def _bar_to_share(state: State, board: Board, effect: Effect, cash: int) -> Bar:
    least = None
    for index in EACH_COMPANY:
        price = share_price(state, index)
        if (least is None or price < least) and share_room(state, board, index) > 0:
            if price <= cash:
                return None
            least = price
    return refusals.AllSharesCapped if least is None else least


def _ban_on_shares(state: State, board: Board, action: BuyShares) -> Ban:
    for index, shares in enumerate((action.red, action.orange, action.blue)):
        if shares and shares > (room := share_room(state, board, index)):
            return ban(refusals.SharesCapped, COMPANIES[index], board.shares[index] + room)
    return None


def _purchases(state: State, board: Board, effect: Effect, cash: int) -> list[Action]:
    most = budget(effect, cash)
    return [
        each
        for each in purchases(effect.strength, effect.mixes)
        if shares_price(state, each) <= most and not _ban_on_shares(state, board, each)
    ]


def _why_not_shares(
    state: State, board: Board, effect: Effect, cash: int, action: BuyShares
) -> Refusal | None:
    bought = action.red, action.orange, action.blue
    if not effect.mixes and _is_mixed(bought):
        return refusals.OneCompanyOnly()
    return (
        refused(_ban_on_shares(state, board, action))
        or too_many(effect, sum(bought))
        or too_dear(effect, shares_price(state, action), cash)
    )


def buy_shares(flow: GameFlow, seat: int, effect: Effect, action: BuyShares) -> None:
    bought = action.red, action.orange, action.blue
    for index, shares in enumerate(bought):
        if shares:
            gain_shares(flow, seat, COMPANIES[index], shares)
    incur(flow, seat, effect, shares_price(flow.state, action))
    grant_bonus(flow, seat, effect, sum(bought))


# Develop


def invest(flow: GameFlow, seat: int, effect: Effect) -> None:
    """SS-32: the marker goes the whole way, so there is nothing to choose."""
    develop(flow, seat, effect.strength)
    incur(flow, seat, effect)
    grant_bonus(flow, seat, effect, effect.strength)


RESEARCH = Procedure(_bar_to_research, _affordable_research, _why_not_research)
SHARES = Procedure(_bar_to_share, _purchases, _why_not_shares)
