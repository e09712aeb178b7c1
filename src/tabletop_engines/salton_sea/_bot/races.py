"""How each seat stands in the races for the objectives."""

from math import sqrt

from .._model.components import Goal, Objective
from .._model.state import State
from .._rules.objectives import COUNTS
from .features import Features, Hand

_STRIDES = {Goal.MONEY: 6, Goal.RESEARCH: 2}  # What one good action adds to a count, if not 1.


class Standing:
    """The points and stars that the objectives would give a seat now, and how firm they are."""

    def __init__(self) -> None:
        self.points = self.stars = 0
        self.features: Features = {"leading": 0, "lead": 0, "nearly": 0}

    def race(self, card: Objective, count: int, best_rival: int) -> None:
        ahead = (count - best_rival) / _STRIDES.get(card.goal, 1)
        self.features["lead"] += card.points / 4 * ahead / sqrt(ahead * ahead + 2)
        if count and ahead >= 0:
            self.points += card.points
            self.stars += card.stars
            self.features["leading"] += card.points / 4

    def approach(self, card: Objective, missing: int) -> None:
        if missing > 0:
            self.features["nearly"] += card.points / ((1 + missing) * (1 + missing))
        else:
            self.points += card.points  # It is awarded as the action ends.


def standings(state: State, hands: list[Hand]) -> list[Standing]:
    box, boards = state.components, state.seats
    found = [Standing() for _ in boards]
    for number in state.objectives:
        card = box.objectives.cards[number]
        if card.at_least is None:
            counts = _counts(state, hands, card)
            second, first = sorted(counts)[-2:]
            for seat, count in enumerate(counts):
                found[seat].race(card, count, second if count == first else first)
        elif winners := [seat for seat, board in enumerate(boards) if number in board.objectives]:
            found[winners[0]].stars += card.stars
        else:
            for seat, count in enumerate(_counts(state, hands, card)):
                found[seat].approach(card, card.at_least - count)
    for seat, standing in enumerate(found):
        if steps := box.development.last - boards[seat].development:
            standing.features["stars_near"] = standing.stars / steps
            standing.features["stars"] = standing.stars / 3
        else:
            standing.points += standing.stars  # Each star is then a point (SS-107).
    return found


def _counts(state: State, hands: list[Hand], card: Objective) -> list[int]:
    count, box = COUNTS[card.goal], state.components
    return [count(box, board, hands[seat], card) for seat, board in enumerate(state.seats)]
