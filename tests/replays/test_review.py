"""`bots.review`."""

import pytest
from tic_tac_toe import GAME as NOUGHTS

from tabletop_engines import GAME_NAMES, SetupError
from tabletop_engines.bots import hints, review
from tabletop_engines.testing import play
from tests.authoring.test_tasks import GAME as TOWN
from tests.support import begun

QUICK = 0.02


def squares(*numbers):
    state = NOUGHTS.new_game(players=2, seed=1)
    marks = NOUGHTS.legal_actions(state)
    return play(NOUGHTS, state, *(marks[number] for number in numbers)), marks


def test_it_finds_the_move_that_lost_the_game():
    # The corner holds a draw against the centre. Square 1 then fails to block the row 3-4-5.
    match, marks = squares(4, 0, 3, 1, 5)
    assert match.result.winners == (0,)
    reviews = review(match, 1)
    worst = max(reviews, key=lambda each: each.loss)
    assert [each.position for each in reviews] == [1, 3]
    assert (worst.position, worst.played.action, worst.best.action) == (3, marks[1], marks[5])
    assert worst.loss == worst.best.value - worst.played.value > 0.25
    winning = review(match, 0)[-1]
    assert winning.best == winning.played and (winning.played.value, winning.loss) == (1, 0)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_decision_is_judged_from_the_seats_story(name):
    match = begun(name, 9)
    seat = match.steps[-1].seat
    own = [(n, step.action) for n, step in enumerate(match.steps) if step.seat == seat]
    reviews = review(match, seat, seed=3, effort=QUICK)
    assert [(each.position, each.played.action) for each in reviews] == own
    assert all(0 <= each.loss <= 1 for each in reviews)
    last = reviews[-1]
    story, include = match.goto(last.position).story(seat), [last.played.action]
    found = hints(match.game, story, seed=3, effort=QUICK, include=include)
    assert last.played in found and last.best in found


def test_a_story_gives_what_its_match_does():
    match = begun("edison", 8)
    assert review(match.story(0), effort=QUICK) == review(match, 0, effort=QUICK) != ()


def test_an_answer_out_of_order_counts_and_a_stand_ins_move_does_not():
    state = TOWN.new_game(players=3, seed=1)
    match = play(TOWN, state, "act poll", (2, "vote 1"), (0, "resigned"), "vote 1")
    assert [each.position for each in review(match, 2, effort=QUICK)] == [1]
    assert [each.position for each in review(match, 0, effort=QUICK)] == [0]


def test_bad_arguments_are_refused_even_with_nothing_to_judge():
    match = begun("edison", 0)
    for wrong in (
        lambda: review(match, None),
        lambda: review(match, 3),
        lambda: review(match.story(1), 0),
        lambda: review(match.state, 0),
        lambda: review(match, 0, seed=-1),
        lambda: review(match, 0, effort=0),
    ):
        with pytest.raises(SetupError):
            wrong()
