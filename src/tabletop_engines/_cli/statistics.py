"""Means and 95% confidence intervals, in memory that does not grow with the number of games."""

from fractions import Fraction
from math import sqrt

Interval = tuple[float, float]

_Z_95 = 1.959964
_T_95_FOR_FEW_DEGREES = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764}


class Sample:
    """The running totals of some exact numbers."""

    def __init__(self) -> None:
        self.count = 0
        self.total: Fraction | int = 0
        self.squares: Fraction | int = 0
        self.least: Fraction | int = 0
        self.most: Fraction | int = 0

    def add(self, value: Fraction | int) -> None:
        self.least = min(self.least, value) if self.count else value
        self.most = max(self.most, value) if self.count else value
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def mean(self) -> float:
        return float(self.total / self.count)

    @property
    def deviation(self) -> float:
        scatter = self.count * self.squares - self.total**2
        return sqrt(scatter / (self.count * max(1, self.count - 1)))


def wilson(rate: float, games: int) -> Interval:
    """Return Wilson's interval for a win rate, which stays sound near 0 and 1."""
    pull = _Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    margin = _Z_95 * sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return max(0, centre - margin), min(1, centre + margin)


def bonett_price(differences: Sample) -> Interval:
    """Return Bonett and Price's interval for paired differences in wins, each from -1 to 1.

    It adds one game won only in each set-up, so a few games that all agree prove little.
    """
    count = differences.count + 2
    centre = differences.total / count
    margin = _Z_95 * sqrt(((differences.squares + 2) / count - centre**2) / count)
    return max(-1, centre - margin), min(1, centre + margin)


def student(differences: Sample) -> Interval | None:
    """Return Student's t interval for the mean of paired differences; `None` for only one."""
    if differences.count < 2:
        return None
    margin = t_95(differences.count - 1) * differences.deviation / sqrt(differences.count)
    return differences.mean - margin, differences.mean + margin


def t_95(degrees: int) -> float:
    """Return the two-sided 95% point of Student's t, by its Cornish-Fisher expansion."""
    z = _Z_95
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    expansion = sum(term * (1 / degrees) ** power for power, term in enumerate(terms))
    return _T_95_FOR_FEW_DEGREES.get(degrees, expansion)
