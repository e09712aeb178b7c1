from tabletop_engines.edison import GAME
from tabletop_engines.testing import play

TURN = "play zeppelin_rocket", "play forward", "play distance_1", "move rocket track"


def test_the_first_turn(snapshot):
    match = play(GAME, GAME.new_game(players=3, seed=1), *TURN)
    assert match.transcript(0) == snapshot
