"""Final scoring."""

from tabletop_engines import Score, ScoreLine
from tabletop_engines.authoring import tally

from .._model.cards import COMPANIES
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
    seats = range(len(state.seats))
    tie_breaks = [(wealth(state, seat),) for seat in seats]
    cards = [state.components.objectives.cards[each] for each in state.objectives]
    races = [(card, leaders(state, card)) for card in cards if card.at_least is None]
    lines = [_lines(state, seat, [card for card, by in races if seat in by]) for seat in seats]
    return tally(lines, tie_breaks=tie_breaks)


def _lines(state: State, seat: int, led: list[Objective]) -> list[ScoreLine]:
    board, components = state.seats[seat], state.components
    cards = components.objectives.cards
    stars = sum(card.stars for card in [*led, *(cards[each] for each in board.objectives)])
    lines = {cause.value: points for cause, points in zip(CAUSES, board.earned, strict=True)}
    lines["money"] = money(wealth(state, seat))
    for index, company in enumerate(COMPANIES):
        lines[f"{company}_shares"] = board.shares[index] * share_points(state, index)
    lines |= {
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
    return [ScoreLine(code, points) for code, points in lines.items() if points]
