"""The confidence intervals, against published figures and exact coverage."""

from math import comb

import pytest

from tabletop_engines._cli.statistics import Sample, bonett_price, student, t_95, wilson


def sample(values):
    made = Sample()
    for value in values:
        made.add(value)
    return made


def test_a_win_rates_interval_is_wilsons():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("degrees", "printed"), [(1, 12.706), (4, 2.776), (5, 2.571), (10, 2.228), (120, 1.980)]
)
def test_students_t_matches_its_table(degrees, printed):
    assert t_95(degrees) == pytest.approx(printed, abs=1e-3)


def test_the_paired_interval_of_students_sleep_data():
    tenths_of_an_hour = sample([12, 24, 13, 13, 0, 10, 18, 8, 46, 14])
    assert student(tenths_of_an_hour) == pytest.approx((7.001, 24.599), abs=1e-3)
    assert student(sample([3])) is None


def test_a_difference_in_wins_follows_bonett_and_prices_formula():
    gained, lost = (20 + 1) / 102, (10 + 1) / 102
    margin = 1.96 * ((gained + lost - (gained - lost) ** 2) / 102) ** 0.5
    expected = (gained - lost - margin, gained - lost + margin)
    assert bonett_price(sample([1] * 20 + [-1] * 10 + [0] * 70)) == pytest.approx(expected, 1e-3)


@pytest.mark.parametrize(("gain", "loss"), [(0.2, 0.1), (0.25, 0.25), (0.4, 0.05), (0.03, 0)])
def test_a_difference_in_wins_is_covered_about_95_times_in_100(gain, loss):
    games, covered = 40, 0
    for gains in range(games + 1):
        for losses in range(games - gains + 1):
            same = games - gains - losses
            low, high = bonett_price(sample([1] * gains + [-1] * losses + [0] * same))
            ways = comb(games, gains) * comb(games - gains, losses)
            chance = ways * gain**gains * loss**losses * (1 - gain - loss) ** same
            covered += chance * (low <= gain - loss <= high)
    assert covered > 0.94 and (covered < 0.97 or loss == 0)
