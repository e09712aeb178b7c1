"""Each way that a step's dice can fall."""

from collections import Counter
from fractions import Fraction

import pytest

from tabletop_engines import SetupError, carburetor, edison
from tabletop_engines import authoring as te
from tabletop_engines.authoring import record
from tests.authoring.small import Table, game_of, played


@record
class Rolled(te.ChanceEvent[Table]):
    numbers: tuple[te.Count, ...]


def odds_of(rule):
    match = played(game_of(rule, Rolled), 0)
    (action,) = match.game.legal_actions(match.state)
    return {step.events[:-2]: odds for odds, step in match.game.outcomes(match.state, action)}


def test_a_step_without_dice_has_one_outcome():
    state = edison.new_game(players=2, seed=1)
    action = edison.legal_actions(state)[0]
    assert edison.GAME.outcomes(state, action) == ((1, edison.GAME.step(state, action)),)


def test_ways_that_give_the_same_events_are_added_up():
    odds = odds_of(lambda turn: turn.roll(lambda d: Rolled((d.below(6) + d.below(6) + 2,))))
    assert odds == {(Rolled((n,)),): Fraction(6 - abs(n - 7), 36) for n in range(2, 13)}


def test_a_second_roll_may_depend_on_the_first():
    def rule(turn):
        if turn.roll(lambda dice: Rolled((dice.below(2),))).numbers == (1,):
            turn.roll(lambda dice: Rolled(dice.shuffled([1, 1, 2])))

    assert sorted(odds_of(rule).values()) == [Fraction(1, 6)] * 3 + [Fraction(1, 2)]


@pytest.mark.parametrize(
    "draw",
    [lambda d: d.shuffled(range(52)), lambda d: (int(all(iter(lambda: not d.below(2), 0))),)],
)
def test_too_many_ways_are_refused_at_once(draw):
    calls = []
    with pytest.raises(SetupError, match="odds below 1 in 10,000"):
        odds_of(lambda turn: turn.roll(lambda dice: calls.append(1) or Rolled(draw(dice))))
    assert len(calls) == 1


def test_carburetors_die_has_its_exact_odds():
    game, state = carburetor.GAME, carburetor.new_game(players=2, seed=1)
    for move in ("place 5 4", "place 9 10"):
        state = game.apply(state, game.parse_action(move))
    faces = Counter()
    for odds, step in game.outcomes(state, game.parse_action("end_actions")):
        (die,) = (x.die for x in step.events if type(x) is carburetor.events.DieRolled)
        faces[die] += odds
    assert faces == dict.fromkeys(range(1, 7), Fraction(1, 6))
