from tabletop_engines import ScoreLine
from tabletop_engines._core.model.score import made_final, tally


def lines(*totals):
    return [[ScoreLine("a", total - 1), ScoreLine("b", 1)] for total in totals]


def test_true_ties_go_1_1_3():
    score = made_final(tally(lines(5, 9, 9, -2)))
    assert (score.points, score.ranks, score.winners) == ((5, 9, 9, -2), (3, 1, 1, 4), (1, 2))


def test_tie_breaks_count_only_between_equal_points():
    score = made_final(tally(lines(5, 9, 9), tie_breaks=[(9, 9), (1, 1), (1, 2)]))
    assert (score.ranks, score.winners) == ((3, 2, 1), (2,))


def test_nobody_has_won_before_the_end():
    assert tally(lines(5, 9)).winners == ()
