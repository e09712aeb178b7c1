"""What each decision tells a screen or a log, field by field."""

import pytest

from tabletop_engines import Wording
from tabletop_engines.carburetor import GAME, Arrival, Card, Fuel, Marker, Reason, actions, events
from tests.carburetor.positions import (
    BLACK,
    COAL,
    EAST,
    FUSION,
    NUCLEAR,
    OIL,
    TRIANGLE,
    WEST,
    WHITE,
    begin,
    plant,
    position,
    see,
    shopping,
    white,
)

WORKS = [plant(NUCLEAR, (2, 6)), plant(OIL, (2, 7), owner=1), plant(COAL, (3, 6))]


def paid(cost, reason, kind=None):
    return events.PaymentMade(0, -cost, reason, kind)


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        (actions.Move(1, (3, 6)), [events.ProspectorMoved(0, 1, (3, 6))]),
        (
            actions.Build(0, OIL),
            [events.PlantBuilt(0, 0, OIL, ((2, 3),)), paid(12, Reason.BUILDING, OIL)],
        ),
        (
            actions.BuildFusion(0, 3),
            [events.PlantBuilt(0, 0, FUSION, TRIANGLE), paid(300, Reason.BUILDING, FUSION)],
        ),
        (
            actions.Demolish(1),
            [events.PlantDemolished(0, 1, NUCLEAR, (2, 6)), paid(5, Reason.DEMOLITION, NUCLEAR)],
        ),
        (
            actions.Corrupt(2),
            [events.PlantCorrupted(0, 2, 1, OIL, (2, 7)), paid(24, Reason.CORRUPTION, OIL)],
        ),
        (actions.Clean(3), [events.WasteCleaned(0, 3, WHITE, (1, 3)), paid(5, Reason.CLEANING)]),
        (actions.Exploit(3), [events.MineExploited(0, 3, Fuel.COAL)]),
        (
            actions.Kidnap(2, 1),
            [events.ProspectorKidnapped(0, 2, 1, 0), paid(500, Reason.KIDNAPPING)],
        ),
    ],
)
def test_ca_36_each_action_is_told_with_its_payment(action, expected):
    ours = [(2, 3), (2, 6), (2, 7), (1, 3)]
    state = position(ours, [(2, 7)], cash=900, plants=WORKS, waste=[white((1, 3))])
    assert list(GAME.step(state, action).events) == expected


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        (
            actions.Refuel((2, 6)),
            [
                events.FuelBought(0, Fuel.URANIUM, ((2, 6),)),
                paid(4, Reason.FUEL, NUCLEAR),
                events.PurchasesDue(0),
            ],
        ),
        (
            actions.BuyProspector(),
            [
                events.ProspectorBought(0),
                paid(500, Reason.PROSPECTOR),
                events.PlacementDue(0, Arrival.PURCHASE),
            ],
        ),
        (
            actions.Ransom(),
            [
                events.HostageRansomed(0),
                paid(200, Reason.RANSOM),
                events.PlacementDue(0, Arrival.RANSOM),
            ],
        ),
    ],
)
def test_ca_36_each_purchase_is_told_with_its_payment(action, expected):
    assert list(GAME.step(shopping(cash=900, hostages=1, plants=WORKS), action).events) == expected


def test_a_turn_that_opens_with_an_attack():
    step = begin(
        [(0, 0)], [(4, 4), (2, 7)], plants=WORKS, terrorists=[(2, 8)], die=WEST, card="down"
    )
    assert step.events == (
        events.TurnEnded(1, 0),
        events.TurnBegan(2, 0),
        events.DieRolled(0, WEST),
        events.TerroristMoved(0, (2, 8), (2, 7)),
        events.PlantDestroyed(1, OIL, (2, 7)),
        events.HostageTaken(1, 1),
        events.TerroristLeft((2, 7)),
        events.CardDrawn(0, Card.DOWN),
        events.MarkerMoved(Marker.WIND, -1, -1),
        events.ActionsDue(0),
    )
    view, french = see(step.state), Wording("fr", ["Ana", "Bo"])
    assert (
        GAME.describe(step.events[5], view)
        == "The terrorist takes prospector B of Player 2 hostage."
    )
    assert GAME.describe(step.events[8], view, wording=french) == "Le vent descend à -1."


def test_a_turn_of_production():
    works = [plant(OIL, (2, 1), fuel=1), plant(COAL, (2, 2), fuel=1)]
    step = begin([(0, 0)], plants=works, terrorists=[(0, 8)], die=EAST, card="era", era=6)
    assert step.events[3:] == (
        events.TerroristStayed(0, (0, 8)),
        events.CardDrawn(0, Card.ERA),
        events.CardHadNoEffect(Card.ERA),
        events.ProductionDue(0, (2, 1)),
    )
    assert GAME.step(step.state, actions.Dump((1, 4))).events == (
        events.FuelBurnt(0, (2, 1), (1, 4), BLACK),
        events.PaymentMade(0, 10, Reason.PRODUCTION, OIL),
        events.ProductionDue(0, (2, 2)),
    )
    idled = events.PlantsIdled(0, ((2, 1), (2, 2)), blocked=False)
    assert GAME.step(step.state, actions.SkipRest()).events == (idled, events.ActionsDue(0))
