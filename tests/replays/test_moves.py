"""`testing.play`, `positions`, and the recipes that failures print."""

import pytest
from attrs import evolve
from hypothesis import Phase, given, settings

from tabletop_engines import (
    GAME_NAMES,
    FormatError,
    IllegalActionError,
    Match,
    SetupError,
    edison,
    get_game,
)
from tabletop_engines.testing import matches, play
from tabletop_engines.testing._recipe import recipe
from tests.authoring import small, test_tasks
from tests.support import SETUPS, begun

GAME = edison.GAME
OPENING = GAME.new_game(players=4, seed=1)
TOWN = test_tasks.GAME


def pasted(lines, **names):
    exec(lines, names)
    return names["match"]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_play_takes_notation_and_actions(name):
    match = begun(name)
    game, actions = match.game, [step.action for step in match.steps]
    assert play(game, match.opening, *map(game.notation, actions)) == match
    assert play(game, match.opening, *actions) == match


def test_play_takes_answers_out_of_order_and_forfeits():
    state = TOWN.new_game(players=3, seed=1)
    match = play(TOWN, state, "act poll", (2, "vote 1"), (1, "timeout"), "vote 2", (0, "resigned"))
    assert [step.seat for step in match.steps] == [0, 2, 0]
    left = [(each.position, each.seat, each.reason) for each in match.forfeits]
    assert left == [(3, 1, "timeout"), (5, 0, "resigned")] and match.result.winners == (2,)


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("move rocket track", IllegalActionError),
        ((3, "play forward"), IllegalActionError),
        ("fly", FormatError),
        (7, FormatError),
        (["play forward", "play distance_1"], SetupError),
        ((9, "resigned"), SetupError),
    ],
)
def test_play_says_which_move_is_wrong(move, error):
    with pytest.raises(error) as caught:
        play(GAME, OPENING, "play zeppelin_rocket", move, "play distance_1")
    assert caught.value.__notes__ == [f"This is move 2 of 3: {move!r}"]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_legal_move_of_the_wrong_type_is_a_mistake_and_no_refusal(name):
    match = begun(name)
    game, seat = match.game, match.to_act
    choice = match.frame(seat).choices[0]
    advice = {
        "parse_action": game.notation(choice.action),
        "from_json": game.to_json(choice.action),
        r"\.action": choice,
    }
    for words, wrong in advice.items():
        for call in (
            match.play,
            lambda move: match.submit(move, seat=seat, token=match.token),
            lambda move: game.apply(match.state, move),
            lambda move: game.why_not(game.view(match.state, seat), move),
        ):
            with pytest.raises(FormatError, match=f"expected an action of .*{words}"):
                call(wrong)


def test_positions_run_from_the_start_to_here():
    match = begun("edison", 9).forfeit(1).goto(10)
    assert match.positions() == tuple(map(match.goto, range(11)))
    assert match.goto(4).positions() == tuple(map(match.goto, range(5)))
    story = match.story(0)
    assert story.positions() == tuple(each.story(0) for each in match.positions())
    assert [each.length for each in story.goto(2).positions()] == [10] * 3
    resumed = Match.loads(match.snapshot(keep=2))
    for each in (resumed, resumed.story(0)):
        assert [at.position for at in each.positions()] == [8, 9, 10]


@pytest.mark.parametrize("setup", {s[:2]: s for s in SETUPS}.values(), ids=str)
def test_a_recipe_rebuilds_its_match(setup):
    match = setup.start(5)
    for _ in range(12):
        match = match.play(setup.game.legal_actions(match.state)[-1])
    keywords = {"players": setup.players, "seed": 5, **setup.options}
    assert pasted(recipe(setup.game, keywords, match.steps)) == match


def test_a_recipe_holds_own_components():
    shipped = OPENING.components
    for own in (shipped, evolve(shipped, track=evolve(shipped.track, ramp_space=9))):
        keywords = {"players": 2, "seed": 1, "components": own}
        lines = recipe(GAME, keywords, ())
        assert pasted(lines).state == GAME.new_game(**keywords)
        assert ("ramp_space" in lines) == (own is not shipped)


def test_a_recipe_imports_an_own_game_and_names_seats_that_answer_out_of_order():
    keywords = {"players": 3, "seed": 1}
    match = play(TOWN, TOWN.new_game(**keywords), "act poll", (2, "vote 1"), "vote 2")
    lines = recipe(TOWN, keywords, match.steps)
    assert '"act poll", (2, "vote 1"), "vote 2",' in lines and pasted(lines) == match


def test_a_recipe_says_when_no_module_holds_the_game():
    game = small.game_of(lambda turn: None)
    match = small.played(game, 2)
    lines = recipe(game, {"players": 3, "seed": 1}, match.steps)
    assert "# GAME is your game 'small'" in lines and pasted(lines, GAME=game) == match


def test_a_failing_example_prints_its_recipe():
    failed = []

    @settings(phases=[Phase.generate])
    @given(matches(get_game("edison")))
    def property_that_fails(match):
        failed.append(match)
        assert match.position < 5

    with pytest.raises(AssertionError) as caught:
        property_that_fails()
    report = "\n".join(caught.value.__notes__)
    lines = report[report.index("# To rebuild") :].split("\n\n")[0]
    assert pasted(lines) == failed[-1] and "build(" not in report
