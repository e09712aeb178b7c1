"""What each seat is worth, and when the game ends."""

from operator import add

from tabletop_engines import Score, ScoreLine
from tabletop_engines.authoring import latest, tally

from .. import events
from .._model.plants import BLUEPRINTS
from .._model.state import MOST_PLAYERS, EndingRule, Plant, State
from .accounts import GameFlow
from .prospectors import CORRUPTION_FACTOR


@latest
def _values(plants: tuple[Plant, ...]) -> tuple[int, ...]:
    values = [0] * MOST_PLAYERS
    for plant in plants:
        values[plant.owner] += BLUEPRINTS[plant.kind].cost
    return tuple(values)


def plant_values(state: State) -> tuple[int, ...]:
    return _values(state.plants)[: len(state.cash)]


def shortfalls(state: State) -> list[int]:
    """Return the cash that each seat lacks for a monopoly."""
    cash, values, margin = state.cash, plant_values(state), state.monopoly_margin
    french, every_plant, lacks = state.ending is EndingRule.PLANTS, sum(values), []
    standings = tuple(map(add, cash, values)) if french else cash
    for seat, own in enumerate(values):
        buyout = CORRUPTION_FACTOR * (every_plant - own)
        best_rival = max(standings[:seat] + standings[seat + 1 :])
        if french:  # CA-59: buy every plant, and clearly lead the score.
            needed = max(buyout, best_rival + (margin or 1) - own)
        else:  # CA-38: buy every plant, and stay clearly the richest.
            needed = buyout + best_rival + margin
        lacks.append(max(0, needed - cash[seat]))
    return lacks


def score(state: State) -> Score:
    """CA-40: there is no tie-break."""
    holdings = zip(state.cash, plant_values(state), strict=True)
    lines = ((ScoreLine("cash", cash), ScoreLine("plants", value)) for cash, value in holdings)
    return tally(lines)


def _monopolist(state: State) -> int | None:
    """CA-38: with no margin and no plants, equals can buy each other out, and neither wins."""
    lacks = shortfalls(state)
    return lacks.index(0) if lacks.count(0) == 1 else None


def end_if_decided(flow: GameFlow) -> bool:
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
