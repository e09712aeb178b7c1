"""The search bot and its hints, in the library's games and in games that give it no help."""

import pickle
from fractions import Fraction
from functools import cache
from math import inf, nan
from random import Random

import crazy_eights
import liars_dice
import pytest
import tic_tac_toe
from tic_tac_toe import Mark

from tabletop_engines import (
    GAME_NAMES,
    FormatError,
    IllegalActionError,
    Match,
    SetupError,
    edison,
    get_game,
)
from tabletop_engines.bots import hints, random_bot, strong

NOUGHTS = tic_tac_toe.GAME
GAMES = [*map(get_game, GAME_NAMES), NOUGHTS, liars_dice.GAME, crazy_eights.GAME]
LITTLE = 0.02

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


@cache
def choices(game, variant="standard", count=8):
    """Return states with a choice to make, from all through one game of the most players."""
    (way,) = (each for each in game.variants if each.name == variant)
    state, rng = game.new_game(players=min(4, max(way.players)), seed=3, **way.options), Random(3)
    found = []
    while (actions := game.legal_actions(state)) and len(found) < 300:
        found += [state] * (len(actions) > 1)
        state = game.apply(state, rng.choice(actions))
    return found[:: max(1, len(found) // count)]


def asked(game, state):
    return game.view(state, state.to_act), game.legal_actions(state)


def grid(*squares):
    state = NOUGHTS.new_game(players=2)
    for square in squares:
        state = NOUGHTS.apply(state, Mark(*divmod(square, 3)))
    return state


@pytest.mark.parametrize(
    ("game", "variant"),
    [pytest.param(g, v.name, id=f"{g.name}-{v.name}") for g in GAMES for v in g.variants],
)
def test_every_bot_picks_from_the_list_that_it_is_given(game, variant):
    rng = Random(1)
    for bot in (random_bot, game.bot, strong(game, effort=LITTLE)):
        for state in choices(game, variant, 8 if variant == "standard" else 3):
            view, legal = asked(game, state)
            some = tuple(rng.sample(legal, rng.randint(2, min(6, len(legal)))))
            favourite = bot(view, some, rng)
            assert favourite in some
            others = tuple(action for action in some if action != favourite)
            assert bot(view, others, rng) in others


@every_game
def test_a_pickled_bot_plays_as_a_used_one_does(game):
    bot = strong(game, effort=LITTLE)
    for state in choices(game)[:4]:
        twin = pickle.loads(pickle.dumps(bot))
        assert twin(*asked(game, state), Random(1)) == bot(*asked(game, state), Random(1))


@pytest.mark.parametrize("game", [g for g in GAMES if g is not NOUGHTS], ids=lambda g: g.name)
def test_the_secrets_make_no_difference(game):
    bot, differ = strong(game, effort=LITTLE), False
    for state in choices(game)[1::3]:
        other = game.sample(game.view(state, state.to_act), 99)
        differ |= other != state
        plays = [bot(*asked(game, each), Random(1)) for each in (state, other)]
        advice = [hints(game, asked(game, each)[0], effort=LITTLE) for each in (state, other)]
        assert plays[0] == plays[1] and advice[0] == advice[1]
    assert differ


@pytest.mark.parametrize("seat", [0, 1])
def test_no_line_of_play_beats_it_at_tic_tac_toe(seat):
    bot, rng = strong(NOUGHTS), Random(seat)

    @cache
    def can_be_beaten(state):
        if state.to_act is None:
            return seat not in NOUGHTS.score(state).winners
        view, actions = asked(NOUGHTS, state)
        tried = [bot(view, actions, rng)] if state.to_act == seat else actions
        return any(can_be_beaten(NOUGHTS.apply(state, action)) for action in tried)

    assert not can_be_beaten(grid())


def test_it_spends_no_search_on_a_forced_step():
    view, actions = asked(edison.GAME, edison.new_game(players=2, seed=1))
    rng = Random(1)
    assert strong(edison.GAME, effort=1e6)(view, actions[-1:], rng) == actions[-1]
    assert rng.getstate() == Random(1).getstate()


def test_it_refuses_a_view_that_is_not_the_deciding_seat_s():
    state, bot = edison.new_game(players=3, seed=1), strong(edison.GAME)
    view, actions = asked(edison.GAME, state)
    for wrong in (
        (edison.view(state, 1), actions),
        (edison.view(state, None), actions),
        (view, ()),
    ):
        with pytest.raises(SetupError, match="the deciding seat's view, and an action"):
            bot(*wrong, Random(1))


@every_game
def test_hints_are_legal_and_different_and_the_best_comes_first(game):
    for state in choices(game):
        view, legal = asked(game, state)
        advice = hints(game, view, seed=5, effort=LITTLE)
        actions, values = [hint.action for hint in advice], [hint.value for hint in advice]
        assert actions and len(set(actions)) == len(actions) and set(actions) <= set(legal)
        assert values == sorted(values, reverse=True) and 0 <= values[-1] <= values[0] <= 1


def test_the_first_hint_wins_or_else_blocks():
    win, *_ = hints(NOUGHTS, NOUGHTS.view(grid(0, 3, 1, 4), 0))
    assert (win.action, win.value) == (Mark(0, 2), 1)
    assert hints(NOUGHTS, NOUGHTS.view(grid(0, 4, 1), 1))[0].action == Mark(0, 2)


@every_game
def test_included_actions_are_valued_too(game):
    for state in choices(game)[:5]:
        view, legal = asked(game, state)
        wanted = Random(1).sample(legal, 2)
        advice = hints(game, view, effort=LITTLE, include=wanted * 2)
        actions, values = [hint.action for hint in advice], [hint.value for hint in advice]
        assert [actions.count(action) for action in wanted] == [1, 1]
        assert values == sorted(values, reverse=True)


def test_an_included_action_has_its_own_worth():
    # X wins at the top right, holds by blocking the middle row, and loses anywhere else.
    block, blunder = Mark(1, 2), Mark(2, 1)
    advice = hints(NOUGHTS, NOUGHTS.view(grid(0, 3, 1, 4), 0), include=[blunder, block])
    values = {hint.action: hint.value for hint in advice}
    assert (values[Mark(0, 2)], values[blunder]) == (1, 0)
    assert values[block] == pytest.approx(0.5, abs=0.2)


def test_only_legal_actions_can_be_included():
    view = NOUGHTS.view(grid(0), 1)
    with pytest.raises(IllegalActionError, match="taken"):
        hints(NOUGHTS, view, include=[Mark(0, 0)])
    with pytest.raises(FormatError, match="parse_action"):
        hints(NOUGHTS, view, include=["mark 1 1"])
    with pytest.raises(SetupError, match="include is a list of actions"):
        hints(NOUGHTS, view, include=Mark(1, 1))


def test_the_seed_fixes_the_hints():
    view = edison.view(edison.new_game(players=4, seed=1), 0)
    first, again, other = (hints(edison.GAME, view, seed=seed, effort=0.1) for seed in (1, 1, 2))
    assert first == again != other


def test_only_the_deciding_seat_gets_hints():
    assert (
        hints(NOUGHTS, NOUGHTS.view(grid(), 1)) == hints(NOUGHTS, NOUGHTS.view(grid(), None)) == ()
    )
    assert hints(NOUGHTS, NOUGHTS.view(grid(0, 3, 1, 4, 2), 1)) == ()


@pytest.mark.parametrize(
    "effort",
    [0, -1, nan, inf, True, "1", None, 10**6 + 1, 10**400],
    ids=lambda effort: repr(effort)[:8],
)
def test_an_effort_is_a_positive_number(effort):
    with pytest.raises(SetupError, match="effort is a positive number"):
        strong(NOUGHTS, effort=effort)
    with pytest.raises(SetupError, match="effort is a positive number"):
        hints(NOUGHTS, NOUGHTS.view(grid(), 0), effort=effort)


@every_game
def test_the_least_effort_still_gives_a_hint(game):
    assert hints(game, asked(game, choices(game)[1])[0], effort=Fraction(1, 10**9))


def test_hints_name_what_is_wrong_with_their_input():
    state = edison.new_game(players=2, seed=1)
    with pytest.raises(SetupError, match="seed"):
        hints(edison.GAME, edison.view(state, 0), seed="1")
    with pytest.raises(SetupError, match="Game"):
        hints("edison", edison.view(state, 0))
    for wrong in (state, Match.start(edison.GAME, state), NOUGHTS.view(grid(), 0), None):
        with pytest.raises(FormatError, match="expected a view of Edison"):
            hints(edison.GAME, wrong)
