"""What each seat is worth, and when the game ends."""

from ..._core.score import Score, ScoreLine, tally
from .. import events
from .._model.plants import BLUEPRINTS
from .._model.state import State
from .accounts import Turn
from .prospectors import CORRUPTION_FACTOR


def plant_values(state: State) -> list[int]:
    values = [0] * len(state.seats)
    for plant in state.plants:
        values[plant.owner] += BLUEPRINTS[plant.kind].cost
    return values


def shortfall(state: State, seat: int, values: list[int]) -> int:
    """CA-38: the cash that a seat lacks to corrupt every plant and stay clearly the richest."""
    cash = [player.cash for player in state.seats]
    own = cash.pop(seat)
    buyout = CORRUPTION_FACTOR * (sum(values) - values[seat])
    return max(0, buyout + max(cash) + state.monopoly_margin - own)


def score(state: State, *, final: bool = False) -> Score:
    """CA-40: there is no tie-break."""
    holdings = zip(state.seats, plant_values(state), strict=True)
    lines = ((ScoreLine("cash", p.cash), ScoreLine("plants", value)) for p, value in holdings)
    return tally(lines, final=final)


def end_if_decided(flow: Turn) -> bool:
    """CA-37, CA-39: after a full round, end the game if it is over, and say whether it is."""
    state = flow.state
    cash = [player.cash for player in state.seats]
    richest = cash.index(max(cash))  # Nobody else can hold a monopoly.
    if cash[richest] >= state.monopoly_margin and not shortfall(
        state, richest, plant_values(state)
    ):
        flow.emit(events.MonopolyReached(richest))
    elif state.round >= state.max_rounds:
        flow.emit(events.RoundsRanOut())
    else:
        return False
    flow.emit(events.GameEnded(score(state, final=True)))
    return True
