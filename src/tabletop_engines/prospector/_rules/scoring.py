"""Who is poorest, and who wins."""

from itertools import compress
from operator import attrgetter, eq

from tabletop_engines import Score, ScoreLine
from tabletop_engines.authoring import replace, tally

from .._model.goods import RESOURCES, Goods, Resource
from .._model.state import State

RACE_TARGET = 250  # The total that wins the race (PR-22).
# Resources break a tie in this order (PR-18, PR-19).
TIE_BREAKS = (Resource.WATER, Resource.ENERGY, Resource.BIOMASS, Resource.ORE)

_tie_break = attrgetter(*TIE_BREAKS)


def poorest(state: State) -> tuple[int, ...]:
    """PR-41, PR-45: by stock, or by the round's yields where stocks are secret."""
    compared = state.earned if state.hidden_totals else state.stocks
    wealth = [(goods.total, _tie_break(goods)) for goods in compared]
    least = min(wealth)
    return tuple([seat for seat, each in enumerate(wealth) if each == least])


def leads(stocks: tuple[Goods, ...]) -> list[tuple[Resource, ...]]:
    """PR-42: for each seat, the resources that no other has more of."""
    amounts = [stock.amounts for stock in stocks]
    most = list(map(max, *amounts))
    return [tuple(compress(RESOURCES, map(eq, held, most))) for held in amounts]


def score(state: State) -> Score:
    """PR-19, PR-42: a point for each resource led. PR-44: in a race, for each one owned."""
    stocks = state.stocks
    if state.race:
        lines = [[ScoreLine(each.value, stock.of(each)) for each in RESOURCES] for stock in stocks]
    else:
        lines = [[ScoreLine(f"most_{each}", 1) for each in led] for led in leads(stocks)]
    return tally(lines, tie_breaks=[_tie_break(stock) for stock in stocks])


def race_result(state: State, winner: int) -> Score:
    """PR-44, PR-51: the seat that got there first wins, even if another holds more."""
    standings = score(state)
    behind = standings.ranks[winner]
    ranks = [rank + (rank <= behind) for rank in standings.ranks]
    ranks[winner] = 1
    return replace(standings, ranks=tuple(ranks))
