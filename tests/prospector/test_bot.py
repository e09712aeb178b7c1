import pytest

from tabletop_engines import bots, prospector
from tabletop_engines.prospector import GAME, Card, Phase
from tabletop_engines.prospector.actions import (
    Accept,
    Ask,
    BuyFromGovernment,
    Counter,
    Decline,
    Draw,
    Fly,
    Lay,
    Merge,
    Offer,
)
from tests.benchmarks.strength import against_random
from tests.prospector.positions import (
    ASTEROIDS,
    BIOMASS,
    EARTH,
    ENERGY,
    MARS,
    ORE,
    VENUS,
    position,
    until,
)
from tests.prospector.test_upkeep import fed, in_debt
from tests.support import pick, play

STRONG = bots.strong(GAME)


def test_the_bot_beats_random_play():
    assert against_random(GAME, 2, 20) >= 0.95


def test_the_bot_flies_to_the_richest_rendezvous_in_reach():
    diagram = """
           earth    mars  asteroids  jupiter
        1  -o-(a1)  -o-   -o-        .o-
    """
    assert pick(GAME.bot, until(position(diagram), Phase.MOVE)) == Fly(0, ASTEROIDS)


def test_the_bot_makes_a_factory_of_three_ships_on_the_best_planet():
    state = until(position("earth mars \n 1 --- -o-(a1,a1,a1)"), Phase.BUILD)
    assert pick(GAME.bot, state) == Merge((0, 1, 2))


@pytest.mark.parametrize("bot", [GAME.bot, STRONG], ids=["plain", "strong"])
def test_the_bot_cuts_a_rival_s_factory_off(bot):
    hand = {Card.MARS_2: "... ... ... ... ... ... .--"}
    diagram = """
           earth          mars  asteroids
        7  -o-(a2,a2,a2)  ---   -o-(b3,b3)
    """
    assert pick(bot, position(diagram, hand=hand)) == Lay(Card.MARS_2, MARS)


def test_the_bot_offers_two_for_one_then_four_and_then_goes_to_the_government():
    state = fed("earth mars \n 1 --- -o-(a1,b1)", (0, 0, 9, 1), (0, 9, 0, 0)).state
    for price in (2, 4):
        assert pick(GAME.bot, state) == Ask(1, BIOMASS, 1)
        state = play(state, Ask(1, BIOMASS, 1))
        assert pick(GAME.bot, state) == Offer(ENERGY, price)
        state = play(state, Offer(ENERGY, price), Decline())
    assert pick(GAME.bot, state) == BuyFromGovernment(BIOMASS, ENERGY)


@pytest.mark.parametrize(
    ("held", "offer", "reply"),
    [(20, 2, Accept()), (20, 1, Counter(ORE, 2)), (1, 2, Counter(ORE, 4))],
)
def test_the_bot_names_its_price_which_is_higher_for_what_it_cannot_spare(held, offer, reply):
    state = play(in_debt((0, held, 9, 9)), Ask(1, BIOMASS, 1), Offer(ENERGY, offer))
    assert pick(GAME.bot, state) == reply


@pytest.mark.parametrize(
    ("price", "partner_ore", "reply"), [(4, 0, Accept()), (5, 0, Decline()), (4, 238, Decline())]
)
def test_the_bot_pays_less_than_the_government_takes_and_never_a_race(price, partner_ore, reply):
    state = play(in_debt((partner_ore, 9, 0, 0), race=True), Ask(1, BIOMASS, 1), Offer(ORE, 1))
    assert pick(GAME.bot, play(state, Counter(ENERGY, price))) == reply


def test_the_strong_bot_goes_for_the_water_that_breaks_the_tie():
    diagram = """
           venus  earth    mars  asteroids  jupiter
        1  -o-    -o-(a1)  -o-   -o-        -o-
    """
    state = position(diagram, stocks=[(0, 50, 0, 10), (50, 0, 50, 12)], round=12)
    assert pick(STRONG, until(state, Phase.MOVE)) == Fly(0, VENUS)


def test_the_strong_bot_draws_for_the_card_that_cuts_it_off():
    state = position("earth mars \n 1 -o. -o-(a3,a3) \n 2 -o-(b1) ...", hand=[Card.PLUTO_1])
    state = play(state, prospector.actions.Exchange(Card.PLUTO_1))
    assert pick(STRONG, state) in (Draw(EARTH), Draw(MARS))


def test_hints_consider_every_vehicle_whichever_has_moved():
    state = play(
        until(position("earth mars \n 1 ---(a1,a1) -o-", round=12), Phase.MOVE), Fly(1, MARS)
    )
    assert bots.hints(GAME, prospector.view(state, 0))[0].action == Fly(0, MARS)
