"""Arranging a position and rigging its dice. Each game's own tests cover its pieces."""

from copy import copy

import pytest

from tabletop_engines import GAME_NAMES, FormatError, SetupError, carburetor, edison, get_game
from tabletop_engines.carburetor.events import DieRolled
from tabletop_engines.edison import GAME, Card
from tabletop_engines.testing import arrange, find_match, rig
from tests.support import finished, usual

OPENING = edison.new_game(players=4, seed=1)


def test_edits_are_read_as_typed_and_the_rest_follows():
    edits = {"racers[1].space": 9, "seats[2].hand": ["Distance 2", Card.ZEPPELIN_ROCKET]}
    view = edison.view(arrange(GAME, OPENING, edits), 0)
    assert view.racers[1].space == 9 and view.seats[2].hand_size == 2
    assert view.seats[2].hand == (Card.ZEPPELIN_ROCKET, Card.DISTANCE_2)


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ("racers[1].spice", 9, "did you mean 'space'"),
        ("racers[4].space", 9, "there is no 4"),
        ("racers[1].space", 23, "from 0 to 22"),
        ("racers..space", 9, "expected a path"),
        ("seats[0].hand_size", 3, "makes it 18, not 3"),
        ("mover", 1, "makes it 3, not 1"),
    ],
)
def test_an_edit_that_cannot_stand_is_named(path, value, reason):
    with pytest.raises(FormatError, match=reason) as caught:
        arrange(GAME, OPENING, {path: value})
    assert caught.value.field == path


def dice(step):
    return [event.die for event in step.events if isinstance(event, DieRolled)]


def test_rigging_changes_the_die_and_nothing_on_the_table():
    game = carburetor.GAME
    rolled = find_match(game, lambda m: m.position and dice(m.steps[-1]), players=2, seed=1)
    state, action = rolled.undo().state, rolled.steps[-1].action
    for face in range(1, 7):
        rigged = rig(game, state, action, lambda step, face=face: dice(step) == [face])
        assert dice(game.step(rigged, action)) == [face]
        assert game.view(rigged, 0) == game.view(state, 0)
    with pytest.raises(SetupError, match="is it possible"):
        rig(game, state, action, lambda step: dice(step) == [7])


def test_a_step_without_chance_cannot_be_rigged():
    with pytest.raises(SetupError, match="uses no chance"):
        rig(GAME, OPENING, edison.legal_actions(OPENING)[0], lambda step: False)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_view_and_its_copy_sample_alike_or_are_refused_alike(name):
    """The engine checks less of a view that it made itself, even in the middle of a step."""
    game = get_game(name)

    def outcome(view):
        try:
            return game.sample(view, 1)
        except FormatError:
            return None

    match, outcomes = finished(usual(name)), []
    state = match.opening
    for event in [event for step in match.steps[:120] for event in step.events]:
        state = game.apply_event(state, event)
        view = game.view(state, 0)
        outcomes.append(outcome(view))
        assert outcomes[-1] == outcome(copy(view))
    assert None in outcomes and any(outcomes)
