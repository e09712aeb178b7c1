"""`Match.rows`. `tests/interop` gives them to the libraries themselves."""

import json
from typing import Literal

import pytest

from tabletop_engines import GAME_NAMES, Match
from tabletop_engines import authoring as te
from tabletop_engines.authoring import record
from tests.authoring import small
from tests.support import begun


@pytest.mark.parametrize("name", GAME_NAMES)
def test_each_event_has_a_row_and_each_column_one_type(name):
    match = begun(name, 60).forfeit(0)
    rows, game = match.rows(), match.game
    assert [(row["step"], row["actor"], row["action"], row["event"]) for row in rows] == [
        (number, step.seat, game.notation(step.action), event.code)
        for number, step in enumerate(match.steps, 1)
        for event in step.events
    ]
    others = begun(name, 3, seed=2).rows()
    (columns,) = {tuple((key, type(cell)) for key, cell in row.items()) for row in rows + others}
    assert {kind for _, kind in columns} <= {int, str, bool}
    assert json.loads(json.dumps(rows, allow_nan=False)) == rows
    assert Match.loads(match.snapshot(keep=3)).rows() == [row for row in rows if row["step"] > 58]


@record
class Price:
    coins: int
    is_due: bool


@record
class Bought(te.Event[small.Table]):
    seat: te.Seat
    space: int
    price: Price
    refund: int | None
    cards: tuple[int, ...]
    step: int
    secret: te.Secret[int]

    def fold(self, s):
        return s


@record
class Visited(te.Event[small.Table]):
    space: Literal["market", "bank"]
    host: te.Seat | None

    def fold(self, s):
        return s


def test_fields_are_flattened_and_a_name_with_two_types_is_split():
    def rule(turn):
        turn.emit(Bought(turn.seat, 4, Price(3, True), 0, (1, 2), 9, 7))
        turn.emit(Bought(turn.seat, 5, Price(3, False), None, (), 9, 7))
        turn.emit(Visited("bank", None))

    first, second, third, *_ = small.played(small.game_of(rule, Bought, Visited)).rows()
    assert first.items() >= {
        "step": 1, "seat": 0, "space.number": 4, "space.text": "", "price.coins": 3,
        "price.is_due": True, "refund": 0, "refund.given": True, "cards": "[1,2]",
        "step.number": 9, "secret": 7, "host": -1,
    }.items()  # fmt: skip
    assert (second["refund"], second["refund.given"], second["cards"]) == (0, False, "[]")
    assert [third[key] for key in ("space.text", "space.number", "seat", "host")] == [
        "bank",
        0,
        -1,
        -1,
    ]
    assert "secret.given" not in first and "host.given" not in first
