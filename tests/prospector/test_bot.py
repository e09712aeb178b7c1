from random import Random

from tabletop_engines import prospector
from tabletop_engines.prospector import GAME, Card, Phase
from tabletop_engines.prospector.actions import Fly, Lay, Merge
from tests.benchmarks.strength import against_random
from tests.prospector.positions import ASTEROIDS, MARS, position, until


def choice(state):
    view = prospector.view(state, state.to_act)
    return GAME.bot(view, prospector.legal_actions(state), Random(1))


def test_the_bot_beats_random_play():
    assert against_random(GAME, 2, 20) >= 0.95


def test_the_bot_flies_to_the_richest_rendezvous_in_reach():
    diagram = """
           earth    mars  asteroids  jupiter
        1  -o-(a1)  -o-   -o-        .o-
    """
    assert choice(until(position(diagram), Phase.MOVE)) == Fly(0, ASTEROIDS)


def test_the_bot_makes_a_factory_of_three_ships_on_the_best_planet():
    state = until(position("earth mars \n 1 --- -o-(a1,a1,a1)"), Phase.BUILD)
    assert choice(state) == Merge((0, 1, 2))


def test_the_bot_cuts_a_rival_s_factory_off():
    hand = {Card.MARS_2: "... ... ... ... ... ... .--"}
    diagram = """
           earth          mars  asteroids
        7  -o-(a2,a2,a2)  ---   -o-(b3,b3)
    """
    assert choice(position(diagram, hand=hand)) == Lay(Card.MARS_2, MARS)
