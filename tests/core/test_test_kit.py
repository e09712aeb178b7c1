import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

from tabletop_engines import GAME_NAMES, SetupError, edison, get_game
from tabletop_engines.edison import GAME
from tabletop_engines.testing import find_match, matches


def presented(match):
    return edison.view(match.state, None).racers_on(None)


@pytest.mark.parametrize("name", GAME_NAMES)
@settings(max_examples=3)
@given(data=st.data())
def test_generated_matches_are_real_ones(name, data):
    match = data.draw(matches(get_game(name), players=3))
    match.verify()
    assert match.game.players(match.state) == 3 and match.length == match.position


@pytest.mark.parametrize(
    "wanted",
    [
        lambda match: match.position == 0,
        lambda match: match.position > 0 and not edison.score(match.state).final,
        lambda match: edison.score(match.state).final,
        lambda match: match.state.secret_hands,
    ],
)
def test_matches_cover_every_stage_and_variant(wanted):
    assert wanted(find(matches(GAME), wanted, settings=settings(phases=[Phase.generate])))


@settings(max_examples=10)
@given(matches(GAME, options={"advanced": True}))
def test_options_narrow_the_player_counts(match):
    assert match.state.advanced and GAME.players(match.state) in (3, 4)


def test_an_impossible_strategy_is_refused_at_once():
    with pytest.raises(SetupError, match="3 or 4 players"):
        matches(GAME, players=2, options={"advanced": True})


def test_find_match_stops_at_the_first_position_that_fits():
    match = find_match(GAME, presented, players=3, seed=1)
    assert presented(match) and not presented(match.undo())
    assert find_match(GAME, presented, players=3, seed=1) == match


def test_find_match_says_when_it_finds_nothing():
    with pytest.raises(SetupError, match="no position in 2 games"):
        find_match(GAME, lambda match: False, players=2, seed=1, games=2)
