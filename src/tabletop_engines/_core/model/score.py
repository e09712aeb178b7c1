"""Points, ranks and winners."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from ..base.copying import replace
from ..base.errors import require
from ..base.fields import Added, Count, Seat
from ..base.records import record

_points_of = attrgetter("points")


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
        winners: The seats ranked first that have not `lost`; empty until the game is over.
        forfeited: The seats that left a match, in order. They rank below all who stayed.
        teams: Each seat's team, in a game that has teams. Partners share a rank.
        lost: The seats that have lost whatever their rank, as all do in a lost cooperative game.
    """

    points: tuple[int, ...]
    ranks: tuple[Count, ...]
    breakdown: tuple[tuple[ScoreLine, ...], ...]
    final: bool
    winners: tuple[Seat, ...]
    forfeited: Added[tuple[Seat, ...]] = ()
    teams: Added[tuple[int, ...]] = ()
    lost: Added[tuple[Seat, ...]] = ()

    def _repr_html_(self) -> str:
        from .notebook import score_html

        return score_html(self)


def tally(
    breakdown: Iterable[Iterable[ScoreLine]],
    *,
    tie_breaks: Sequence[tuple[int, ...]] | None = None,
) -> Score:
    """Total each seat's lines and rank by points, then by its tie-breaks, highest first."""
    lines = tuple(map(tuple, breakdown))
    points = _totals(lines)
    tied = list(zip(points, tie_breaks, strict=True)) if tie_breaks and any(tie_breaks) else None
    return Score(points, ranked(tied or points), lines, False, ())


def ranked(merits: Sequence[Any]) -> tuple[int, ...]:
    """Return each seat's rank, given something to compare it by, the highest first."""
    place = sorted(merits, reverse=True).index
    return tuple([1 + place(merit) for merit in merits])


def side_of(teams: Sequence[int], seat: int) -> list[int]:
    """Return the seats of a seat's team: itself alone, where there are no teams."""
    return [other for other, team in enumerate(teams) if team == teams[seat]] or [seat]


def mean_points(score: Score, seats: Sequence[int]) -> float:
    """Return the points that a team is ranked by."""
    return sum(score.points[seat] for seat in seats) / len(seats)


def by_teams(score: Score, teams: Sequence[int]) -> Score:
    """Rank each team by its seats' mean points, and then by the best rank among them."""

    def merit(seat: int) -> tuple[float, int]:
        side = side_of(teams, seat)
        return mean_points(score, side), -min(score.ranks[each] for each in side)

    return replace(score, ranks=ranked(list(map(merit, range(len(teams))))), teams=tuple(teams))


def made_final(score: Score, lost: tuple[int, ...] = ()) -> Score:
    """Return standings as the result of a game that is over. Those who `lost` rank last."""
    ranks = score.ranks
    if lost:
        ranks = ranked([(seat not in lost, -rank) for seat, rank in enumerate(ranks)])
    return replace(score, ranks=ranks, final=True, winners=_winners(ranks, lost), lost=lost)


def payoffs_of_winning(score: Score) -> tuple[float, ...]:
    """Return 1 for a sole win, with the losers paying for it equally; a draw among all is 0.

    Each team counts as one side. Where there is no other side, a win is 1 and a loss -1.
    """
    teams = score.teams or range(len(score.ranks))
    sides, winning = len(set(teams)), len({teams[seat] for seat in score.winners})
    if sides == 1 or not winning:
        return tuple([1.0 if seat in score.winners else -1.0 for seat in range(len(teams))])
    shares = [(seat in score.winners) / winning for seat in range(len(teams))]
    return tuple([(share * sides - 1) / (sides - 1) for share in shares])


def check_result(score: Score, seats: int) -> None:
    """Raise `FormatError` unless a recorded final score agrees with itself."""
    ranks = score.ranks
    require(score.final, "result.final", "a recorded score is final")
    require(not score.forfeited, "result.forfeited", "forfeits belong to a match, not a state")
    check_standings(score, seats)
    require(score.points == _totals(score.breakdown), "result.points", "not the breakdown's sum")
    ordered = all(rank == 1 + sum(other < rank for other in ranks) for rank in ranks)
    require(ordered, "result.ranks", "ranks go 1, 2, 3, or 1, 1, 3 with a tie")
    winners = _winners(ranks, score.lost)
    require(score.winners == winners, "result.winners", "not the seats ranked first")
    require(len(score.teams) in (0, seats), "result.teams", "there is one for each seat")
    require(all(seat < seats for seat in score.lost), "result.lost", "there is no such seat")


def check_standings(score: Score, seats: int) -> None:
    """Raise `FormatError` unless a score is that of a table of so many seats."""
    require(len(score.points) == len(score.ranks) == seats, "result", "one score for each seat")


def _totals(breakdown: Iterable[Iterable[ScoreLine]]) -> tuple[int, ...]:
    return tuple([sum(map(_points_of, lines)) for lines in breakdown])


def _winners(ranks: Iterable[int], lost: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([seat for seat, rank in enumerate(ranks) if rank == 1 and seat not in lost])
