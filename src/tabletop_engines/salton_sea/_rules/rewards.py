"""Points, development, shares and benefit tiles, however they are gained."""

from .. import events
from .._model.cards import ORDER, Company, Effect, Operation, Reward
from .._model.state import Board, Cause, State
from .effects import GameFlow
from .money import earn

POINTS_PAST_THE_END = 2  # For each step beyond the development track (SS-34).


def award(flow: GameFlow, seat: int, points: int, cause: Cause) -> None:
    if points:
        flow.emit(events.PointsScored(seat, points, cause))


def grant(flow: GameFlow, seat: int, reward: Reward, cause: Cause, more_money: int = 0) -> None:
    """SS-145. The choices that a reward calls for are asked once the action is paid."""
    award(flow, seat, reward.points, cause)
    earn(flow, seat, reward.money + more_money)
    if reward.development:
        develop(flow, seat, reward.development)
    if reward.company is not None:
        gain_shares(flow, seat, reward.company, reward.shares)
    if reward.claim:
        flow.emit(events.ClaimOffered(seat))


def grant_bonus(flow: GameFlow, seat: int, effect: Effect, units: int = 1, income: int = 0) -> None:
    """SS-136: a card's bonus is for the units handled, and is not cumulative."""
    if effect.points:
        award(flow, seat, effect.bonus_points(units), Cause.BONUSES)
    if effect.money or income:
        earn(flow, seat, income + effect.bonus_money(units))


def develop(flow: GameFlow, seat: int, steps: int) -> None:
    """A step may give a warehouse or an engineer; past the end it scores (SS-32 to SS-34)."""
    track = flow.state.components.development
    for _ in range(steps):
        space = flow.state.seats[seat].development + 1
        if space > track.last:
            award(flow, seat, POINTS_PAST_THE_END, Cause.DEVELOPMENT)
            continue
        flow.emit(events.DevelopmentAdvanced(seat, space))
        if space in track.warehouses:
            flow.emit(events.WarehouseOpened(seat))
        if space in track.engineers:
            flow.emit(events.EngineerRecruited(seat))


def share_room(state: State, board: Board, index: int) -> int:
    """Count the shares that a seat may still gain: the asset marker sets its limit (SS-38)."""
    caps = state.components.companies.tracks[index].share_cap
    return caps[state.firms[index].asset] - board.shares[index]


def gain_shares(flow: GameFlow, seat: int, company: Company, shares: int) -> None:
    """SS-39, SS-145: shares beyond the cap are lost."""
    index = ORDER[company]
    tracks, board = flow.state.components.companies.tracks[index], flow.state.seats[seat]
    first = board.shares[index] + 1
    reached = range(first, first + min(shares, share_room(flow.state, board, index)))
    if reached:
        flow.emit(events.SharesGained(seat, company, len(reached)))
    for space in reached:
        if space in tracks.development:
            develop(flow, seat, 1)
        if space in tracks.stacks:
            level = tracks.stacks.index(space)
            if flow.state.firms[index].stacks[level]:
                flow.emit(events.StackReached(seat, company, level))


def stack_in_hand(state: State) -> tuple[int, ...]:
    pick = state.picks[0]
    return state.firms[ORDER[pick.company]].stacks[pick.level]


def scores_at_once(state: State, tile: int) -> bool:
    return state.components.benefits.tiles[tile].effect.operation is Operation.SCORE


def take_tile(flow: GameFlow, seat: int, tile: int) -> None:
    """A VP tile scores when it is taken, and any other is kept for later (SS-57, SS-148)."""
    spent = scores_at_once(flow.state, tile)
    flow.emit(events.TileTaken(seat, tile, spent))
    if spent:
        effect = flow.state.components.benefits.tiles[tile].effect
        award(flow, seat, effect.bonus_points(), Cause.TILES)
