"""A corrected rule strands no stored game."""

import json

import pytest

from tabletop_engines import Match, ReplayMismatchError, edison
from tabletop_engines._core.base.fields import Added
from tabletop_engines._core.codec import Codec
from tabletop_engines._core.game.game import parts_of
from tabletop_engines.authoring import Tagged, record
from tabletop_engines.bots import play_out, random_bot
from tabletop_engines.edison._rules import movement
from tabletop_engines.testing import find_match
from tests.support import altered


def has_presented(match):
    return edison.view(match.state, None).racers_on(None)


UNFINISHED = find_match(edison.GAME, has_presented, players=3, seed=1)
FINISHED = play_out(UNFINISHED, [random_bot] * 3, seed=1)


@pytest.fixture
def corrected(monkeypatch):
    """A later release, in which presentation is worth 20."""
    monkeypatch.setattr(movement, "PRESENTATION_POINTS", 20)
    return altered(edison.GAME, revision=parts_of(edison.GAME).rules.revision + 1)


def test_the_old_log_loads_with_its_old_result_and_bytes(corrected):
    loaded = Match.loads(FINISHED.dumps(), corrected)
    assert corrected.score(loaded.state) == edison.score(FINISHED.state)
    assert loaded.dumps() == FINISHED.dumps() and loaded.token == FINISHED.token


def test_verify_names_the_first_step_and_event_that_differ(corrected):
    loaded = Match.loads(FINISHED.dumps(), corrected)
    with pytest.raises(ReplayMismatchError) as caught:
        loaded.verify()
    error, events = caught.value, UNFINISHED.steps[-1].events
    assert error.step == UNFINISHED.position and events[error.event].code == "vehicle_presented"
    for words in ("gains 15 points", "gains 20 points", f"verify(since={error.step})"):
        assert words in str(error)
    loaded.verify(since=error.step)


def test_the_game_goes_on_under_the_new_revision(corrected):
    loaded = Match.loads(UNFINISHED.dumps(), corrected)
    text = play_out(loaded, [random_bot] * 3, seed=1).dumps()
    assert text.startswith(UNFINISHED.dumps())
    revisions = {n: json.loads(line).get("rules") for n, line in enumerate(text.splitlines())}
    old = revisions[0]
    assert {n: r for n, r in revisions.items() if r} == {0: old, loaded.position + 1: old + 1}
    assert Match.loads(text, corrected).dumps() == text


def test_a_field_added_later_leaves_old_lines_as_they_were():
    @record
    class Paid(Tagged):
        amount: int
        tip: Added[int] = 0

    shape, old = Codec({}, {}).record(Paid), {"type": "paid", "amount": 3}
    assert shape.decode(old) == Paid(3, 0) and shape.encode(Paid(3, 0)) == old
    assert shape.decode(shape.encode(Paid(3, 1))) == Paid(3, 1)
