"""Exact sums and the details of events, where a slip of one would otherwise pass."""

import pytest

from tabletop_engines import carburetor
from tabletop_engines.carburetor import GAME, Marker, Reason, Terrain, events, refusals
from tabletop_engines.carburetor.actions import (
    BuildFusion,
    BuyProspector,
    DumpRest,
    Kidnap,
    Move,
    MoveTerrorist,
    Ransom,
    Refuel,
    Skip,
)
from tests.carburetor.positions import (
    BLACK,
    COAL,
    FUSION,
    NUCLEAR,
    TRIANGLE,
    begin,
    black,
    markers,
    plant,
    position,
    see,
    shopping,
    told,
)
from tests.support import codes, offered, refusal


@pytest.mark.parametrize(
    ("action", "cost"), [(Refuel((2, 1)), 2), (Ransom(), 200), (BuyProspector(), 500)]
)
def test_ca_41_the_last_coin_buys(action, cost):
    def purse(cash):
        return shopping([(2, 1)], cash=cash, hostages=1, plants=[plant(COAL, (2, 1))])

    assert action in carburetor.legal_actions(purse(cost))
    assert refusal(purse(cost - 1), action) == refusals.CannotAfford(cost, cost - 1)


@pytest.mark.parametrize(("action", "cost"), [(BuildFusion(0, 3), 300), (Kidnap(0, 1), 500)])
def test_ca_41_the_last_coin_pays_for_a_dear_action(action, cost):
    assert action in carburetor.legal_actions(position([(2, 3)], [(2, 3)], cash=cost))
    short = position([(2, 3)], [(2, 3)], cash=cost - 1)
    assert refusal(short, action) == refusals.CannotAfford(cost, cost - 1)


def test_ca_48_fusion_does_not_stand_in_the_sea():
    state = position([(4, 2)], cash=300)
    assert refusal(state, BuildFusion(0, 3)) == refusals.WrongTerrain(FUSION, Terrain.WATER)


def test_a_prospector_on_a_fusion_plant_hides_no_colleague_s_moves():
    state = position([(2, 6), TRIANGLE[0]], plants=[plant(FUSION, *TRIANGLE)])
    assert {move.prospector for move in offered(state, Move)} == {0, 1}


def test_a_plant_left_idle_is_told_from_one_with_no_room():
    works = [plant(NUCLEAR, (2, 1), fuel=1), plant(COAL, (2, 2), fuel=1)]
    reach = see(position()).reach((2, 1))
    piles = [black(hex) for hex in reach if hex not in ((2, 1), (2, 2))]
    step = begin([(0, 0)], plants=works, waste=piles)
    assert told(step, "plants_idled") == [events.PlantsIdled(0, ((2, 1),), blocked=True)]
    skipped = GAME.step(step.state, Skip())
    assert skipped.events[0] == events.PlantsIdled(0, ((2, 2),), blocked=False)
    burnt, paid = GAME.step(step.state, DumpRest()).events[:2]
    assert (burnt.seat, burnt.plant, burnt.colour) == (0, (2, 2), BLACK)
    assert paid == events.PaymentMade(0, 5, Reason.PRODUCTION, COAL)


def test_a_marker_s_event_gives_its_change():
    step = begin([(0, 0)], die=1, card="oil", markers=markers(oil=7))
    assert told(step, "marker_moved") == [events.MarkerMoved(Marker.OIL, -1, 6)]


def test_a_terrorist_card_is_not_said_to_have_no_effect():
    assert "card_had_no_effect" not in codes(begin([(0, 0)], card="terrorist_2"))


def test_a_running_score_has_no_winner():
    score = carburetor.score(position())
    assert (score.final, score.winners) == (False, ())


def test_ca_40_every_plant_counts():
    state = position(cash=3, plants=[plant(COAL, (2, 1)), plant(NUCLEAR, (2, 2))])
    assert carburetor.score(state).points == (58, 0)


def test_ca_1_nobody_starts_with_a_hostage():
    assert [seat.hostages for seat in see(carburetor.new_game(players=2)).seats] == [0, 0]


def test_only_seats_at_the_table_can_be_kidnapped_from():
    space = GAME.action_space(carburetor.new_game(players=3))
    assert {action.seat for action in space if type(action) is Kidnap} == {0, 1, 2}


def test_ca_25_a_rival_on_the_last_free_hex_stops_the_plant():
    piles = [black(hex, 2) for hex in see(position()).reach((2, 1)) if hex not in ((2, 1), (3, 3))]
    step = begin([(0, 0)], [(3, 3)], plants=[plant(COAL, (2, 1), fuel=1)], waste=piles)
    assert told(step, "plants_idled") == [events.PlantsIdled(0, ((2, 1),), blocked=True)]


def test_the_queue_is_empty_in_the_middle_of_a_burning():
    state = begin([(0, 0)], plants=[plant(COAL, (2, 1), fuel=1)]).state
    assert see(GAME.apply_event(state, GAME.step(state, DumpRest()).events[0])).queue == ()


def test_picking_a_terrorist_off_the_map_still_has_words():
    assert "20-20" in GAME.describe(MoveTerrorist((20, 20)), see(position()))
