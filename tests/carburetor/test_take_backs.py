"""How much of a turn a seat can take back."""

from tabletop_engines import Match, carburetor
from tabletop_engines.carburetor import GAME
from tabletop_engines.carburetor.actions import BuyProspector, EndActions, Move, Place
from tests.carburetor.positions import position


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
