"""What each seat is worth, and when the game ends."""

from operator import add

from tabletop_engines import Score, ScoreLine
from tabletop_engines.authoring import latest, tally

from .. import events
from .._model.plants import BLUEPRINTS
from .._model.state import MOST_PLAYERS, EndingRule, Plant, State
from .._model.view import View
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


def lead_needed(table: State | View) -> int:
    """CA-38, CA-59: the lead that a monopoly takes. A tie in the score is no lead."""
    return table.monopoly_margin or int(table.ending is EndingRule.PLANTS)


def shortfalls(state: State) -> list[int]:
    """Return the cash that each seat lacks for a monopoly."""
    cash, values, margin = state.cash, plant_values(state), lead_needed(state)
    plants_only, every_plant, lacks = state.ending is EndingRule.PLANTS, sum(values), []
    standings = tuple(map(add, cash, values)) if plants_only else cash
    for seat, own in enumerate(values):
        buyout = CORRUPTION_FACTOR * (every_plant - own)
        best_rival = max(standings[:seat] + standings[seat + 1 :])
        if plants_only:  # Buy every plant, and clearly lead the score (CA-59).
            needed = max(buyout, best_rival + margin - own)
        else:  # Buy every plant, and still be clearly the richest (CA-38).
            needed = buyout + best_rival + margin
        lacks.append(max(0, needed - cash[seat]))
    return lacks


def score(state: State) -> Score:
    """CA-40: there is no tie-break."""
    holdings = zip(state.cash, plant_values(state), strict=True)
    lines = ((ScoreLine("cash", cash), ScoreLine("plants", value)) for cash, value in holdings)
    return tally(lines)


def monopolist(lacks: list[int]) -> int | None:
    """CA-38: with no margin and no plants, equals can buy each other out, and neither wins."""
    return lacks.index(0) if lacks.count(0) == 1 else None


def end_if_decided(flow: GameFlow) -> bool:
    """CA-37, CA-39: after a full round, end the game if it is over, and say whether it is."""
    state = flow.state
    if (seat := monopolist(shortfalls(state))) is not None:
        flow.emit(events.MonopolyReached(seat))
    elif state.round >= state.max_rounds:
        flow.emit(events.RoundsRanOut())
    else:
        return False
    flow.end_game()
    return True
