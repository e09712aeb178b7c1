"""Each label says what its action really does."""

import pytest

from tabletop_engines import Wording
from tabletop_engines.edison import GAME, Vehicle, events
from tabletop_engines.edison.actions import CallScoring, Move
from tests.support import Setup, finished, transitions

WORDS = {"en": ("skids", "give up"), "fr": ("déraper", "renoncez")}


@pytest.mark.parametrize("lang", WORDS)
def test_every_label_tells_what_its_step_does(lang):
    wording, (skids, gives_up), seen = Wording(lang), WORDS[lang], set()
    matches = [finished(Setup("edison", "standard", 3), "random", seed) for seed in range(6)]
    for state, step in (each for match in matches for each in transitions(match)):
        view = GAME.view(state, step.seat)
        for action in GAME.legal_actions(state) if state.phase != "card" else ():
            label, real = GAME.describe(action, view, wording=wording), GAME.step(state, action)
            kinds = {type(event) for event in real.events}
            seen |= kinds
            assert (skids in label) == (events.VehicleSkidded in kinds)
            bonus_lost = events.ScoringCalled in kinds and not view.seats[step.seat].called_scoring
            assert (gives_up in label) == bonus_lost
            for event in real.events:
                if isinstance(event, events.TurnBegan):  # A last scoring is no part of the choice.
                    break
                match action, event:
                    case Move(), events.VehicleMoved(space=space):
                        assert f" {space} (" in label
                    case Move(), events.VehiclePresented(points=points):
                        assert f"{points} points" in label
                    case CallScoring(), events.VehicleScored(Vehicle() as vehicle, points):
                        assert (
                            f"{GAME.describe(vehicle, view, wording=wording)} {points:+}" in label
                        )
    assert {events.VehicleSkidded, events.VehiclePresented, events.VehicleScored} <= seen


def test_each_side_of_the_barrier_can_be_pointed_at():
    matches = [finished(Setup("edison", "standard", 3), "random", seed) for seed in range(3)]
    lanes = set()
    for frame in (at.frame(at.state.to_act) for match in matches for at in match.positions()[:-1]):
        moves = [choice for choice in frame.choices if isinstance(choice.action, Move)]
        assert len({choice.targets for choice in moves}) == len(moves)
        lanes |= {choice.targets[-1].rpartition("-")[2] for choice in moves}
    assert {"inner", "outer"} <= lanes
