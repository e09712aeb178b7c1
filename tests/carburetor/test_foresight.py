"""What a seat can foresee of a step, and how much of a turn it can take back."""

from attrs import evolve

from tabletop_engines import Match, carburetor
from tabletop_engines._core.model.chance import Chance
from tabletop_engines.authoring import ByChance
from tabletop_engines.carburetor import GAME
from tabletop_engines.carburetor.actions import BuyProspector, EndActions, Move, Place
from tests.carburetor.positions import position
from tests.carburetor.test_check import rich_game


def before_chance(step):
    rolls = [index for index, event in enumerate(step.events) if isinstance(event, ByChance)]
    return step.events[: min(rolls, default=None)]


def test_nothing_hangs_on_chance_before_a_roll():
    for state in rich_game(1)[:-1]:
        for action in GAME.legal_actions(state)[:: 1 - len(GAME.legal_actions(state)) or 1]:
            other_luck = evolve(state, chance=Chance(5, 9))
            step = GAME.step(state, action)
            assert before_chance(step) == before_chance(GAME.step(other_luck, action))


def test_taking_back_a_turn_passes_a_purchase_s_placement():
    match = start = Match.start(GAME, position([(2, 2)], cash=700, hostages=1))
    for action in (Move(0, (2, 3)), EndActions(), BuyProspector(), Place((3, 3))):
        match = match.play(action)
    assert match.take_back(seat=0, token=match.token, turn=True).state == start.state


def test_taking_back_an_opening_placement_undoes_no_other():
    start = Match.start(GAME, carburetor.new_game(players=3, seed=1))
    first = start.play(Place((5, 4)))
    second = first.play(Place((5, 5)))
    assert (
        second.take_back(seat=first.state.to_act, token=second.token, turn=True).state
        == first.state
    )
