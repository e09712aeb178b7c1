import pytest

from tabletop_engines import GAME_NAMES
from tabletop_engines._core.game.game import parts_of
from tabletop_engines.authoring import ByChance, Ending, NewTurn, Rehearsal
from tests.support import finished, usual

every_game = pytest.mark.parametrize("name", GAME_NAMES)


def rehearsed(match, position, until=()):
    rules, action = parts_of(match.game).rules, match.steps[position].action
    flow = Rehearsal(match.goto(position).state, rules.folds, until=until)
    return flow, flow.play(rules.actions[type(action)].play, action)


def steps_with(match, kind):
    return [
        n for n, step in enumerate(match.steps) if any(isinstance(e, kind) for e in step.events)
    ]


@every_game
def test_without_dice_a_rehearsal_is_the_real_step(name):
    match = finished(usual(name))
    for position in set(range(40)) - set(steps_with(match, ByChance)):
        flow, whole = rehearsed(match, position)
        assert whole and tuple(flow.events) == match.steps[position].events
        assert flow.state == match.goto(position + 1).state


def test_it_stops_before_an_event_that_it_is_told_to():
    match = finished(usual("edison"))
    position = steps_with(match, NewTurn)[0]
    told = match.steps[position].events
    turn = next(event for event in told if isinstance(event, NewTurn))
    flow, whole = rehearsed(match, position, until=[type(turn)])
    assert not whole and tuple(flow.events) == told[: told.index(turn)]


def test_it_stops_before_the_games_end():
    match = finished(usual("edison"))
    flow, whole = rehearsed(match, match.length - 1)
    *before, ending = match.steps[-1].events
    assert isinstance(ending, Ending) and not whole and flow.events == before


def test_its_dice_tell_nothing_of_the_real_ones():
    match = finished(usual("carburetor"))
    flows = [rehearsed(match, position)[0] for position in steps_with(match, ByChance)[:20]]
    faces = [event for flow in flows for event in flow.events if event.code == "die_rolled"]
    assert len(faces) > 10 and len({event.die for event in faces}) == 1
