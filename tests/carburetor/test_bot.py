from random import Random

import pytest

from tabletop_engines import Match
from tabletop_engines.bots import play_out, random_bot
from tabletop_engines.carburetor import GAME
from tabletop_engines.carburetor.actions import MoveTerrorist
from tests.carburetor.positions import EAST, NUCLEAR, begin, plant


@pytest.mark.parametrize("seed", range(4))
def test_the_bot_beats_random_play(seed):
    opening = Match.start(GAME, GAME.new_game(players=2, seed=seed))
    assert GAME.score(play_out(opening, [random_bot, GAME.bot], seed=seed).state).winners == (1,)


def test_the_bot_sends_a_terrorist_at_a_rival_and_not_at_itself():
    works = [plant(NUCLEAR, (2, 2)), plant(NUCLEAR, (3, 2), owner=1)]
    state = begin([(0, 0)], plants=works, terrorists=[(2, 1), (3, 1), (4, 2)], die=EAST).state
    choice = GAME.bot(GAME.view(state, 0), GAME.legal_actions(state), Random(1))
    assert choice == MoveTerrorist((3, 1))
