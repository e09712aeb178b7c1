"""Points, ranks and winners."""

from collections.abc import Iterable, Sequence

from ..base.errors import require
from ..base.fields import Added, Count, Seat
from ..base.records import record


@record
class ScoreLine:
    """One source of a seat's points.

    Attributes:
        code: A stable name for the source. `Game.describe` words it.
        points: What it adds, or takes away.
    """

    code: str
    points: int


@record
class Score:
    """The standings. `points`, `ranks` and `breakdown` have an entry for each seat.

    Attributes:
        points: Totals.
        ranks: 1 is best. The rulebook's tie-breaks apply; true ties go 1, 1, 3.
        breakdown: The lines that sum to each total.
        final: Whether the game is over.
        winners: The seats ranked first; empty until the game is over.
        forfeited: The seats that left a match, in order. They rank below all who stayed.
    """

    points: tuple[int, ...]
    ranks: tuple[Count, ...]
    breakdown: tuple[tuple[ScoreLine, ...], ...]
    final: bool
    winners: tuple[Seat, ...]
    forfeited: Added[tuple[Seat, ...]] = ()


def tally(
    breakdown: Iterable[Iterable[ScoreLine]],
    *,
    tie_breaks: Sequence[tuple[int, ...]] | None = None,
) -> Score:
    """Total each seat's lines and rank by points, then by its tie-breaks, highest first."""
    lines = tuple(tuple(seat_lines) for seat_lines in breakdown)
    points = _totals(lines)
    merits = list(zip(points, tie_breaks or [()] * len(points), strict=True))
    ranks = tuple(1 + sum(other > merit for other in merits) for merit in merits)
    return Score(points, ranks, lines, False, ())


def made_final(score: Score) -> Score:
    """Return standings as the result of a game that is over."""
    return Score(score.points, score.ranks, score.breakdown, True, _firsts(score.ranks))


def check_result(score: Score, seats: int) -> None:
    """Raise `FormatError` unless a recorded final score agrees with itself."""
    ranks = score.ranks
    require(score.final, "result.final", "a recorded score is final")
    require(not score.forfeited, "result.forfeited", "forfeits belong to a match, not a state")
    check_standings(score, seats)
    require(score.points == _totals(score.breakdown), "result.points", "not the breakdown's sum")
    ordered = all(rank == 1 + sum(other < rank for other in ranks) for rank in ranks)
    require(ordered, "result.ranks", "ranks go 1, 2, 3, or 1, 1, 3 with a tie")
    require(score.winners == _firsts(ranks), "result.winners", "not the seats ranked first")


def check_standings(score: Score, seats: int) -> None:
    """Raise `FormatError` unless a score is that of a table of so many seats."""
    require(len(score.points) == len(score.ranks) == seats, "result", "one score for each seat")


def _totals(breakdown: Iterable[Iterable[ScoreLine]]) -> tuple[int, ...]:
    return tuple(sum(line.points for line in lines) for lines in breakdown)


def _firsts(ranks: Iterable[int]) -> tuple[int, ...]:
    return tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
