"""The results of `simulate`, for one set-up or two, as data and as text."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from tabletop_engines.authoring.text import printable
from tabletop_engines.bots import Outcome

from .statistics import Sample, bonett_price, student, wilson

Data = dict[str, Any]


class _Role(NamedTuple):
    """Whose results a line of the report gives: a seat's, a bot's, or those of whoever began."""

    group: str
    number: int = 0


_FIRST = _Role("first")


def _measures(outcome: Outcome) -> dict[object, Fraction | int]:
    """Return the numbers that one game adds to a report. A shared win is a fraction for each."""
    score = outcome.score
    seats = {_Role("seats", seat): seat for seat in range(len(score.points))}
    seats |= {_Role("bots", bot): seat for seat, bot in enumerate(outcome.bots)}
    seats[_FIRST] = outcome.first
    measures: dict[object, Fraction | int] = {"rounds": outcome.rounds, "length": outcome.length}
    for role, seat in seats.items():
        measures[role, "wins"] = Fraction(1, len(score.winners)) if seat in score.winners else 0
        measures[role, "points"] = score.points[seat]
    return measures


class Report:
    """One set-up's wins, points and lengths."""

    def __init__(
        self, names: Sequence[str], kinds: Sequence[str], *, rotate: bool, rows: bool
    ) -> None:
        self.names = names
        self.kinds = kinds
        self.rotate = rotate
        self._samples: defaultdict[object, Sample] = defaultdict(Sample)
        self._rows: list[Data] | None = [] if rows else None

    def add(self, outcome: Outcome) -> None:
        for key, value in _measures(outcome).items():
            self._samples[key].add(value)
        if self._rows is not None:
            self._rows.append(_row(outcome))

    def kind_at(self, seat: int) -> str:
        if seat >= len(self.kinds):
            return "automaton"
        return "rotating" if self.rotate and len(set(self.kinds)) > 1 else self.kinds[seat]

    def data(self) -> Data:
        return {
            "seats": [
                {"bot": self.kind_at(seat), **self._results(_Role("seats", seat))}
                for seat in range(len(self.names))
            ],
            "bots": [
                {"bot": kind, **self._results(_Role("bots", bot))}
                for bot, kind in enumerate(self.kinds)
            ],
            "first": self._results(_FIRST),
            "rounds": _spread(self._samples["rounds"]),
            "length": _spread(self._samples["length"]),
            "rows": self._rows,
        }

    def _results(self, role: _Role) -> Data:
        wins = self._samples[role, "wins"]
        return {
            "win_rate": wins.mean,
            "interval": wilson(wins.mean, wins.count),
            "points": _spread(self._samples[role, "points"]),
        }

    def text(self) -> list[str]:
        def cells(results: Data) -> str:
            interval = "{:.1%} to {:.1%}".format(*results["interval"])
            return f"{results['win_rate']:>6.1%}  {interval:<16} {_spread_text(results['points'])}"

        data = self.data()
        heading = f"{'wins':>6}  {'95% interval':<16} points: mean ± sd (range)"
        return [
            *_table(self, data, heading, cells),
            f"Rounds in a game: {_spread_text(data['rounds'])}",
            f"Steps in a game: {_spread_text(data['length'])}",
        ]


class Comparison:
    """The second set-up's results minus the first's, paired game by game."""

    def __init__(self, first: Report, second: Report) -> None:
        # One set-up may seat an automaton that the other lacks.
        self._shared = min(first, second, key=lambda report: len(report.names))
        self._samples: defaultdict[object, Sample] = defaultdict(Sample)

    def add(self, first: Outcome, second: Outcome) -> None:
        before, after = _measures(first), _measures(second)
        for key in before.keys() & after.keys():
            self._samples[key].add(after[key] - before[key])

    def data(self) -> Data:
        seats, bots = len(self._shared.names), len(self._shared.kinds)
        return {
            "seats": [self._results(_Role("seats", seat)) for seat in range(seats)],
            "bots": [self._results(_Role("bots", bot)) for bot in range(bots)],
            "first": self._results(_FIRST),
            "rounds": _difference(self._samples["rounds"]),
            "length": _difference(self._samples["length"]),
        }

    def _results(self, role: _Role) -> Data:
        wins = self._samples[role, "wins"]
        return {
            "win_rate": wins.mean,
            "interval": bonett_price(wins),
            "points": _difference(self._samples[role, "points"]),
        }

    def text(self) -> list[str]:
        def cells(results: Data) -> str:
            interval = "{:+.1%} to {:+.1%}".format(*results["interval"])
            points = _difference_text(results["points"])
            return f"{results['win_rate']:>+7.1%}  {interval:<18} {points}"

        data = self.data()
        heading = f"{'wins':>7}  {'95% interval':<18} points (95% interval)"
        return [
            *_table(self._shared, data, heading, cells),
            f"Rounds in a game: {_difference_text(data['rounds'])}",
            f"Steps in a game: {_difference_text(data['length'])}",
        ]


def _row(outcome: Outcome) -> Data:
    return {
        "seed": outcome.seed,
        "bots": outcome.bots,
        "first": outcome.first,
        "winners": outcome.score.winners,
        "points": outcome.score.points,
        "rounds": outcome.rounds,
        "length": outcome.length,
    }


def _table(report: Report, data: Data, heading: str, cells: Callable[[Data], str]) -> list[str]:
    """Return a line for each seat, for whoever began and, if they rotate, for each bot."""
    rows = [
        (name, report.kind_at(seat), cells(data["seats"][seat]))
        for seat, name in enumerate(report.names)
    ]
    rows.append(("Who began", "", cells(data["first"])))
    if report.rotate:
        for bot, kind in enumerate(report.kinds):
            rows.append((f"Bot {bot + 1}", kind, cells(data["bots"][bot])))
    names, kinds = (max(10, *(len(row[column]) for row in rows)) for column in (0, 1))
    return [
        printable(f"{name:<{names}} {kind:<{kinds}} {rest}")
        for name, kind, rest in [("", "", heading), *rows]
    ]


def _spread(sample: Sample) -> Data:
    return {"mean": sample.mean, "sd": sample.deviation, "min": sample.least, "max": sample.most}


def _spread_text(spread: Data) -> str:
    return "{mean:.1f} ± {sd:.1f} ({min} to {max})".format(**spread)


def _difference(sample: Sample) -> Data:
    return {"mean": sample.mean, "interval": student(sample)}


def _difference_text(difference: Data) -> str:
    interval = difference["interval"]
    bounds = "{:+.2f} to {:+.2f}".format(*interval) if interval else "too few games"
    return f"{difference['mean']:+.2f} ({bounds})"
