"""Who is poorest, and who wins."""

from tabletop_engines import Score, ScoreLine
from tabletop_engines.authoring import replace, tally

from .._model.goods import RESOURCES, Goods
from .._model.state import State

RACE_TARGET = 250  # PR-22


def _tie_break(goods: Goods) -> tuple[int, ...]:
    """PR-18, PR-19."""
    return goods.water, goods.energy, goods.biomass, goods.ore


def poorest(state: State) -> tuple[int, ...]:
    """PR-41, PR-45: by stock, or by the round's yields where stocks are secret."""
    compared = state.earned if state.hidden_totals else state.stocks
    wealth = [(goods.total, _tie_break(goods)) for goods in compared]
    least = min(wealth)
    return tuple([seat for seat, each in enumerate(wealth) if each == least])


def score(state: State) -> Score:
    """PR-19, PR-42: a point for each resource led. PR-44: in a race, for each one owned."""
    stocks = state.stocks
    if state.race:
        lines = [[ScoreLine(each.value, stock.of(each)) for each in RESOURCES] for stock in stocks]
    else:
        most = {each: max(stock.of(each) for stock in stocks) for each in RESOURCES}
        lines = [
            [ScoreLine(f"most_{each}", 1) for each in RESOURCES if stock.of(each) == most[each]]
            for stock in stocks
        ]
    return tally(lines, tie_breaks=[_tie_break(stock) for stock in stocks])


def race_result(state: State) -> Score:
    """PR-44: the active seat wins, even if a trade has just made its partner richer."""
    standings, winner = score(state), state.active
    behind = standings.ranks[winner]
    ranks = [rank + (rank <= behind) for rank in standings.ranks]
    ranks[winner] = 1
    return replace(standings, ranks=tuple(ranks))
