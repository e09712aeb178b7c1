"""`testing.shrink`."""

import pytest

from tabletop_engines import Match, SetupError
from tabletop_engines.testing import find_match, play, shrink
from tests.authoring import small
from tests.authoring.test_tasks import GAME as TOWN
from tests.support import begun, codes, finished, usual


def has(code):
    return lambda match: any(code in codes(step) for step in match.steps)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("edison", "vehicle_scored"),
        ("prospector", "vehicle_shifted"),
        ("carburetor", "waste_cleaned"),
        ("salton_sea", "damage_repaired"),
    ],
)
def test_it_does_far_better_than_cutting_the_tail(name, code):
    def fails(match):
        return match.position and code in codes(match.steps[-1])

    def is_late(match):
        return match.position > 60 and fails(match) and not has(code)(match.undo())

    match = find_match(usual(name).game, is_late, players=3, seed=1)
    short = shrink(match, fails)
    assert fails(short) and short.position == short.length <= match.position // 2
    assert short.opening == match.opening
    Match.loads(short.dumps()).verify()


def test_a_long_failure_whose_cause_needs_one_turn_ends_with_one():
    # A turn of Edison & Co is three cards and a move, so no vehicle moves in under four steps.
    match = finished(usual("edison"))
    late = next(each for each in match.positions() if has("vehicle_skidded")(each))
    assert late.position > 50 and shrink(match, has("vehicle_skidded")).position == 4


def test_steps_are_simplified():
    state = TOWN.new_game(players=3, seed=1)
    match = play(TOWN, state, "act earn", "act earn", "act poll", "vote 2", (2, "vote 2"), "vote 1")
    short = shrink(match, has("counted"))
    assert [TOWN.notation(step.action) for step in short.steps] == ["act poll", *["vote 0"] * 3]


def test_only_the_forfeit_that_matters_is_kept():
    match = begun("edison", 20).forfeit(0).forfeit(2, reason="timeout")
    short = shrink(match, lambda each: any(left.seat == 2 for left in each.forfeits))
    assert (short.position, short.forfeits[0].reason) == (1, "timeout")


def test_a_failure_that_needs_nothing_keeps_only_the_start_and_meta():
    match = begun("edison")
    with_meta = Match.start(match.game, match.opening, meta={"table": 7})
    assert shrink(with_meta.play(match.steps[0].action), lambda each: True) == with_meta
    assert shrink(Match.loads(match.snapshot(keep=5)), lambda each: True).position == 25


@pytest.mark.parametrize("tries", [1, 2, 9, 150])
def test_it_is_seeded_and_bounded(tries):
    match, calls = finished(usual("edison")), []

    def fails(each):
        calls.append(each.position)
        return each.result is not None

    short = shrink(match, fails, seed=4, tries=tries)
    assert len(calls) <= tries and max(calls) == match.position and short.result
    assert shrink(match, fails, seed=4, tries=tries) == short


def test_a_game_that_crashes_on_the_way_can_be_shrunk():
    def rule(turn):
        assert turn.state.steps < 3

    def crashes_next(match):
        try:
            match.play(match.steps[0].action if match.steps else go)
        except AssertionError:
            return True
        return False

    match = small.played(small.game_of(rule), 3)
    go = match.steps[0].action
    assert shrink(match.forfeit(0), crashes_next, tries=60) == match


def test_bad_arguments_are_refused():
    match = begun("edison", 3)
    with pytest.raises(SetupError, match="no failure to shrink"):
        shrink(match, lambda each: False)
    for wrong in ({"match": match.state}, {"fails": True}, {"tries": 0}, {"seed": "1"}):
        with pytest.raises(SetupError):
            shrink(**{"match": match, "fails": bool, **wrong})
