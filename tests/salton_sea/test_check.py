"""No piece is made or doubled, in a state or by a log."""

import json

import pytest
from attrs import evolve

from tabletop_engines import (
    FormatError,
    Match,
)
from tabletop_engines.salton_sea import GAME, Card, Operation, events
from tabletop_engines.salton_sea.actions import (
    Place,
)
from tests.salton_sea.positions import position


def test_a_card_in_two_places_is_refused():
    state = position("sell_5")
    with pytest.raises(FormatError, match="114 action cards"):
        GAME.check(evolve(state, hands=(state.hands[0], state.hands[0])))


@pytest.mark.parametrize(
    ("event", "field"),
    [
        (events.FinancingDrawn(0, Card.REPAIR_1), "114 action cards"),
        (events.CardTaken(0, Card.SIGN_5, 0), "114 action cards"),
        (events.ClaimsDealt((4,)), "claims"),
        (events.ResearchRefreshed(24, (25,)), "research"),
        (events.ContractsRefreshed(18, (19,)), "contracts"),
        (events.ResearchUsed(0, 13), "research"),
        (events.ObjectiveWon(0, 0), "objective"),
    ],
)
def test_a_log_that_makes_a_piece_appear_is_refused(event, field):
    header, line = Match.start(GAME, position()).play(Place(Operation.FINANCE)).dumps().splitlines()
    step = json.loads(line)
    step["events"].insert(0, GAME.to_json(event))
    with pytest.raises(FormatError, match=f"incoherent.*{field}"):
        Match.loads(f"{header}\n{json.dumps(step)}\n")
