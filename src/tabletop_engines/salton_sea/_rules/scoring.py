"""Final scoring."""

from collections.abc import Sequence

from tabletop_engines import Score, ScoreLine
from tabletop_engines.authoring import tally

from .._model.cards import COMPANIES, EACH_COMPANY
from .._model.components import Components, Contract, Objective
from .._model.state import CAUSES, Board, State
from .objectives import leaders, wealth

MONEY_POINTS, PER_DOLLARS = 2, 3  # Each full $3 is 2 VP (SS-103).
BRINE_POINTS, ENERGY_POINTS, LITHIUM_POINTS = 1, 3, 5  # For each unit in store (SS-105).


def share_points(state: State, index: int) -> int:
    """A share is worth the VP by its company's asset marker (SS-104)."""
    return state.components.companies.tracks[index].share_points[state.firms[index].asset]


def money(dollars: int) -> int:
    return dollars // PER_DOLLARS * MONEY_POINTS


def stock(brine: int, energy: int, lithium: int) -> int:
    return brine * BRINE_POINTS + energy * ENERGY_POINTS + lithium * LITHIUM_POINTS


def permanent_research(components: Components, board: Board) -> int:
    """Permanent research is worth its VP times its slot (SS-106)."""
    cards = components.research.cards
    kept = [cards[each] for each in board.research if each not in board.used_research]
    return sum([slot * card.points for slot, card in enumerate(kept, 1)])


def penalty(contract: Contract) -> int:
    """SS-109, SS-151: what it costs to leave a contract unfulfilled."""
    return contract.reward.points // 2


def penalties(components: Components, board: Board) -> int:
    cards = components.contracts.cards
    return sum([penalty(cards[each]) for each in board.contracts if each not in board.fulfilled])


def score(state: State) -> Score:
    """SS-110: ties go to the most money. Before the end, it scores as if this were the end."""
    cards = [state.components.objectives.cards[each] for each in state.objectives]
    races = [(card, leaders(state, card)) for card in cards if card.at_least is None]
    shares = [share_points(state, index) for index in EACH_COMPANY]
    sheets, tie_breaks = [], []
    for seat, board in enumerate(state.seats):
        dollars, led = wealth(state, seat), [card for card, by in races if seat in by]
        scored = lines(state.components, board, dollars, shares, led)
        sheets.append([ScoreLine(code, points) for code, points in scored.items() if points])
        tie_breaks.append((dollars,))
    return tally(sheets, tie_breaks=tie_breaks)


def lines(
    components: Components,
    board: Board,
    dollars: int,
    shares: Sequence[int],
    led: Sequence[Objective],
) -> dict[str, int]:
    """Score a board, given its money, each share's points and the long-term objectives it leads."""
    cards = components.objectives.cards
    stars = sum(card.stars for card in [*led, *(cards[each] for each in board.objectives)])
    earned = {cause.value: points for cause, points in zip(CAUSES, board.earned, strict=True)}
    holdings = zip(COMPANIES, board.shares, shares, strict=True)
    return {
        **earned,
        "money": money(dollars),
        **{f"{company}_shares": held * points for company, held, points in holdings},
        "resources": stock(board.brine, board.energy, board.lithium),
        "permanent_research": permanent_research(components, board),
        "long_term_objectives": sum(card.points for card in led),
        # Stars count only at the end of the development track (SS-107).
        "stars": stars if board.development == components.development.last else 0,
        # Each damage marker costs its space's penalty (SS-108).
        "drill_damage": -components.damage.drill[board.drill_damage],
        "plant_damage": -components.damage.plant[board.plant_damage],
        "unfulfilled_contracts": -penalties(components, board),
    }
