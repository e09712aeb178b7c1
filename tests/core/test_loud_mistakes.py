"""A bug in a game shows its own traceback, and the core keeps the dice moving."""

import pytest
from attrs import evolve

from tabletop_engines import FormatError, Match, carburetor, edison
from tabletop_engines._core.game.game import parts_of
from tabletop_engines.authoring import Checks, DefinitionError, Folds, Rule
from tabletop_engines.carburetor.events import DieRolled
from tabletop_engines.edison.actions import Play
from tabletop_engines.edison.events import CardPlayed, RaceStalled
from tests.support import altered, begun, finished, usual

RULES = parts_of(edison.GAME).rules
STATE = edison.new_game(players=2, seed=1)
FORWARD = Play(edison.Card.FORWARD)


def with_fold(game, event_type, fold):
    folds = Folds(parts_of(game).rules.folds)
    folds.by_type[event_type] = fold
    return altered(game, folds=folds)


@pytest.mark.parametrize("error", [AttributeError, KeyError, TypeError, ValueError])
def test_a_bug_anywhere_comes_through_as_itself(error):
    def bug(*_):
        raise error("planted")

    view, show = edison.view(STATE, 0), parts_of(edison.GAME).display.show
    calls = [
        lambda: altered(edison.GAME, secrets=evolve(RULES.secrets, sample=bug)).sample(view, 0),
        lambda: altered(edison.GAME, checks=Checks(bug)).check(STATE),
        lambda: altered(edison.GAME, legal=bug).legal_actions(STATE),
        lambda: altered(edison.GAME, actions={Play: Rule(bug)}).apply(STATE, FORWARD),
        lambda: altered(edison.GAME, evolve(show, phrase=bug)).describe(FORWARD, view),
        lambda: with_fold(edison.GAME, CardPlayed, bug).apply(STATE, FORWARD),
        lambda: altered(edison.GAME, components=evolve(RULES.components, check=bug)).new_game(
            players=2
        ),
    ]
    for call in calls:
        with pytest.raises(error, match="planted") as caught:
            call()
        assert type(caught.value) is error


def test_a_fold_that_misses_keeps_its_cause_and_a_typo_in_one_is_no_bad_log():
    log = begun("edison", 3).dumps()
    with pytest.raises(FormatError, match="does not fit") as caught:
        Match.loads(log, with_fold(edison.GAME, CardPlayed, lambda state, _: state.seats[9]))
    assert isinstance(caught.value.__cause__, IndexError)
    with pytest.raises(AttributeError, match="saets"):
        Match.loads(log, with_fold(edison.GAME, CardPlayed, lambda state, _: state.saets))


def test_the_dice_move_on_whatever_a_fold_does():
    match = finished(usual("carburetor"))
    game = with_fold(carburetor.GAME, DieRolled, lambda state, event: evolve(state, die=event.die))
    assert Match.loads(match.dumps(), game).state.chance == match.state.chance
    events = [event for step in match.steps for event in step.events]
    assert {event.die for event in events if isinstance(event, DieRolled)} == {1, 2, 3, 4, 5, 6}


def test_dice_decide_chance_events_and_nothing_else():
    rolled = Rule(lambda flow, _: flow.roll(lambda dice: RaceStalled()))
    with pytest.raises(DefinitionError, match="this one returned RaceStalled"):
        altered(edison.GAME, actions={Play: rolled}).apply(STATE, FORWARD)

    state = carburetor.new_game(players=2, seed=1)
    action, loaded = carburetor.legal_actions(state)[0], Rule(lambda f, _: f.emit(DieRolled(0, 6)))
    with pytest.raises(DefinitionError, match="DieRolled is a chance event: make it with roll"):
        altered(carburetor.GAME, actions={type(action): loaded}).apply(state, action)
