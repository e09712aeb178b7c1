"""The reason for a wrong click."""

from random import Random

import pytest

from tabletop_engines import GAME_NAMES, Match, SetupError, edison, get_game, refusals

GAME = edison.GAME


def after(*lines):
    state = GAME.new_game(players=3, seed=1)
    for line in lines:
        state = GAME.apply(state, GAME.parse_action(line))
    return state


def test_a_card_of_a_kind_already_played_gets_the_rule_that_refuses_it():
    view = GAME.view(after("play distance_4"), 1)
    refusal = GAME.why_not(view, GAME.parse_action("play distance_2"))
    assert refusal is not None
    assert GAME.why_not_at(view, ["card-1-distance_2"]) == refusal
    assert GAME.why_not_at(view, ["card-1-forward"]) is None


def test_what_belongs_to_no_action_another_moment_or_another_seat():
    state = after()
    assert GAME.why_not_at(GAME.view(state, 0), ["played"]) == refusals.NotNow()
    assert GAME.why_not_at(GAME.view(state, 0), ["scores"]) == refusals.NotNow()
    assert GAME.why_not_at(GAME.view(state, 1), ["scores"]) == refusals.NotYourTurn(0)
    with pytest.raises(SetupError, match="a list of targets"):
        GAME.why_not_at(GAME.view(state, 0), "scores")


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_target_has_a_reason_exactly_when_no_choice_concerns_it(name):
    game = get_game(name)
    match, rng = Match.start(game, game.new_game(players=2, seed=2)), Random(2)
    for _ in range(2):
        for _ in range(7):
            match = match.play(rng.choice(game.legal_actions(match.state)))
        frame = match.frame(match.to_act, last=0)
        offered = {target for choice in frame.choices for target in choice.targets}
        drawn = [box.target for panel in game.panels(frame.view) for box in panel.boxes]
        for target in [*drawn[::20], *sorted(offered)[:3]]:
            assert (game.why_not_at(frame.view, [target]) is None) == (target in offered)


def test_a_misspelt_target_is_no_rule():
    with pytest.raises(SetupError, match=r"no target 'scroes'.*did you mean 'scores'"):
        GAME.why_not_at(GAME.view(after(), 0), ["scroes"])


def test_what_is_for_sale_in_salton_sea_is_not_refused_as_someone_else_s():
    game = get_game("salton_sea")
    view = game.view(state := game.new_game(players=2, seed=3), state.to_act)
    market = [f"research-{number}" for number in view.research.shown]
    market += [f"contract-{number}" for number in view.contracts.shown]
    market += [f"tile-{tile}" for each in view.companies for tile in each.stacks[0]]
    assert {game.why_not_at(view, [target]) for target in market} == {refusals.NotNow()}
