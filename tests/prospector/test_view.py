"""What a screen is told, so that it need know no rule."""

from tabletop_engines import prospector
from tabletop_engines.prospector import Card, Face, Goods, Idle, Phase, VehicleKind
from tabletop_engines.prospector.actions import Draw, Lay
from tests.prospector.positions import BIOMASS, ENERGY, MARS, ORE, SATURN, pass_round, position
from tests.support import play


def seen(state, field, viewer=None):
    return [getattr(seat, field) for seat in prospector.view(state, viewer).seats]


def test_the_last_round_s_yields_stay_in_sight():
    state = position("earth mars \n 1 -o-(a2) -o-(b1)", round=1)
    assert seen(state, "last_earned") == [None, None]
    state = pass_round(state).state
    assert seen(state, "earned") == [Goods(), Goods()]
    assert seen(state, "last_earned") == [Goods(2, 2, 2, 2), Goods(2, 0, 3, 0)]


def test_the_beginners_draw_is_no_round():
    state = play(prospector.new_game(players=2, seed=1, beginner=True), *[Draw(SATURN)] * 2)
    assert (state.round, seen(state, "last_earned")) == (1, [None, None])


def test_pr_23_hidden_totals_hide_a_rival_s_last_round_too():
    state = position("earth mars \n 1 -o-(a2) -o-(b1)", race=True, hidden_totals=True)
    assert seen(pass_round(state).state, "last_earned", 1) == [None, Goods(2, 0, 3, 0)]


def test_each_vehicle_that_earns_nothing_has_its_reason():
    diagram = """
           earth  mars     asteroids  jupiter  saturn  space_1
        1  ---    -o-(a3)  ---(a2)    ---      ---     ---(b1)
        2  ---    .o-(b1)  ---(b1)    ---      ---     ---
    """
    state = position(diagram, hand={Card.MARS_2: "... -o- ... ... ... ... ..."})
    assert seen(state, "idle") == [
        (None, Idle.NO_RENDEZVOUS, None),
        (Idle.IN_SPACE, Idle.CUT_OFF, Idle.CUT_OFF),
    ]
    assert seen(state, "kinds")[0] == (VehicleKind.FACTORY, VehicleKind.STATION, None)
    state = play(state, Lay(Card.MARS_2, MARS))
    assert (state.phase, seen(state, "idle")[0][0]) == (Phase.SHIFT, Idle.NO_ORBIT)


def test_leads_are_shown_where_they_count_and_the_target_where_it_does():
    stocks = [(3, 2, 0, 0), (1, 2, 5, 0)]
    usual, race = position(stocks=stocks), position(stocks=stocks, race=True)
    assert (seen(usual, "leads"), seen(race, "leads")) == (
        [(ORE, BIOMASS), (BIOMASS, ENERGY)],
        [(), ()],
    )
    assert [prospector.view(state, 0).race_target for state in (usual, race)] == [None, 250]


def test_a_holder_sees_its_cards_faces_and_a_beginner_both_ways_up():
    hand = {Card.MARS_2: "-o. ... ... ... ... ... ---"}
    upright, turned = map(Face.from_text, (hand[Card.MARS_2], "--- ... ... ... ... ... .o-"))
    assert seen(position(hand=hand), "faces", 0) == [((upright,),), ()]
    assert seen(position(hand=hand, beginner=True), "faces", 0) == [((upright, turned),), ()]
    assert seen(position(hand=hand), "faces", 1) == [(), ()]
