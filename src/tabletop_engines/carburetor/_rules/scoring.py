"""What each seat is worth, and when the game ends."""

from tabletop_engines import Score, ScoreLine
from tabletop_engines.authoring import tally

from .. import events
from .._model.plants import BLUEPRINTS
from .._model.state import EndingRule, State
from .accounts import Turn
from .prospectors import CORRUPTION_FACTOR


def plant_values(state: State) -> list[int]:
    values = [0] * state.players
    for plant in state.plants:
        values[plant.owner] += BLUEPRINTS[plant.kind].cost
    return values


def shortfall(state: State, seat: int, values: list[int]) -> int:
    """Return the cash that a seat lacks for a monopoly."""
    cash, rivals = state.cash, [each for each in state.seats if each != seat]
    buyout = CORRUPTION_FACTOR * (sum(values) - values[seat])
    if state.ending is EndingRule.PLANTS:  # CA-59: buy every plant, and clearly lead the score.
        best = max([cash[each] + values[each] for each in rivals])
        needed = max(buyout, best + (state.monopoly_margin or 1) - values[seat])
    else:  # CA-38: buy every plant, and stay clearly the richest.
        needed = buyout + max([cash[each] for each in rivals]) + state.monopoly_margin
    return max(0, needed - cash[seat])


def score(state: State) -> Score:
    """CA-40: there is no tie-break."""
    holdings = zip(state.cash, plant_values(state), strict=True)
    lines = ((ScoreLine("cash", cash), ScoreLine("plants", value)) for cash, value in holdings)
    return tally(lines)


def _monopolist(state: State) -> int | None:
    """CA-38: with no margin and no plants, equals can buy each other out, and neither wins."""
    values = plant_values(state)
    able = [seat for seat in state.seats if not shortfall(state, seat, values)]
    return able[0] if len(able) == 1 else None


def end_if_decided(flow: Turn) -> bool:
    """CA-37, CA-39: after a full round, end the game if it is over, and say whether it is."""
    state = flow.state
    if (seat := _monopolist(state)) is not None:
        flow.emit(events.MonopolyReached(seat))
    elif state.round >= state.max_rounds:
        flow.emit(events.RoundsRanOut())
    else:
        return False
    flow.end_game()
    return True
