"""The statistics of a simulation, gathered in memory that does not grow with its length."""

from math import sqrt
from typing import Any

from tabletop_engines import Game
from tabletop_engines.bots import Outcome

_Z_95 = 1.96


class _Spread:
    """The mean, deviation and extremes of some integers."""

    def __init__(self) -> None:
        self.count = self.total = self.squares = self.least = self.most = 0

    def add(self, value: int) -> None:
        self.least = min(self.least, value) if self.count else value
        self.most = max(self.most, value) if self.count else value
        self.count += 1
        self.total += value
        self.squares += value * value

    def data(self) -> dict[str, float]:
        scatter = self.count * self.squares - self.total**2
        deviation = sqrt(scatter / (self.count * max(1, self.count - 1)))
        return {
            "mean": self.total / self.count,
            "sd": deviation,
            "min": self.least,
            "max": self.most,
        }


def wilson(rate: float, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval, which stays sound near 0 and 1."""
    pull = _Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    reach = _Z_95 * sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    return max(0, centre - reach), min(1, centre + reach)


class Report:
    """Wins, points and lengths. A shared win counts as a fraction for each winner."""

    def __init__(self, game: Game, view: Any, kinds: tuple[str, ...], seed: int) -> None:
        self.game = game
        self.seed = seed
        self.names = [game.seat_name(seat, view) for seat in range(len(view.seats))]
        self.kinds = kinds + ("automaton",) * (len(self.names) - len(kinds))
        self.wins = [0.0] * len(self.names)
        self.points = [_Spread() for _ in self.names]
        self.lengths = _Spread()

    def add(self, outcome: Outcome) -> None:
        self.lengths.add(outcome.length)
        for spread, points in zip(self.points, outcome.score.points, strict=True):
            spread.add(points)
        for seat in outcome.score.winners:
            self.wins[seat] += 1 / len(outcome.score.winners)

    def data(self) -> dict[str, Any]:
        games = self.lengths.count
        seats = [
            {
                "bot": kind,
                "win_rate": wins / games,
                "interval": wilson(min(1, wins / games), games),
                "points": points.data(),
            }
            for kind, wins, points in zip(self.kinds, self.wins, self.points, strict=True)
        ]
        head = {"game": self.game.name, "games": games, "seed": str(self.seed)}
        return {**head, "seats": seats, "length": self.lengths.data()}

    def text(self) -> str:
        data = self.data()
        lines = [
            f"{self.game.title}: games {data['games']}, seed {self.seed}",
            f"{'':<10} {'':<10} {'wins':>6}  {'95% interval':<15} points: mean ± sd (range)",
        ]
        for name, seat in zip(self.names, data["seats"], strict=True):
            interval = "{:.1%} to {:.1%}".format(*seat["interval"])
            wins = f"{seat['win_rate']:>6.1%}  {interval:<15}"
            lines.append(f"{name:<10} {seat['bot']:<10} {wins} {_spread(seat['points'])}")
        return "\n".join([*lines, f"Steps in a game: {_spread(data['length'])}"])


def _spread(spread: dict[str, float]) -> str:
    return "{mean:.1f} ± {sd:.1f} ({min} to {max})".format(**spread)
