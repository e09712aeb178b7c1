"""What a seat sees, and what a screen would otherwise have to work out."""

from tabletop_engines.salton_sea import GAME, Card
from tests.salton_sea.positions import do, position, seen


def test_every_seat_sees_every_count_towards_the_objectives():
    rival = {"hand": "drill_5 sell_1", "played": (Card.CLAIM_3,), "lithium": 2, "well": (0, 1)}
    goals = (0, 5, 9, 12, 14)  # Lithium, layers, red shares, money and claims.
    state = position("claim_1", goals=goals, depth=2, shares=(3, 1, 0), rival=rival)
    for viewer in (0, 1, None):
        seats = GAME.to_json(seen(state, viewer))["seats"]
        assert [each["progress"] for each in seats] == [[0, 2, 3, 1, 0], [2, 0, 0, 9, 2]]


def test_a_well_empties_from_the_top():
    own = seen(position(well=(1, 0), depth=5, extracted=6)).seats[0]
    assert own.brine_left == ((0, 0), (0, 0, 3), (2,))


def test_points_and_contract_slots():
    you, gmi = seen(position(players=1, earned=(1, 2, 0, 0, 3, 0, 0))).seats
    assert (you.board.points, you.contract_slots, gmi.contract_slots) == (6, 2, 0)


def test_a_rival_sees_only_the_backs_of_cards():
    view = seen(do(position("sell_1 sell_5 drill_5", tiles=(4,)), "finance"), 1)
    assert (view.seats[0].hand, view.seats[0].backs, view.seats[0].money) == (None, (1, 0, 2), 12)
    assert (view.pending.fresh, view.pending.fresh_backs) == (None, (1, 0, 0))
